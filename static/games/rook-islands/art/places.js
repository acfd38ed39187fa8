/** The pictures of the exploration cards, in a box 100 by 80 about the origin. */

import { BLOOD, BONE, GOLD, LINEN, WOOD } from "../../../board/colours.js";
import { at, INK, line, mirrored, rod, shade } from "../../../board/ink.js";
import { BEASTS } from "./beasts.js";
import { PEOPLE } from "./people.js";
import { LEAF_COLOURS, SIGNS } from "./signs.js";
import { FLAME, leaf, TILES } from "./tiles.js";

const EYE = `<circle cx="9" cy="-2" r="3" fill="${INK}"/><circle cx="10" cy="-3" r=".9" fill="#fff" stroke="none"/>`;
/** @type {(coat: string, nose: string) => string} */
const muzzle = (coat, nose) =>
  `<path d="M-17-8c0-16 34-16 34 0C17 6 11 14 9 26c-4 7-14 7-18 0C-11 14-17 6-17-8z" fill="${coat}"/>${mirrored(EYE)}<ellipse cy="23" rx="7" ry="5" fill="${nose}"/>`;
/** @param {string} coat */
const ears = (coat) => mirrored(`<path d="M14-10c8-8 18-6 22-2-6 8-14 8-22 6z" fill="${coat}"/>`);

/** @type {(stone: string, emblem: string) => string} */
const temple = (stone, emblem) =>
  `<path d="M-44 36V24h8V10h8V-6h8v-22h40v22h8v16h8v14h8v12z" fill="${stone}"/>${shade("M10-28h10v22h8v16h8v14h8v12H10z")}<path d="M-26-28l6-8h40l6 8z" fill="${stone}"/>
  <path d="M-9 36V18c0-10 18-10 18 0v18z" fill="#1f1a14"/>${line("M-36 24h22M14 24h22M-28 10h14M14 10h14")}${line("M-30 10q-4 8 0 14M24-6q5 8 0 16", "#4f9a3c", 3)}${at(emblem, 0, -11, 0.52)}`;
/** @param {string} canvas */
const tent = (canvas) =>
  `<path d="M-38 28L-10-22h26l26 50z" fill="${canvas}"/>${shade("M-10-22h26l26 50H14z")}<path d="M-22 28l12-34 10 34z" fill="#2a1a10"/>${rod("M-10-22v-14", WOOD, 2)}`;
/** @param {string[]} pirates */
const gang = (...pirates) =>
  pirates.map((id, index) => at(PEOPLE[id].art, (index - (pirates.length - 1) / 2) * 34, -10, 0.6)).join("");
const PAW = `<g fill="#3d2410" stroke="none"><ellipse cy="5" rx="9" ry="7"/><circle cx="-10" cy="-5" r="3.4"/><circle cx="-4" cy="-9" r="3.4"/><circle cx="4" cy="-9" r="3.4"/><circle cx="10" cy="-5" r="3.4"/></g>`;

