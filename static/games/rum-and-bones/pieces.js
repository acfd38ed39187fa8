/** The pieces on the board: heroes, crew, objectives and creatures. */

import { art, classes, svg } from "../../board/dom.js";
import { numeral } from "../../board/marks.js";
import { NARROW } from "../../board/stage.js";
import { target } from "../../board/target.js";
import { explain, tip } from "../../board/tooltip.js";
import { portrait } from "./art/heroes.js";
import { COLOURS } from "./art/paint.js";
import { COIN, CONDITIONS, HEART, KRAKEN, prize, ROLES, STAR, WRECK } from "./art/things.js";
import { heroCard, prizeNote } from "./cards.js";
import { cardOf, hpLeft, sideOf } from "./lookup.js";
import { FIGURES, placed, RANKS } from "./pictures.js";

/** @import { Creature, Crew, Hero, Objective, Table } from "./types.js" */

/** Hero tokens are cut out of their portraits with this. */
export const medallion = () => svg("clipPath", { id: "rb-medallion" }, svg("circle", { r: 45, cy: -2 }));

/**
 * @param {Table} table
 * @param {Hero} hero
 * @param {{acting: boolean, done: boolean}} state
 */
export function heroToken(table, hero, { acting, done }) {
  const card = cardOf(table, hero.id);
  const marks = [...hero.conditions.map((name) => CONDITIONS[name]), ...(hero.boosts.length ? [STAR] : [])];
  const token = svg(
    "g",
    { class: classes("rb-hero", acting && "acting", done && "done"), "--side": COLOURS[sideOf(hero.id)] },
    svg("circle", { class: "rb-shadow", r: 45, cx: 2, cy: 5 }),
    acting && svg("circle", { class: "rb-aura", r: 53 }),
    // Mercenaries sail for either side, so the Bone Devils' tokens are toothed as well as red.
    sideOf(hero.id) === 1 && svg("circle", { class: "rb-teeth", r: 47, pathLength: 32 }),
    svg("circle", { class: "rb-ring", r: 44 }),
    art(portrait(card), { transform: "scale(.8) translate(0 2)", "clip-path": "url(#rb-medallion)" }),
    svg("circle", { class: "rb-rim", r: 36.5 }),
    svg("circle", { class: "halo", r: 49 }),
    badge(ROLES[card.role], -34, -30),
    marks.map((mark, index) => badge(mark, 33 - index * (marks.length > 3 ? 9 : 21), -33)),
    placed(HEART, -27, 31, 0.56),
    numeral(hpLeft(hero), -27, 31, 26),
    hero.coins > 0 && [placed(COIN, 29, 31, 0.48), numeral(hero.coins, 29, 31, 26)],
  );
  target(token, { hero: hero.id }, { name: card.short_name });
  // The pointer rests on the hero just activated: his card, already in the side column, would hide where he can go.
  return tip(token, () => (acting && !NARROW.matches ? card.name : heroCard(table, card, hero)));
}

/** @type {(drawing: string, x: number, y: number) => SVGElement[]} */
const badge = (drawing, x, y) => [
  svg("circle", { class: "rb-badge", cx: x, cy: y, r: 14 }),
  placed(drawing, x, y, 0.26),
];

/**
 * @param {Table} table
 * @param {number} side
 * @param {Crew} crew
 */
export function crewCounter(table, side, crew) {
  const ranks = RANKS.filter((rank) => crew[rank] > 0);
  const alone = ranks.length === 1;
  const counter = svg(
    "g",
    { class: "rb-crew", "--side": COLOURS[side] },
    svg("ellipse", { class: "rb-shadow", cy: 30, rx: alone ? 36 : 46, ry: 13 }),
    ranks.map((rank, index) => {
      const x = alone ? 0 : index * 46 - 24;
      const behind = alone ? [-20, 18].slice(0, crew[rank] - 1) : [];
      return [
        behind.map((shift) => placed(FIGURES[rank](side), shift, 19, 0.78)),
        placed(FIGURES[rank](side), x, 30, 0.92),
        svg("rect", { class: "rb-plate", x: x - 19, y: 18, width: 38, height: 29, rx: 9 }),
        numeral(crew[rank], x, 32.5, 27),
      ];
    }),
  );
  return tip(counter, () => crewNote(table, side, crew));
}

/** @type {(table: Table, side: number, crew: Crew) => HTMLElement[]} */
export function crewNote(table, side, crew) {
  const figures = RANKS.filter((rank) => crew[rank]).map((rank) => table.t(`figures.${rank}`, { count: crew[rank] }));
  return explain(`${table.t(`side.${side}`)} · ${figures.join(", ")}`, table.t("table.crew.help"));
}

/**
 * An objective's plinth and picture. When figures share its zone, its tag bears the picture instead.
 * @param {Table} table
 * @param {Objective & {side: number, crowded: boolean}} objective
 */
export function objectivePiece(table, objective) {
  const { id, side, crowded, destroyed } = objective;
  const piece = svg(
    "g",
    { "--side": COLOURS[side] },
    destroyed
      ? placed(WRECK, 0, 0, 1.05)
      : [
          svg("rect", { class: "rb-plinth", x: -46, y: -46, width: 92, height: 92, rx: 10 }),
          !crowded && placed(prize(id, COLOURS[side]), -2, 4, 0.88),
        ],
  );
  return tip(piece, () => prizeNote(table, objective));
}

/**
 * The HP left to an objective or a creature, drawn over any figures.
 * @param {{id: string, hp: number, damage: number, side?: number, crowded?: boolean}} wounded
 */
export const hpTag = (wounded) => [
  wounded.crowded && [
    svg("rect", { class: "rb-badge", x: -80, y: -19, width: 50, height: 44, rx: 10 }),
    placed(prize(wounded.id, COLOURS[wounded.side ?? 0]), -55, 3, 0.43),
  ],
  placed(HEART, 0, 0, 0.58),
  numeral(hpLeft(wounded), 0, 0, 26, wounded.damage ? "#ffe08a" : "#fff"),
];

/** @type {(table: Table, creature: Creature) => SVGElement} */
export function creaturePiece(table, creature) {
  const drawing = creature.zones.length > 1 ? placed(KRAKEN) : placed(prize(creature.id), 0, -4, 1.15);
  return tip(drawing, () => prizeNote(table, creature));
}
