/** The small pictures that stand for a figure, a state or an action, 64 wide about the origin. */

import { BLACK, BLOOD, BONE, GOLD, IRON, LINEN, STEEL, WOOD } from "../../../board/colours.js";
import { at, INK, line, rod, shade } from "../../../board/ink.js";
import { WEAPONS } from "./arms.js";
import { FLAME, leaf, TOKENS } from "./tiles.js";

const BULLET = `<path d="M-8-4H8v29H-8z" fill="${GOLD}"/><path d="M-7-4C-7-16-4-23 0-28 4-23 7-16 7-4z" fill="#c9703c"/>${line("M-8 19H8")}`;
/** @param {string} colour */
const drop = (colour) =>
  `<path d="M0-28C10-12 20-2 20 9c0 25-40 25-40 0 0-11 10-21 20-37z" fill="${colour}"/>${line("M-11 9q1 8 8 10", "#ffffff99", 3)}`;
/** @type {(colour: string, turn?: number) => string} */
const cycle = (colour, turn = 0) =>
  at(`${rod("M-22 2A22 22 0 0 1 13-18", colour, 5)}<path d="M6-9l20 1-7-20z" fill="${colour}"/>`, 0, 0, 1, turn);
const SIGHTS = `${rod("M-19 0a19 19 0 1 0 38 0 19 19 0 1 0-38 0M0-29v17M0 29V12M-29 0h17M29 0H12", "#ff5a44", 3.5)}<circle r="3" fill="#ff5a44" stroke-width="1.5"/>`;
const SKULL = `<path d="M-21-5c0-29 42-29 42 0 0 10-4 13-9 16v12h-24V11c-5-3-9-6-9-16z" fill="${BONE}"/><path d="M-15-7l12 4c0 11-14 10-12-4zM15-7L3-3c0 11 14 10 12-4zM0 6l3 6h-6z" fill="${INK}" stroke="none"/>${line("M-4 17v6M4 17v6", INK, 2)}`;
const SOLE = `<path d="M-8 6C-16-8-12-28 0-28S15-8 8 6zM-7 12H7c3 20-17 20-14 0z" fill="#6fc0f0"/>${line("M-8-15H8M-8-7H8M-7 0H7", "#1f5f8a", 2)}`;
const BAG = `${rod("M-9-20c0-11 18-11 18 0", BLACK, 2.5)}<path d="M-21-8c0-19 42-19 42 0v34h-42z" fill="#a8793c"/><path d="M-22-8c0-19 44-19 44 0v6q-22 9-44 0z" fill="#7f5626"/><rect x="-12" y="10" width="24" height="16" rx="2" fill="#c9984e"/>${line("M-10-4v9M10-4v9", GOLD, 4)}`;

export const LEAF_COLOURS = { green: "#5cb844", blue: "#4a94e6", amber: "#f0a82a", scarlet: "#e0382c" };

/** Each colour of leaf has a shape of its own. @type {Record<string, string>} */
export const LEAVES = {
  green: leaf(LEAF_COLOURS.green),
  blue: `${line("M0 4v26", INK, 3)}<path d="M0 2C-22-10-12-28 0-28S22-10 0 2C18-12 31-2 27 10S6 20 0 2C-6 20-23 22-27 10S-18-12 0 2z" fill="${LEAF_COLOURS.blue}"/>`,
  amber: `<path d="M0 14L-28-8C-20-31 20-31 28-8z" fill="${LEAF_COLOURS.amber}"/>${line("M0 30v-52M0 14l-14-32M0 14l14-32", INK, 2)}`,
  scarlet: `<path d="M0-30l8 18 19-7-8 18 10 8-20 6-9 5-9-5-20-6 10-8-8-18 19 7z" fill="${LEAF_COLOURS.scarlet}"/>${line("M0 30v-44M0 12l14-19M0 12l-14-19", INK, 2)}`,
};

