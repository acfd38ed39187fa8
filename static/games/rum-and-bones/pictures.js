/** The art, ready to put among HTML or on the board. */

import { art, picture, set } from "../../board/dom.js";
import { at, inked } from "../../board/ink.js";
import { beside } from "../../board/marks.js";
import { bosun, deckhand } from "./art/crew.js";
import { portrait } from "./art/heroes.js";
import { COLOURS } from "./art/paint.js";
import { flag } from "./art/things.js";
import { cardOf, sideOf } from "./lookup.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Table } from "./types.js" */

const SQUARE = "-50 -50 100 100";

export const FIGURES = { deckhands: deckhand, bosuns: bosun };
export const RANKS = /** @type {const} */ (["deckhands", "bosuns"]);

/** @type {(drawing: string, className?: string) => SVGElement} */
export const thing = (drawing, className) => picture(inked(drawing, 2.5), SQUARE, className);

/** @type {(drawing: string, x?: number, y?: number, scale?: number) => SVGElement} */
export const placed = (drawing, x = 0, y = 0, scale = 1) =>
  art(inked(drawing), { transform: `translate(${x} ${y}) scale(${scale})` });

/**
 * A small picture with a figure beside it.
 * @type {(drawing: string, text: Child) => HTMLElement}
 */
export const counted = (drawing, text) => beside(thing(drawing), text);

/** @param {number} side */
export const colours = (side) => thing(flag(side, COLOURS[side]), "rb-flag");

/**
 * A crew figure that fills a square.
 * @type {(rank: keyof typeof FIGURES, side: number) => string}
 */
export const crewman = (rank, side) => at(FIGURES[rank](side), -3, 46, 1.18);

/** @param {{id: string, role: string}} card */
export const likeness = (card) => picture(portrait(card), SQUARE, "rb-likeness");

/**
 * A hero's face, ringed with his side's colour.
 * @type {(table: Table, hero: string) => SVGElement}
 */
export const face = (table, hero) =>
  set(picture(portrait(cardOf(table, hero)), "-42 -44 84 84", "rb-face"), { "--side": COLOURS[sideOf(hero)] });
