/** Redrawing a list so that what has not changed is left alone, and what has moved glides. */

import { fill, html, svg } from "./dom.js";
import { mend } from "./mend.js";

/** @import { Child } from "./dom.js" */
/** @typedef {{x: number, y: number, turn?: number, scale?: number}} Place */
/** @typedef {HTMLElement | SVGElement} Holder */

/** @type {WeakMap<Element, Map<string | number, {holder: Holder, stamp: string}>>} */
const lists = new WeakMap();

/**
 * Keep one holder per item in `parent`, which holds nothing else: a `<g>` in SVG, else a `<div>` (`<li>` in a list).
 * `draw` fills a holder when the item is new or its `stamp` (by default the item itself) has changed.
 * @template Item
 * @param {Element} parent
 * @param {readonly Item[]} items
 * @param {object} how
 * @param {(item: Item) => string | number} how.key
 * @param {(item: Item, holder: Holder) => Child} how.draw
 * @param {(item: Item) => unknown} [how.stamp]
 * @param {(item: Item) => Place} [how.place]
 * @param {boolean} [how.inPlace] Whether to `mend` a holder rather than fill it afresh.
 */
export function keyed(parent, items, { key, draw, stamp = (item) => item, place, inPlace }) {
  const before = lists.get(parent);
  const after = new Map(items.map((item) => [key(item), before?.get(key(item)) ?? entry(parent, key(item))]));
  for (const [id, { holder }] of before ?? []) if (!after.has(id)) holder.remove();
  lists.set(parent, after);

  let next = parent.firstElementChild;
  for (const item of items) {
    const kept = after.get(key(item));
    if (!kept) continue;
    const fresh = JSON.stringify(stamp(item) ?? null);
    if (fresh !== kept.stamp) (inPlace ? mend : fill)(kept.holder, draw(item, kept.holder));
    kept.stamp = fresh;
    if (place) moveTo(kept.holder, place(item));
    // Moving a node in the document cuts its transition short, so only those out of order are moved.
    if (kept.holder === next) next = next.nextElementSibling;
    else parent.insertBefore(kept.holder, next);
  }
}

/**
 * The holder that `keyed` keeps in `parent` for a key.
 * @param {Element} parent
 * @param {string | number} key
 */
export function holderOf(parent, key) {
  return lists.get(parent)?.get(key)?.holder;
}

/**
 * Put a node somewhere; if it was elsewhere, it glides.
 * @param {Holder} node
 * @param {Place} place
 */
function moveTo(node, { x, y, turn = 0, scale = 1 }) {
  node.classList.add("glides");
  node.style.transform = `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`;
}

/**
 * @param {Element} parent
 * @param {string | number} key
 * @returns {{holder: Holder, stamp: string}}
 */
function entry(parent, key) {
  const attributes = { "data-key": key };
  if (parent instanceof SVGElement) return { holder: svg("g", attributes), stamp: "" };
  return { holder: html(parent.matches("ul, ol") ? "li" : "div", attributes), stamp: "" };
}
