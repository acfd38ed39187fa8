/** The cards and small parts that the Port's pages share. */

import { card } from "../../../board/card.js";
import { die } from "../../../board/dice.js";
import { classes, html } from "../../../board/dom.js";
import { entry } from "../../../board/printed.js";
import { explain, tip } from "../../../board/tooltip.js";
import { portrait } from "../pictures.js";
import { ware } from "./art/wares.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Words } from "../types.js" */
/** @import { Throw } from "./types.js" */

/** @type {Record<string, string>} */
export const PLACE_COLOURS = {
  docks: "#44586a",
  market: "#8a5c10",
  chapel: "#2c6a8f",
  boudoir: "#93305e",
  tavern: "#6b2a1e",
};

/**
 * A figure beside its sign, named by `table.port.<name>`.
 * @type {(words: Words, name: string, value: Child, className?: string) => HTMLElement}
 */
export function amount({ t, has }, name, value, className) {
  const [label, help] = [t(`table.port.${name}`), `table.port.${name}.help`];
  return tip(
    html(
      "span",
      { class: classes("counted", className), "data-count": name },
      ware(name),
      html("span", { class: "unseen" }, `${label} `),
      value,
    ),
    () => (has(help) ? explain(label, t(help)) : label),
  );
}

/** @type {(words: Words, cost: {time?: number, coins?: number, prestige?: number}) => HTMLElement} */
export const costs = (words, { time, coins, prestige }) =>
  html(
    "span",
    { class: "st-costs" },
    time ? amount(words, "time", time) : null,
    coins ? amount(words, "coins", coins) : null,
    prestige ? amount(words, "prestige", prestige) : null,
  );

/** @type {(words: Words, standing: number) => Child} */
export const standingTag = ({ t }, standing) =>
  standing !== 0 &&
  tip(
    html("span", { class: classes("st-repute", standing < 0 && "bad") }, t(`table.port.standing.${standing}`)),
    t(`table.port.standing.${standing}.help`),
  );

/** @type {(words: Words, thrown: Throw, tumble?: boolean) => HTMLElement} */
export function dice({ t }, thrown, tumble) {
  const { faces, hits, modifier, base, total, difficulty, successes, passed } = thrown;
  const bonus = base + modifier * faces.length;
  const sum =
    total === null ? modifier > 0 && t("table.port.each_die", { modifier }) : `${bonus ? `+ ${bonus} ` : ""}= ${total}`;
  return html(
    "div",
    { class: classes("st-throw", passed ? "passed" : "failed") },
    html(
      "span",
      {},
      faces.map((face, index) => die(face, { tumble, missed: total === null && !hits[index] })),
    ),
    html("span", {}, sum, " ", t("table.port.to_beat", { difficulty })),
    html("b", {}, total === null ? t("table.port.successes", { successes }) : t(`table.port.passed.${passed}`)),
  );
}

/** @type {(words: Words, type: string) => HTMLElement} */
export function allyCard(words, type) {
  const { name, stats, skills } = entry(words, "allies", type);
  const skill = entry(words, "skills", skills[0]);
  const figures = ["life", "move", "melee", "ranged"].map((stat) =>
    tip(html("span", { class: "counted" }, ware(stat), stats[stat]), words.t(`stat.${stat}`)),
  );
  const face = card({
    title: name,
    picture: portrait(type, { whole: true }),
    text: [
      html("p", { class: "st-costs" }, figures),
      skill && tip(html("b", {}, skill.name), () => explain(skill.name, skill.text)),
    ],
    colour: PLACE_COLOURS.tavern,
  });
  return tip(face, () => explain(name, skill && `${skill.name}. ${skill.text}`));
}
