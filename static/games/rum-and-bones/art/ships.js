/**
 * The two ships from above. Each is drawn with its bow to the left, its rail along y = 0 and its far side at y = 400,
 * around a deck of 11 by 4 zones of 100.
 */

import { GOLD } from "../../../board/colours.js";
import { at, INK, inked, line, mirrored, rod, shade, shape } from "../../../board/ink.js";
import { BONE, blot, COLOURS, disc, FOAM, GHOST, HEMP, IRON, OAK, skull } from "./paint.js";
import { ANCHOR, COIL } from "./things.js";

const HULL = "M70-6H1120q34 2 38 40l6 116-6 130c-6 60-60 122-150 128H150C20 404-82 300-138 150-100 50-30-4 70-6z";
const DECK = "M0 0h1100v300h-100v100H100V300H0z";

const LIVERIES = [
  {
    planks: ["#cf9f60", "#c6955a", "#d6a96b", "#bf8d50"],
    seam: "#6e4620",
    dark: "#8d5f30",
    rail: "#5e3717",
    trim: GOLD,
    lamp: "#ffd66b",
  },
  {
    planks: ["#7d8378", "#737a70", "#868b7e", "#6b7369"],
    seam: "#2b322e",
    dark: "#474f4a",
    rail: "#241f26",
    trim: BONE,
    lamp: GHOST,
  },
];

/** @typedef {(typeof LIVERIES)[number]} Livery */

/**
 * Staggered boards, four to a zone, in tones that look random and never change.
 * @param {Livery} livery
 */
function planking({ planks, seam }) {
  const boards = [];
  for (let strake = 0; strake < 16; strake++) {
    const [start, end] = strake < 12 ? [0, 1100] : [100, 1000];
    for (let x = start - ((strake * 83) % 230), count = 0; x < end; x += 230, count++) {
      const [left, y] = [Math.max(x, start), strake * 25];
      const width = Math.min(x + 230, end) - left;
      const tone = planks[(strake * strake + count * 3 + (strake >> 1)) % planks.length];
      boards.push(`<path d="M${left} ${y}h${width}v25h${-width}z" fill="${tone}"/>`);
      if (width > 120)
        boards.push(
          `<path d="M${left + 6} ${y + 7}v2m0 7v2m${20 + ((strake * 31) % 50)} ${(count % 3) * 3 - 9}q22-3 46 0" fill="none"/>`,
        );
    }
  }
  return `<g stroke="${seam}" stroke-opacity=".33" stroke-width="1.3">${boards.join("")}</g>`;
}

/** @type {(xs: number[], draw: (x: number) => string) => string} */
const along = (xs, draw) => xs.map(draw).join("");

const CASK = `${blot(3, 4, 19, 19, "#000", 0.3)}${disc(0, 0, 18, IRON)}${disc(0, 0, 14, "#b07a42", 1)}${line("M-5-13v26M5-13v26", "#5a3418", 1.2)}`;
const CRATE = shape("M-17-17h34v34h-34z", "#a8763f") + line("M-12-12h24v24h-24zM-12-12l24 24", "#5a3418", 2);
const SHOT = mirrored(disc(-7, 5, 7, IRON)) + disc(0, -6, 7, "#606874");
const MUZZLE = shape("M-9 0l2-26h14l2 26z", IRON) + shape("M-10-32h20v7h-20z", "#606874");

/** @param {Livery} livery */
const lantern = ({ lamp }) =>
  `${blot(0, 0, 30, 30, lamp, 0.16)}${blot(0, 0, 19, 19, lamp, 0.25)}${shape("M-5-11H5l6 6V5l-6 6H-5l-6-6V-5z", lamp)}${disc(0, 0, 3.5, IRON, 1)}`;

/** @param {number} side */
function bow(side) {
  const { trim } = LIVERIES[side];
  const jib = side
    ? shape("M-215 150L-70 44l6 22-18 4 20 14-6 20-22 2 18 16-4 16z", "#5b2a33")
    : shape("M-215 150L-70 44q22 50-4 94z", "#f6ecd4") + line("M-170 122l10 23M-125 88l16 54", "#c9b896");
  const figurehead = side
    ? at(skull(GHOST), -128, 150, 0.95, 90)
    : disc(-128, 150, 15, trim) + at(shape("M0-12l3 9 9 3-9 3-3 9-3-9-9-3 9-3z", "#fff3c4", 1), -128, 150);
  return `${line("M-230 150L-40 22M-230 150L-48 300", HEMP, 2)}${jib}${rod("M-40 150H-236", OAK, 11)}${line("M-70 143v14M-170 143v14M-200 143v14", HEMP, 5)}
    ${figurehead}${at(ANCHOR, -42, 222, 0.62, -24)}${at(COIL, -30, 82, 0.62)}`;
}

