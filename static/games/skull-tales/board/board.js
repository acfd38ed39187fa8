/** The board: its layers, the camera, and the previews that follow the pointer. */

import { fill, svg } from "../../../board/dom.js";
import { holderOf, keyed } from "../../../board/keyed.js";
import { entry } from "../../../board/printed.js";
import { target } from "../../../board/target.js";
import { tip } from "../../../board/tooltip.js";
import { Viewport } from "../../../board/viewport.js";
import { activeFigure, figureWith, lifeLeft, lifeOf } from "../lookup.js";
import { cardArt } from "../panels/cards.js";
import { figureTip } from "../panels/enemy.js";
import * as fixtures from "./fixtures.js";
import { boundsOf, cellsOf, centre, middle, SQUARE } from "./geometry.js";
import { Ghost } from "./ghost.js";
import { lifeBar, miniature } from "./miniature.js";
import { drawOmens } from "./omens.js";
import { preview, spot, spotOf } from "./reach.js";
import { coast, ground, relief, room } from "./terrain.js";

/** @import { Adventure, Figure, Offer, Point, Scene, Table, Tile } from "../types.js" */

const LAYERS = [
  "coast",
  "ground",
  "rooms",
  "places",
  "remains",
  "items",
  "spots",
  "relief",
  "omens",
  "names",
  "exits",
  "doors",
  "figures",
  "bars",
  "signs",
  "labels",
  "tallies",
  "ghost",
  "mark",
  "preview",
  "effects",
];
/** The smallest scales at which a square is easy to tap, and to click. */
const SMALLEST = { narrow: 0.64, wide: 0.82 };

export class Board {
  layers = Object.fromEntries(LAYERS.map((name) => [name, svg("g", { class: `st-${name}-layer` })]));
  /** @type {Scene | undefined} */
  #scene;
  #followed = "";
  #table;

  /**
   * @param {Table} table
   * @param {boolean} narrow
   */
  constructor(table, narrow) {
    this.#table = table;
    this.ghost = new Ghost(table);
    this.viewport = new Viewport(table, { smallest: narrow ? SMALLEST.narrow : SMALLEST.wide, largest: 1.45 });
    this.viewport.world.append(...Object.values(this.layers));
  }

