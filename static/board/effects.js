/** Short-lived effects for playing events back. They follow the table's tempo and clean up after themselves. */

import { fill, html, svg } from "./dom.js";

/** @typedef {{x: number, y: number}} Point */

/**
 * Put a drawing on an SVG layer for the length of one CSS animation: `rises`, `bursts`, or a class of the game's.
 * @param {Element} layer
 * @param {Point} at
 * @param {SVGElement} drawing
 * @param {string} animation
 */
export function flash(layer, { x, y }, drawing, animation) {
  const holder = svg("g", { class: "effect", transform: `translate(${x} ${y})` });
  holder.append(svg("g", { class: animation, onanimationend: () => holder.remove() }, drawing));
  layer.append(holder);
  // No animation ends in a hidden tab.
  setTimeout(() => holder.remove(), 3000);
}

/**
 * A word or number that floats up from a point, such as "+2".
 * @param {Element} layer
 * @param {Point} at
 * @param {string} text
 * @param {{colour?: string, size?: number}} [look]
 */
export function floatText(layer, at, text, { colour = "#fff3d6", size = 26 } = {}) {
  flash(layer, at, svg("text", { class: "outlined", fill: colour, "font-size": size }, text), "rises");
}

/**
 * Run a CSS animation on a node again: `shakes`, `pops`, or a class of the game's.
 * @param {Element | null | undefined} node
 * @param {string} animation
 */
export function animate(node, animation) {
  if (!node) return;
  node.classList.remove(animation);
  node.getBoundingClientRect();
  node.classList.add(animation);
  node.addEventListener("animationend", () => node.classList.remove(animation), { once: true });
}

/**
 * Sweep a line across the board, such as "Round 2". The log says the same, so hide `holder` from screen readers.
 * @param {Element} holder
 * @param {string} text
 * @param {string} [tone] `good` or `bad`.
 */
export function proclaim(holder, text, tone = "") {
  const banner = html("p", { class: `proclaimed ${tone}` }, text);
  banner.addEventListener("animationend", () => banner.remove());
  fill(holder, banner);
}
