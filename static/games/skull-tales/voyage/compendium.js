/** The sea's shelves in the compendium. */

import { die } from "../../../board/dice.js";
import { html, svg } from "../../../board/dom.js";
import { plate } from "../../../board/plate.js";
import { signCard } from "../port/compendium.js";
import { costs } from "../port/parts.js";
import { enemySheet } from "./chart.js";
import { actionSign, eventCard, seaSign, vessel } from "./pictures.js";
import { CELL, coast, island, shoal } from "./waters.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Shelf } from "../../../board/plate.js" */
/** @import { Marker, Square, Table } from "./types.js" */

const NAVY = "#1d5a78";

/** @type {(table: Table) => Shelf[]} */
export function seaShelves(table) {
  const { t } = table;
  /** @type {(item: any, sign: string, ...more: Child[]) => HTMLElement} */
  const explained = (item, sign, ...more) =>
    signCard(
      item.name,
      seaSign(sign),
      [item.trait && html("p", {}, t("table.sea.rolls", item)), html("p", {}, item.text), more],
      NAVY,
    );
  /** @type {Omit<Shelf, "kind">} */
  const fittings = { draw: (item) => explained(item, item.id), note: ({ price }) => costs(table, { coins: price }) };
  /** @param {{faces: number[]}} weather */
  const faces = (weather) =>
    html(
      "span",
      { class: "sea-dice" },
      weather.faces.map((face) => die(face)),
    );
  /** @param {{exposed: boolean}} action */
  const cover = ({ exposed }) => html("b", {}, t(exposed ? "table.sea.exposed" : "table.sea.covered"));
  return [
    { kind: "voyage_events", size: "broad", draw: ({ id }) => eventCard(table, id) },
    { kind: "sea_enemies", size: "broad", draw: (enemy) => enemyCard(table, enemy) },
    { kind: "sea_tiles", size: "broad", unnamed: true, draw: ({ rows }) => seaTile(rows) },
    { kind: "weathers", draw: (weather) => explained(weather, weather.id, faces(weather)) },
    { kind: "stations", draw: (station) => explained(station, station.duty) },
    { kind: "boarding_actions", draw: (action) => explained(action, actionSign(table, action.id), cover(action)) },
    { kind: "upgrades", ...fittings },
    { kind: "shots", ...fittings },
  ];
}

/** @type {(table: Table, enemy: any) => HTMLElement} */
function enemyCard(table, { id, name, stance, parties }) {
  const sighted = /** @type {Marker} */ ({ kind: id, stance, parties, impacts: 0 });
  const [, ...lines] = /** @type {Child[]} */ (enemySheet(table, sighted));
  const face = signCard(name, vessel(table, id), lines, "#33404f");
  face.classList.add("sea-enemy-card");
  return face;
}

/** A quarter of the chart: `~` is a shoal, and each letter an island. @param {string[]} rows */
function seaTile(rows) {
  /** @type {(signs: string[]) => Square[]} */
  const squares = (signs) =>
    rows.flatMap((row, y) =>
      [...row].flatMap((sign, x) => (signs.includes(sign) ? [/** @type {Square} */ ([x, y])] : [])),
    );
  const letters = [...new Set(rows.join("").replace(/[.~]/g, ""))];
  const [land, shoals, span] = [squares(letters), squares(["~"]), rows.length * CELL];
  const grid = rows.map((_, at) => `M${at * CELL} 0V${span}M0 ${at * CELL}H${span}`).join("");
  return plate(
    { x: 0, y: 0, width: span, height: span },
    svg("rect", { width: span, height: span, fill: "#1f7896" }),
    coast(land, 62, "#2c93ab"),
    coast(land, 45, "#54bfc4"),
    coast(shoals, 31, "#8fdccb", 0.85),
    svg("path", { d: grid, stroke: "#06202c", opacity: 0.25 }),
    shoals.map(shoal),
    letters.map((letter) => island(squares([letter]))),
  );
}
