/** The art, ready to put among HTML or on the board. */

import { art, html, picture, set } from "../../board/dom.js";
import { inked } from "../../board/ink.js";
import { beside } from "../../board/marks.js";
import { printed } from "../../board/printed.js";
import { tip } from "../../board/tooltip.js";
import { ENEMIES, STRANGER } from "./art/enemies.js";
import { LANDMARKS } from "./art/landmarks.js";
import { PEOPLE } from "./art/people.js";
import { PIRATES } from "./art/pirates.js";
import { SIGNS } from "./art/signs.js";

/** @import { Child } from "../../board/dom.js" */

export const SIGN_BOX = "-33 -33 66 66";
export const ENEMY_COLOUR = "#221c24";

/** @param {string} name */
export const signArt = (name) => inked(SIGNS[name] ?? SIGNS.objective, 2.5);

/** @type {(name: string, className?: string) => SVGElement} */
export const sign = (name, className) => picture(signArt(name), SIGN_BOX, className);

/** @type {(type: string) => {sky: string, art: string, crop?: string}} */
const drawingOf = (type) => PIRATES[type] ?? ENEMIES[type] ?? PEOPLE[type] ?? understudy(type);

/** A monster that a pack adds looks like one of its breed. @param {string} type */
function understudy(type) {
  const breed = printed("enemies", type)?.type;
  return breed === "supernatural" ? ENEMIES.skeleton : breed === "abomination" ? ENEMIES.bootbiter : STRANGER;
}

/** The sign lent to a weather, a shot or an upgrade that a pack adds. @param {string} id */
export const signLike = (id) =>
  printed("weathers", id) ? "breeze" : printed("shots", id) ? "cannon" : printed("upgrades", id) ? "hull" : "";

/**
 * The drawing that stands for a figure: a named foe's own, if it has one.
 * @param {{type?: string, foe?: string | null}} figure
 */
export const likeness = ({ type = "", foe }) => (foe && foe in PEOPLE ? foe : type);

/** @param {string} icon */
export const landmarkArt = (icon) => inked(LANDMARKS[icon] ?? LANDMARKS.mark);

/** @param {string} type */
export const figureArt = (type) => inked(drawingOf(type).art);

/**
 * The head and shoulders, or with `whole` the figure from hat to boots.
 * @param {string} type
 * @param {{ring?: string, whole?: boolean}} [how]
 */
export function portrait(type, { ring = ENEMY_COLOUR, whole = false } = {}) {
  const { sky, crop = "-41 -45 82 82" } = drawingOf(type);
  const node = picture(figureArt(type), whole ? "-60 -58 128 140" : crop, whole ? "st-standing" : "st-portrait");
  node.style.setProperty("--sky", sky);
  node.style.setProperty("--ring", ring);
  return node;
}

/**
 * A sign with a figure beside it.
 * @param {string} name
 * @param {Child} value
 * @param {string} label What the sign means.
 */
export const counted = (name, value, label) => set(beside(sign(name), value, label), { "data-count": name });

/**
 * A row of signs, the spent ones faded.
 * @param {string} name
 * @param {number} left
 * @param {number} total
 * @param {string} label
 */
export function pips(name, left, total, label) {
  const row = Array.from({ length: Math.max(left, total) }, (_, index) => sign(name, index < left ? "" : "spent"));
  return tip(html("span", { class: "st-pips", role: "img", "aria-label": label }, row), label);
}
