/** How each phase is played. */

import { html } from "../../board/dom.js";
import { sign } from "./pictures.js";
import { ware } from "./port/art/wares.js";
import { seaSign } from "./voyage/pictures.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Words } from "./types.js" */

const PORT = ["coins", "time", "event", "trust", "skills", "rumour", "mission", "crew_loot", "destiny", "fame"];
const ADVENTURE = {
  aim: ["objective", "flag", "compass", "prestige", "initiative"],
  turn: ["move", "run", "melee", "ranged", "explore", "search", "loot", "revive", "rest"],
  dice: ["die", "destiny", "ko", "skull"],
};

/** @param {Words} words */
export const port = ({ t }) => [
  html(
    "ul",
    { class: "st-aid" },
    PORT.map((name) => html("li", {}, ware(name), t(`table.port.aid.${name}`))),
  ),
];

/** @type {(words: Words) => Child} */
export function voyage({ t, content }) {
  /** @type {(sign: string, name: string, text: string) => HTMLElement} */
  const line = (sign, name, text) =>
    html("li", {}, seaSign(sign), html("span", {}, html("b", {}, `${name}.`), " ", text));
  /** @type {(title: string, lines: Child) => Child} */
  const section = (title, lines) => [
    html("h3", {}, t(`table.sea.aid.${title}`)),
    html("ul", { class: "st-aid" }, lines),
  ];
  /** @type {(topics: Record<string, string>) => Child} */
  const topics = (signs) =>
    Object.entries(signs).map(([topic, sign]) => html("li", {}, seaSign(sign), t(`table.sea.aid.${topic}`)));
  return [
    section("day", topics({ goal: "island", orders: "group", picks: "hidden", move: "speed", dusk: "dusk" })),
    section(
      "stations",
      content.stations.map(({ duty, name, text }) => line(duty, name, text)),
    ),
    section("danger", topics({ broadside: "cannon", boarding: "melee", marooned: "skull", mutiny: "mutiny" })),
    section(
      "weather",
      content.weathers.map(({ id, name, text }) => line(id, name, text)),
    ),
  ];
}

/** @param {Words} words */
export const adventure = ({ t }) =>
  Object.entries(ADVENTURE).map(([section, names]) => [
    html("h3", {}, t(`table.aid.${section}`)),
    html(
      "ul",
      { class: "st-aid" },
      names.map((name) => html("li", {}, sign(name), t(`table.aid.${section}.${name}`))),
    ),
  ]);