/** @param {number} side */
export function ship(side) {
  const livery = LIVERIES[side];
  const { dark, seam, rail, trim } = livery;
  const posts = [100, 200, 300, 400, 500, 600, 700, 800, 900, 1000];
  const stud = (/** @type {number} */ x, /** @type {number} */ y) =>
    side
      ? at(rod("M-9 0H9", BONE, 3) + mirrored(disc(-10, -2, 2.6, BONE, 1) + disc(-10, 2, 2.6, BONE, 1)), x, y)
      : disc(x, y, 4.5, trim, 1.5);
  const grid = `${along([0, ...posts, 1100], (x) => `M${x} 0v${x % 1100 ? 400 : 300}`)}M0 100h1100M0 200h1100M0 300h1100`;
  return inked(`
    <path d="${HULL}" fill="none" stroke="${FOAM}" stroke-width="58" opacity=".07"/>
    <path d="${HULL}" fill="none" stroke="${FOAM}" stroke-width="40" opacity=".2" stroke-dasharray="70 46 24 50"/>
    ${along([50, 150, 350, 450, 650, 750, 950, 1050], (x) => at(MUZZLE, x, 0))}
    ${along([200, 400, 700, 900], (x) => at(MUZZLE, x, 402, 1, 180))}
    ${shape(HULL, dark)}${line("M-70 50H0M-110 100H0M-120 200H0M-80 250H0M0 325h100M30 350h70M60 375h40M1100 50h56M1100 100h60M1100 150h60M1100 200h60M1100 250h56M1000 325h136M1000 350h116M1000 375h86", seam)}
    ${planking(livery)}${line(grid, seam, 2.5)}${line(DECK, seam, 4)}${shade("M0 0h1100v16H0zM100 388h900v12H100z", "#000", 0.16)}
    ${at(CASK, 72, 330)}${at(CASK, 36, 322, 0.8)}${at(SHOT, 80, 366, 0.9)}${at(CRATE, 1027, 328, 1, 8)}${at(CASK, 1070, 326)}${at(COIL, 1032, 369, 0.6)}
    ${shape("M1112 96h32v108h-32z", rail)}${along([104, 129, 154, 179], (y) => shape(`M1118 ${y}h20v18h-20z`, livery.lamp, 1))}${at(SHOT, 1127, 52)}${at(CASK, 1127, 246, 0.85)}
    ${line(HULL, INK, 21)}${line(HULL, rail, 17)}${line(HULL, COLOURS[side], 9)}${line(HULL, trim, 1.5)}
    ${along(posts, (x) => stud(x, -6))}${along(posts.slice(1), (x) => stud(x, 408))}
    ${bow(side)}${along([30, 150, 275], (y) => at(lantern(livery), y === 150 ? 1176 : 1168, y))}`);
}

/** A gangplank across one zone. */
export const GANGPLANK = inked(`${shade("M-30-50h80V50h-80z", "#000", 0.3)}
  ${along([-39, -13, 13], (x) => shape(`M${x} ${-60 + (x % 2) * 2}h26v120h-26z`, x === -13 ? "#c99a5c" : "#b8874a"))}
  ${along([-42, 0, 42], (y) => shape(`M-42 ${y - 4}h84v8h-84z`, "#8a5a2c", 1.5) + mirrored(blot(-30, y, 1.6, 1.6, INK)))}`);

/** A grappling line across the gap. */
export const GRAPNEL = inked(
  `${rod("M-22-56Q10-6 20 54", HEMP, 2.5)}${rod("M20 50v12m-9-2q9 12 18 0", "#9aa4ad", 3)}${disc(-22, -56, 5, HEMP)}`,
);

export const RIPPLES = `<g opacity=".35" stroke-linecap="round">${line("M-34-8q8-8 16 0t16 0M2 14q8-8 16 0t16 0", FOAM, 2.5)}</g>`;
