/** Figures and small pictures, on a board or among HTML. */

import { art, html, svg } from "./dom.js";
import { tip } from "./tooltip.js";

/** @import { Child } from "./dom.js" */

/** With a true minus sign. @param {number} amount */
export const signed = (amount) => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** @param {number} seat */
export const seatColour = (seat) => `var(--seat-${seat})`;

/**
 * Our own art, put at a point of a board.
 * @type {(markup: string, x?: number, y?: number, scale?: number) => SVGElement}
 */
export const placed = (markup, x = 0, y = 0, scale = 1) =>
  art(markup, { transform: `translate(${x} ${y}) scale(${scale})` });

/**
 * An outlined number or word, centred on a point of a board.
 * @type {(text: string | number, x: number, y: number, size: number, fill?: string) => SVGElement}
 */
export const numeral = (text, x, y, size, fill = "#fff") =>
  svg("text", { class: "outlined", x, y: y + size * 0.35, "font-size": size, fill }, text);

/**
 * A small picture with a figure beside it.
 * @param {Child} picture
 * @param {Child} value
 * @param {string} [label] What the picture means, for its tooltip and for screen readers.
 */
export function beside(picture, value, label) {
  const spoken = label ? html("span", { class: "unseen" }, `${label} `) : null;
  const node = html("span", { class: "counted" }, picture, spoken, value);
  return label ? tip(node, label) : node;
}
