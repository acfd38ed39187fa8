/** The things of a boarding fight, each within 100 by 100 about the origin, and not yet outlined. */

import { GOLD, LINEN } from "../../../board/colours.js";
import { at, INK, line, mirrored, rod, shade, shape, wheeled } from "../../../board/ink.js";
import { BONE, blot, disc, FOAM, HEMP, IRON, OAK, RED, STEEL, skull } from "./paint.js";

export const COIN = `${disc(0, 0, 36, GOLD, 4)}<circle r="27" fill="none" stroke="#b9831c" stroke-width="4"/>
  ${line("M0-17v34M-17 0h34M-6-17H6M-6 17H6M-17-6V6M17-6V6", "#9a6a12", 6)}`;

export const HEART =
  shape("M0 38C-58 0-36-52 0-22 36-52 58 0 0 38z", "#dc3b34", 5) + line("M-27-10q1-12 12-11", "#ffb3a8", 6);

export const CUTLASS = `${shape("M-5 20C-8-4-8-26 6-48c7 22 5 44 0 68z", STEEL)}${line("M1 14Q0-14 5-34", "#fff", 1.5)}
  ${rod("M0 24v16", "#5a3418", 6)}${rod("M-12 21h22c10 8 4 21-10 22", GOLD, 3.5)}`;

export const SWORDS = mirrored(at(CUTLASS, 0, 0, 1, 42));

const PISTOL = `${rod("M-6-12h46", STEEL, 8)}${shape("M-16-14h42v10H-4C-14 0-16 12-16 24l-20-4c0-18 6-34 20-34z", OAK)}
  ${disc(-26, 23, 10, GOLD)}${rod("M-14-16l-6-10 9-1M4-2q0 12-12 9", GOLD, 3)}`;

export const ANCHOR = `${rod("M0-26v62M-17-16h34M-32 12C-26 42 26 42 32 12", "#7d8792", 8)}${mirrored(shape("M-36 0l13 17-19 4z", "#7d8792"))}
  ${disc(0, -35, 10, "#7d8792")}${disc(0, -35, 3.5, INK)}`;

export const HAT = `${shape("M-24-2c0-44 48-44 48 0z", "#3a3340")}${shape("M-48-6Q-24-24 0 6 24-24 48-6 34 28 0 26-34 28-48-6z", "#4d4456")}
  ${line("M-41-4Q-23-15 0 14 23-15 41-4", GOLD, 5)}`;

const KEY = at(
  `${rod("M0-12v54M0 38h16M0 24h12", GOLD, 9)}${disc(0, -26, 19, GOLD)}${disc(0, -26, 7, INK)}`,
  0,
  0,
  1,
  -35,
);

export const BARREL = `${shape("M-22-32h44q14 32 0 64h-44q-14-32 0-64z", OAK)}${line("M-9-30q-5 30 0 60M9-30q5 30 0 60", "#5a3418")}
  ${rod("M-26-17q26 6 52 0M-26 17q26 6 52 0", IRON, 4)}<ellipse cy="-32" rx="22" ry="6" fill="#b98248"/>`;

export const BOTTLE = `${shape("M-5-44H5v8H-5z", HEMP)}${shape("M-7-37H7v17q14 5 14 18v38q-21 7-42 0V-2q0-13 14-18z", "#7a3d14")}
  ${shape("M-21 3h42v24h-42z", LINEN, 1.5)}${at(skull(), 0, 15, 0.38)}${line("M-14-3q1-8 8-11", "#e9a562", 3)}`;

export const FLAME = `${shape("M0 36c-36-4-32-34-16-52 1 9 4 12 8 13C-10-20-2-34 8-44 8-24 30-16 30 8c0 16-12 27-30 28z", "#f2701f")}
  ${shade("M0 33C-18 28-14 12-6 4c1 5 3 6 5 6 0-8 3-13 7-17C8 6 26 26 0 33z", "#ffdb5c", 1)}`;

