/** The art, ready to put among HTML or on the board. */

import { art, picture } from "../../board/dom.js";
import { beside } from "../../board/marks.js";
import { coatColour, portraitArt } from "./art/pirates.js";
import { thingArt } from "./art/things.js";

/** @import { Table } from "./types.js" */

/** @type {(name: string, className?: string) => SVGElement} */
export const thing = (name, className) => picture(thingArt(name), "-32 -32 64 64", className);

/** @param {string} character */
export function portrait(character) {
  const node = picture(portraitArt(character), "-50 -50 100 100", "dm-portrait");
  node.style.setProperty("--coat", coatColour(character));
  return node;
}

/** @type {(name: string, x: number, y: number, scale?: number) => SVGElement} */
export const placed = (name, x, y, scale = 1) =>
  art(thingArt(name), { transform: `translate(${x} ${y}) scale(${scale})` });

/**
 * A small picture with a figure beside it.
 * @param {string} name
 * @param {string | number} text
 */
export const counted = (name, text) => beside(thing(name), text);
