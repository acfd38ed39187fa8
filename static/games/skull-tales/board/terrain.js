/** A tile, drawn: its floor, water, heights, chasms, roofs, obstacles and walls. */

import { svg } from "../../../board/dom.js";
import { INK, inked } from "../../../board/ink.js";
import { numeral, placed } from "../../../board/marks.js";
import { SETTINGS } from "../art/scenery.js";
import { signArt } from "../pictures.js";
import { cellOf, centre, ends, middle, outline, SQUARE, scatter, strokes } from "./geometry.js";

/** @import { Attributes } from "../../../board/dom.js" */
/** @import { Segment, Tile } from "../types.js" */

const CLIFF_HEIGHT = 13;
const PAVING = {
  flags: "M0 32h64M40 0v32M22 32v32",
  cobbles:
    "M0 16h64M0 32h64M0 48h64M21 0v16M43 0v16M11 16v16M32 16v16M53 16v16M21 32v16M43 32v16M11 48v16M32 48v16M53 48v16",
};

/** @type {(d: string, attributes: Attributes) => SVGElement | null} */
const path = (d, attributes) =>
  d ? svg("path", { d, fill: "none", "stroke-linejoin": "round", "stroke-linecap": "round", ...attributes }) : null;

/** @param {Tile} tile */
const settingOf = (tile) => SETTINGS[tile.setting] ?? SETTINGS.island;

/** @type {(tile: Tile, signs?: string) => string[]} */
const cellsWith = ({ rows, x, y }, signs) =>
  rows.flatMap((row, j) =>
    [...row].flatMap((sign, i) => (!signs || signs.includes(sign) ? [`${x + i},${y + j}`] : [])),
  );

/** @type {(cells: string[], motif: string) => string} */
const repeated = (cells, motif) =>
  cells
    .map(cellOf)
    .map(([x, y]) => motif.replace(/M(-?\d+) (-?\d+)/g, (_, dx, dy) => `M${x * SQUARE + +dx} ${y * SQUARE + +dy}`))
    .join("");

/**
 * The shore that all the tiles stand on.
 * @param {Tile[]} tiles
 */
export function coast(tiles) {
  const d = outline(
    tiles.flatMap((tile) => cellsWith(tile)),
    22,
    13,
  );
  /** @type {[colour: string, width: number, opacity: number][]} */
  const bands = [
    ["#2fa3ad", 190, 0.14],
    ["#45c0c0", 128, 0.28],
    ["#e9fbf5", 80, 0.7],
    ["#b99a62", 70, 1],
    ["#dcc188", 58, 1],
  ];
  const rims = tiles
    .filter(({ setting }) => setting !== "island")
    .map((tile) => path(outline(cellsWith(tile), 12, 10), { stroke: settingOf(tile).rim, "stroke-width": 46 }));
  return [
    bands.map(([stroke, width, opacity]) => path(d, { stroke, "stroke-width": width, opacity, fill: stroke })),
    rims,
  ];
}

/**
 * All of a tile that lies flat.
 * @param {Tile} tile
 */
export function ground(tile) {
  const setting = settingOf(tile);
  const cells = cellsWith(tile);
  const floor = cellsWith(tile, ".#");
  const indoors = tile.areas.filter(({ room }) => room && tile.setting === "town").flatMap((area) => area.cells);
  const darker = cells.filter((cell) => (cellOf(cell)[0] + cellOf(cell)[1]) % 2);
  return [
    path(outline(cells), { fill: setting.floor }),
    setting.paving &&
      path(repeated(floor, PAVING[setting.paving]), { stroke: "#000", opacity: 0.09, "stroke-width": 1.5 }),
    path(outline(indoors), { fill: "#b5824a" }),
    path(repeated(indoors, "M0 16h64M0 32h64M0 48h64M24 0v16M48 16v16M12 32v16M38 48v16"), {
      stroke: "#7a4f24",
      opacity: 0.5,
    }),
    ...litter(
      cellsWith(tile, ".").filter((cell) => !indoors.includes(cell)),
      setting.litter,
    ),
    ...water(cellsWith(tile, "~"), setting.water),
    ...heights(cellsWith(tile, "^"), setting),
    path(repeated(darker, "M0 0h64v64h-64z"), { fill: "#2a1500", opacity: 0.05 }),
    path(repeated(cells, "M0 0h64v64h-64z"), { stroke: "#2a1500", opacity: 0.2 }),
    ...tile.chasms.flatMap((one) => chasm(one, setting.cliff)),
    ...tile.roofs.flatMap((one) => roof(one.cells)),
    tile.flooded && path(outline(cells), { fill: setting.water, opacity: 0.55 }),
  ];
}

