/** What never moves on a map: its ground, walls, palisades and printed marks. */

import { art, svg } from "../../../board/dom.js";
import { INK, inked, line, rod } from "../../../board/ink.js";
import { numeral, placed } from "../../../board/marks.js";
import { TOKENS } from "../art/tiles.js";
import { bearing, centre, grain, outline, outlines, sideBetween } from "./geometry.js";

/** @import { Chart } from "../types.js" */

const TUFT = "M-6 3l-2-7M0 3v-9M6 3l2-7";
const CRACK = "M-10 0l6-3 4 4 8-4M0 1l1 6";
const LOGS = "M-22-24v42M-11-30v54M0-36v66M11-30v54M22-24v42";
const STRATA = "M-28-10l14-6 10 8 16-12 14 8M-26 12l12-5 12 9 14-8 14 4M-4-8l2 20";
const SLABS = "M-33-8h66M-33 12h66M-10-30v22M14-8v20M-12 12v18";
const SWIRL = "M0-2c0-6-9-6-9 1 0 11 17 11 17-2 0-16-26-16-26 2";

/** @type {Record<string, {floor: string[], rim: string, wall: string, side: string, joints: string, detail: string, sprig: string}>} */
const SCENERIES = {
  jungle: {
    floor: ["#86ac56", "#7da450"],
    rim: "#e6d29a",
    wall: "#a8793c",
    side: "#4a2f14",
    joints: LOGS,
    detail: TUFT,
    sprig: "#4a7a2c",
  },
  fields: {
    floor: ["#b9a768", "#b09e60"],
    rim: "#7da450",
    wall: "#9c6a4a",
    side: "#45281a",
    joints: SLABS,
    detail: TUFT,
    sprig: "#7a7a34",
  },
  cave: {
    floor: ["#8a7f78", "#82776f"],
    rim: "#2b2530",
    wall: "#463d4d",
    side: "#1d1822",
    joints: STRATA,
    detail: CRACK,
    sprig: "#5f554f",
  },
  grotto: {
    floor: ["#b5a888", "#aca080"],
    rim: "#2a2f28",
    wall: "#55584a",
    side: "#22251d",
    joints: STRATA,
    detail: CRACK,
    sprig: "#7f755a",
  },
  dream: {
    floor: ["#b9aed0", "#b0a4c9"],
    rim: "#3d2a6b",
    wall: "#4a3680",
    side: "#1f1540",
    joints: SWIRL,
    detail: SWIRL,
    sprig: "#9a8cbd",
  },
  bunker: {
    floor: ["#a3a58f", "#9b9d87"],
    rim: "#5f7f44",
    wall: "#6f777f",
    side: "#30353a",
    joints: SLABS,
    detail: CRACK,
    sprig: "#77796a",
  },
  fort: {
    floor: ["#c9ab7a", "#c0a272"],
    rim: "#6f9a4a",
    wall: "#8f4a3a",
    side: "#3d1c14",
    joints: LOGS,
    detail: CRACK,
    sprig: "#96794c",
  },
};

const CROP = inked(
  [
    [-15, -6],
    [15, -6],
    [0, -18],
    [0, 8],
    [-15, 19],
    [15, 19],
  ]
    .map(
      ([x, y]) =>
        `<path transform="translate(${x} ${y})" d="M0 6L-11 1-4 0-9-8-2-4 0-13 2-4 9-8 4 0 11 1z" fill="#3f9c34"/>`,
    )
    .join(""),
  1.2,
);
const BUBBLES = `<g fill="#e6ff9a" opacity=".6"><circle cx="-8" cy="4" r="5"/><circle cx="6" cy="-6" r="3"/><circle cx="10" cy="9" r="2"/></g>`;
const ARROW = inked('<path d="M-8-9L8 0-8 9l4-9z" fill="#ffd24a"/>', 1.6);

/**
 * @param {Chart} chart
 * @param {string[]} sunk
 * @param {boolean} anecdotes Whether the numbered hexes matter in this mission.
 */