/** @type {Record<string, string>} */
export const SIGNS = {
  hp: `<path d="M0 27C-10 18-28 6-28-9c0-18 22-21 28-6 6-15 28-12 28 6C28 6 10 18 0 27z" fill="#e03c31"/>${line("M-19 0h9l4-9 7 18 4-9h14", "#fff", 3)}`,
  mp: at(SOLE, -12, 4, 0.85, -10) + at(SOLE, 13, -4, 0.85, 10),
  rounds: at(BULLET, -11, 0) + at(BULLET, 11, 0),
  damage: `<path d="M-3-29l9 15 17-11-5 19 12 9-16 4 3 21-15-12-13 14-2-19-17-2 13-11-9-17 18 5z" fill="#ff7a2e"/><circle r="7" fill="#ffe36b" stroke="none"/>`,
  cover: `<path d="M0-27C8-22 16-20 24-20 25 4 17 20 0 29-17 20-25 4-24-20-16-20-8-22 0-27z" fill="#5a9ce6"/>${shade("M0-27C8-22 16-20 24-20 25 4 17 20 0 29z")}`,
  attack: SIGHTS,
  takedown: at(WEAPONS.melee, 0, 4, 0.68, -40) + at(SKULL, 0, -2, 0.8),
  down: SKULL,
  reload: at(BULLET, 0, 0, 0.62) + cycle("#7fd69a") + cycle("#7fd69a", 180),
  swap: at(WEAPONS.pistol, 0, 0, 0.45) + cycle("#ffd24a") + cycle("#ffd24a", 180),
  trade: `${rod("M-24-11h36M24 12h-36", "#ffd24a", 6)}<path d="M8-26l21 15L8 4zM-8-3l-21 15L-8 27z" fill="#ffd24a"/>`,
  bandage: at(
    `<rect x="-31" y="-12" width="62" height="24" rx="11" fill="#f0d3a8"/><rect x="-12" y="-12" width="24" height="24" fill="#fff"/>${line("M-6 0H6M0-6V6", BLOOD, 4.5)}${line("M-21-4h.1M-21 4h.1M21-4h.1M21 4h.1", "#a9804c", 2.5)}`,
    0,
    0,
    1,
    -40,
  ),
  impulse: `<circle r="27" fill="#1f6f8a"/><path d="M6-24L-15 4h12l-4 20L15-6H3z" fill="#ffe36b"/>`,
  madness: `<circle r="27" fill="#6a1f7a"/>${line("M1 0c0-5-8-5-8 1 0 9 15 9 15-2 0-14-22-14-22 2 0 18 29 19 30-2 0-10-6-17-14-19", "#ff9af0", 3.5)}`,
  stress: `<rect x="-20" y="-28" width="40" height="56" rx="5" fill="#4a1420"/>${line("M-16 2h7l4-17 8 32 5-15h8", "#ff6a5a", 3.5)}`,
  xp: `<path d="M0-29l25 14v30L0 29l-25-14v-30z" fill="#2f8f7c"/>${line("M-13 0L0-12 13 0M-13 14L0 2l13 12", "#e6fff0", 5)}`,
  money: `${at(`<rect x="-26" y="-14" width="52" height="28" rx="2" fill="#5a9c54"/>`, -2, -5, 1, -14)}<rect x="-26" y="-8" width="54" height="28" rx="2" fill="#8fd084"/><ellipse cx="1" cy="6" rx="9" ry="10" fill="#e6f5d9" stroke-width="1.5"/>${line("M-19 6h5M16 6h5M5 2C-4-2-5 5 1 6s5 8-4 4M1-2v16", "#2a5f28", 2)}`,
  hide: `<path d="M-6-28H6l5 9 14-4-2 12-7 6 1 12 10 8-2 10-15-5-7 3-3 7-3-7-7-3-15 5-2-10 10-8 1-12-7-6-2-12 14 4z" fill="#d9a24e"/>${line("M-5-10h.1M6-5h.1M-7 3h.1M4 9h.1M-4 14h.1", "#4a2c10", 5)}`,
  leaf: leaf(LEAF_COLOURS.green),
  bleed: drop(BLOOD),
  ink: `<g stroke="#8a7be0">${drop("#15122a")}</g>`,
  block: `${at(SOLE, 0, 0, 0.75)}${rod("M-24 0a24 24 0 1 0 48 0 24 24 0 1 0-48 0M-17-17l34 34", BLOOD, 4)}`,
  fire: FLAME,
  trick: at(TOKENS.trick, 0, 0, 1.45),
  prize: at(WEAPONS["silver-dragon"], 0, 0, 0.72, -42),
  jump: `${rod("M-25 22C-20-26 14-26 19 4", "#6fc0f0", 6)}<path d="M6 5l25-6-7 27z" fill="#6fc0f0"/>`,
  zip: `${rod("M-30-24L30-4", STEEL, 2)}<circle cy="-14" r="8" fill="${GOLD}"/>${rod("M0-12v24M-15 20l15-8 15 8", BLOOD, 4)}`,
  danger: `<path d="M0-27l29 51h-58z" fill="#ffd24a"/>${line("M0-9V7M0 16v.1", INK, 6)}`,
  use: `<path d="M-7 27L-22 4c3-5 9-3 13 3v-31c1-6 9-6 9 0v17c2-4 8-3 8 1 2-3 8-2 8 2 3-2 7-1 7 4v14l-5 13z" fill="#eab588"/>`,
  done: rod("M-21 2l14 16 28-37", "#3fb868", 9),
  failed: rod("M-18-18l36 36M18-18l-36 36", BLOOD, 8),
  back: cycle("#ffd24a", -40).replace("scale(1)", "scale(-1.1 1.1)"),
  round: `<rect x="-6" y="-31" width="12" height="8" rx="2" fill="${IRON}"/><circle cy="3" r="25" fill="${IRON}"/><circle cy="3" r="19" fill="${LINEN}"/><path d="M0 3v-19a19 19 0 0 1 18 13z" fill="${BLOOD}" stroke="none"/>${line("M0 3l17-6", INK, 3)}`,
  event: `${rod("M-10-10v-19", IRON, 2.5)}<rect x="-17" y="-13" width="34" height="42" rx="6" fill="#66723c"/><rect x="-11" y="-7" width="22" height="11" rx="2" fill="#ffd24a"/>${line("M-10 12h20M-10 18h20M-10 23h20", INK, 2)}${line("M0-27q5 4 0 9M7-31q9 8 0 15", "#ffd24a", 2.5)}`,
  anecdote: `<path d="M-26-24h52v36H4l-16 16V12h-14z" fill="${LINEN}"/>${line("M-7-13c0-9 15-8 14 0C6-7 0-8 0-2M0 5v.1", BLOOD, 4.5)}`,
  bag: BAG,
  objective: `${rod("M-18-27v56", WOOD, 3)}<path d="M-16-26l44 14-44 16z" fill="${GOLD}"/>`,
  eye: `<path d="M-29 0Q0-29 29 0 0 29-29 0z" fill="#fff"/><circle r="11" fill="#3f9c6a"/><circle r="4.5" fill="${INK}"/>`,
  range: `${rod("M-22 0h44", LINEN, 4)}<path d="M-14-14L-31 0l17 14zM14-14L31 0 14 14z" fill="${LINEN}"/>`,
  lock: `${rod("M-12-4v-9c0-16 24-16 24 0v9", STEEL, 5)}<rect x="-20" y="-4" width="40" height="31" rx="5" fill="${GOLD}"/>${line("M0 7v9", INK, 5)}`,
  deck: [-8, 6]
    .map((x) => `<rect x="${x - 19}" y="${-x / 2 - 24}" width="40" height="48" rx="5" fill="#3f8a5c"/>`)
    .join(""),
  more: `<g fill="${IRON}"><circle cx="-19" r="6.5"/><circle r="6.5"/><circle cx="19" r="6.5"/></g>`,

  heron: `<circle r="28" fill="#2f6f9c"/><g stroke="none" fill="${LINEN}"><path d="M-19 10C-14-2-2-2 4 0 8-4-2-8-1-16c1-7 10-7 12-3l13 4-14 1C8-8 16-4 12 5 8 14-6 13-19 10z"/></g>${line("M0 12v12M5 11l4 6-5 3M1-20l-9-1", LINEN, 2)}`,
  shark: `<circle r="28" fill="#a83228"/><path d="M25 2C18-6 8-8 2-8l-7-11-1 12-10 4-8-9 2 13-2 11 9-7 11 3-2 9 10-8c8 0 16-2 21-7z" fill="${LINEN}" stroke="none"/>${line("M16-1h.1M8-3v6M5-3v6", "#a83228", 2)}`,
  spider: `<circle r="28" fill="#3f7a3c"/><g fill="${LINEN}" stroke="none"><ellipse cy="8" rx="7" ry="10"/><circle cy="-6" r="5"/></g>${line("M3-7l7-5 1-10M4-4l12-3 5-8M4 0l13 3 4 9M4 3l9 9v10M-3-7l-7-5-1-10M-4-4l-12-3-5-8M-4 0l-13 3-4 9M-4 3l-9 9v10", LINEN, 2.2)}`,
};

