/** The pictures of the Tide cards, 160 by 100 about the origin. */

import { GOLD, LINEN } from "../../../board/colours.js";
import { at, INK, inked, line, mirrored, rod, shade, shape } from "../../../board/ink.js";
import { bosun, deckhand } from "./crew.js";
import { BONE, blot, COLOURS, disc, FOAM, GHOST, HEMP, IRON, OAK, RED, STEEL, skull } from "./paint.js";
import * as things from "./things.js";

const { BARREL, BOTTLE, BURST, CANNON, COIN, CUTLASS, FLAME, HEART, HOOK, SPLASH } = things;

/** @type {(sky: string, light: string, ground: string) => string} */
const outdoors = (sky, light, ground) =>
  `<path d="M-90-60H90V60H-90z" fill="${sky}"/>${blot(0, 10, 66, 50, light, 0.5)}${blot(0, 14, 42, 34, light, 0.6)}
  <path d="M-90 26q11-9 22 0t23 0 22 0 23 0 22 0 23 0 22 0 23 0V60H-90z" fill="${ground}"/>${line("M-70 40q7-6 14 0t14 0M40 42q7-6 14 0t14 0", "#ffffff55", 2)}`;

const DAY = outdoors("#7fbde6", "#e6f4fb", "#1f7596");
const DUSK = outdoors("#d9683a", "#ffd98a", "#57304a");
const NIGHT = outdoors("#1a2a38", "#3f7566", "#0d1a22");
const CABIN = `<path d="M-90-60H90V60H-90z" fill="#4d2f18"/>${line("M-60-60v90M-30-60v90M0-60v90M30-60v90M60-60v90", "#311c0c", 2)}
  ${blot(0, 0, 60, 46, "#ffce6b", 0.3)}<path d="M-90 30H90v30H-90z" fill="#8a5a2c"/>`;

const MUG = `${rod("M18-12c26-4 26 34 0 30", "#9aa4ad", 5)}${shape("M-22-22h42l3 56h-48z", OAK)}${rod("M-22-6h42M-24 22h46", "#9aa4ad", 4)}
  ${shape("M-24-18c-10-12 4-20 12-16 6-10 18-8 22-1 14-2 18 14 8 18l-22-1c0 14-10 14-10 0z", "#fff6dc")}`;
const HAND = shape(
  "M-8 44l1-30-15-16 4-5 11 9-7-30 6-2 8 25 1-31h6l1 31 9-25 6 2-7 28 11-14 5 4L10 16l2 28z",
  "#a9d3b8",
);
const GRAVE = shape("M-20 36v-46c0-28 40-28 40 0v46z", "#8a9496") + line("M0-16v28M-10-6h20", "#3a4446", 4);
const SHELL =
  shape("M-14 10l7-20H7l7 20q-14 7-28 0z", BONE) +
  blot(0, -9, 6, 3, INK) +
  line("M-5-4l-3 14M5-4l3 14", "#9a9070", 1.2);
const SCROLL = `${shape("M-30-34h60v64h-60z", LINEN)}${rod("M-34-34h68M-34 32h68", "#e2cb98", 8)}${line("M-20-18h40M-20-8h40M-20 2h22", "#86662f", 2.5)}${disc(14, 15, 8, RED)}`;
const MIST = `<g opacity=".7">${line("M-70 6h60M-20 20h90M-60 32h70M20-8h46", "#cfe6dc", 9)}</g>`;
const WAVE =
  shape("M-70 50C-50 30-46-36 8-38c26 0 40 20 30 34C34-18 10-18 10 4c0 26 36 30 60 46z", "#2a8fa3") +
  line("M-26-8C-16-32 22-40 34-16M-34 24q4-10 8-16M-8 30q-6-14-4-26", FOAM, 4);
const PAN = line("M0-22l-16 34M0-22l16 34", INK, 1.5) + at(COIN, 0, 5, 0.27) + shape("M-19 12h38q-19 16-38 0z", GOLD);
const DOG = `${shape("M-22-8c0-30 44-30 44 0 0 14-6 36-22 36S-22 6-22-8z", "#c08a4c")}${mirrored(shape("M-16-26c-20-2-26 26-18 36 10-2 16-18 18-36z", "#5a3418"))}
  ${shape("M-5 22h10v10q-5 7-10 0z", "#ee7a80")}${disc(0, 13, 12, LINEN)}${blot(0, 8, 6, 4.5, INK)}${blot(-9, -7, 2.5, 3, INK)}${disc(9, -7, 6, INK)}${line("M-8-26L22 2M0 12v6m-6 1q6 2 12 0")}`;

/** @type {(drawing: string, ...places: number[][]) => string} */
const several = (drawing, ...places) => places.map(([x, y, scale, turn]) => at(drawing, x, y, scale, turn)).join("");

