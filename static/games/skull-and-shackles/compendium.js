/** The compendium's shelves. */

import { html } from "../../board/dom.js";
import { entry } from "../../board/printed.js";
import { briefing } from "./briefing.js";
import { cardFace, locationFace, prose } from "./cards.js";
import { BOON_TYPES } from "./lookup.js";
import { portrait, scenery, sign } from "./pictures.js";
import { characterSheet, powerRows } from "./sheet.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Shelf } from "../../board/plate.js" */
/** @import { View, Words } from "./types.js" */

const BANE_TYPES = ["monster", "barrier", "henchman", "villain"];
const FULL_PARTY = [0, 1, 2, 3, 4, 5];

/** @type {(...content: Child[]) => HTMLElement} */
const leaf = (...content) => html("div", { class: "parchment ss-leaf" }, content);

/** @type {(words: Words) => Shelf[]} */
export function shelves(words) {
  /** @type {Pick<Shelf, "size" | "draw">} */
  const faces = { size: "broad", draw: ({ id }) => cardFace(words, id) };
  /** @type {(part: string, id: string, holds: Shelf["holds"]) => Shelf} */
  const cards = (part, id, holds) => ({ kind: "cards", part, id, holds, ...faces });
  /** @type {(part: string) => (type: string) => Shelf} */
  const ofType = (part) => (type) => cards(part, type, (card) => card.type === type && !card.loot);
  /** @param {string} scenario */
  const atTable = (scenario) =>
    /** @type {View} */ (/** @type {unknown} */ ({ scenario, order: FULL_PARTY, campaign: true }));
  return [
    ...BOON_TYPES.map(ofType("boons")),
    cards("boons", "loot", (card) => card.loot),
    ...BANE_TYPES.map(ofType("banes")),
    { kind: "ships", part: "isles", ...faces },
    { kind: "locations", part: "isles", size: "broad", draw: ({ id }) => locationFace(words, id) },
    {
      kind: "characters",
      part: "party",
      size: "sheet",
      draw: ({ id, deck }) => leaf(characterSheet(words, { character: id }, { deck })),
    },
    { kind: "roles", part: "party", size: "panel", draw: (role) => roleCard(words, role) },
    { kind: "campaigns", part: "story", size: "sheet", draw: (campaign) => storyCard(words, campaign) },
    { kind: "adventures", part: "story", size: "sheet", sealed: true, draw: (story) => storyCard(words, story) },
    {
      kind: "scenarios",
      part: "story",
      size: "sheet",
      sealed: true,
      draw: ({ id }) => leaf(briefing(words, atTable(id))),
    },
  ];
}

/** @type {(words: Words, role: any) => HTMLElement} */
const roleCard = (words, { id, name, character }) =>
  leaf(
    html(
      "article",
      { class: "ss-sheet ss-role-card" },
      html(
        "header",
        {},
        portrait(character),
        html("div", {}, html("h3", {}, name), html("strong", {}, entry(words, "characters", character).name)),
      ),
      powerRows(words, { character, role: id }),
    ),
  );

/** An adventure, or the whole path, laid out as a scenario is. @type {(words: Words, story: any) => HTMLElement} */
function storyCard({ t }, story) {
  /** @type {(name: string, icon: string, body: Child) => HTMLElement} */
  const part = (name, icon, body) => html("section", {}, html("h4", {}, sign(icon), t(`table.briefing.${name}`)), body);
  const head = html("div", {}, html("h3", {}, story.name), html("p", { class: "ss-story" }, story.flavour));
  return leaf(
    html(
      "article",
      { class: "ss-briefing" },
      html("header", {}, scenery(story), head),
      html(
        "div",
        { class: "ss-parts" },
        story.text.length > 0 && part("rules", "scroll", prose(story.text)),
        story.reward && part("reward", "loot", html("p", {}, story.reward)),
      ),
    ),
  );
}