/** By card, and else by kind. @type {Record<string, string>} */
export const PLACES = {
  base_camp: `${at(TILES.palm, 30, -6, 0.95)}${tent("#d9c48a")}<path d="M-10-36l16 5-16 5z" fill="#2f9ce0"/>`,
  campfire: `${rod("M-26 32l52-12M26 32l-52-12", WOOD, 7)}${at(FLAME, 0, -2, 1.1)}`,
  crevasse: `<path d="M-46 4l18-12 12 6 14-14 16 10 12-8 20 12-16 6-8 14-14-6-14 18-12-16-14 2z" fill="#15100c"/>${line("M-28-8v12M-2-16V0M26-14V2", "#6b5238", 3)}${at(TILES.rock, 34, 24, 0.35)}${at(TILES.rock, -34, -22, 0.3)}`,
  sinkhole: `<ellipse cy="4" rx="42" ry="26" fill="#8a6a42"/><ellipse cy="8" rx="32" ry="19" fill="#4a3520"/><ellipse cy="13" rx="21" ry="11" fill="#120c08"/>${rod("M-22-18q4 14-2 24M18-20q-4 10 2 20", "#4f9a3c", 2)}`,
  leaves: Object.values(LEAF_COLOURS)
    .map((colour, index) => at(leaf(colour), index * 20 - 30, index % 2 ? 10 : -6, 0.78, index * 28 - 80))
    .join(""),
  temple: temple("#b9c0b0", SIGNS.heron),
  "shark-shrine": temple("#c9b49c", SIGNS.shark),
  "shark-temple": temple("#b59a86", SIGNS.shark),
  "spider-shrine": temple("#aab596", SIGNS.spider),
  contest: temple("#939e80", SIGNS.spider),
  trials: temple(GOLD, SIGNS.eye),
  "rakyat-totem": `${mirrored('<path d="M12-26l26-8-6 14-20 6z" fill="#2f9ce0"/>')}<rect x="-14" y="-36" width="28" height="74" rx="4" fill="#a8693c"/>${mirrored(line("M3-24l7-3M3 8h7", LINEN, 4))}${line("M-14-2h28M-7-12H7M-7 22l4 5 3-5 3 5 4-5", INK, 2.5)}`,
  "bear-tracks":
    at(PAW, -26, 20, 1.2, 40) + at(PAW, 8, 12, 1.2, 40) + at(PAW, -2, -20, 1.2, 40) + at(PAW, 32, -24, 1.1, 40),
  trail: `<path d="M-38-26l25-5 26 5 25-5v56L13 31l-26-5-25 5z" fill="#f0dcab"/>${shade("M-13-31l26 5v57l-26-5z", "#6b4420", 0.18)}${line("M-28 18q6-26 20-12t18-8", "#6b4420", 2.5)}${line("M16-18l13 13M29-18L16-5", BLOOD, 5)}`,
  "bear-den": `<path d="M-48 38C-44-50 44-50 48 38z" fill="#8a8a80"/><path d="M-32 38C-30-30 30-30 32 38z" fill="#17120e"/>${at(BEASTS.bear.art, 0, -2, 0.55)}`,
  "pirate-camp": `${at(tent("#a8281e"), 12, -2, 0.9)}${at(PEOPLE.berserker.art, -22, -6, 0.58)}`,
  patrol: gang("assaulter", "beheader"),
  lookouts: `${at(TILES.tower, 20, 6, 0.95)}${at(PEOPLE.assaulter.art, -22, -6, 0.58)}`,
  poachers: `${at(TILES.cage, 22, 12, 0.8)}${at(PEOPLE.beheader.art, -20, -6, 0.58)}`,
  roadblock: `${gang("berserker")}${at(TILES.barrel, -32, 18, 0.7)}${at(TILES.barrel, 32, 18, 0.7)}`,
  smugglers: `${at(TILES.crate, 26, 18, 0.7)}${at(TILES.crate, 24, -12, 0.6)}${at(PEOPLE.assaulter.art, -18, -6, 0.58)}`,
  convoy: gang("assaulter", "berserker", "assaulter"),
  hunt: `${mirrored(rod("M8-18l8-14 12-6M16-32l-2-8M13-26l14-2", BONE, 2.5))}${ears("#b9793c")}${muzzle("#c98a4a", INK)}`,
  goat: `${mirrored(rod("M7-18C10-38 30-36 28-22", "#8a7a5a", 5))}${ears("#e6e0d0")}<path d="M-6 28l6 12 6-12z" fill="#c9c0a8"/>${muzzle("#efe9da", "#d99a8a")}`,
  boar: `${mirrored('<path d="M10-18l20-14 2 26z" fill="#4a3a30"/>')}<ellipse cy="4" rx="29" ry="27" fill="#5f4a3c"/>${at(mirrored(EYE), 0, 0, 1.2)}${mirrored(`<path d="M12 24c12 2 16-8 14-18-3 8-6 11-14 11z" fill="${BONE}"/>`)}<ellipse cy="18" rx="13" ry="10" fill="#c98a7a"/>${line("M-4 16v4M4 16v4", INK, 3.5)}`,
  buffalo: `${mirrored(`<path d="M6-20c16 6 32 4 34-16 12 24-10 34-30 28z" fill="#cfc4a8"/>`)}${at(ears("#3d3a40"), 0, 10)}${at(muzzle("#4d4a52", "#23212a"), 0, 2, 1.15)}`,
  cassowary: `<ellipse cx="-8" cy="30" rx="32" ry="12" fill="#23212a"/><path d="M-6 26C0 14-10 2-6-10l18 4C10 6 16 16 10 28z" fill="#2f8fe0"/><path d="M10 4c8 8 6 18 0 18z" fill="${BLOOD}"/><path d="M-6-16C-8-42 16-40 16-16z" fill="#a8793c"/><ellipse cx="4" cy="-11" rx="13" ry="10" fill="#6fc0f0"/><path d="M14-16l20 9-20 3z" fill="#3d3a40"/>${at(EYE, -2, -11)}`,
  crocodile: `<path d="M-46 22q23-8 46 0t46 0v14h-92z" fill="#4aa0b0"/><path d="M-40 24l-2-26C-34-14-24-18-14-10L38-26c8 0 8 8 2 11L-10 8l50 6c6 3 2 10-4 10z" fill="#5f8a44"/><path d="M0 3l6 5 2-9 7 5 1-9 7 5 1-9 7 5 1-9zM6 10l5-5 3 6 5-5 3 6 5-5 3 6z" fill="#fff" stroke-width="1"/><circle cx="-24" cy="-9" r="5" fill="#ffd24a"/>${line("M-24-12v6", INK, 2)}`,
  tiger: at(
    `${BEASTS.leopard.art.replaceAll("#e6ad42", "#f08a2a")}${mirrored(line("M0-4v9M8-3l-2 7M25 10l-7 2M25 20l-7-1", INK, 3))}`,
    0,
    -22,
    0.82,
  ),
};

/** The back of a card: a compass rose in the jungle's colours. */
export const UNKNOWN = `<circle r="27" fill="none" stroke="${GOLD}"/>${[0, 90, 180, 270].map((turn) => at(`<path d="M0-36L8-8 0 0z" fill="${GOLD}"/><path d="M0-36L-8-8 0 0z" fill="#8a6528"/>`, 0, 0, 1, turn)).join("")}`;