export const BURST = `${shape("M0-46l10 24 24-12-8 25 22 10-23 10 9 25-24-12L0 47l-10-23-25 11 10-24-23-11 23-9-9-25 24 11z", "#f58a24")}
  ${shade("M0-24l6 14 14-5-7 14 11 7-14 3 1 15L0 14l-11 10 1-15-14-3 11-7-7-14 14 5z", "#fff0a0", 1)}`;

export const SPLASH = `${blot(0, 24, 44, 13, FOAM, 0.6)}${shape("M-30 26C-30 10-36 0-44-8c14 2 20 10 24 16-2-16-2-26-6-38C-12-22-8-10-6 0-4-16-2-30 2-42 8-28 8-14 8 0c4-12 10-20 20-26-4 12-6 22-6 34 6-8 12-12 22-13-8 9-14 17-14 31q-30 12-60 0z", "#a5e3ee")}
  ${disc(-34, -28, 4, FOAM)}${disc(36, -34, 3.5, FOAM)}${disc(16, -42, 3, FOAM)}`;

export const SHIELD = `${shape("M0-42q16 10 36 10C38 8 24 32 0 44-24 32-38 8-36-32q20 0 36-10z", "#5d87b8", 4)}${shade("M0-38q14 9 32 10C33 8 20 29 0 39z")}${line("M0-30v58M-24-8h48", GOLD, 7)}`;

export const STAR = shape("M0-44l12 30 32 2-25 21 9 32L0 23l-28 18 9-32-25-21 32-2z", GOLD, 4);

export const BOOT = `${shape("M-24-30H8L6 8c10 8 32 8 32 26H-4l-4-5v5h-16z", "#6b4020", 4)}${shape("M-30-42h44l-2 20h-40z", "#a8703a", 4)}${shape("M-8 4H4v11H-8z", GOLD)}`;

export const HOOK = `${rod("M0-26V20M0 20C-6 40-34 34-28 8M0 20C6 40 34 34 28 8M0 20v18", "#9aa4ad", 6)}${rod("M0-32c14-18 26 6 42-10", HEMP, 4)}${disc(0, -30, 7, "#9aa4ad")}`;

export const CARDS = `${at(shape("M-22-32h44v64h-44z", "#17606e", 4), -12, 0, 1, -14)}${at(shape("M-22-32h44v64h-44z", LINEN, 4) + line("M-14-4q7-10 14 0t14 0M-14 12q7-10 14 0t14 0", "#17606e", 5), 12, 2, 1, 10)}`;

export const RANGE = `${disc(0, 0, 41, LINEN, 6)}${disc(0, 0, 12, RED, 0)}${line("M0-44v20M0 44V24M-44 0h20M44 0H24", INK, 8)}`;

export const HATCH = `${shape("M-36-36h72v72h-72z", "#5a3a1e")}${shape("M-28-28h56v56h-56z", "#150d08", 1)}
  ${line("M-17-28v56M-5.5-28v56M5.5-28v56M17-28v56M-28-17h56M-28-5.500h56M-28 5.500h56M-28 17h56", "#8a6034", 5)}`;

export const COIL = `${disc(0, 0, 26, HEMP)}${line("M0 0a4 4 0 0 1 7 3 9 9 0 0 1-17-3 13 13 0 0 1 25-3 17 17 0 0 1-33 6 20 20 0 0 1 39-9", "#7d5c28", 2)}`;

export const CANNON = `${shape("M-34 6h50l8 18h-62z", OAK)}${at(shape("M-30-14L36-9V9l-66 5c-18-2-18-26 0-28z", IRON) + shape("M34-13h9v26h-9z", "#606874") + line("M-18-13v26M10-10v20", GOLD, 3) + line("M-28-7l58 3", "#98a2b0", 2.5) + disc(-46, 0, 4.5, IRON), 2, -8, 1, -16)}
  ${[-24, 12].map((x) => disc(x, 26, 12, "#b98248") + disc(x, 26, 3.5, IRON)).join("")}`;

