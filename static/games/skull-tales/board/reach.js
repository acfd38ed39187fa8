/** The squares that the reader may pick, with what each costs, and the preview of a path or a shot. */

import { classes, svg } from "../../../board/dom.js";
import { numeral, placed } from "../../../board/marks.js";
import { target } from "../../../board/target.js";
import { explain, tip } from "../../../board/tooltip.js";
import { onTheSpot } from "../looks.js";
import { figureWith } from "../lookup.js";
import { signArt } from "../pictures.js";
import { cellsOf, centre, ends, middle, outline, through } from "./geometry.js";

/** @import { Adventure, Offer, Table } from "../types.js" */

/** Verbs that roll dice or leave the ground: a click shows them before it does them. */
const FEATS = ["jump", "climb", "disengage", "bombard", "task"];
const FEAT_SIGNS = /** @type {Record<string, string>} */ ({ bombard: "damage", task: "objective" });

/**
 * The square that an offer is picked on, unless an exit or an item stands for it.
 * @type {(offer: Offer) => string | undefined}
 */
export const spotOf = ({ target: aim }) => (aim && Object.keys(aim).length === 1 ? aim.square : undefined);

/**
 * @param {Table} table
 * @param {Adventure} adventure
 * @param {string} square
 * @param {Offer[]} offers
 */
export function spot(table, { tiles, corpses, ground, places }, square, offers) {
  const cells = cellsOf(tiles, square);
  const { x, y } = middle(cells.map(centre));
  const { verb, params, odds } = offers.find((offer) => offer.verb === "move") ?? offers[0];
  const feat = FEATS.includes(verb);
  const warning = params.damage && verb === "move" ? "wounded" : params.engages && "engaged";
  const marked = places.some(({ squares }) => squares.length === 1 && squares[0] === square);
  const aside = feat || warning || marked || [...corpses, ...ground].some((thing) => thing.square === square) ? 16 : 0;
  const shape =
    cells.length > 1
      ? svg("path", { class: "halo", d: outline(cells, 14) })
      : svg("rect", { class: "halo", x: x - 28, y: y - 28, width: 56, height: 56, rx: 10 });
  const marks = svg(
    "g",
    { class: "st-inert" },
    feat && placed(signArt(FEAT_SIGNS[verb] ?? verb), x + (marked ? 19 : 6), y - (marked ? 19 : 5), 0.42),
    feat && odds !== undefined && numeral(table.percent(odds), x, y + 17, 13),
    warning && placed(signArt(warning), x + 4, y + 6, 0.46),
    warning === "wounded" && numeral(params.damage, x + 4, y + 10, 14),
    "cost" in params
      ? numeral(params.cost, x - aside, y - aside, aside ? 17 : 21)
      : svg("circle", { class: "st-dot", cx: x, cy: y, r: 6 }),
  );
  const node = svg(
    "g",
    { class: classes("st-spot", feat && "feat", warning && "risky", marked && "marked") },
    shape,
    marks,
  );
  tip(node, () =>
    explain(
      offers.map(({ label }) => table.say(onTheSpot(table, label))).join(" · "),
      ...(warning ? [table.t(`table.spot.${warning}`, params)] : []),
    ),
  );
  return target(node, { spot: square }, { menu: feat || warning === "wounded" });
}

/**
 * What an offer would do, drawn over the board.
 * @param {Table} table
 * @param {Adventure} adventure
 * @param {Offer} offer
 */
export function preview(table, adventure, { verb, params, target: aim, odds }) {
  const from = figureWith(adventure, adventure.turn?.figure)?.square;
  const to = aim?.square ?? figureWith(adventure, aim?.figure)?.square;
  if (!from || !to) return [];
  const end = centre(to);
  if (verb !== "attack" && verb !== "bombard") {
    if (!aim?.square || aim.side) return [];
    const d = through([from, ...(params.path ?? [to])].map(centre));
    return [svg("path", { class: "st-trail under", d }), svg("path", { class: "st-trail", d })];
  }
  const d = through(params.line ? ends(params.line) : [centre(from), end]);
  /** @type {(ids: string[] | undefined, name: string) => SVGElement[]} */
  const marked = (ids, name) =>
    (ids ?? [])
      .flatMap((id) => figureWith(adventure, id)?.square ?? [])
      .map(centre)
      .map(({ x, y }) => placed(signArt(name), x, y - 8, 0.5));
  return [
    svg("path", { class: "st-sight under", d }),
    svg("path", { class: "st-sight", d }),
    svg("circle", { class: "st-crosshair", cx: end.x, cy: end.y, r: 29 }),
    ...marked(params.hindered, "shield"),
    ...marked(params.caught, "damage"),
    odds !== undefined && numeral(table.percent(odds), end.x, end.y + 43, 17, "#ffe9a8"),
  ];
}
