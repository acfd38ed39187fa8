/** The hull around the rooms, which grows with them, bow to the west. */

import { art, svg, times } from "../../board/dom.js";
import { inked, line, rod } from "../../board/ink.js";
import { CLUTTER } from "./art/furniture.js";
import { CELL, centre, extent } from "./geometry.js";
import { placed } from "./pictures.js";

/** @import { Point } from "./types.js" */

const RAIL = 17;

const GUN = inked(
  `<path d="M-13-8h26v16h-26z" fill="#7d1f12"/><path d="M-7-4H7L5 26h3v6H-8v-6h3z" fill="#41464d"/>${line("M-3 0v23", "#8d979e", 2)}`,
);

const BOWSPRIT =
  inked(`${line("M-130 0L60-52M-130 0L60 52M-70 0L40-36M-70 0L40 36", "#a58a55", 2)}${rod("M70 0h-210", "#8a5a2b", 12)}
  ${rod("M-62-74v148", "#8a5a2b", 6)}<path d="M-66-70c-26 14-30 34-22 48l-10 6 12 8c-10 10-4 22 4 26l-12 10c2 18 14 34 28 42z" fill="#cfc6ae"/>
  ${line("M-20-7v14M-26-7v14M-112-7v14M30-7v14M36-7v14", "#d9ab52", 3)}`);

const STERN_LAMP = inked(
  `<circle r="34" fill="#6dffb8" opacity=".14" stroke="none"/><path d="M-13-6l7-7H6l7 7V6l-7 7H-6l-7-7z" fill="#9dffd0"/>${line("M-12 0h24M0-12v24")}<circle r="4" fill="#d9ab52"/>`,
);

const MAST = inked(
  `${line("M0 0l-52-70M0 0l52-70M0 0l-52 70M0 0l52 70", "#6b5836", 2)}<circle r="30" fill="#54341a"/><circle r="19" fill="#8a5a2b"/>${line("M-10-4a11 11 0 0 1 18-2M-4 4a5 5 0 1 1 8 0M10 6a12 12 0 0 1-16 5", "#54341a")}`,
);

/**
 * How far the hull reaches beyond the rooms.
 * @param {number} height
 */
export const overhang = (height) => ({ fore: Math.min(290, 120 + height * 0.22), aft: 96 });

/** @param {Point[]} rooms */
export function hullArt(rooms) {
  const { x: left, y: top, width, height } = extent(rooms, RAIL);
  const [right, bottom, middle] = [left + width, top + height, top + height / 2];
  const { fore, aft } = overhang(height);
  const [bow, stern] = [left - fore, right + aft];
  const inset = Math.min(110, height * 0.14);
  const d = `M${left} ${top}H${right}Q${stern - 30} ${top} ${stern - 14} ${top + inset}
    Q${stern + 14} ${middle} ${stern - 14} ${bottom - inset}Q${stern - 30} ${bottom} ${right} ${bottom}H${left}
    C${left - 130} ${bottom} ${bow + 70} ${middle + height * 0.16} ${bow} ${middle}
    C${bow + 70} ${middle - height * 0.16} ${left - 130} ${top} ${left} ${top}z`;
  /** @type {(stroke: string, size: number, more?: Record<string, string | number>) => SVGElement} */
  const outline = (stroke, size, more) =>
    svg("path", { d, fill: "none", stroke, "stroke-width": size, "stroke-linejoin": "round", ...more });
  const seams = times(Math.round(width / CELL) + 1, (index) => left + RAIL + index * CELL);
  const glow = { cx: left + width / 2, cy: middle, rx: width / 2 + 420, ry: height / 2 + 260 };
  return [
    svg("ellipse", { ...glow, fill: "url(#dm-firelight)" }),
    outline("#9fe0e0", 74, { opacity: 0.07 }),
    outline("#04141a", 44, { opacity: 0.5, transform: "translate(4 10)" }),
    ...seams.map((x) => art(GUN, { transform: `translate(${x} ${bottom + 10})` })),
    ...seams.map((x) => art(GUN, { transform: `translate(${x} ${top - 10}) rotate(180)` })),
    outline("#1c110a", 32, { fill: "url(#dm-planks)" }),
    outline("#63381a", 27),
    ...openDeck(rooms),
    outline("#8f5a2a", 13),
    outline("#d9ab52", 4, { "stroke-dasharray": "0 26", "stroke-linecap": "round" }),
    art(MAST, { transform: `translate(${left - (left - bow) * 0.33} ${middle})` }),
    art(BOWSPRIT, { transform: `translate(${bow} ${middle})` }),
    placed("skull", bow + 6, middle, 0.9),
    ...[top + inset, middle, bottom - inset].map((y) =>
      art(STERN_LAMP, { transform: `translate(${stern - (y === middle ? 0 : 14)} ${y})` }),
    ),
  ];
}

/**
 * Smoke and clutter on the cells that hold no room, always the same on the same cell.
 * @param {Point[]} rooms
 */
function openDeck(rooms) {
  const west = Math.min(...rooms.map(({ x }) => x));
  const columns = Math.max(...rooms.map(({ x }) => x)) - west + 1;
  const rows = Math.max(...rooms.map(({ y }) => y)) + 1;
  return times(columns * rows, (index) => ({ x: west + (index % columns), y: Math.floor(index / columns) }))
    .filter((cell) => !rooms.some(({ x, y }) => x === cell.x && y === cell.y))
    .map((cell) => {
      const { x, y } = centre(cell);
      const clutter = CLUTTER[Math.abs(cell.x * 3 + cell.y * 7 + 22) % 11];
      return svg(
        "g",
        { transform: `translate(${x} ${y})` },
        clutter ? art(clutter, { opacity: 0.38 }) : null,
        svg("ellipse", { rx: 150, ry: 96, fill: "url(#dm-smoke)", opacity: clutter ? 0.4 : 1 }),
      );
    });
}