  /**
   * @param {Scene} scene
   * @param {Adventure} adventure
   * @param {Offer[]} offers Those that the board answers to.
   */
  draw(scene, adventure, offers) {
    this.#scene = scene;
    if (!adventure.tiles.length) return;
    fill(this.layers.mark);
    this.ghost.update(scene);
    this.#drawTiles(adventure);
    this.#drawFixtures(adventure);
    drawOmens(this.layers, this.#table, adventure);
    this.#drawSpots(adventure, offers);
    this.#drawFigures(adventure);
    this.preview(scene.hinted);
    this.#follow(adventure, offers);
    const aim = offers.find(({ id }) => scene.hinted.includes(id))?.target;
    const hinted = aim?.square ?? figureWith(adventure, aim?.figure)?.square;
    if (hinted) this.viewport.reveal(centre(hinted), SQUARE * 1.5);
  }

  /**
   * Show what the first of these options would do.
   * @param {string[]} ids
   */
  preview(ids) {
    const adventure = this.#scene?.view.adventure;
    const offers = this.#scene?.offers.filter(({ id }) => ids.includes(id)) ?? [];
    const offer = offers.find(({ params }) => params.line) ?? offers[0];
    fill(this.layers.preview, adventure && offer && preview(this.#table, adventure, offer));
  }

  /** @param {string} square */
  mark(square) {
    const { x, y } = centre(square);
    this.layers.mark.append(svg("circle", { class: "st-crosshair", cx: x, cy: y, r: 29 }));
  }

  /** @param {string} id */
  holder(id) {
    return holderOf(this.layers.figures, id);
  }

  /**
   * Where a figure stands: those who share a roof take a cell each, or crowd together.
   * @type {(adventure: Adventure, figure: Figure) => Point}
   */
  standing(adventure, figure) {
    const square = figure.square ?? "0,0";
    const cells = cellsOf(adventure.tiles, square);
    const rank = [...adventure.characters, ...adventure.enemies].filter((one) => one.square === square).indexOf(figure);
    const { x, y } = centre(cells[Math.max(0, rank) % cells.length]);
    return { x: x + Math.floor(Math.max(0, rank) / cells.length) * 14, y };
  }

  /** @param {Adventure} adventure */
  #drawTiles({ tiles, round, unopened: shut }) {
    // The crew may start in a room, which is only opened once they are placed.
    const unopened = round ? shut : [];
    const { layers, ghost } = this;
    /** @type {{key: (tile: Tile) => string, stamp: (tile: Tile) => unknown}} */
    const byPlace = { key: ({ x, y }) => `${x},${y}`, stamp: ({ id, rows, flooded }) => [id, rows, flooded] };
    keyed(layers.coast, [tiles], { key: () => "coast", stamp: () => tiles.map(byPlace.key), draw: coast });
    keyed(layers.ground, tiles, { ...byPlace, draw: ground });
    keyed(layers.relief, tiles, { ...byPlace, draw: relief });
    keyed(
      layers.rooms,
      tiles.flatMap(({ areas }) => areas.filter((area) => area.room)),
      {
        key: ({ id }) => id,
        stamp: (area) => [area, unopened.includes(area.id)],
        draw: ({ id, cells, building }) =>
          room(cells, unopened.includes(id), building && this.#table.t(`building.${building}`)),
      },
    );
    keyed(layers.ghost, ghost.tile ? [ghost.tile] : [], { key: () => "ghost", draw: (tile) => ghost.drawing(tile) });
  }

  /** @param {Adventure} adventure */
  #drawFixtures({ doors, exits, places, corpses, ground: items, characters, enemies }) {
    const [table, { layers }] = [this.#table, this];
    keyed(layers.doors, doors, { key: ({ id }) => id, draw: (door) => fixtures.door(table, door) });
    keyed(
      layers.signs,
      doors.filter(({ state }) => state !== "open"),
      { key: ({ id }) => id, draw: fixtures.doorSign },
    );
    // The name of a single square goes over the doors, and gives way to whoever stands there.
    const trodden = new Set([...characters, ...enemies].map(({ square }) => square));
    /** @type {[SVGElement, Adventure["places"]][]} */
    const labels = [
      [layers.names, places.filter(({ squares }) => squares.length > 1)],
      [layers.labels, places.filter(({ squares }) => squares.length === 1 && !trodden.has(squares[0]))],
    ];
    for (const [layer, named] of labels)
      keyed(layer, named, { key: ({ id }) => id, draw: (place) => fixtures.placeLabel(table, place) });
    keyed(layers.places, places, { key: ({ id }) => id, draw: (place) => fixtures.place(table, place) });
    keyed(
      layers.exits,
      exits.filter(({ state }) => state !== "connected"),
      {
        key: ({ square, side }) => `${square} ${side}`,
        draw: (exit) => fixtures.exit(table, exit),
      },
    );
    /** @type {(thing: {square: string | null}) => [rank: number, crowded: boolean]} */
    const among = (thing) => {
      /** @type {object[]} */
      const others = [...corpses, ...items, ...characters, ...enemies].filter(({ square }) => square === thing.square);
      return [others.indexOf(thing), others.length > 1];
    };
    keyed(layers.remains, corpses, {
      key: ({ id }) => id,
      stamp: (corpse) => [corpse, among(corpse)],
      draw: (corpse) => fixtures.corpse(table, corpse, ...among(corpse)),
    });
    keyed(layers.items, items, {
      key: ({ card }) => card,
      stamp: (item) => [item, among(item)],
      draw: (item) => fixtures.groundItem(table, item, ...among(item)),
    });
  }

  /** @type {(adventure: Adventure, offers: Offer[]) => void} */
  #drawSpots = (adventure, offers) => {
    const legal = offers.filter((offer) => !offer.barred);
    /** @param {string} square */
    const on = (square) => legal.filter((offer) => spotOf(offer) === square);
    keyed(this.layers.spots, [...new Set(legal.flatMap((offer) => spotOf(offer) ?? []))], {
      key: (square) => square,
      stamp: (square) => [
        adventure.corpses.length,
        adventure.ground.length,
        adventure.places.length,
        on(square).map(({ verb, params, odds }) => [
          verb,
          params.cost,
          params.pay,
          params.engages,
          params.damage,
          odds,
        ]),
      ],
      draw: (square) => spot(this.#table, adventure, square, on(square)),
    });
  };

  /** @param {Adventure} adventure */
  #drawFigures(adventure) {
    const { characters, enemies, objectives } = adventure;
    const active = activeFigure(adventure);
    const figures = [...characters, ...enemies].filter(({ square }) => square);
    /** @param {Figure} figure */
    const how = (figure) => ({
      active: figure === active,
      title: "foe" in figure && figure.foe ? this.#table.say(figure.name) : null,
      captives: characters.filter(({ captor }) => captor === figure.id),
      followers: objectives.filter(({ kind, holder }) => kind === "npc" && holder === figure.id).map(({ id }) => id),
      burdens: ("cards" in figure ? figure.cards : [])
        .filter(({ kind }) => entry(this.#table, "cards", kind)?.deck === "objective")
        .map(({ kind }) => cardArt(this.#table, kind)),
      hunted: figure.id === adventure.taunter,
    });
    const acting = this.#scene?.prompts.some(({ kind }) => kind === "act" || kind.endsWith("_strike"));
    keyed(
      this.layers.figures,
      figures.toSorted((a, b) => this.standing(adventure, a).y - this.standing(adventure, b).y),
      {
        key: ({ id }) => id,
        stamp: (figure) => [{ ...figure, square: null }, how(figure), acting],
        place: (figure) => this.standing(adventure, figure),
        draw: (figure) => {
          const node = target(
            miniature(figure, how(figure)),
            { figure: figure.id },
            {
              name: this.#table.t("table.menu_title", { who: figure.name, left: lifeLeft(figure), of: lifeOf(figure) }),
              menu: acting,
            },
          );
          return tip(node, () => this.#scene && figureTip(this.#table, this.#scene, figure.id));
        },
        inPlace: true,
      },
    );
    const from = active?.square && centre(active.square);
    for (const figure of figures) {
      const { x, y } = this.standing(adventure, figure);
      // Menus and tooltips open away from the attacker, so that the line of sight stays in view.
      const sides = from && `${x < from.x ? "left" : "right"} ${y > from.y ? "below" : "above"}`;
      this.holder(figure.id)?.setAttribute("data-sides", sides || "right above below");
    }
    /** @param {Figure} figure */
    const underAHat = (figure) => {
      const { x, y } = this.standing(adventure, figure);
      return figures.map((other) => this.standing(adventure, other)).some((at) => at.x === x && at.y === y + SQUARE);
    };
    keyed(this.layers.bars, figures.filter(underAHat), {
      key: ({ id, square }) => `${id} ${square}`,
      place: (figure) => this.standing(adventure, figure),
      draw: lifeBar,
    });
  }

  /**
   * The camera moves only when there is something new to look at, so that it never fights the reader's hand.
   * @type {(adventure: Adventure, offers: Offer[]) => void}
   */
  #follow = (adventure, offers) => {
    const { tile } = this.ghost;
    const tiles = tile ? [...adventure.tiles, tile] : adventure.tiles;
    const figure = activeFigure(adventure) ?? figureWith(adventure, offers[0]?.target?.figure);
    const squares = adventure.turn ? [] : offers.flatMap((offer) => spotOf(offer) ?? []);
    const someone = adventure.characters.find(({ square }) => square);
    const seen = figure?.square ? figure : !this.#followed && someone;
    const focus = tile
      ? { x: (tile.x + tile.width / 2) * SQUARE, y: (tile.y + tile.height / 2) * SQUARE }
      : squares.length
        ? middle(squares.map(centre))
        : seen
          ? this.standing(adventure, seen)
          : undefined;
    const bounds = boundsOf(tiles, SQUARE * 1.1);
    const subject = JSON.stringify([bounds, focus]);
    if (subject === this.#followed) return;
    this.#followed = subject;
    this.viewport.frame(bounds, focus);
    if (focus) this.viewport.reveal(focus, SQUARE * 1.5);
  };
}
