/** The things on a map that come and go: tiles, tokens and figures. */

import { art, classes, svg } from "../../../board/dom.js";
import { INK, inked } from "../../../board/ink.js";
import { numeral, placed } from "../../../board/marks.js";
import { disc, TILES, TOKENS } from "../art/tiles.js";
import { gearOf } from "../lookup.js";
import { baseColour, baseMark, figureArt, gearArt, signArt } from "../pictures.js";
import { ORIGIN, outline, RADIUS } from "./geometry.js";

/** @import { Run, Unit, Words } from "../types.js" */

/** @typedef {{hex: string, kind: string, card?: string | null, damage?: number, strength?: number}} Piece */

/**
 * Every tile and token, in the order in which they are laid.
 * @param {Run} run
 * @returns {Piece[]}
 */
export function piecesOf({ board, tokens, strength }) {
  const tiles = Object.entries(board.tiles).map(([hex, kind]) => ({
    hex,
    kind,
    damage: board.damage[hex],
    strength: strength[kind],
  }));
  /** @type {(hexes: string[], kind: string) => Piece[]} */
  const laid = (hexes, kind) => hexes.map((hex) => ({ hex, kind }));
  return [...laid(board.ink, "ink"), ...tiles, ...laid(board.mines, "mine"), ...laid(board.fire, "fire"), ...tokens];
}

/** @type {(words: Words, piece: Piece) => SVGElement} */
export function pieceArt(words, { kind, card, damage, strength }) {
  if (kind === "weapon") return placed(gearArt(gearOf(words, card ?? "")), 0, 4, 0.55);
  if (kind === "loot" && card)
    return svg("g", {}, art(inked(disc("#f0dcab", ""))), placed(gearArt({ id: card }), 0, 0, 0.5));
  return svg(
    "g",
    { class: `ri-${kind}` },
    art(inked(TILES[kind] ?? TOKENS[kind] ?? TILES.rock)),
    Boolean(damage) && numeral(`${damage}/${strength}`, 0, 26, 17, "#ffb49a"),
  );
}

/** @param {Unit} unit */
export const badgesOf = (unit) =>
  [
    unit.bleeding && "bleed",
    unit.blocked && "block",
    unit.prize && "prize",
    (unit.holds_trick || unit.tricks.length > 0) && "trick",
    unit.hero?.stress && "stress",
    Boolean(unit.hero?.ink) && "ink",
  ].filter((name) => typeof name === "string");

/**
 * A figure on its base.
 * @param {Unit} unit
 * @param {{active: boolean, boss: boolean, done: boolean, tile?: string}} how
 */
export function miniature(unit, { active, boss, done, tile }) {
  const { status, hp, max_hp: most, shield, side } = unit;
  const scale = status === "caged" ? 0.42 : tile === "tower" ? 0.46 : boss ? 0.68 : 0.58;
  const feet = tile === "tower" ? -2 : 21;
  const standing = status === "standing";
  const colour = side === "enemy" ? "#ff6a54" : hp <= 3 ? "#ffb229" : "#6fe08a";
  return [
    svg("path", { class: "halo", d: outline(ORIGIN, RADIUS - 3) }),
    svg(
      "g",
      { class: classes("ri-figure", status, active && "active") },
      active && svg("path", { class: "ri-active", d: outline(ORIGIN, RADIUS - 6) }),
      standing &&
        svg("ellipse", {
          cy: feet - 1,
          rx: 26,
          ry: 11,
          fill: baseColour(unit),
          stroke: side === "enemy" ? INK : "#fff",
          "stroke-width": 2.5,
        }),
      svg("g", { class: "ri-body" }, placed(figureArt(unit.face ?? unit.board), 0, feet - 72 * scale, scale)),
      status === "caged" && art(inked(TILES.cage)),
      standing && [
        svg("rect", { x: -22, y: 26, width: 44, height: 8, rx: 3, fill: INK }),
        svg("rect", { x: -20.5, y: 27.5, width: (41 * hp) / most, height: 5, rx: 2, fill: colour }),
        numeral(hp, -24, 22, 21, colour),
        baseMark(unit.colour, 24, 20),
      ],
      shield > 0 && [placed(signArt("cover"), -27, -6, 0.42), numeral(shield, -27, -6, 15)],
      badgesOf(unit).map((name, index) => placed(signArt(name), 26, -26 + index * 15, 0.31)),
      done && standing && placed(signArt("done"), -24, -26, 0.36),
    ),
  ];
}
