/** The chart: the ship and her wake, sails, marked islands, the squares within reach, and the guns' range. */

import { art, fill, html, set, svg } from "../../../board/dom.js";
import { animate, flash, floatText } from "../../../board/effects.js";
import { holderOf, keyed } from "../../../board/keyed.js";
import { numeral, placed } from "../../../board/marks.js";
import { entry } from "../../../board/printed.js";
import { target } from "../../../board/target.js";
import { explain, tip } from "../../../board/tooltip.js";
import { Viewport } from "../../../board/viewport.js";
import { seaArt, vesselArt } from "./pictures.js";
import { ANCHOR, CELL, CROSS, centre, island, MARGIN, SIDE, shoal, waters } from "./waters.js";

/** @import { Marker, Offer, Sight, Square, Table, Voyage, Words } from "./types.js" */

const SPAN = CELL * SIDE;
/** With more room around it on a phone, where buttons lie over its corners. @param {number} room */
const bounds = (room) => ({ x: -room, y: -room, width: SPAN + 2 * room, height: SPAN + 2 * room });
/** Squares from the ship that a phone shows. */
const IN_SIGHT = 3;
const SQUARE = { x: -CELL / 2 + 2, y: -CELL / 2 + 2, width: CELL - 4, height: CELL - 4, rx: 9 };
/** @type {Record<string, string>} */
const STANCE_SIGNS = { passive: "disengage", neutral: "anchor", hostile: "melee" };

/** @param {Square[]} squares */
const through = (squares) => squares.map((square) => Object.values(centre(square)).join(",")).join(" ");

/** @type {(words: Words, marker: Marker) => import("../../../board/dom.js").Child} */
export function enemySheet(words, { kind, stance, impacts, parties }) {
  const { t } = words;
  if (!kind) return explain(t("table.sea.unknown"), t("table.sea.unknown.help"));
  const sheet = entry(words, "sea_enemies", kind);
  return explain(
    sheet.name,
    html("i", {}, sheet.flavour),
    t(`table.sea.stance.${stance}`),
    t("table.sea.enemy", { ...sheet, impacts, parties }),
    t("table.sea.prize", sheet),
  );
}

