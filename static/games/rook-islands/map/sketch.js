/** A map at rest, for a briefing or the compendium. */

import { svg } from "../../../board/dom.js";
import { placed } from "../../../board/marks.js";
import { figureArt, signArt } from "../pictures.js";
import { centre } from "./geometry.js";
import { ground, palisades, zipLine } from "./ground.js";
import { omenArt } from "./omens.js";
import { pieceArt } from "./pieces.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Chart, Words } from "../types.js" */

/** @typedef {{tiles: Record<string, string>, zip_lines: [string, string][]}} Layout */
/** @typedef {{hexes: string[], teams: number[]}} Placed */
/** @typedef {Layout & {prize: string[], units: (Placed & {unit: string})[]}} SetUp */

/** @type {(hex: string, drawing: Child) => SVGElement} */
const on = (hex, drawing) => svg("g", { transform: `translate(${centre(hex).x} ${centre(hex).y})` }, drawing);

/** @type {(words: Words, chart: Chart, layout: Layout) => Child[]} */
export const landscape = (words, chart, { tiles, zip_lines: lines }) => [
  ground(chart, [], false),
  palisades(chart),
  Object.entries(tiles).map(([hex, kind]) => on(hex, pieceArt(words, { hex, kind }))),
  lines.map(zipLine),
];

/**
 * The map as the mission begins: where the team starts, the prize, who is waiting, and where events will strike.
 * @type {(words: Words, mission: {chart: Chart, set_up: SetUp, events: (Placed & {rounds: number[]})[]}, team: number) => Child[]}
 */
export const setUp = (words, { chart, set_up: layout, events }, team) => [
  landscape(words, chart, layout),
  chart.starts.map((hex) => on(hex, placed(signArt("mp"), 0, 0, 0.7))),
  layout.prize.map((hex) => on(hex, pieceArt(words, { hex, kind: "prize" }))),
  layout.units
    .filter(({ teams }) => teams.includes(team))
    .flatMap(({ unit, hexes }) =>
      hexes.map((hex) => on(hex, placed(figureArt(unit), 0, -14, layout.tiles[hex] ? 0.45 : 0.62))),
    ),
  events
    .filter(({ teams, rounds }) => teams.includes(team) && rounds.length > 0)
    .flatMap(({ hexes, rounds }) =>
      hexes.map((hex) => on(hex, svg("g", { transform: "scale(1.7)" }, omenArt({ x: -18, y: -10 }, rounds[0])))),
    ),
];