/** @type {Record<string, [backdrop: string, drawing: string]>} */
const PICTURES = {
  "restless-dead": [NIGHT, several(GRAVE, [-46, 6, 0.8, -10], [48, 8, 0.7, 8]) + at(deckhand(1), 0, 48, 1.15)],
  "grave-fog": [NIGHT, at(GRAVE, -26, 2, 1, -6) + at(skull(GHOST), 30, -16, 0.8, 10) + MIST],
  barnacles: [
    NIGHT,
    at(things.BOOT, 0, 0, 0.95) +
      several(SHELL, [-16, 24, 0.9, -20], [12, 14, 0.8, 25], [-12, -6, 0.7, -50], [46, 32, 1.1, 0], [-48, 34, 1, 0]),
  ],
  "ferrymans-toll": [
    NIGHT,
    at(skull(), 0, 0, 1.6) + several(COIN, [-15, 2, 0.33], [15, 2, 0.33], [52, 24, 0.3], [-52, 26, 0.3]),
  ],
  "dead-march": [NIGHT, several(deckhand(1), [-50, 40, 0.8, 6], [-8, 42, 0.9, 6]) + at(bosun(1), 40, 44, 1, 6)],
  "already-dead": [NIGHT, at(CUTLASS, 0, -14, 1.4, 100) + at(skull(GHOST), 0, 6, 1.5, -8)],
  "rusted-hooks": [
    DUSK,
    several(HOOK.replaceAll("#9aa4ad", "#b0622c"), [-28, -4, 0.9, 14], [30, -8, 0.75, -16]) +
      at(things.DROP, 4, 32, 0.26),
  ],
  undertow: [NIGHT, at(things.HAT, 42, 18, 0.45, 30) + at(WAVE, -10, 4)],
  "dying-curse": [
    NIGHT,
    at(FLAME.replace("#f2701f", "#3fbf86").replace("#ffdb5c", GHOST), 0, -2, 1.2) + at(skull(RED), 0, 12, 0.95),
  ],
  "blood-moon": [
    NIGHT,
    `${blot(0, -6, 50, 50, RED, 0.3)}${disc(0, -6, 35, "#d8402f")}${blot(-12, -18, 8, 7, "#9c2018")}${blot(14, 6, 10, 8, "#9c2018")}${shape("M-30 30h60l10-14H-38zM-2 16v-44M-20 10q-4-16 2-30h32q6 14 2 30z", INK)}`,
  ],
  "danse-macabre": [
    DUSK,
    several(deckhand(1), [-20, 42, 1, -22], [22, 42, 1, 22]) +
      several(disc(0, 0, 4, LINEN) + rod("M4 0v-16l7 4", LINEN, 1.5), [-4, -26, 1], [60, 4, 1, 10], [-66, 10, 1, -10]),
  ],
  "drowned-hands": [
    NIGHT,
    several(HAND, [-44, 16, 0.8, -16], [42, 14, 0.85, 14], [-2, 2, 1.1, 0]) +
      line("M-64 46q12-8 24 0t26 0 26 0 26 0 26 0", FOAM, 4),
  ],
  "the-locker-opens": [
    NIGHT,
    `${shape("M-38 4l-6-38q44-18 88 0L38 4z", "#3f2a1c")}${shade("M-36 6l-26-60H62L36 6z", GHOST, 0.35)}${several(skull(GHOST), [-20, -2, 0.6, -15], [20, -2, 0.6, 15], [0, -12, 0.7])}${shape("M-40 6h80v34h-80z", "#5e3d22")}${mirrored(line("M-26 7v32", "#7d8792", 6))}${shape("M-6 6H6v15H-6z", GOLD)}`,
  ],
  "tot-of-rum": [CABIN, at(BOTTLE, -22, 0, 0.98, -6) + at(MUG, 24, 16, 0.65)],
  "fair-wind": [
    DAY,
    at(things.prize("main_mast", COLOURS[0]), 22, 2, 0.95, 8) +
      line("M-72-14h34c14 0 12-18 0-14M-66 0h44M-72 14h30c14 0 12 16 2 13", "#fff", 3.5),
  ],
  "cut-the-line": [
    DAY,
    rod("M-60-56Q-30-20-10-8M12 6Q34 16 44 56", HEMP, 6) +
      line("M-10-8l8 0m-8 0l5 7M12 6l-8-1m8 1l-4-7", HEMP, 2.5) +
      at(CUTLASS, 0, 0, 1.1, 38),
  ],
  "swivel-gun": [
    DUSK,
    `${rod("M-20 50V8", IRON, 6)}${at(BURST, 44, -18, 0.55)}${at(shape("M-30-9l56 2 10-6v26L26 7l-56 2q-10-9 0-18z", "#d2a03c") + rod("M-36 0h-16", OAK, 4), -12, -2, 1, -16)}${shape("M-90 34H90v20H-90z", OAK)}`,
  ],
  flotsam: [
    DAY,
    at(BARREL, -30, 14, 0.75, 62) +
      at(BOTTLE, 32, 6, 0.72, 32) +
      shade("M-90 32q11-9 22 0t23 0 22 0 23 0 22 0 23 0 22 0 23 0V60H-90z", "#1f7596", 0.85),
  ],
  "call-of-the-deep": [
    DUSK,
    rod("M44 40c0-30 26-30 26 0", "#2aa574", 10) + at(things.prize("sea_dragon"), -4, 4, 1.02),
  ],
  "prize-money": [
    CABIN,
    shape("M-12-20l-8-18q20 8 40 0l-8 18c36 20 36 58-12 58s-48-38-12-58z", "#b98a50") +
      rod("M-13-20h26", RED, 4) +
      several(COIN, [0, 12, 0.4], [42, 32, 0.3], [56, 26, 0.3], [-46, 32, 0.3]),
  ],
  "lucky-doubloon": [
    CABIN,
    at(COIN, 0, 0, 1.05, 14) +
      several(things.STAR.replace(GOLD, "#fff"), [-50, -20, 0.24], [50, -26, 0.18], [52, 16, 0.26]),
  ],
  "weather-eye": [
    DAY,
    at(
      shape("M-58-6h34V6h-34z", GOLD) +
        shape("M-26-10H8v20h-34z", OAK) +
        shape("M6-14h42v28H6z", "#5a3418") +
        shape("M44-17h10v34H44z", GOLD),
      0,
      4,
      1,
      -18,
    ) + line("M-56-30q6-7 11 0 5-7 11 0M-28-38q4-5 8 0 4-5 8 0", INK, 2),
  ],
  "double-time": [
    DAY,
    line("M-76-6h20M-78 8h18M-72 22h14", "#fff", 3) +
      at(deckhand(0), -30, 42, 0.98, 14) +
      at(bosun(0), 22, 44, 1.02, 14),
  ],
  "hair-of-the-dog": [CABIN, at(DOG, -18, -2, 1.15, -6) + at(MUG, 44, 18, 0.55)],
  "not-today": [DUSK, at(CUTLASS, 36, -14, 0.9, -60) + at(BURST, 10, -28, 0.32) + at(things.SHIELD, -12, 4, 0.9, -10)],
  reload: [
    DAY,
    at(CANNON, -16, 2, 1.05) +
      several(disc(0, 0, 8, IRON), [42, 34, 1], [58, 34, 1], [50, 21, 1]) +
      at(BURST, 46, -24, 0.36),
  ],
  "dutch-courage": [CABIN, mirrored(at(MUG, 26, 6, 0.9, -16)) + at(things.STAR, 0, -34, 0.25)],
  "equal-shares": [
    CABIN,
    rod("M0-34v68M-20 36h40M-40-24h80", GOLD, 4) + several(PAN, [-40, -2, 1], [40, -2, 1]) + at(HEART, 0, -30, 0.26),
  ],
  "last-will": [
    CABIN,
    at(SCROLL, -8, 0, 1, -8) + shape("M30 26C30-4 44-26 66-36 66-10 52 10 30 26z", "#fff") + line("M26 34L58-22"),
  ],
  "powder-keg": [
    DUSK,
    at(BARREL, -8, 8, 1.05, -8) +
      at(skull(), -8, 10, 0.5, -8) +
      rod("M-12-27c6-20 30 6 46-6", HEMP, 2.5) +
      at(BURST, 42, -30, 0.36),
  ],
  "swinging-boom": [
    DAY,
    at(SPLASH, 54, 26, 0.5) +
      at(deckhand(1), 24, 10, 0.7, 58) +
      shape("M-62-56L6-4l-68 6z", LINEN) +
      rod("M-64-56V56M-64 4L16-3", OAK, 7) +
      at(BURST, 20, -3, 0.26),
  ],
  "no-quarter": [
    DUSK,
    `${shape("M-52-36c34-14 66 12 112-2L48-4l12 32C14 42-18 16-52 30z", "#b5161a")}${rod("M-54-46V56", OAK, 5)}${at(things.SWORDS.replaceAll(STEEL, LINEN), 0, 2, 0.62)}${at(skull(), 0, -10, 0.62)}`,
  ],
};

/**
 * A pack's own card borrows the picture of one with the same main verb.
 * @type {Record<string, string>}
 */
const BY_VERB = {
  hurt: "dying-curse",
  heal: "tot-of-rum",
  inflict: "rusted-hooks",
  cleanse: "hair-of-the-dog",
  gain_coins: "prize-money",
  steal: "ferrymans-toll",
  grant: "dutch-courage",
  overboard: "swinging-boom",
  prevent: "not-today",
  modify: "cut-the-line",
  blast: "powder-keg",
  volley: "swivel-gun",
  fire_gun: "reload",
  sweep: "undertow",
  muster: "restless-dead",
  advance: "double-time",
  crew_attack: "danse-macabre",
  summon_dragon: "call-of-the-deep",
  draw: "weather-eye",
};

/** @param {{id: string, verbs: string[]}} card */
export function tidePicture({ id, verbs }) {
  const [backdrop, drawing] = PICTURES[id] ?? PICTURES[BY_VERB[verbs[0]] ?? "flotsam"];
  return backdrop + inked(drawing);
}