/** @type {(colour: string, mark: string) => string} */
const syringe = (colour, mark) =>
  `${at(`${line("M0-20v-14", STEEL, 2.5)}${rod("M0 14v14M-7 29H7", IRON, 2.5)}<rect x="-8" y="-20" width="16" height="36" rx="3" fill="#e6f3f5"/><path d="M-7-18H7V8H-7z" fill="${colour}" stroke="none"/>${line("M-7-10h6M-7-2h6M-12 16h24", INK, 2)}`, -6, -4, 0.95, 42)}${at(mark, 16, 16, 0.5)}`;

/** Items and what holds them. @type {Record<string, string>} */
export const KIT = {
  "green-thumb": syringe("#5cb844", SIGNS.leaf),
  "mad-speed": syringe("#4a94e6", SIGNS.mp),
  medicine: syringe("#8fe06a", SIGNS.hp),
  "animal-repellent": syringe("#f0a82a", SIGNS.hide),
  fireproof: syringe("#e0382c", FLAME),
  "endorphin-boost": syringe("#3fd0b8", at(SIGNS.hp, -10, 6) + at(SIGNS.hp, 8, -6)),
  "deadly-hunter": syringe("#e6742a", SIGNS.damage),
  sharpshooter: syringe("#c92a5a", SIGHTS),
  potion: syringe("#b06bff", ""),
  bandage: SIGNS.bandage,
  ammunition: SIGNS.rounds,
  money: SIGNS.money,
  molotov: `<path d="M-4-14h8v8c8 4 8 8 8 12v23h-24V6c0-4 0-8 8-12z" fill="#4f8a44"/><rect x="-12" y="8" width="24" height="13" fill="${LINEN}"/>${rod("M0-14q2-7 9-4l4 9", LINEN, 3)}${at(FLAME, 15, -20, 0.42)}`,
  mine: at(TOKENS.mine, 0, -2, 1.6),
  grenade: `<rect x="-6" y="-24" width="12" height="12" fill="${IRON}"/><ellipse cy="7" rx="18" ry="22" fill="#66723c"/>${line("M-17 0h34M-17 13h34M-6-13q-5 20 0 41M6-13q5 20 0 41")}${rod("M4-23q18 2 19 26", STEEL, 2.5)}<circle cx="-13" cy="-21" r="6" fill="none" stroke="${GOLD}" stroke-width="3"/>`,
  "first-aid-kit": `${rod("M-10-15v-8h20v8", BLACK, 3)}<rect x="-27" y="-16" width="54" height="40" rx="6" fill="#3f9c5a"/>${line("M-11 4h22M0-7v22", "#fff", 8)}`,
  "ammo-pouch": `${[-14, 0, 14].map((x) => at(BULLET, x, -10, 0.7)).join("")}<path d="M-25-4h50v29h-50z" fill="#66723c"/>${line("M-15 7h30M-15 15H5", "#ffd24a", 3)}`,
  "body-armour": `<path d="M-18-27h9q9 12 18 0h9c0 12 2 18 7 22v31h-50V-5c5-4 7-10 7-22z" fill="#3f4a5a"/>${line("M-25 4h50M-25 15h50", INK, 2)}<rect x="-11" y="-11" width="22" height="10" rx="2" fill="#7f8fa5"/>`,
  firecracker: `${[-12, 12, 0].map((x) => at(`<rect x="-7" y="-14" width="14" height="40" rx="2" fill="${BLOOD}"/>${line("M-7-6H7M-7 18H7", GOLD, 3)}`, x, 3, 1, x)).join("")}${line("M0-11q0-10 10-11", INK, 2.5)}${line("M13-23l7-6M14-21h9M11-25v-6", "#ffd24a", 3)}`,
  relic: `<path d="M-14-26h28l3 24-5 6 5 24h-34l5-24-5-6z" fill="${GOLD}"/>${line("M-10-15h7M10-15H3M-6-5H6M-10 12l10 6 10-6", INK, 2.5)}<circle cy="7" r="3.5" fill="#3fb88a" stroke-width="1.3"/>`,
  bag: BAG,
  "simple-bag": at(BAG, 0, 5, 0.78),
  "rugged-bag": `${BAG}<rect x="-27" y="-29" width="54" height="14" rx="7" fill="#66723c"/>${line("M-13-29v14M13-29v14", INK, 2)}`,
  belt: `${rod("M-29-12h58", "#7f5626", 9)}${at(WEAPONS.pistol, 3, -6, 0.5, 90)}<path d="M-8-6h22l-2 33H1z" fill="#a8793c"/><rect x="-25" y="-19" width="12" height="14" rx="2" fill="none" stroke="${GOLD}" stroke-width="3"/>`,
  back: `${rod("M-18-22C-34 6-10 30 14 22", "#7f5626", 4)}${at(WEAPONS.assault_rifle, 2, -2, 0.66, 55)}${at(`<path d="M-4-9h36v15H-4z" fill="#a8793c"/>${line("M4-9v15M22-9v15", GOLD, 2.5)}`, 2, 0, 1, 55)}`,
};
