/** What never moves on the chart: the sea, its grid, shoals and islands, and Tortuga. */

import { art, svg } from "../../../board/dom.js";
import { at, INK, inked, line, shade } from "../../../board/ink.js";
import { PALM } from "../art/scenery.js";
import { SEA_SIGNS } from "./art/signs.js";

/** @import { Point, Square, Voyage } from "./types.js" */

export const CELL = 60;
export const SIDE = 16;
export const MARGIN = 34;
const SPAN = CELL * SIDE;

/** @type {(square: Square) => Point} */
export const centre = ([x, y]) => ({ x: (x + 0.5) * CELL, y: (y + 0.5) * CELL });

/** The same for a square every time, so that a coast keeps its shape. @type {(square: Square, salt: number) => number} */
const noise = ([x, y], salt) => Math.abs(Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5) % 1;

const PEAK = inked(
  `<path d="M-25 20L-6-24l10 14 6-7 16 37z" fill="#8d8470"/>${shade("M-6-24l10 14 6-7 16 37H4L0-4z")}${line("M-6-22l-3 14 5 6", "#d9d0b4", 2)}`,
);
const GROVE = inked(
  `<g fill="#2f7d3a"><circle cx="-10" cy="4" r="12"/><circle cx="11" cy="6" r="11"/><circle cy="-8" r="12"/></g>${shade("M-8-10q6-10 15-3-8 0-15 3z", "#9be06a", 0.7)}`,
);
const ROCKS = inked(
  `<path d="M-19 4l6-14 8 5 3 9zM3 16l6-13 9 4 2 9z" fill="#7d7468"/>${line("M-23 7q6 4 12 0t12 0M0 19q6 4 12 0t12 0M6-11q5-4 10 0", "#fff", 2.5)}`,
  1.5,
);
const TOWN = inked(
  `<path d="M-54 22q-4-26 20-32 14-26 40-18 34-4 42 22 14 10 6 28-50 18-108 0z" fill="#f0d48c"/><path d="M-40 6q6-30 42-28 30 0 38 26-40 14-80 2z" fill="#4f9a45" stroke="none"/>
  <path d="M-6-34h22v36H-6z" fill="#c9c0a8"/><path d="M-9-42h7v4h4v-4h6v4h4v-4h7v9H-9z" fill="#c9c0a8"/>
  <path d="M-36 0h22v16h-22zM18 2h22v15H18z" fill="#f6ecd4"/><path d="M-39 1l14-13 14 13zM15 3l14-12 14 12z" fill="#c4502f"/>${line("M-25 9v6M29 10v6M5-24v7", INK, 4)}`,
);
const ROSE = `<g opacity=".22" fill="#e8fbff"><circle r="52" fill="none" stroke="#e8fbff" stroke-width="2"/><path d="M0-86L11-11 86 0 11 11 0 86-11 11-86 0-11-11z"/><path d="M-42-42L0-12 42-42 12 0 42 42 0 12-42 42-12 0z"/></g>`;

/**
 * One layer of a coast: a blot on each square, joined to its neighbours'.
 * @param {Square[]} squares
 * @param {number} radius
 * @param {string} colour
 */
export function coast(squares, radius, colour, opacity = 1) {
  const blots = squares.flatMap((square) => {
    const { x, y } = centre(square);
    const bulges = [0, 1, 2, 3, 4].map((lobe) => {
      const angle = (lobe + noise(square, lobe)) * 1.257;
      const r = radius - 9 - 4 * noise(square, lobe + 5);
      return svg("circle", { cx: x + 14 * Math.cos(angle), cy: y + 14 * Math.sin(angle), r });
    });
    /** @type {(dx: number, dy: number) => boolean} */
    const has = (dx, dy) => squares.some(([column, row]) => column === square[0] + dx && row === square[1] + dy);
    /** To the right, below, and across the middle of a block of four. @type {typeof has} */
    const joined = (dx, dy) => (dx === 1 && dy === 1 ? has(1, 0) && has(0, 1) : dx + dy === 1 && dx * dy === 0);
    const links = squares
      .filter(([column, row]) => joined(column - square[0], row - square[1]))
      .map(centre)
      .map((next) => svg("circle", { cx: (x + next.x) / 2, cy: (y + next.y) / 2, r: radius - 4 }));
    return [svg("circle", { cx: x, cy: y, r: radius - 3 }), ...bulges, ...links];
  });
  return svg("g", { fill: colour, opacity }, blots);
}

/** @param {Square[]} squares */
export function island(squares) {
  const scenery = squares.map((square, index) => {
    const { x, y } = centre(square);
    const drawing = [inked(PALM), PEAK, GROVE][(index + Math.floor(noise(squares[0], 9) * 3)) % 3];
    return art(drawing, { transform: `translate(${x} ${y - 4}) scale(0.72)` });
  });
  return [coast(squares, 33, INK), coast(squares, 31, "#f0d48c"), coast(squares, 22, "#5aa843"), scenery];
}

/** @param {Voyage} voyage */
export function waters({ chart, home }) {
  const lines = Array.from({ length: SIDE - 1 }, (_, index) => (index + 1) * CELL);
  const land = Object.values(chart.islands).flat();
  const port = centre(home);
  const outward = home.map((coordinate) => (coordinate ? 1 : -1));
  const ripples = Array.from({ length: 40 }, (_, index) => {
    const [x, y] = [noise([index, 1], 1), noise([index, 2], 2)].map((share) => 20 + share * (SPAN - 70));
    return `M${x} ${y}q7-7 14 0t14 0`;
  });
  const marks = Array.from({ length: SIDE }, (_, index) => [
    svg("text", { x: (index + 0.5) * CELL, y: -10 }, String.fromCharCode(65 + index)),
    svg("text", { x: -17, y: (index + 0.5) * CELL + 7 }, index + 1),
  ]);
  const frame = { x: -MARGIN, y: -MARGIN, width: SPAN + 2 * MARGIN, height: SPAN + 2 * MARGIN };
  return [
    svg("rect", { ...frame, rx: 10, fill: "#e9d5a4", stroke: "#3b2814", "stroke-width": 4 }),
    svg("rect", { width: SPAN, height: SPAN, fill: "#1f7896", stroke: "#3b2814", "stroke-width": 3 }),
    svg("g", { class: "sea-marks", "aria-hidden": true }, marks),
    art(at(ROSE, SPAN / 2, SPAN / 2)),
    coast(land, 62, "#2c93ab"),
    coast(land, 45, "#54bfc4"),
    coast(chart.shoals, 31, "#8fdccb", 0.85),
    svg("path", { d: ripples.join(""), fill: "none", stroke: "#bfeaf5", "stroke-width": 2, opacity: 0.3 }),
    svg("path", {
      d: lines.map((to) => `M${to} 0V${SPAN}M0 ${to}H${SPAN}`).join(""),
      stroke: "#06202c",
      opacity: 0.25,
    }),
    art(TOWN, { transform: `translate(${port.x + outward[0] * 30} ${port.y + outward[1] * 38 + 6}) scale(0.62)` }),
  ];
}

/** @param {Square} square */
export function shoal(square) {
  const { x, y } = centre(square);
  return art(ROCKS, { transform: `translate(${x} ${y})` });
}

export const CROSS = inked(
  `<path d="M-20-12l8-8L0-8l12-12 8 8L8 0l12 12-8 8L0 8l-12 12-8-8L-8 0z" fill="#e03c31"/>`,
  3,
);
export const ANCHOR = inked(SEA_SIGNS.anchor, 2.5);
