/**
 * Art is looked up by id, and a pack brings ids that have none. This tells the art what such an id is, so that it can
 * lend the picture of something like it.
 */

/** @type {Record<string, any[]>} */
let catalogue = {};

/** @param {Record<string, any[]>} content The catalogue of the page on show. */
export function setCatalogue(content) {
  catalogue = content;
}

/** @param {string} kind */
export const allPrinted = (kind) => catalogue[kind] ?? [];

/** @type {(kind: string, id: string) => any} */
export const printed = (kind, id) => allPrinted(kind).find((item) => item.id === id);
