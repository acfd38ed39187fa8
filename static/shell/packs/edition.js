/** What a table or a campaign needs of its content pack. */

import { html } from "../../board/dom.js";
import { address } from "../address.js";
import { get } from "../api.js";
import { report } from "../notices.js";
import { gameOf } from "../session.js";
import { language, say } from "../wording.js";

/** @import { Game } from "../types.js" */
/** @typedef {{game: string, pack?: string | null}} Edition A game, as built in or as a pack changes it. */

/** @type {Map<string, Game>} By pack. */
const listings = new Map();

/** @type {(edition: Edition) => Promise<Record<string, any[]>>} */
export const loadContent = ({ game, pack }) => get(address(`games/${game}/content`, { lang: language, pack }));

/** The game's options and standing answers, which a pack may add to. @param {Edition} edition */
export async function loadListing({ game, pack }) {
  if (pack && !listings.has(pack)) listings.set(pack, await get(address(`games/${game}`, { pack })));
  return listingOf({ game, pack });
}

/** @type {(edition: Edition) => Game} What `loadListing` fetched. */
export const listingOf = ({ game, pack }) => listings.get(pack ?? "") ?? gameOf(game);

/** A link that leaves the table open. @type {(edition: Edition, className: string) => HTMLElement} */
const bookLink = ({ game, pack }, className) =>
  html("a", { class: className, href: address(`#/compendium/${game}`, { pack }), target: "_blank" });

/** @param {Edition} edition */
export function compendiumLink(edition) {
  const link = bookLink(edition, "button small to-compendium");
  link.append(say("table.compendium"));
  return link;
}

/** The pack's name, once it is known; nothing without a pack. @param {Edition} edition */
export function packTag(edition) {
  if (!edition.pack) return null;
  const link = bookLink(edition, "pack-tag");
  link.append(say("create.pack"));
  get(`packs/${edition.pack}`).then(({ name }) => link.replaceChildren(say("pack.named", { name })), report);
  return link;
}
