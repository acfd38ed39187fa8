/** A scenario's card: its story, goal, rules, foes and reward. */

import { html } from "../../board/dom.js";
import { entry } from "../../board/printed.js";
import { NARROW } from "../../board/stage.js";
import { cardChip, handCard, locationChip, prose } from "./cards.js";
import { scenery, sign } from "./pictures.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { View, Words } from "./types.js" */

const MOST_CARDS = 4;

/**
 * @param {Words} words
 * @param {View} view
 * @param {boolean} [brief] Without the foes' cards and the locations, for a corner of the table.
 */
export function briefing(words, view, brief = false) {
  const { t } = words;
  const scenario = entry(words, "scenarios", view.scenario);
  const adventure = entry(words, "adventures", scenario.adventure);
  const size = view.order.length;
  /** @type {{text: string, characters: [least: number, most: number], from_adventure: number}[]} */
  const wider = [adventure, ...words.content.campaigns].flatMap((story) => story?.rules ?? []);
  const inForce = wider.filter(
    ({ characters: [least, most], from_adventure: first }) => least <= size && size <= most && first <= view.adventure,
  );
  const rules = [...scenario.text, ...inForce.map(({ text }) => text)];
  /** @type {string[]} */
  const foes = [...scenario.villains, ...scenario.henchmen];
  const asCards = !brief && !NARROW.matches && foes.length <= MOST_CARDS;
  /** @type {{id: string, characters: number}[]} */
  const listed = scenario.locations;
  const places = listed.filter(({ characters }) => characters <= size).map(({ id }) => locationChip(words, id));
  /** @type {(name: string, icon: string, body: Child) => HTMLElement} */
  const part = (name, icon, body) =>
    html("section", { "data-part": name }, html("h4", {}, sign(icon), t(`table.briefing.${name}`)), body);
  const faces = html(
    "div",
    { class: "ss-chips" },
    foes.map((id) => (asCards ? handCard : cardChip)(words, id)),
  );
  return html(
    "article",
    { class: "ss-briefing" },
    html(
      "header",
      {},
      scenery(scenario),
      html(
        "div",
        {},
        adventure && html("small", {}, t("table.briefing.adventure", adventure)),
        html("h3", {}, scenario.name),
        html("p", { class: "ss-story" }, scenario.briefing),
      ),
    ),
    html(
      "div",
      { class: "ss-parts" },
      part("goal", "goal", html("p", {}, scenario.goal)),
      rules.length > 0 && part("rules", "scroll", prose(rules)),
      view.campaign && scenario.reward && part("reward", "loot", html("p", {}, scenario.reward)),
    ),
    html(
      "div",
      { class: "ss-parts cast" },
      foes.length > 0 && part("foes", "villain", faces),
      !brief && part("locations", "location", html("div", { class: "ss-chips" }, places)),
    ),
  );
}
