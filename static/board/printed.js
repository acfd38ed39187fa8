/** Finding items in a catalogue. */

/** @type {WeakMap<object, Map<string, any>>} */
const indexes = new WeakMap();
/** @type {Record<string, any[]>} */
let catalogue = {};

/** @param {Record<string, any[]>} content The catalogue of the page on show. */
export function setCatalogue(content) {
  catalogue = content;
}

/** @param {string} kind */
export const allPrinted = (kind) => catalogue[kind] ?? [];

/** @type {(words: {content: Record<string, any[]>}, kind: string, id: string | null | undefined) => any} */
export function entry({ content }, kind, id) {
  const items = content[kind];
  if (!items) return undefined;
  if (!indexes.has(items)) indexes.set(items, new Map(items.toReversed().map((item) => [item.id, item])));
  return indexes.get(items)?.get(id ?? "");
}

/**
 * Art is looked up by id, and a pack brings ids that have none. This tells the art what such an id is, so that it can
 * lend the picture of something like it.
 * @type {(kind: string, id: string) => any}
 */
export const printed = (kind, id) => entry({ content: catalogue }, kind, id);
