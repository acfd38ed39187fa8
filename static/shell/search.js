/** Finding words in the compendium or the rules, whatever their case and accents. */

/** @type {Record<string, string>} What decomposing leaves alone, and a keyboard seldom types. */
const PLAINER = { œ: "oe", æ: "ae", ß: "ss", "’": "'", "−": "-", "‑": "-" };

/** @param {string} text */
export const folded = (text) =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[œæß’−‑]/g, (letter) => PLAINER[letter]);

/** A node's words. `textContent` would run those of two elements together. @param {Node} node */
export function textOf(node) {
  const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
  const parts = [];
  while (walker.nextNode()) parts.push(walker.currentNode.nodeValue);
  return parts.join(" ");
}

/** @type {(query: string) => string[]} */
export const termsOf = (query) => folded(query).split(/\s+/).filter(Boolean);
