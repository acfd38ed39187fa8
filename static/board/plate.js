/** What a game's `compendium.js` is written with. */

import { svg } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * A run of like things in the compendium. The game's key `compendium.<id>` is its title.
 * @typedef {object} Shelf
 * @property {string} kind Where its items are in the catalogue.
 * @property {(item: any) => Child} draw The item as it is drawn in play.
 * @property {string} [id] By default its `kind`; shelves that share a kind need their own.
 * @property {(item: any) => boolean} [holds] Which items of the kind are on it; all by default.
 * @property {"token" | "card" | "broad" | "panel" | "sheet"} [size] How much room an item takes; a card's by default.
 * @property {string} [part] The heading over it in the contents, worded by `compendium.part.<part>`.
 * @property {boolean} [sealed] It tells a campaign's story, so the reader must ask to see it.
 * @property {boolean} [unnamed] The drawing does not bear the item's name, so the caption does.
 * @property {(item: any) => Child} [note] What play shows elsewhere, such as a price, for the caption.
 */

/**
 * Something drawn for the board, as a picture of its own.
 * @param {{x: number, y: number, width: number, height: number}} bounds
 * @param {Child[]} drawing
 */
export const plate = ({ x, y, width, height }, ...drawing) =>
  svg("svg", { class: "plate", viewBox: `${x} ${y} ${width} ${height}`, "aria-hidden": true }, drawing);

/** The bounds of a drawing made about the origin. */
export const around = (/** @type {number} */ width, height = width) => ({
  x: -width / 2,
  y: -height / 2,
  width,
  height,
});
