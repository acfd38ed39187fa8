/** The compendium's shelves. */

import { card } from "../../board/card.js";
import { html } from "../../board/dom.js";
import { around, plate } from "../../board/plate.js";
import { entry } from "../../board/printed.js";
import { arrows, faceUp } from "./camp/exploration.js";
import { characterCard } from "./camp/muster.js";
import { boundsOf } from "./map/geometry.js";
import { pieceArt } from "./map/pieces.js";
import { landscape } from "./map/sketch.js";
import { cost, gearCard, talentText } from "./panels/gear.js";
import { briefing } from "./panels/pages.js";
import { boardText } from "./panels/tips.js";
import { counted, leafSign, portrait, sign } from "./pictures.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Shelf } from "../../board/plate.js" */
/** @import { View, Words } from "./types.js" */

const FULL_TEAM = [0, 1, 2, 3];

/** @type {Record<string, string>} */
const COLOURS = {
  heron: "#1f5f86",
  shark: "#7a2a20",
  spider: "#2a5f44",
  trick: "#3a1418",
  stress: "#4d2f86",
  anecdote: "#6b4a1e",
};

/** What a table shows as a sign and its tooltip. @type {(mark: string, title: string, text: Child, kind?: string) => HTMLElement} */
const signCard = (mark, title, text, kind) =>
  card({ title, picture: sign(mark), kind, text, colour: COLOURS[mark], className: "ri-card" });

/** @param {{id: string, boss: boolean}} board */
const isTwist = ({ id, boss }) => boss || id === "traitor";

/** @type {(words: Words) => Shelf[]} */
export function shelves(words) {
  const { t } = words;
  /** @type {Pick<Shelf, "part" | "draw" | "note">} */
  const gear = {
    part: "gear",
    draw: ({ id }) => gearCard(words, id),
    note: (item) => cost(words, { ...item, recipe: item.recipe ?? {} }),
  };
  /** @type {(kind: string, part: string, mark: string) => Shelf} */
  const signed = (kind, part, mark) => ({ kind, part, draw: ({ name, text }) => signCard(mark, name, text) });
  /** @type {Pick<Shelf, "kind" | "part" | "size" | "draw">} */
  const units = { kind: "units", part: "foes", size: "panel", draw: (board) => unitBoard(words, board) };
  /** @param {string} mission */
  const inCamp = (mission) => /** @type {View} */ (/** @type {unknown} */ ({ mission, playing: FULL_TEAM }));
  return [
    { kind: "characters", part: "team", size: "panel", draw: (printed) => characterCard(words, printed) },
    {
      kind: "talents",
      part: "team",
      draw: (talent) => talentCard(words, talent),
      note: ({ price }) => counted("xp", price, t("table.xp")),
    },
    signed("stress_effects", "team", "stress"),
    { kind: "stress", part: "team", draw: ({ bands }) => stressCard(words, bands) },
    { kind: "weapons", holds: ({ printed }) => !printed, ...gear },
    { kind: "attachments", ...gear },
    { kind: "items", ...gear },
    { kind: "holders", ...gear },
    {
      kind: "loot",
      part: "gear",
      size: "token",
      unnamed: true,
      draw: ({ id }) => plate(around(110, 64), pieceArt(words, { hex: "", kind: "loot", card: id })),
      note: ({ text }) => text,
    },
    { kind: "leaves", part: "gear", size: "token", unnamed: true, draw: ({ id }) => leafSign(id) },
    { ...units, holds: (board) => !isTwist(board) },
    { ...units, id: "bosses", sealed: true, holds: isTwist },
    {
      kind: "weapons",
      id: "unit_weapons",
      part: "foes",
      sealed: true,
      holds: ({ printed }) => printed,
      draw: (weapon) => unitWeapon(words, weapon),
    },
    signed("tricks", "foes", "trick"),
    {
      kind: "exploration",
      part: "island",
      draw: (place) => plate(around(176), faceUp(place, false), !place.secret && arrows(place)),
      note: ({ text }) => text,
    },
    signed("anecdotes", "island", "anecdote"),
    { kind: "maps", part: "island", size: "panel", unnamed: true, draw: (map) => mapPlate(words, map) },
    {
      kind: "missions",
      part: "island",
      size: "sheet",
      sealed: true,
      draw: ({ id }) => html("div", { class: "parchment ri-leaf" }, briefing(words, inCamp(id))),
      note: () => t("compendium.full_team"),
    },
  ];
}

/** @type {(words: Words, talent: any) => HTMLElement} */
function talentCard(words, talent) {
  const kind = `${words.t(`table.tree.${talent.tree}`)} · ${words.t("table.camp.level", talent)}`;
  const text = talentText(words, talent).map((line) => line && html("p", {}, line));
  return signCard(talent.tree, talent.name, text, kind);
}

/** @type {(words: Words, bands: string[]) => HTMLElement} */
function stressCard(words, bands) {
  const lines = bands.map((id) => html("li", {}, entry(words, "stress_effects", id).name));
  return signCard("stress", words.t("compendium.stress_card"), html("ol", { class: "ri-bands" }, lines));
}

/** @type {(words: Words, board: any) => HTMLElement} */
function unitBoard(words, board) {
  const { t } = words;
  /** @param {number[]} figures */
  const byTeam = (figures) => (new Set(figures).size > 1 ? figures.join("/") : figures[0]);
  return html(
    "div",
    { class: "parchment ri-character ri-unit-board" },
    portrait(board.id, { whole: true }),
    html("h3", {}, board.name),
    html(
      "span",
      { class: "ri-row" },
      counted("hp", byTeam(board.hp), t("table.hp")),
      board.shield.some(Boolean) && counted("cover", byTeam(board.shield), t("table.shield")),
      counted("mp", byTeam(board.mp), t("table.mp")),
    ),
    html("p", { class: "ri-story" }, t("table.rank", board)),
    html("div", { class: "ri-board" }, boardText(words, board)),
  );
}

/** It is a line of its bearer's board, and has no picture of its own. @type {(words: Words, weapon: any) => HTMLElement} */
function unitWeapon(words, { id, name, summary }) {
  const bearer = words.content.units.find(({ weapons }) => weapons.some((/** @type {any} */ held) => held.id === id));
  const picture = bearer ? portrait(bearer.id, { whole: true }) : sign("attack");
  return card({ title: name, picture, kind: bearer?.name, text: summary, className: "ri-card" });
}

/** A map as printed, before a mission lays anything on it. @type {(words: Words, map: any) => SVGElement} */
function mapPlate(words, map) {
  const chart = map.chart ?? entry(words, "missions", map.mission).chart;
  return plate(boundsOf(Object.keys(chart.ground)), landscape(words, chart, map));
}
