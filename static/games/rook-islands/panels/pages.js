/** The pages that are read rather than played: a mission's briefing, its result, and the player aid. */

import { aidSection, aidTopic } from "../../../board/aid.js";
import { html, picture, svg } from "../../../board/dom.js";
import { inked } from "../../../board/ink.js";
import { seatColour } from "../../../board/marks.js";
import { TILES, TOKENS } from "../art/tiles.js";
import { dieChip, LADDER } from "../dice.js";
import { forTeam, missionOf } from "../lookup.js";
import { boundsOf } from "../map/geometry.js";
import { setUp } from "../map/sketch.js";
import { counted, portrait, sign } from "../pictures.js";
import { modeText } from "./gear.js";
import { objectives } from "./status.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Table, View, Words } from "../types.js" */

/** @type {(words: Words, mission: any, team: number) => SVGElement} */
function sketch(words, mission, team) {
  const { x, y, width, height } = boundsOf(Object.keys(mission.chart.ground));
  const frame = { class: "ri-sketch", viewBox: `${x} ${y} ${width} ${height}`, "aria-hidden": true };
  return svg("svg", frame, setUp(words, mission, team));
}

/** @type {(words: Words, view: View) => HTMLElement} */
export function briefing(words, view) {
  const { t } = words;
  const mission = missionOf(words, view);
  /** @type {{name: string, when: string, text: string, teams: number[]}[]} */
  const events = mission.events.filter((/** @type {{teams: number[]}} */ { teams }) =>
    teams.includes(view.playing.length),
  );
  return html(
    "article",
    { class: "ri-briefing" },
    html(
      "div",
      {},
      html("small", {}, t("table.mission", mission), " · ", mission.map),
      html("h3", {}, mission.name),
      html("p", { class: "ri-story" }, mission.briefing),
      objectives(words, view, true),
      mission.hint && html("p", { class: "ri-advice" }, sign("eye"), mission.hint),
    ),
    html(
      "div",
      {},
      !view.run && sketch(words, mission, view.playing.length),
      html(
        "ul",
        { class: "ri-conditions" },
        html("li", {}, sign("round"), t("table.briefing.rounds", { last: forTeam(view, mission.last_round) })),
        mission.rules.map((/** @type {string} */ rule) => html("li", {}, sign("danger"), rule)),
        events.map(({ name, when, text }) =>
          html("li", {}, sign("event"), html("span", {}, html("b", {}, `${when} — ${name}`), html("br"), text)),
        ),
      ),
    ),
  );
}

/** @type {(table: Table, view: View) => Child} */
export function summary(table, view) {
  const { t } = table;
  const { result, run, in_campaign: inCampaign, number } = view;
  if (!result) return null;
  const kept = result.won && number > 0;
  const team = (run?.units ?? []).flatMap(({ board, hero }) =>
    hero
      ? html(
          "li",
          {},
          portrait(board, { ring: seatColour(hero.seat) }),
          html("strong", {}, t(`unit.${board}`)),
          kept && counted("xp", `+${result.xp + hero.collected.xp}`, t("table.xp")),
          kept && hero.collected.madness > 0 && counted("madness", `+${hero.collected.madness}`, t("table.madness")),
        )
      : [],
  );
  return html(
    "div",
    { class: "rook-islands ri-summary" },
    result.won && html("p", { class: "ri-story" }, missionOf(table, view).ending),
    objectives(table, view, false),
    html("ul", { class: "ri-survivors" }, team),
    kept && result.money > 0 && html("p", {}, sign("money"), " ", t("table.end.money", result)),
    !result.won && inCampaign && html("p", {}, t("table.end.retry")),
  );
}

const ACTIONS = ["mp", "attack", "cover", "reload", "takedown", "bandage", "madness", "stress"];
const MODES = ["scatter", "spread", "full_auto", "throw"];
const BETWEEN = ["eye", "money", "xp", "back"];
const THINGS = [
  "barrel",
  "crate",
  "palm",
  "pillar",
  "cage",
  "tower",
  "gun",
  "bridge",
  "amanita",
  "nest",
  "vine",
  "fire",
];

/** @param {Table} table */
export function playerAid(table) {
  const { t } = table;
  /** @param {string} name */
  const topic = (name) => aidTopic(sign(name), t(`table.aid.${name}`), t(`table.aid.${name}.text`));
  /** @param {string} kind */
  const thing = (kind) =>
    aidTopic(
      picture(inked(TILES[kind] ?? TOKENS[kind]), "-42 -44 84 84"),
      t(`table.thing.${kind}`),
      t(`table.thing.${kind}.text`),
    );
  const stages = ["events", "players", "enemies"];
  const ladder = LADDER.map((die) => dieChip(table, die));
  return [
    html("p", {}, t("table.aid.goal")),
    aidSection(
      t("table.aid.round"),
      stages.map((stage, index) => aidTopic(null, String(index + 1), t(`table.aid.${stage}`))),
    ),
    aidSection(t("table.aid.actions"), ACTIONS.map(topic)),
    aidSection(
      t("table.aid.dice"),
      null,
      html("p", { class: "ri-row ri-ladder" }, ladder),
      html("p", {}, t("table.aid.dice.text")),
    ),
    aidSection(
      t("table.aid.modes"),
      MODES.map((kind) => aidTopic(null, null, modeText(table, kind))),
    ),
    aidSection(t("table.aid.between"), BETWEEN.map(topic)),
    aidSection(t("table.aid.things"), THINGS.map(thing)),
  ];
}
