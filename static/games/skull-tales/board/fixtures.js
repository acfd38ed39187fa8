/** What lies on the tiles and may be clicked: doors, exits, places, corpses and dropped items. */

import { BONE, IRON, WOOD } from "../../../board/colours.js";
import { art, classes, svg } from "../../../board/dom.js";
import { at, INK, inked, line, rod } from "../../../board/ink.js";
import { numeral, placed } from "../../../board/marks.js";
import { target } from "../../../board/target.js";
import { explain, tip } from "../../../board/tooltip.js";
import { skull } from "../art/signs.js";
import { cardArt, itemCard } from "../panels/cards.js";
import { landmarkArt, signArt } from "../pictures.js";
import { centre, ends, middle, outline, SIDES } from "./geometry.js";

/** @import { Adventure, Exit, Segment, Table } from "../types.js" */

const LEAF = `<rect x="0" y="-6" width="52" height="12" rx="2" fill="#b5762f"/>${line("M2 0h48", "#6b4420", 1)}${line("M10-6v12M42-6v12", "#33363c", 4)}`;
const POSTS = `<path d="M-35-9h10V9h-10zM25-9h10V9H25z" fill="${IRON}"/>`;
const BARRICADE = `${rod("M-28-7L28 6M-28 7L28-6", WOOD, 6)}${at(skull(BONE), 0, 0, 0.36)}`;
const REMAINS = `<ellipse cy="8" rx="21" ry="10" fill="#7a1a14" opacity=".55" stroke="none"/>${rod("M-16 13L16 1M-16 1l32 12", BONE, 3.5)}${at(skull(BONE), 0, -2, 0.46)}`;
const WAY_ON = `<path d="M-10-15h10v-8L20 0 0 23v-8h-10z" fill="#fff3d0" stroke="${INK}" stroke-width="2.500" stroke-linejoin="round"/>`;

/** @type {(segment: Segment, ...children: SVGElement[]) => SVGElement} */
function along(segment, ...children) {
  const { x, y } = middle(ends(segment));
  return svg("g", { transform: `translate(${x} ${y}) rotate(${segment[0] === segment[2] ? 90 : 0})` }, children);
}

/** @type {(segment: Segment, state?: string) => SVGElement} */
export const doorArt = (segment, state) =>
  along(segment, art(inked(`${at(LEAF, -26, 0, state === "open" ? 0.7 : 1, state === "open" ? -72 : 0)}${POSTS}`)));

/** @type {(table: Table, door: Adventure["doors"][number]) => SVGElement} */
export function door({ t }, { id, segment, state }) {
  if (state === "open") return svg("g", { class: "st-inert" }, doorArt(segment, state));
  const name = t(`table.door.${state}`);
  const node = along(segment, svg("rect", { class: "halo", x: -33, y: -16, width: 66, height: 32, rx: 9 }));
  return svg("g", {}, doorArt(segment, state), tip(target(node, { door: id }, { name }), name));
}

/**
 * A shut door is drawn again over the figures, since the hat of whoever stands at it would hide it.
 * @param {Adventure["doors"][number]} door
 */
export function doorSign({ segment, state }) {
  const { x, y } = middle(ends(segment));
  return [doorArt(segment, state), placed(signArt(state === "locked" ? "locked" : "open"), x, y - 3, 0.32)];
}

/** @type {(table: Table, exit: Exit) => SVGElement} */
export function exit({ t }, { square, side, segment, state, pile }) {
  if (state === "dead_end") return tip(along(segment, art(inked(BARRICADE))), t("table.dead_end"));
  const [dx, dy] = SIDES[side];
  const { x, y } = middle(ends(segment));
  const node = svg(
    "g",
    { class: classes("st-exit", !pile && "spent"), transform: `translate(${x + dx * 30} ${y + dy * 30})` },
    svg("rect", { class: "halo", x: -28, y: -28, width: 56, height: 56, rx: 14 }),
    svg(
      "g",
      { class: "st-way", transform: `rotate(${(Math.atan2(dy, dx) * 180) / Math.PI}) translate(-8 0) scale(.72)` },
      art(WAY_ON),
    ),
    svg("g", { class: "st-chart" }, placed(signArt("explore"), 0, 0, 0.68)),
  );
  return tip(target(node, { square, side }, { name: t("table.exit") }), () =>
    explain(t("table.exit"), t(pile ? "table.exit.help" : "table.exit.spent")),
  );
}

/** @type {(table: Table, place: Adventure["places"][number]) => SVGElement} */
export function place({ say }, { name, icon, squares, help }) {
  const { x, y } = middle(squares.map(centre));
  return tip(
    svg(
      "g",
      { role: "img", "aria-label": say(name) },
      svg("path", { class: "st-place", d: outline(squares, 12) }),
      placed(landmarkArt(icon), x, y - (squares.length > 1 ? 0 : 5), squares.length > 3 ? 1.5 : 0.92),
    ),
    help ? () => explain(say(name), say(help)) : say(name),
  );
}

/**
 * A large place is outlined again, over the lit squares.
 * @type {(table: Table, place: Adventure["places"][number]) => (SVGElement | false)[]}
 */
export const placeLabel = (table, place) => [
  place.squares.length > 1 && svg("path", { class: "st-place bounds", d: outline(place.squares, 12) }),
  placeName(table, place),
];

/** @type {(table: Table, place: Adventure["places"][number]) => SVGElement} */
function placeName({ say }, { name, squares }) {
  const points = squares.map(centre);
  return numeral(
    say(name),
    middle(points).x,
    Math.max(...points.map(({ y }) => y)) + (squares.length > 1 ? 40 : 23),
    13,
    "#ffe9a8",
  );
}

/** Several things on one square lie side by side, and peep out from under a figure. */
const CORNERS = [
  [-15, 15],
  [17, 15],
  [-15, -14],
  [17, -14],
];

/** @type {(square: string, rank: number, crowded: boolean, ...children: (SVGElement | false)[]) => SVGElement} */
function lying(square, rank, crowded, ...children) {
  const { x, y } = centre(square);
  const [dx, dy] = crowded ? CORNERS[rank % CORNERS.length] : [0, 2];
  const halo = svg("circle", { class: "halo", r: 23 });
  return svg(
    "g",
    { class: "st-lying", transform: `translate(${x + dx} ${y + dy}) scale(${crowded ? 0.68 : 0.95})` },
    halo,
    children,
  );
}

/** @type {(table: Table, corpse: Adventure["corpses"][number], rank: number, crowded: boolean) => SVGElement} */
export function corpse({ t }, { id, type, square, immortal, story }, rank, crowded) {
  const name = t("table.corpse", { type });
  const badge = (story || immortal) && placed(signArt(story ? "objective" : "cursed"), 15, -14, 0.36);
  const node = target(lying(square, rank, crowded, art(inked(REMAINS)), badge), { corpse: id }, { name, menu: true });
  return tip(node, () => explain(name, t(`table.corpse.${story ? "story" : immortal ? "immortal" : "help"}`)));
}

/** @type {(table: Table, item: Adventure["ground"][number], rank: number, crowded: boolean) => SVGElement} */
export function groundItem(table, { square, card, kind }, rank, crowded) {
  const glint = svg("circle", { r: 19, fill: "#fff6c8", opacity: 0.55 });
  const node = lying(square, rank, crowded, glint, placed(cardArt(table, kind), 0, 0, 0.6));
  return tip(target(node, { card, square }, { name: table.t(`card.${kind}`), menu: true }), () =>
    itemCard(table, kind),
  );
}
