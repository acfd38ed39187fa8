/** The art, ready to put among HTML or on the map. */

import { picture, svg } from "../../board/dom.js";
import { INK, inked } from "../../board/ink.js";
import { beside, seatColour } from "../../board/marks.js";
import { printed } from "../../board/printed.js";
import { ATTACHMENTS, WEAPONS } from "./art/arms.js";
import { BEASTS } from "./art/beasts.js";
import { PEOPLE } from "./art/people.js";
import { KIT, LEAVES, SIGNS } from "./art/signs.js";
import { leaf } from "./art/tiles.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Unit } from "./types.js" */

const SIGN_BOX = "-33 -33 66 66";

/** An enemy's base has a shape as well as a colour. @type {Record<string, {colour: string, shape: string}>} */
const BASES = {
  red: { colour: "#e0382c", shape: "M0-9l10 17h-20z" },
  blue: { colour: "#3f8ce6", shape: "M-7.5-7.5h15v15h-15z" },
  green: { colour: "#3fb054", shape: "M-8 0a8 8 0 1 0 16 0A8 8 0 1 0-8 0z" },
  yellow: { colour: "#f0c82a", shape: "M0-10L10 0 0 10-10 0z" },
};

/** @param {string} name */
export const signArt = (name) => inked(SIGNS[name] ?? SIGNS.more, 2.5);

/** @type {(name: string, className?: string) => SVGElement} */
export const sign = (name, className) => picture(signArt(name), SIGN_BOX, className);

/** @param {string} colour */
export const leafSign = (colour) => picture(inked(LEAVES[colour] ?? leaf("#ccc"), 2.5), SIGN_BOX);

/** @param {Unit} unit */
export function baseColour({ hero, side, colour }) {
  if (hero) return seatColour(hero.seat);
  return side === "enemy" ? (BASES[colour ?? ""]?.colour ?? "#3a1418") : "#7fe0ff";
}

/** @type {(colour: string | null, x: number, y: number) => Child} */
export function baseMark(colour, x, y) {
  const base = BASES[colour ?? ""];
  const look = { stroke: INK, "stroke-width": 2, "stroke-linejoin": "round", transform: `translate(${x} ${y})` };
  return base ? svg("path", { d: base.shape, fill: base.colour, ...look }) : null;
}

/** A figure that a pack adds looks like one of its kind. @param {string} board */
function understudy(board) {
  if (printed("characters", board)) return PEOPLE.oliver;
  const { kind, side = "enemy" } = printed("units", board) ?? {};
  const beast = { dog: BEASTS.dog, wild: BEASTS.leopard, spirit: BEASTS["ink-minion"] }[/** @type {"dog"} */ (kind)];
  return beast ?? (side === "enemy" ? PEOPLE.assaulter : PEOPLE.rakyat);
}

/** @param {string} board */
const drawingOf = (board) => PEOPLE[board] ?? BEASTS[board] ?? understudy(board);

/** @param {string} board */
export const figureArt = (board) => inked(drawingOf(board).art);

/**
 * The head and shoulders, or with `whole` the figure from head to foot.
 * @param {string} board
 * @param {{ring?: string, whole?: boolean}} [how]
 */
export function portrait(board, { ring = "#3a1418", whole = false } = {}) {
  const { sky, crop = "-38 -40 76 76" } = drawingOf(board);
  const node = picture(figureArt(board), whole ? "-60 -54 120 134" : crop, whole ? "ri-standing" : "ri-portrait");
  node.style.setProperty("--sky", sky);
  node.style.setProperty("--ring", ring);
  return node;
}

/** @param {Unit} unit */
export const unitPortrait = (unit) => portrait(unit.face ?? unit.board, { ring: baseColour(unit) });

/** @param {{id: string, shelf?: string, family?: string, kind?: string, potion?: boolean}} gear */
export function gearArt({ id, shelf, family = "", kind = "", potion }) {
  if (shelf === "weapons") return inked(WEAPONS[id] ?? WEAPONS[family] ?? WEAPONS.assault_rifle, 1.8);
  if (shelf === "attachments") return inked(ATTACHMENTS[id] ?? ATTACHMENTS.scope);
  return inked(KIT[id] ?? KIT[kind] ?? (potion ? KIT.potion : KIT.bag), 2.3);
}

/** @param {{id: string, shelf?: string}} gear */
export function gearPicture(gear) {
  const long = gear.shelf === "weapons" || gear.shelf === "attachments";
  return picture(gearArt(gear), long ? "-54 -28 108 56" : SIGN_BOX, long ? "ri-long" : undefined);
}

/**
 * A sign with a figure beside it.
 * @param {string | SVGElement} name
 * @param {Child} value
 * @param {string} label What the sign means.
 */
export const counted = (name, value, label) => beside(typeof name === "string" ? sign(name) : name, value, label);