export function ground(chart, sunk, anecdotes) {
  const look = SCENERIES[chart.scenery] ?? SCENERIES.jungle;
  const all = Object.keys(chart.ground);
  /** @param {string} kind */
  const of = (kind) => all.filter((hex) => (sunk.includes(hex) ? "acid" : chart.ground[hex]) === kind);
  /** @type {(hexes: string[], attributes: Record<string, string | number>, radius?: number) => SVGElement} */
  const area = (hexes, attributes, radius) =>
    svg("path", { d: outlines(hexes, radius), "stroke-linejoin": "round", ...attributes });
  /** @type {(hexes: string[], markup: string) => SVGElement[]} */
  const scattered = (hexes, markup) =>
    hexes.map((hex) =>
      placed(markup, centre(hex).x + (grain(hex) % 7) * 5 - 15, centre(hex).y + (grain(hex) % 5) * 8 - 16),
    );
  /** @type {(hexes: string[], markup: string) => SVGElement[]} */
  const centred = (hexes, markup) => hexes.map((hex) => placed(markup, centre(hex).x, centre(hex).y));
  const floor = of("floor");
  const grid = { stroke: "#00000030", "stroke-width": 1.5 };
  return [
    area(all, { stroke: "#ffffff1f", "stroke-width": 52 }),
    area(all, { stroke: look.rim, "stroke-width": 24, fill: look.rim }),
    area(of("chasm"), { fill: "#3d2c1e" }, 41),
    svg("g", { transform: "translate(0 9)" }, area(of("chasm"), { fill: "#0d0907" }, 40.5)),
    area(of("acid"), { fill: "#8fd014", stroke: "#7fbd10", "stroke-width": 1.5 }),
    scattered(
      of("acid").filter((hex) => grain(hex) < 55),
      BUBBLES,
    ),
    svg("g", { transform: "translate(0 6)" }, area([...floor, ...of("crop")], { fill: "#00000059" })),
    ...look.floor.map((fill, tone) =>
      area(
        floor.filter((hex) => grain(hex) % 2 === tone),
        { fill, ...grid },
      ),
    ),
    scattered(
      floor.filter((hex) => grain(hex) < 30),
      line(look.detail, look.sprig, 2),
    ),
    area(of("crop"), { fill: "#6b4a28", ...grid }),
    centred(of("crop"), CROP),
    area(of("wall"), { fill: look.side, stroke: INK, "stroke-width": 2 }),
    of("wall").map((hex) => {
      const { x, y } = centre(hex);
      return [
        svg("path", { d: outline({ x, y: y - 7 }), fill: look.wall, stroke: INK, "stroke-width": 2 }),
        placed(line(look.joints, look.side, 2), x, y - 5),
      ];
    }),
    anecdotes && Object.entries(chart.anecdote_hexes).map(([label, hex]) => anecdoteMark(label, hex)),
    centred(chart.supplies, inked(TOKENS.supply)),
    Object.entries(chart.arrows).map(([cage, hex]) => {
      const [from, to] = [centre(cage), centre(hex)];
      return art(ARROW, { transform: `translate(${from.x} ${from.y}) rotate(${bearing(from, to)}) translate(44)` });
    }),
  ];
}

/** @type {(label: string, hex: string) => SVGElement} */
function anecdoteMark(label, hex) {
  const { x, y } = centre(hex);
  return svg(
    "g",
    { transform: `translate(${x + 15} ${y + 12})`, opacity: 0.75 },
    svg("path", { d: "M-10-10h20v16H2l-7 6V6h-5z", fill: "#f6ecd4", stroke: INK, "stroke-width": 1.3 }),
    numeral(label, 0, -2, 12, "#ffd24a"),
  );
}

const STAKE = inked('<path d="M-4 5v-21l4-7 4 7V5z" fill="#b9853f"/>', 1.6);

/** @param {Chart} chart */
export const palisades = (chart) =>
  chart.palisades.map(([one, other]) => {
    const [a, b] = sideBetween(one, other).sort((p, q) => p.y - q.y);
    return [0.1, 0.3, 0.5, 0.7, 0.9].map((share) =>
      placed(STAKE, a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share),
    );
  });

const POST = inked(`${rod("M0 14v-40", "#8a5428", 4)}<circle cy="-26" r="6" fill="#f0c04e"/>`);
const LANDING = `<circle r="20" fill="none" stroke="#ffe9a3" stroke-width="3" stroke-dasharray="7 5"/>`;

/** @param {[string, string]} ends */
export function zipLine([start, end]) {
  const [from, to] = [centre(start), centre(end)];
  const top = { x: from.x, y: from.y - 26 };
  const cable = `M${top.x} ${top.y}L${to.x} ${to.y}`;
  const midway = `translate(${(top.x + to.x) / 2} ${(top.y + to.y) / 2}) rotate(${bearing(top, to)}) scale(1.2)`;
  return [
    placed(LANDING, to.x, to.y),
    svg("path", { d: cable, stroke: INK, "stroke-width": 5 }),
    svg("path", { d: cable, stroke: "#f0e2bd", "stroke-width": 2.2 }),
    art(ARROW, { transform: midway }),
    placed(POST, from.x, from.y),
  ];
}