/**
 * All of a tile that stands up, drawn over the ground of its neighbours.
 * @param {Tile} tile
 */
export function relief(tile) {
  const setting = settingOf(tile);
  const obstacles = cellsWith(tile, "#").map((cell) => {
    const { x, y } = centre(cell);
    return placed(inked(setting.obstacles[Math.floor(scatter(x, y, 3) * setting.obstacles.length)]), x, y, 1.04);
  });
  const edge = tile.setting === "island" ? thicket(tile.border) : wall(tile.border, setting, 12);
  return [...edge, ...wall(tile.walls, setting, 9), ...obstacles];
}

/** @type {(cells: string[], motifs: string[]) => SVGElement[]} */
const litter = (cells, motifs) =>
  cells
    .map(centre)
    .filter(({ x, y }) => scatter(x, y) < 0.55)
    .map(({ x, y }) => {
      const motif = motifs[Math.floor(scatter(x, y, 1) * motifs.length)];
      return placed(inked(motif), x + (scatter(x, y, 2) - 0.5) * 34, y + (scatter(x, y, 4) - 0.5) * 34);
    });

/** @type {(cells: string[], colour: string) => (SVGElement | null)[]} */
function water(cells, colour) {
  const d = outline(cells, 18, 6);
  return [
    path(d, { stroke: "#000", opacity: 0.14, "stroke-width": 11 }),
    path(d, { fill: colour, stroke: "#e2f7f2", "stroke-width": 3 }),
    path(repeated(cells, "M10 21q5-5 10 0t10 0M32 44q5-5 10 0t10 0"), {
      stroke: "#fff",
      opacity: 0.55,
      "stroke-width": 2,
    }),
  ];
}

/** @type {(cells: string[], setting: {high: string, cliff: string, litter: string[]}) => (SVGElement | null)[]} */
function heights(cells, { high, cliff, litter: motifs }) {
  const d = outline(cells, 9, 2);
  const brink = cells.filter((cell) => !cells.includes(`${cellOf(cell)[0]},${cellOf(cell)[1] + 1}`));
  return [
    path(d, { fill: "#000", opacity: 0.22, transform: "translate(6 7)" }),
    path(d, { fill: high, stroke: cliff, "stroke-width": 6 }),
    path(repeated(brink, `M1 ${SQUARE - CLIFF_HEIGHT}l12 2 10-3 14 3 12-2 14 1v14h-62z`), { fill: cliff }),
    path(repeated(brink, "M12 55v8M24 53l-2 9M38 55v8M51 54l2 9"), { stroke: INK, opacity: 0.45, "stroke-width": 1.5 }),
    path(d, { stroke: INK, opacity: 0.7, "stroke-width": 1.5 }),
    ...brink.map(centre).map(({ x, y }) => placed(signArt("climb"), x + 18, y + 25, 0.3)),
    ...litter(
      cells.filter((cell) => !brink.includes(cell)),
      motifs,
    ),
  ];
}

