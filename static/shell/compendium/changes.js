/** What a pack does to a game, as a reader would see it: its catalogue against the built-in one. */

import { html } from "../../board/dom.js";
import { packActions } from "../packs/actions.js";
import { join, say } from "../wording.js";

/** @import { Pack } from "../types.js" */
/** @import { ChangeOf, Section } from "./book.js" */
/** @typedef {Record<string, any[]>} Catalogue */

/** @type {(builtIn: Catalogue, pack: Pack) => ChangeOf} */
export function changesFrom(builtIn, { adds, replaces }) {
  const added = new Set(Object.values(adds).flat());
  /** A scope has not changed because a new rifle is among those that it fits. @type {(key: string, value: any) => any} */
  const withoutAdded = (_, value) => (Array.isArray(value) ? value.filter((one) => !added.has(one)) : value);
  return (kind, item) => {
    const before = builtIn[kind]?.find(({ id }) => id === item.id);
    if (!before) return "added";
    const [was, is] = [before, item].map((one) => JSON.stringify(one, withoutAdded));
    return was !== is || replaces[kind]?.includes(item.id) ? "changed" : undefined;
  };
}

/**
 * The label pasted in the book: whose pack it is, what it does, and what can be done with it.
 * @param {Pack} pack
 * @param {Section[]} sections
 * @param {Catalogue} builtIn
 * @param {Catalogue} content
 */
export function bookplate(pack, sections, builtIn, content) {
  const entries = sections.flatMap((section) => section.entries);
  const tallies = ["added", "changed"]
    .map((change) => ({ change, count: entries.filter((entry) => entry.change === change).length }))
    .filter(({ count }) => count)
    .map(({ change, count }) => html("li", { class: change }, say(`compendium.${change}.count`, { count })));
  const gone = Object.entries(builtIn).flatMap(([kind, items]) =>
    items.filter(({ id }) => !content[kind]?.some((item) => item.id === id)).map(({ name }) => name),
  );
  return html(
    "section",
    { class: "bookplate parchment" },
    html(
      "div",
      {},
      html("small", {}, say("create.pack")),
      html("h2", {}, pack.name),
      pack.description && html("p", {}, pack.description),
      tallies.length > 0 && html("ul", { class: "tallies" }, tallies),
      gone.length > 0 && html("p", {}, say("compendium.removed", { names: join(gone) })),
      !tallies.length && !gone.length && html("p", {}, say("compendium.unchanged")),
    ),
    html("div", { class: "actions" }, packActions(pack)),
  );
}
