/** The two ships and all that stands on them. */

import { art, fill, svg } from "../../board/dom.js";
import { holderOf, keyed } from "../../board/keyed.js";
import { tip } from "../../board/tooltip.js";
import { Viewport } from "../../board/viewport.js";
import { GANGPLANK } from "./art/ships.js";
import { Chart } from "./chart.js";
import { heroOf, nearSide } from "./lookup.js";
import { Muster } from "./muster.js";
import { creaturePiece, crewCounter, heroToken, hpTag, medallion, objectivePiece } from "./pieces.js";
import { scenery } from "./scenery.js";
import { drawZones, zoneSpots } from "./zones.js";

/** @import { Selection } from "./selection.js" */
/** @import { Point, Scene, Table, View } from "./types.js" */

const WHOLE_SHIPS = { x: -120, y: -30, width: 1310, height: 960 };
const DECKS_ONLY = { x: -6, y: -24, width: 1112, height: 948 };

/** Where pieces stand in a zone, by how many they are: x, y and scale. The lowest go first, so no figure is hidden. */
const SLOTS = [
  [[0, 0, 1]],
  [
    [16, 16, 0.7],
    [-20, -20, 0.7],
  ],
  [
    [-16, 23, 0.6],
    [23, -6, 0.6],
    [-24, -26, 0.6],
  ],
  [
    [-23, 23, 0.54],
    [24, 23, 0.54],
    [-23, -25, 0.54],
    [24, -25, 0.54],
  ],
];
/** The same, below an objective's tag. */
const SLOTS_BY_OBJECTIVE = [
  [[8, 16, 0.76]],
  [
    [-24, 22, 0.56],
    [27, 19, 0.6],
  ],
];

export class Board {
  effects = svg("g", { class: "effect" });
  #scenery = svg("g", { "aria-hidden": true });
  #spots = svg("g");
  #ground = svg("g");
  #objectives = svg("g");
  #creatures = svg("g");
  #figures = svg("g");
  #tags = svg("g", { class: "effect" });
  #zones = svg("g");
  #mustering = svg("g");
  #pointers = svg("g", { class: "effect" });
  #table;
  #selection;

