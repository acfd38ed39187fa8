/** The colours of this game, and the strokes that its drawings share. */

import { at, shape as form, INK, line, mirrored } from "../../../board/ink.js";

export { flipped, mirrored, shape as form, wheeled } from "../../../board/ink.js";

/** @typedef {Record<string, (tint?: string) => string>} Subjects Drawings about the origin, 100 high, by name. */

/** The words that a card's `tint` may be. */
export const TINTS = {
  red: "#c5352b",
  orange: "#e57f26",
  gold: "#efbd45",
  green: "#4c9a45",
  teal: "#1d958f",
  blue: "#2f6cc0",
  ice: "#94d5ee",
  purple: "#7d4bb0",
  pink: "#e0699b",
  brown: "#8c5a2e",
  black: "#3a3944",
  white: "#eee8d8",
};
export const { red: RED, orange: ORANGE, gold: GOLD, green: GREEN, teal: TEAL, blue: BLUE } = TINTS;
export const { ice: ICE, purple: PURPLE, pink: PINK, brown: WOOD, black: BLACK, white: LINEN } = TINTS;
export const STEEL = "#d3dce2";
export const IRON = "#59616d";
export const STONE = "#9a978f";
export const SAND = "#ecd394";
export const ROPE = "#d4b072";
export const FOAM = "#e6f7f5";

/**
 * A colour moved towards another, by a share from 0 to 1.
 * @type {(from: string, to: string, share: number) => string}
 */
export function blend(from, to, share) {
  /** @type {(colour: string, at: number) => number} */
  const channel = (colour, at) => Number.parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** @param {string} colour */
export const pale = (colour, share = 0.5) => blend(colour, "#fffbee", share);

/** @param {string} colour */
export const deep = (colour, share = 0.35) => blend(colour, "#120c18", share);

/** @param {number} [width] */
const outline = (width) => (width === undefined ? "" : ` stroke-width="${width}"`);

/** @type {(x: number, y: number, rx: number, ry: number, colour: string, width?: number) => string} */
export const oval = (x, y, rx, ry, colour, width) =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${colour}"${outline(width)}/>`;

/** @type {(x: number, y: number, radius: number, colour: string, width?: number) => string} */
export const dot = (x, y, radius, colour, width) => oval(x, y, radius, radius, colour, width);

/** @type {(x: number, y: number, w: number, h: number, colour: string, round?: number, width?: number) => string} */
export const slab = (x, y, w, h, colour, round = 0, width = undefined) =>
  `<rect x="${x}" y="${y}" width="${w}" height="${h}" rx="${round}" fill="${colour}"${outline(width)}/>`;

/** @type {(x: number, y: number, radius: number) => string} A circle, as a path. */
export const hoop = (x, y, radius) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;

/** @type {(markup: string, opacity: number) => string} */
export const faint = (markup, opacity) => `<g opacity="${opacity}">${markup}</g>`;

/** @type {(x: number, y: number, scale?: number, colour?: string) => string} */
export const glint = (x, y, scale = 1, colour = "#fff") =>
  at(form("M0-8Q1-1 8 0 1 1 0 8-1 1-8 0-1-1 0-8z", colour, 0), x, y, scale);

/** @type {(x: number, y: number, radius?: number, colour?: string) => string} */
export const eye = (x, y, radius = 3.5, colour = "#fff") =>
  dot(x, y, radius, colour, 1.2) + dot(x + radius / 6, y, radius / 2, INK, 0);

/** @type {(y: number, colour?: string) => string} The sea, from that height down. */
export const swell = (y, colour = "#2b8fa8") =>
  form(`M-160 ${y}${"q10 6 20 0".repeat(16)}V70H-160z`, colour, 1.2) +
  line(`M-96 ${y + 10}h14m26 4h12m30-5h16m24 5h12m24-4h16`, pale(colour, 0.55), 1.5);

/** A flame, 50 high, standing on the origin. */
export const blaze = (colour = ORANGE) =>
  form("M0 0c-22 0-22-22-13-33 1 7 4 8 6 8-3-12 2-21 10-27-1 12 16 19 16 35C19-6 11 0 0 0z", colour) +
  form("M0-2c-11 0-10-12-5-17 2 3 4 3 5-10 13 11 12 27 0 27z", pale(colour, 0.65), 0);

/** A skull, 36 wide. */
export const skull = (glow = INK, bone = LINEN) =>
  form("M-18-2c-1-25 37-25 36 0 0 8-3 11-8 12v9h-20v-9c-5-1-8-4-8-12z", bone) +
  mirrored(oval(-7.5, 0, 5, 5.5, INK, 0) + dot(-7.5, 0, 2.2, glow, 0)) +
  form("M0 6l2.5 5h-5z", INK, 0.5) +
  line("M-5 14v5M0 14v5M5 14v5", INK, 1.2);
