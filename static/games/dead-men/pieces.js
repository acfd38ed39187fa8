/** The pirates and tokens on the board. They share one layer, so that they glide from room to room. */

import { art, classes, svg } from "../../board/dom.js";
import { keyed } from "../../board/keyed.js";
import { numeral } from "../../board/marks.js";
import { entry } from "../../board/printed.js";
import { target } from "../../board/target.js";
import { explain, tip } from "../../board/tooltip.js";
import { pawnArt } from "./art/pirates.js";
import { spot, standing } from "./geometry.js";
import { placed } from "./pictures.js";

/** @import { Pirate, Point, Table, Token, View } from "./types.js" */
/** @typedef {{key: string, room: string, pirate?: Pirate, token?: Token, place: Point & {scale: number}}} Piece */

/**
 * Every piece with its place, from north to south so that the nearer ones cover the farther.
 * @param {View} view
 * @returns {Piece[]}
 */
function layOut(view) {
  /** @type {(id: string) => {key: string, room: string, pirate: Pirate}[]} */
  const crewIn = (id) =>
    view.pirates
      .filter((pirate) => !pirate.dead && (pirate.room ?? pirate.exit) === id)
      .map((pirate) => ({ key: `pirate-${pirate.character}`, room: id, pirate }));
  const aboard = view.rooms.flatMap(({ id, tokens }) => {
    const { x, y } = spot(view, id);
    const pieces = [...crewIn(id), ...tokens.map((token) => ({ key: `token-${token.id}`, room: id, token }))];
    return pieces.map((piece, index) => {
      const from = standing(index, pieces.length);
      return { ...piece, place: { x: x + from.x, y: y + from.y, scale: from.scale } };
    });
  });
  const afloat = view.exits.flatMap(({ id }) => {
    const { x, y } = spot(view, id);
    const crew = crewIn(id);
    const gap = Math.min(62, (id === "boat" ? 230 : 140) / crew.length);
    const scale = Math.min(1, gap / 50);
    return crew.map((piece, index) => ({
      ...piece,
      place: { x: x + 6 + (index - (crew.length - 1) / 2) * gap, y: y - 14, scale },
    }));
  });
  return [...aboard, ...afloat].sort((a, b) => a.place.y - b.place.y || a.place.x - b.place.x);
}

/**
 * @param {SVGElement} layer
 * @param {Table} table
 * @param {View} view
 * @param {boolean} pickable Whether the prompt is about pieces; otherwise a click on one goes to its room.
 */
export function drawPieces(layer, table, view, pickable) {
  const pieces = layOut(view);
  const isActive = (/** @type {Pirate} */ pirate) => pirate.seat === view.turn.seat;
  keyed(layer, pieces, {
    key: (piece) => piece.key,
    stamp: ({ pirate, token }) => [pickable, token, pirate && [pirate.looting, isActive(pirate)]],
    place: (piece) => piece.place,
    draw({ pirate, token }) {
      if (pirate) {
        const node = pawn(table, pirate, isActive(pirate));
        return pickable ? target(node, { pirate: pirate.seat }) : node;
      }
      const node = token && tip(tokenArt(token), () => tokenTip(table, token));
      return node && pickable ? target(node, { token: token.id }) : node;
    },
  });
  return pieces;
}

/** @type {(table: Table, pirate: Pirate, active: boolean) => SVGElement} */
function pawn(table, { character, seat, looting }, active) {
  const node = svg(
    "g",
    { class: classes("dm-pawn", active && "active") },
    active && svg("ellipse", { class: "dm-footlight", cy: 31, rx: 33, ry: 15 }),
    svg("rect", { class: "halo", x: -32, y: -58, width: 64, height: 102, rx: 22 }),
    art(pawnArt(character)),
    looting && placed("treasure", 4, 12, 0.68),
    active && svg("path", { class: "dm-turn-mark", d: "M-12-76h24L0-60z" }),
  );
  const { name, text } = entry(table, "characters", character);
  return tip(node, () => explain(name, table.seatName(seat), text));
}

/** @param {Token} token */
export function tokenArt({ kind, strength, value }) {
  const loot = !strength;
  return svg(
    "g",
    { class: "dm-token" },
    svg("circle", { class: "halo", r: 36 }),
    loot && svg("circle", { cy: 3, r: 27, fill: "#1c110a" }),
    loot &&
      svg("circle", { r: 27, fill: kind === "treasure" ? "#fff0b0" : "#e6d9b8", stroke: "#1c110a", "stroke-width": 2 }),
    placed(kind, 0, 0, loot ? (kind === "treasure" ? 0.95 : 0.78) : 1.05),
    strength ? svg("path", { class: "dm-shield", d: "M7 9l14-4 14 4c1 15-4 24-14 29C11 33 6 24 7 9z" }) : null,
    strength ? svg("text", { class: "dm-strength", x: 21, y: 29 }, strength) : null,
    value ? numeral(`−${value}`, 17, 20, 22, "#bfeaff") : null,
  );
}

/** @type {(table: Table, token: Token) => Node[]} */
export const tokenTip = ({ t }, token) => explain(t(`token.${token.kind}`), t(`table.token.${token.kind}`, token));
