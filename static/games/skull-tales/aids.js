/** How each phase is played. */

import { aidSection, aidTopic } from "../../board/aid.js";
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
export const port = ({ t }) =>
  aidSection(
    null,
    PORT.map((name) => aidTopic(ware(name), null, t(`table.port.aid.${name}`))),
  );

/** @type {(words: Words) => Child} */
export function voyage({ t, content }) {
  /** @type {(sign: string, name: string, text: string) => HTMLElement} */
  const line = (sign, name, text) => aidTopic(seaSign(sign), name, text);
  /** @type {(title: string, lines: Child) => Child} */
  const section = (title, lines) => aidSection(t(`table.sea.aid.${title}`), lines);
  /** @type {(topics: Record<string, string>) => Child} */
  const topics = (signs) =>
    Object.entries(signs).map(([topic, sign]) => aidTopic(seaSign(sign), null, t(`table.sea.aid.${topic}`)));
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
  Object.entries(ADVENTURE).map(([section, names]) =>
    aidSection(
      t(`table.aid.${section}`),
      names.map((name) => aidTopic(sign(name), null, t(`table.aid.${section}.${name}`))),
    ),
  );
