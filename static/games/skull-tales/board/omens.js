/** What the chapter has in store, shown where it will happen: the next flood, a fugitive's route, and counters. */

import { svg } from "../../../board/dom.js";
import { INK } from "../../../board/ink.js";
import { keyed } from "../../../board/keyed.js";
import { numeral, placed } from "../../../board/marks.js";
import { landmarkArt } from "../pictures.js";
import { cellsOf, centre, middle, SQUARE, through } from "./geometry.js";

/** @import { Adventure, Counter, Enemy, Table, Tile } from "../types.js" */
/** @typedef {Adventure["places"][number]} Place */

/** @type {Record<string, string>} */
const COLOURS = { timer: "#a3201c", danger: "#a3201c", defence: "#1d5c8f", tally: "#1f6b4a" };

/** @type {(layers: Record<string, SVGElement>, table: Table, adventure: Adventure) => void} */
export function drawOmens(layers, table, adventure) {
  const { tiles, characters, enemies, places, counters, next_flood: next } = adventure;
  /** @type {[key: string, facts: unknown, draw: () => SVGElement[]][]} */
  const omens = [];
  const tile = tiles.find(({ id }) => id === next);
  if (tile) omens.push(["flood", next, () => threatened(table, tile)]);
  for (const enemy of enemies) {
    if (enemy.route) omens.push([enemy.id, [enemy.square, enemy.route], () => route(table, tiles, enemy)]);
  }
  keyed(layers.omens, omens, { key: ([key]) => key, stamp: ([, facts]) => facts, draw: ([, , draw]) => draw() });
  const trodden = new Set([...characters, ...enemies].map(({ square }) => square));
  /** @type {(Counter | Place)[]} */
  const marks = [
    ...places.filter(({ squares }) => squares.length === 1 && trodden.has(squares[0])),
    ...counters.filter(({ square }) => square),
  ];
  keyed(layers.tallies, marks, {
    key: (mark) => `${"value" in mark} ${mark.id}`,
    draw: (mark) => ("value" in mark ? tally(mark) : underfoot(mark)),
  });
}

/** @type {(table: Table, tile: Tile) => SVGElement[]} */
function threatened({ t }, tile) {
  const [x, y, width, height] = [tile.x, tile.y, tile.width, tile.height].map((length) => length * SQUARE);
  return [
    svg("rect", { class: "st-threatened", x: x + 7, y: y + 7, width: width - 14, height: height - 14, rx: 12 }),
    placed(landmarkArt("wave"), x + width / 2 - 84, y + 22, 0.5),
    numeral(t("table.floods_next"), x + width / 2 + 12, y + 22, 17, "#c8f2ff"),
  ];
}

/** @type {(table: Table, tiles: Tile[], enemy: Enemy) => SVGElement[]} */
function route({ t }, tiles, enemy) {
  const stops = [enemy.square, ...(enemy.route ?? [])].map((square) => middle(cellsOf(tiles, square).map(centre)));
  const d = through(stops);
  const last = stops[stops.length - 1];
  return [
    svg("path", { class: "st-route under", d }),
    svg("path", { class: "st-route", d }),
    ...stops.slice(1).map(({ x, y }, rank) => pennant(rank + 1, x, y, COLOURS.timer)),
    numeral(t("table.route.last"), last.x, last.y + 34, 16, "#ffc4b4"),
  ];
}

/** @type {(value: number, x: number, y: number, colour: string) => SVGElement} */
const pennant = (value, x, y, colour) =>
  svg(
    "g",
    { transform: `translate(${x} ${y})` },
    svg("path", { d: "M-14-14h28v20L0 17-14 6z", fill: colour, stroke: INK, "stroke-width": 5 }),
    svg("path", { d: "M-14-14h28v20L0 17-14 6z", fill: colour, stroke: "#fff3d6", "stroke-width": 2 }),
    numeral(value, 0, -1, 20),
  );

/**
 * A place that a figure hides by standing on it.
 * @param {Place} place
 */
function underfoot({ squares, icon }) {
  const { x, y } = centre(squares[0]);
  return placed(landmarkArt(icon), x - 25, y - 12, 0.55);
}

/** @param {Counter} counter */
function tally({ square, value, sort }) {
  const { x, y } = centre(square ?? "0,0");
  return pennant(value, x + 28, y - 2, COLOURS[sort]);
}