  /**
   * @param {Table} table
   * @param {Selection} selection
   */
  constructor(table, selection) {
    this.#table = table;
    this.#selection = selection;
    this.chart = new Chart(table);
    this.muster = new Muster(table);
    this.viewport = new Viewport(table);
    const pieces = [this.#objectives, this.#creatures, this.#figures, this.#tags];
    const marks = [this.#zones, this.#mustering, this.#pointers, this.effects];
    this.viewport.world.append(medallion(), this.#scenery, this.#spots, this.#ground, ...pieces, ...marks);
  }

  /** @param {boolean} narrow */
  frame(narrow) {
    this.viewport.frame(narrow ? DECKS_ONLY : WHOLE_SHIPS);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { chart } = this;
    // When the board is turned round, its figures must not glide across it.
    if (chart.near !== nearSide(scene)) keyed(this.#figures, [], { key: String, draw: () => null });
    chart.near = nearSide(scene);
    keyed(this.#scenery, [chart.near], { key: String, draw: () => scenery(chart) });
    keyed(this.#spots, [chart.near], { key: String, draw: () => zoneSpots(this.#table, chart) });
    this.#drawGround(scene.view);
    this.#drawPrizes(scene.view);
    this.#drawFigures(scene.view);
    drawZones(this.#zones, scene, { table: this.#table, chart, selection: this.#selection });
    fill(this.#mustering, this.muster.draw(scene, chart, !this.#selection.tool));
    fill(this.#pointers, this.#pending(scene));
  }

  /**
   * A hero's token by his id, or a crew counter by `<zone>.<side>`.
   * @param {string} key
   */
  piece(key) {
    return /** @type {SVGElement | undefined} */ (holderOf(this.#figures, key)?.firstElementChild);
  }

  /**
   * An arrow from one zone to another, or a ring if they are the same.
   * @param {string} from
   * @param {string} to
   * @param {"attack" | "rig"} kind
   */
  arrow(from, to, kind) {
    const [start, end] = [this.chart.at(from), this.chart.at(to)];
    if (from === to) return svg("circle", { class: "rb-focus", cx: end.x, cy: end.y, r: 58 });
    const length = Math.hypot(end.x - start.x, end.y - start.y) - 26;
    const turn = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
    const outline = `M26-3L${length - 24}-8v-12L${length} 0l-24 20V8L26 3z`;
    const transform = `translate(${start.x} ${start.y}) rotate(${turn})`;
    return svg("path", { class: `rb-arrow ${kind}`, d: outline, transform });
  }

  /**
   * Point at what the table is waiting on.
   * @param {Scene} scene
   */
  #pending({ view, prompts }) {
    const { kind, text } = prompts[0] ?? {};
    if (kind === "split") return this.arrow(text.params.origin, text.params.zone, "attack");
    const about = view.trigger ?? view.roll ?? (kind === "buy_dice" ? text.params : null);
    const from = about && heroOf(view, about.hero)?.zone;
    return from && this.arrow(from, about.zone ?? from, view.trigger?.kind === "rig" ? "rig" : "attack");
  }

  /**
   * The gangplanks that are in place, and the zones that a creature can strike.
   * @param {View} view
   */
  #drawGround({ creatures }) {
    const { chart } = this;
    const sunk = creatures.filter(({ zones }) => zones.length > 1).flatMap(({ zones }) => zones);
    const planks = [...chart.zones.values()].filter(({ id, kind }) => kind === "gangplank" && !sunk.includes(id));
    const lairs = creatures.flatMap(({ zones }) => zones);
    const threatened = [...new Set(creatures.flatMap((creature) => creature.threatens))].filter(
      (zone) => chart.zones.get(zone)?.kind !== "off_deck" && !lairs.includes(zone),
    );
    keyed(this.#ground, [{ sunk, threatened, near: chart.near }], {
      key: () => "ground",
      draw: () => [
        planks.map(({ id }) => art(GANGPLANK, { transform: chart.translate(id) })),
        threatened.map((zone) =>
          tip(
            svg("path", { class: "rb-threat", d: "M-50-50H50V50H-50z", transform: chart.translate(zone) }),
            this.#table.t("table.threat"),
          ),
        ),
      ],
    });
  }

  /** @param {View} view */
  #drawPrizes({ sides, creatures }) {
    const { chart } = this;
    /** @param {string} zone */
    const isCrowded = (zone) => sides.some((side) => side.crew[zone] || side.heroes.some((hero) => hero.zone === zone));
    const objectives = sides.flatMap(({ objectives }, side) =>
      objectives.map((objective) => ({ ...objective, side, crowded: isCrowded(objective.zone) })),
    );
    const beasts = creatures
      .filter((creature) => creature.status === "here")
      .map((creature) => ({ ...creature, zone: creature.zones[creature.zones.length >> 1] }));
    /** @type {(shift: Point) => (piece: {zone: string}) => Point} */
    const place = (shift) => (piece) => ({ x: chart.at(piece.zone).x + shift.x, y: chart.at(piece.zone).y + shift.y });
    const centred = place({ x: 0, y: 0 });
    /** @param {{id: string, zone: string}} piece */
    const key = ({ id, zone }) => `${id}.${zone}.${chart.near}`;
    keyed(this.#objectives, objectives, { key, place: centred, draw: (one) => objectivePiece(this.#table, one) });
    keyed(this.#creatures, beasts, { key, place: centred, draw: (one) => creaturePiece(this.#table, one) });
    const standing = [...objectives.filter((objective) => !objective.destroyed), ...beasts];
    keyed(this.#tags, standing, { key, place: place({ x: 31, y: -33 }), draw: hpTag });
  }

  /** @param {View} view */
  #drawFigures({ sides, active, activation }) {
    const table = this.#table;
    const figures = sides.flatMap(({ crew, heroes }, side) => [
      ...Object.entries(crew).map(([zone, stack]) => ({
        key: `${zone}.${side}`,
        zone,
        stamp: stack,
        draw: () => crewCounter(table, side, stack),
      })),
      ...heroes.flatMap((hero) => {
        const acting = activation?.hero === hero.id;
        const state = { acting, done: side === active && hero.activated && !acting };
        const draw = () => heroToken(table, hero, state);
        return hero.zone ? [{ key: hero.id, zone: hero.zone, stamp: [hero, state], draw }] : [];
      }),
    ]);
    const standing = sides.flatMap((side) => side.objectives).filter((objective) => !objective.destroyed);
    keyed(this.#figures, figures, {
      key: (piece) => piece.key,
      stamp: (piece) => piece.stamp,
      inPlace: true,
      draw: (piece) => piece.draw(),
      place: (piece) => {
        const company = figures.filter(({ zone }) => zone === piece.zone);
        const byObjective = standing.some(({ zone }) => zone === piece.zone) && SLOTS_BY_OBJECTIVE[company.length - 1];
        const slots = byObjective || SLOTS[Math.min(company.length, SLOTS.length) - 1];
        const [dx, dy, scale] = slots[company.indexOf(piece) % slots.length];
        const { x, y } = this.chart.at(piece.zone);
        return { x: x + dx, y: y + dy, scale };
      },
    });
  }
}