/** @type {(chasm: Tile["chasms"][number], cliff: string) => (SVGElement | null)[]} */
function chasm({ cells, difficulty }, cliff) {
  const d = outline(cells, 12, 9);
  const lip = cells.filter((cell) => !cells.includes(`${cellOf(cell)[0]},${cellOf(cell)[1] - 1}`));
  const { x, y } = centre(cells[Math.floor(cells.length / 2)]);
  return [
    path(d, { fill: "#0d0a12", stroke: cliff, "stroke-width": 5 }),
    path(repeated(lip, "M4 3h56l-3 14-7-5-6 14-8-11-7 8-6-9-8 11-6-12z"), { fill: cliff, opacity: 0.6 }),
    placed(signArt("jump"), x - 11, y + 10, 0.34),
    numeral(difficulty, x + 11, y + 10, 22, "#ffd24a"),
  ];
}

/** @param {string[]} cells */
function roof(cells) {
  const d = outline(cells, 3);
  const tiling = [12, 28, 44, 60].map((y) => `M0 ${y - 4}${"q8 11 16 0".repeat(4)}`).join("");
  return [
    path(d, { fill: "#000", opacity: 0.3, transform: "translate(7 8)" }),
    path(d, { fill: "#bf5a34" }),
    path(repeated(cells, tiling), { stroke: "#7d2f16", "stroke-width": 1.6 }),
    path(d, { stroke: "#54200f", "stroke-width": 5 }),
  ];
}

/** @type {(segments: Segment[], colours: {wall: string, coping: string}, width: number) => (SVGElement | null)[]} */
function wall(segments, { wall: side, coping }, width) {
  const d = strokes(segments);
  const square = { "stroke-linecap": "square" };
  return [
    path(d, { stroke: "#000", opacity: 0.22, "stroke-width": width + 3, transform: "translate(3 6)", ...square }),
    path(d, { stroke: INK, "stroke-width": width + 3, ...square }),
    path(d, { stroke: side, "stroke-width": width, ...square }),
    path(d, {
      stroke: coping,
      "stroke-width": width - 4,
      "stroke-dasharray": "14 2",
      "stroke-linecap": "butt",
      transform: "translate(0 -1.5)",
    }),
  ];
}

/**
 * The closed edge of an island tile: a hedge of jungle.
 * @param {Segment[]} segments
 */
function thicket(segments) {
  const clumps = segments.map(ends).flatMap(([from, to]) => {
    const count = Math.round(Math.hypot(to.x - from.x, to.y - from.y) / 13);
    return Array.from({ length: count }, (_, index) => {
      const along = (index + 0.5) / count;
      const [x, y] = [from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along];
      return { x: x + scatter(x, y) * 6 - 3, y: y + scatter(x, y, 1) * 6 - 3, r: 7 + scatter(x, y, 2) * 4.5 };
    });
  });
  /** @type {(scale: number, shift: number) => string} */
  const leaves = (scale, shift) =>
    clumps
      .map(({ x, y, r }) => [x + shift, y + shift, r * scale].map((value) => value.toFixed(1)))
      .map(([x, y, r]) => `M${x} ${y}m-${r} 0a${r} ${r} 0 1 0 ${2 * +r} 0a${r} ${r} 0 1 0 ${-2 * +r} 0`)
      .join("");
  return [
    path(leaves(1, 4), { fill: "#000", opacity: 0.2 }),
    path(leaves(1.16, 0), { fill: "#15301a" }),
    path(leaves(1, 0), { fill: "#2c7136" }),
    path(leaves(0.58, -2), { fill: "#4f9c42" }),
    path(leaves(0.22, -4), { fill: "#8fcf5f" }),
  ];
}

/**
 * The dark over a room that nobody has opened, and the name of a building.
 * @param {string[]} cells
 * @param {boolean} shut
 * @param {string | null} name
 */
export function room(cells, shut, name) {
  const { x, y } = middle(cells.map(centre));
  const width = new Set(cells.map((cell) => centre(cell).x)).size * SQUARE;
  const label = name && numeral(name, x, y, Math.min(15, (1.55 * width) / name.length), "#f6e3b4");
  return [
    shut && path(outline(cells), { fill: "#140f1c", opacity: 0.72 }),
    label && svg("g", { opacity: shut ? 1 : 0.6 }, label),
  ];
}