const WHEEL = `${wheeled(rod("M0-8v-28", "#b9783a", 4) + rod("M0-38v-6", "#dba55e", 6), 8)}
  <circle r="28" fill="none" stroke-width="12"/><circle r="28" fill="none" stroke="#a8642a" stroke-width="8"/>${wheeled(blot(0, -28, 2, 2, GOLD), 8)}${disc(0, 0, 10, GOLD)}${disc(0, 0, 3, INK)}`;

const SHROUDS = `${rod("M-8-42L-36 34M-3-42l-9 76M3-42l9 76M8-42l28 76M-13-28h26M-19-13h38M-24 2h48M-30 17h60", HEMP, 2.5)}
  ${shape("M-17-47h34v9h-34z", OAK)}${shape("M-44 34h88v10h-88z", OAK)}${mirrored(disc(-35, 31, 6, "#5a3418") + disc(-12, 31, 6, "#5a3418"))}`;

/** @param {string} colour */
const mast = (colour) =>
  `<ellipse cy="38" rx="18" ry="7" fill="#5a3418"/>${rod("M0 37V-46", "#a8703a", 8)}${shape("M4-48l26 5-26 7z", colour, 1.5)}
  ${shape("M-34-28h68q10 24 4 46-38-14-76 0-6-22 4-46z", LINEN)}${shade("M-12-27h24q4 20 2 39-14-2-28 0-2-19 2-39z", colour, 0.9)}
  ${shade("M24-27h10q9 23 4 44l-11-3q3-20-3-41z")}${rod("M-41-29h82", OAK, 4)}`;

const ARMORY = `${at(SWORDS, 0, -12, 0.85)}${shape("M-36 12c0-22 72-22 72 0z", "#8a4a22")}${shape("M-36 12h72v28h-72z", "#743c1a")}
  ${mirrored(line("M-23-1v40", "#9aa4ad", 6))}${shape("M-7 7H7v16H-7z", GOLD)}${line("M0 13v5", INK, 3)}`;

export const WRECK = `${blot(0, 8, 42, 32, "#0c0705", 0.55)}${shape("M-28-8l12-6 6 6 10-14 8 12 16-4-4 14 10 8-14 6-2 12-14-8-14 8-2-12-14-6z", "#0c0705")}
  ${at(shape("M-26-4h44l8 3-6 2 5 4h-51z", "#7a5230"), -8, 14, 1, 28)}${at(shape("M-22-4h36l8 3-6 2 5 4h-43z", "#5e3d22"), 12, 0, 1, -48)}${at(FLAME, -14, -12, 0.36)}`;

export const TENTACLE = `${shape("M-20 44C-28 14 6 6 2-14 0-26-16-24-14-12-32-20-20-46 2-44c26 2 32 30 20 50C14 20 12 32 18 44z", "#8c4bb0")}
  ${[
    [9, 34, 4],
    [10, 20, 3.8],
    [16, 6, 3.5],
    [20, -9, 3],
    [17, -24, 2.6],
    [7, -34, 2.2],
  ]
    .map(([x, y, r]) => disc(x, y, r, "#f3c9e4", 1))
    .join("")}
  ${line("M-14 36C-16 18 2 10 7-4", "#b780d4", 2.5)}`;

const KRAKEN_HEAD = `${shape("M-32 36C-30 20-44 6-40-18-34-58 34-58 40-18 44 6 30 20 32 36q-32 12-64 0z", "#7b3da3")}
  ${shade("M22-40C44-26 42 4 31 22l1 14-12 4C22 10 36-10 22-40z")}${blot(-16, -28, 7, 4.5, "#b780d4")}${blot(2, -36, 4, 3, "#b780d4")}${blot(-27, -14, 3, 4, "#b780d4")}
  ${mirrored(shape("M-31-2l25 10C-8 24-34 22-31-2z", "#ffd93b") + shape("M-20 4h4v13h-4z", INK, 0) + line("M-35-5L-4 8", INK, 4) + line("M-11 27l-3 13", INK, 2))}`;