/** An arrow from the ship to each island that may be the goal, for a screen that shows only part of the chart. @type {(voyage: Voyage, here: Square) => SVGElement[]} */
function bearings({ chart, marked, ruled_out, goal }, here) {
  const { x, y } = centre(here);
  return (goal ? [goal] : marked.filter((id) => !ruled_out.includes(id))).flatMap((id) => {
    const squares = chart.islands[id];
    const [dx, dy] = squares[Math.floor(squares.length / 2)].map((coordinate, axis) => coordinate - here[axis]);
    const transform = `translate(${x} ${y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
    return Math.hypot(dx, dy) > IN_SIGHT ? svg("path", { d: "M46-13L72 0 46 13l6-13z", transform }) : [];
  });
}

export class Chart {
  #table;
  #layers = {
    waters: svg("g"),
    shoals: svg("g"),
    wake: svg("g", { class: "sea-passive" }),
    islands: svg("g"),
    weather: svg("rect", { class: "sea-passive sea-weather", width: SPAN, height: SPAN }),
    reach: svg("g"),
    course: svg("g", { class: "sea-passive" }),
    ships: svg("g"),
    bearings: svg("g", { class: "sea-passive sea-bearings" }),
    names: svg("g", { class: "sea-passive" }),
    effects: svg("g"),
  };
  #bounds;
  #drawn = "";
  /** @type {Square} */
  #here = [0, 0];

  /** @param {Table} table @param {boolean} narrow */
  constructor(table, narrow) {
    this.#table = table;
    this.#bounds = bounds(MARGIN + (narrow ? 50 : 8));
    this.viewport = new Viewport(table, { smallest: narrow ? 0.6 : 0, largest: 1 });
    this.viewport.world.append(...Object.values(this.#layers));
  }

  /** @param {Sight} sight */
  draw({ voyage, offers }) {
    const layers = this.#layers;
    const here = voyage.wake.at(-1) ?? voyage.home;
    if (this.#drawn !== String([voyage.tiles, voyage.home])) {
      this.#drawn = String([voyage.tiles, voyage.home]);
      fill(layers.waters, waters(voyage));
      fill(
        layers.shoals,
        voyage.chart.shoals.map((square) => tip(shoal(square), this.#table.t("table.sea.shoal"))),
      );
    }
    set(layers.weather, { "data-weather": voyage.weather });
    fill(layers.wake, svg("polyline", { class: "sea-wake", points: through(voyage.wake) }), this.#range(voyage, here));
    fill(layers.course);
    this.#drawIslands(voyage);
    keyed(
      layers.reach,
      offers.filter(({ verb }) => verb === "sea_sail"),
      {
        key: ({ id }) => id,
        stamp: ({ params }) => params,
        draw: (offer) => this.#reach(offer),
      },
    );
    this.#drawShips(voyage, here);
    fill(layers.bearings, bearings(voyage, here));
    this.viewport.frame(this.#bounds, centre(here));
    this.#here = here;
  }

  /** @param {Voyage} voyage @param {Square} here */
  #range({ stage, successes, fired, gun_range }, here) {
    if (stage !== "sailing" || fired || !("guns" in successes)) return null;
    const [from, to] = [-gun_range, gun_range + 1].map((by) =>
      here.map((coordinate) => Math.min(SIDE, Math.max(0, coordinate + by)) * CELL),
    );
    return svg("rect", {
      class: "sea-range",
      x: from[0],
      y: from[1],
      width: to[0] - from[0],
      height: to[1] - from[1],
      rx: 12,
    });
  }

  /** @param {Offer} offer */
  #reach({ label, params: { to, path, shoals } }) {
    const { x, y } = centre(to);
    const show = () =>
      fill(this.#layers.course, svg("polyline", { class: "sea-course", points: through([this.#here, ...path]) }));
    const node = svg(
      "g",
      {
        class: "sea-reach",
        transform: `translate(${x} ${y})`,
        onpointerenter: show,
        onpointerleave: () => fill(this.#layers.course),
      },
      svg("rect", { class: "halo", ...SQUARE }),
      shoals > 0 && [placed(seaArt("impact"), -6, 0, 0.55), numeral(shoals, 16, 12, 24, "#ffb4a0")],
    );
    tip(node, () => this.#table.say(label));
    return target(node, { square: to }, { menu: shoals > 0 });
  }

  /** @param {Voyage} voyage */
  #drawIslands({ chart, marked, ruled_out, visited, goal }) {
    const { t } = this.#table;
    const islands = Object.entries(chart.islands).map(([id, squares]) => {
      const hope = id === goal ? "goal" : ruled_out.includes(id) ? "wrong" : marked.includes(id) ? "marked" : "plain";
      const name = t(`island.${id}`).replace(/^./, (first) => first.toUpperCase());
      return { id, squares, hope, name, visited: visited.includes(id) };
    });
    keyed(this.#layers.islands, islands, {
      key: ({ id }) => id,
      draw: ({ id, squares, hope, name, visited }) => {
        const halos = squares
          .map(centre)
          .map(({ x, y }) => svg("rect", { ...SQUARE, class: "halo", x: x + SQUARE.x, y: y + SQUARE.y }));
        const { x, y } = centre(squares[Math.floor(squares.length / 2)]);
        const node = svg(
          "g",
          { "data-hope": hope },
          island(squares),
          hope === "goal" && svg("circle", { class: "sea-goal", cx: x, cy: y, r: 38 }),
          (hope === "goal" || hope === "marked") && placed(CROSS, x, y, hope === "goal" ? 1.3 : 1.1),
          hope === "marked" && numeral("?", x + 30, y - 22, 44, "#ffe07a"),
          visited && placed(ANCHOR, x, y, 0.6),
          halos,
        );
        const help = () => explain(name, t(`table.sea.island.${hope}`), visited && t("sea.barred.visited"));
        return tip(target(node, { island: id }, { name, menu: hope === "plain" || hope === "wrong" }), help);
      },
    });
    keyed(
      this.#layers.names,
      islands.filter(({ hope }) => hope !== "plain"),
      {
        key: ({ id }) => id,
        draw: ({ squares, hope, name }) => {
          const points = squares.map(centre);
          const x = points.reduce((sum, point) => sum + point.x, 0) / points.length;
          const y = Math.max(...points.map((point) => point.y)) + 54;
          const room = name.length * 6.5;
          return svg(
            "text",
            { class: `outlined sea-name ${hope}`, x: Math.min(SPAN - room, Math.max(room, x)), y },
            name,
          );
        },
      },
    );
  }

  /** @param {Voyage} voyage @param {Square} here */
  #drawShips({ markers, ship, wake, home }, here) {
    const table = this.#table;
    const turn = wake.findLast(([x]) => x !== here[0]);
    const west = turn ? turn[0] > here[0] : home[0] > 0;
    /** @type {(Marker & {west: boolean})[]} */
    const ships = [
      ...markers.map((marker) => ({ ...marker, west: marker.square[0] > here[0] !== (marker.stance === "passive") })),
      { id: "us", square: here, kind: ship.type, west },
    ];
    keyed(this.#layers.ships, ships, {
      key: ({ id }) => id,
      stamp: ({ square, ...rest }) => rest,
      place: ({ square }) => centre(square),
      draw: (marker) => {
        const scale = marker.id === "us" ? 0.8 : 0.72;
        const drawing = art(vesselArt(table, marker.kind), {
          transform: `translate(0 -6) scale(${marker.west && marker.kind ? -scale : scale} ${scale})`,
        });
        if (marker.id !== "us") return this.#enemy(marker, drawing);
        const ring = svg("circle", { class: "sea-us", r: 41 });
        return svg(
          "g",
          { class: "sea-passive", role: "img", "aria-label": table.t("table.sea.our_ship") },
          ring,
          drawing,
        );
      },
    });
  }

  /** @param {Marker} marker @param {SVGElement} drawing */
  #enemy(marker, drawing) {
    const table = this.#table;
    const sheet = marker.kind && entry(table, "sea_enemies", marker.kind);
    const name = sheet ? sheet.name : table.t("table.sea.unknown");
    const planks = Array.from({ length: sheet ? sheet.hull : 0 }, (_, index) =>
      svg("rect", {
        class: index < sheet.hull - (marker.impacts ?? 0) ? "sea-plank" : "sea-plank lost",
        x: (index - sheet.hull / 2) * 9,
        y: 24,
        width: 9,
        height: 9,
      }),
    );
    const node = svg(
      "g",
      { "data-stance": marker.stance },
      svg("title", {}, name),
      svg("circle", { class: "sea-stance", r: 38 }),
      set(drawing, { class: "sea-passive" }),
      planks,
      marker.stance && placed(seaArt(marker.crippled ? "captured" : STANCE_SIGNS[marker.stance]), -31, -27, 0.5),
      svg("rect", { class: "halo", ...SQUARE }),
    );
    return tip(target(node, { marker: marker.id }, { name, menu: true }), () => enemySheet(table, marker));
  }

  /** @param {Square} square */
  show(square) {
    this.viewport.reveal(centre(square), 100);
  }

  /** @param {Square} square @param {string} sign */
  burst(square, sign) {
    flash(this.#layers.effects, centre(square), art(seaArt(sign)), "bursts");
  }

  /** @param {Square} square @param {string} text */
  say(square, text, colour = "#ffe07a") {
    floatText(this.#layers.effects, centre(square), text, { colour, size: 40 });
  }

  /** @param {Square} from @param {Square} to */
  shoot(from, to) {
    const [start, end] = [centre(from), centre(to)];
    const ball = svg("circle", { r: 8, fill: "#1c110a", stroke: "#ffb52e", "stroke-width": 3 });
    flash(this.#layers.effects, start, ball, "sea-flies");
    set(/** @type {SVGElement} */ (ball.parentNode), {
      "--dx": `${end.x - start.x}px`,
      "--dy": `${end.y - start.y}px`,
    });
    this.burst(from, "damage");
  }

  /** @param {string} id @param {string} animation */
  stir(id, animation) {
    animate(holderOf(this.#layers.ships, id)?.firstElementChild, animation);
  }
}
