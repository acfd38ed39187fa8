/** What the sheets of pirates and enemies have in common. */

import { classes, html } from "../../../board/dom.js";
import { entry } from "../../../board/printed.js";
import { explain, tip } from "../../../board/tooltip.js";
import { sign } from "../pictures.js";

/** @import { Figure, Goal, Words } from "../types.js" */

export const TRAITS = ["melee", "ranged", "str", "agi", "int", "per", "cha"];

/** @type {(words: Words, stats: Record<string, number>, names: string[], spelt?: boolean) => HTMLElement} */
export const statRow = ({ t }, stats, names, spelt) =>
  html(
    "ul",
    { class: "st-stats" },
    names.map((name) =>
      tip(
        html(
          "li",
          {},
          sign(name),
          html("b", {}, stats[name]),
          html("small", {}, t(spelt ? `stat.${name}` : `table.stat.${name}`)),
        ),
        () => explain(t(`stat.${name}`), t(`table.stat.${name}.help`)),
      ),
    ),
  );

/** @type {(words: Words, figure: Figure) => HTMLElement | false} */
export const stateTags = ({ t, say }, { states, boons }) =>
  states.length + boons.length > 0 &&
  html(
    "ul",
    { class: "st-tags" },
    states.map((state) =>
      tip(html("li", { class: "state" }, sign(state), t(`state.${state}`)), t(`table.state.${state}`)),
    ),
    boons.map((boon) => html("li", {}, sign("destiny"), say(boon))),
  );

/** @type {(skill: {name: string, text: string}) => HTMLElement} */
export const ruleLine = ({ name, text }) =>
  html("p", { class: "st-rule" }, html("b", {}, name), " ", html("span", {}, text));

/** @type {(words: Words, id: string) => HTMLElement} */
export const skillLine = (words, id) => ruleLine(entry(words, "skills", id));

/** @type {(words: Words, goal: Goal, next?: boolean) => HTMLElement} */
export const goalLine = ({ t, say }, { text, met, progress }, next) =>
  html(
    "span",
    { class: classes("st-goal", met && "met", next && "next") },
    tip(
      html("i", { role: "img", "aria-label": t(met ? "table.met" : "table.unmet") }, met && sign("met")),
      t(met ? "table.met" : "table.unmet"),
    ),
    html("span", {}, say(text)),
    progress?.[1] ? html("b", {}, progress.join("/")) : null,
  );
