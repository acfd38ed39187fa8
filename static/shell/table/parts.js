/** A table's words and content, which come part by part as its screen asks for them. */

import { address } from "../address.js";
import { get } from "../api.js";
import { language, wordTaker } from "../wording.js";

/** @import { Edition } from "../packs/edition.js" */

/** @param {Edition} edition */
export function partsOf({ game, pack = null }) {
  const [lang, take] = [language, wordTaker(game, pack)];
  /** @type {Record<string, any[]>} The catalogue, as far as it has come. */
  const content = {};
  /** @type {Map<string, Promise<void>>} */
  const asked = new Map();

  /** @param {string} name */
  async function fetchPart(name) {
    try {
      const part = await get(address(`games/${game}/parts/${encodeURIComponent(name)}`, { lang, pack }));
      take(part.words);
      Object.assign(content, part.content);
    } catch (error) {
      asked.delete(name);
      throw error;
    }
  }

  /** @param {string[]} names */
  async function load(...names) {
    for (const name of names) if (!asked.has(name)) asked.set(name, fetchPart(name));
    await Promise.all(names.map((name) => asked.get(name)));
  }

  return { content, load };
}