/** The Kraken, three zones wide. */
export const KRAKEN = `${blot(0, 26, 156, 30, "#04141c", 0.6)}
  ${mirrored(`${blot(-122, 38, 28, 9, FOAM, 0.8)}${blot(-68, 40, 32, 10, FOAM, 0.8)}${at(TENTACLE, -122, -2, 0.92, -8)}<g transform="translate(-70 -10) scale(-1.15 1.15)">${TENTACLE}</g>`)}
  ${blot(0, 42, 52, 12, FOAM, 0.85)}${at(KRAKEN_HEAD, 0, -4, 1.15)}`;

const DRAGON = `${blot(0, 40, 46, 10, FOAM, 0.85)}${shape("M4-36l14-14 2 13 16-6-4 14 14 2-10 10 12 8-13 5 8 12-14 2z", "#f08a3b")}
  ${shape("M-8 42C-14 22 10 12 6-6l-14 2-30 10 2-7 20-9-28-2c-4-8 0-14 8-16l18-4C0-46 30-38 34-10c3 22-12 32-8 52z", "#2aa574")}
  ${shade("M-6 41C-11 22 12 13 8-5l7 2C20 16 2 24 6 41z", "#e9f0a8", 1)}${shape("M-39-12l3 6 3-5 4 5 3-5 4 4 2-4z", "#fff", 1)}
  ${shape("M-14-25l14-4q-2 12-14 4z", "#ffe14d", 1.3)}${line("M-6-27v5M-37-21h3")}${line("M20-14q4 4 8 0M20 0q4 4 8 0M15 14q4 4 8 0", "#136846")}${shape("M-2-34L2-52l8 17z", BONE, 1.5)}`;

/** @type {(id: string, colour?: string) => string} An objective or a creature; a pack's own is a flag. */
export const prize = (id, colour = RED) =>
  ({
    deck_gun: CANNON,
    rigging_lines: SHROUDS,
    main_mast: mast(colour),
    wheel: WHEEL,
    armory: ARMORY,
    kraken: mirrored(at(TENTACLE, -30, 8, 0.6, -20)) + at(KRAKEN_HEAD, 0, 4, 0.8),
    sea_dragon: DRAGON,
  })[id] ?? flag(1, colour);

/** Each side's emblem. */
export const EMBLEMS = [
  at(ANCHOR.replaceAll("#7d8792", GOLD), 0, 2, 0.95),
  `${mirrored(rod("M-32 36L30-8", BONE, 7) + shape("M-22-20C-40-24-42-36-38-48c4 10 12 14 24 14z", BONE))}${at(skull(), 0, -4, 1.35)}`,
];

/** @type {(side: number, colour: string) => string} */
export function flag(side, colour) {
  return `${shape("M-38-36c26-12 48 10 82-2l-8 30 8 30C10 34-12 12-38 24z", colour, 3)}${at(EMBLEMS[side], -1, -6, 0.5)}${rod("M-40-44v90", OAK, 5)}`;
}

/** @type {Record<string, string>} */
export const ROLES = { captain: HAT, quartermaster: KEY, swashbuckler: SWORDS, gunner: PISTOL, brute: ANCHOR };

const EYE = `${shape("M-44 0Q0-48 44 0 0 48-44 0z", "#fff", 4)}${disc(0, 0, 16, "#3f86d6", 3)}${disc(0, 0, 6, INK)}`;

export const DROP =
  shape("M0-44C12-18 30-4 30 14a30 30 0 0 1-60 0C-30-4-12-18 0-44z", "#d81f2a", 5) +
  line("M-16 12q0 14 12 17", "#ffb3a8", 5);

/** @type {Record<string, string>} */
export const CONDITIONS = {
  blind: EYE + rod("M-32 32L32-32", RED, 10),
  stun: at(STAR, -17, 12, 0.66, -15) + at(STAR, 21, -16, 0.56, 20),
  slow: `${rod("M4-4L36-36", STEEL, 9)}${disc(-10, 12, 31, "#59606a", 4)}${line("M-28 8q2-13 15-15", "#cfd8de", 6)}`,
  silence: at(COIN, 0, 0, 1.1) + rod("M-32 32L32-32", RED, 10),
  bleed: DROP,
};

/** @type {Record<string, string>} */
export const SKILLS = { attack: SWORDS, ability: STAR, reaction: SHIELD };
