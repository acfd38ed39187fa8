/** The player aid, and the game's part of the end screen. */

import { aidSection, aidTopic } from "../../board/aid.js";
import { classes, html, times } from "../../board/dom.js";
import { portrait, thing } from "./pictures.js";

/** @import { Table, View } from "./types.js" */

/** @type {Record<string, [art: string, topic: string][]>} */
const AID = {
  goal: [
    ["treasure", "win"],
    ["skull", "lose"],
  ],
  turn: [
    ["tiles", "explore"],
    ["action", "actions"],
    ["revenge", "revenge"],
  ],
  actions: [
    ["walk", "walk"],
    ["run", "run"],
    ["bucket", "fight_fire"],
    ["cutlass", "eliminate"],
    ["treasure", "pick_up"],
    ["rest", "rest"],
    ["boost", "boost"],
    ["swap", "swap"],
  ],
  dangers: [
    ["fatigue", "fatigue"],
    ["flame", "fire"],
    ["keg", "keg"],
    ["deckhand", "deckhands"],
    ["skeleton", "skeleton"],
    ["guard", "guard"],
  ],
};

/** @param {Table} table */
export function playerAid({ t }) {
  return Object.entries(AID).map(([section, topics]) =>
    aidSection(
      t(`table.aid.${section}_title`),
      topics.map(([art, topic]) => aidTopic(thing(art), t(`table.aid.${topic}`), t(`table.aid.${topic}.text`))),
    ),
  );
}

/**
 * @param {Table} table
 * @param {View} view
 */
export function summary(table, { treasures, explosions, turn, pirates, fallen }) {
  const { t } = table;
  /** @type {(character: string, caption: string, dead?: boolean) => HTMLElement} */
  const member = (character, caption, dead) =>
    html(
      "li",
      { class: classes(dead && "fallen") },
      portrait(character),
      html("b", {}, t(`character.${character}`)),
      html("bdi", {}, caption),
    );
  const living = pirates.filter(({ dead }) => !dead);
  const lost = [...fallen, ...pirates.filter(({ dead }) => dead).map(({ character }) => character)];
  const chests = times(treasures.needed, (index) => thing("treasure", index < treasures.delivered ? "" : "empty"));
  return html(
    "div",
    { class: "dm-summary" },
    html("div", { class: "dm-hoard" }, chests),
    html("p", {}, t("table.summary", { ...treasures, turns: turn.number, explosions: explosions.count })),
    html(
      "ul",
      {},
      living.map(({ character, seat }) => member(character, table.seatName(seat))),
      lost.map((character) => member(character, t("table.fallen"), true)),
    ),
  );
}
