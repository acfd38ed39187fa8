/** A game's numbered rules: one that a line of the log cites, or all of them. */

import { fill, html, set } from "../board/dom.js";
import { get } from "./api.js";
import { button, dialog } from "./notices.js";
import { compendiumLink } from "./packs/edition.js";
import { folded, termsOf } from "./search.js";
import { language, say } from "./wording.js";

/** @import { Edition } from "./packs/edition.js" */
/** @import { GameEvent } from "./types.js" */

/** @type {(game: string) => Promise<Record<string, string>>} */
const rulesOf = (game) => get(`games/${game}/rules?lang=${language}`);
/** @type {(game: string) => Promise<{heading: string, rules: string[]}[]>} */
const sectionsOf = (game) => get(`games/${game}/rules/headings?lang=${language}`);

/** @type {(game: string, event: GameEvent) => Promise<void>} */
export async function openRule(game, event) {
  const { rule = "" } = event;
  const text = html("p", { class: "rule-text" }, (await rulesOf(game))[rule]);
  dialog(say("log.rule", { rule }), html("p", { class: "quoted" }, say(event)), text).classList.add("question");
}

/** The ways to the rules and to the compendium. @param {Edition} edition */
export const furtherReading = (edition) =>
  html(
    "div",
    { class: "actions leading" },
    set(
      button(say("rules.title"), () => openRules(edition.game), "small"),
      { "data-action": "rules" },
    ),
    compendiumLink(edition),
  );

/** @param {string} game */
async function openRules(game) {
  const [texts, sections] = await Promise.all([rulesOf(game), sectionsOf(game)]);
  const input = html("input", { type: "search", placeholder: say("rules.search"), "aria-label": say("rules.search") });
  const count = html("small", { role: "status" });
  const list = html("div");
  const searched = sections.map(({ heading, rules }) => ({
    heading,
    rules: rules.map((id) => ({
      words: folded(`${heading} ${id} ${texts[id]}`),
      line: html("li", {}, html("b", {}, id), " ", texts[id]),
    })),
  }));
  const filter = () => {
    const terms = termsOf(input.value);
    const found = searched.map(({ heading, rules }) => ({
      heading,
      lines: rules.filter(({ words }) => terms.every((term) => words.includes(term))).map(({ line }) => line),
    }));
    fill(count, say("rules.found", { count: found.flatMap(({ lines }) => lines).length }));
    fill(
      list,
      found.map(({ heading, lines }) => lines.length > 0 && [html("h3", {}, heading), html("ul", {}, lines)]),
    );
  };
  input.addEventListener("input", filter);
  filter();
  dialog(say("rules.title"), html("div", { class: "field" }, input, count), list).classList.add("wide", "rulebook");
}
