/** The drawn Tortuga: five places, the ship at anchor, and each pirate's token. */

import { art, classes, fill, html, svg } from "../../../board/dom.js";
import { floatText } from "../../../board/effects.js";
import { keyed } from "../../../board/keyed.js";
import { numeral, placed, seatColour } from "../../../board/marks.js";
import { target } from "../../../board/target.js";
import { tip } from "../../../board/tooltip.js";
import { figureArt, portrait } from "../pictures.js";
import { ANCHORAGE, BACKDROP, HEIGHT, PLACES, QUAY, shipArt, WIDTH } from "./art/town.js";
import { wareArt } from "./art/wares.js";
import { dice } from "./parts.js";

/** @import { Table } from "../types.js" */
/** @import { Port, Stay, Throw, Visit } from "./types.js" */

const STRIDE = 30;
const LABELS = QUAY + 62;

/** @type {(port: Port, stay: Stay) => {x: number, y: number}} */
function spotOf({ stays }, stay) {
  const together = stays.filter(({ place, aboard }) => place === stay.place && aboard === stay.aboard);
  const offset = (together.findIndex(({ seat }) => seat === stay.seat) - (together.length - 1) / 2) * STRIDE;
  if (stay.place) return { x: PLACES[stay.place].x + offset, y: QUAY - 10 };
  return { x: ANCHORAGE.x + offset * 0.85, y: ANCHORAGE.y - 44 };
}

export class Town {
  #places = svg("g");
  #tokens = svg("g", { class: "st-tokens" });
  #effects = svg("g");
  #roll = html("div", { class: "st-town-roll" });
  #table;
  #browse;

  /**
   * @param {Table} table
   * @param {(place: string) => void} browse Show a place's page, without going there.
   */
  constructor(table, browse) {
    this.#table = table;
    this.#browse = browse;
    const frame = {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      preserveAspectRatio: "xMidYMax slice",
      role: "group",
      "aria-label": table.t("table.port.town"),
    };
    const drawing = svg(
      "svg",
      { ...frame, class: "st-town-view" },
      art(BACKDROP),
      this.#places,
      this.#tokens,
      this.#effects,
    );
    this.element = html("div", { class: "st-town" }, drawing, this.#roll);
  }

  /**
   * @param {Visit} visit
   * @param {string} page The page on the desk.
   */
  draw({ view, port, ship, offers }, page) {
    const walks = new Map(offers.filter(({ verb }) => verb === "go").map(({ params }) => [params.place, params.time]));
    keyed(this.#places, ["ship", ...Object.keys(PLACES)], {
      key: (place) => place,
      stamp: (place) => [ship.type, walks.get(place), place === page],
      draw: (place) =>
        place === "ship" ? this.#ship(ship.type) : this.#place(place, walks.get(place), place === page),
    });
    keyed(this.#tokens, port.stays, {
      key: ({ seat }) => seat,
      stamp: ({ seat }) => [view.registres[seat].type, port.active.includes(seat)],
      place: (stay) => ({ ...spotOf(port, stay), scale: stay.place ? 0.52 : 0.42 }),
      draw: ({ seat }) => {
        const { name, type } = view.registres[seat];
        const token = svg(
          "g",
          { class: classes("st-token", port.active.includes(seat) && "active"), role: "img", "aria-label": name },
          svg("ellipse", { cy: 66, rx: 38, ry: 13, "--seat": seatColour(seat) }),
          art(figureArt(type ?? "")),
        );
        return tip(token, name);
      },
    });
  }

  /** @type {(place: string, walk: number | undefined, open: boolean) => SVGElement} */
  #place(place, walk, open) {
    const { t } = this.#table;
    const { x, height, art: drawing } = PLACES[place];
    const node = svg(
      "g",
      {
        class: classes("st-site", open && "open"),
        transform: `translate(${x} ${QUAY})`,
        "data-place": place,
        onclick: () => walk === undefined && this.#browse(place),
      },
      svg("rect", { class: "halo", x: -75, y: -height - 8, width: 150, height: height + 90, rx: 12 }),
      art(drawing),
      plaque(t(`port_place.${place}`)),
      walk !== undefined && [placed(wareArt("time"), 44, -height + 12, 0.42), numeral(walk, 62, -height + 13, 22)],
    );
    return target(node, { place }, { name: t(`place.${place}`) });
  }

  /** @param {string} type */
  #ship(type) {
    /** @type {SVGElement} */
    const node = svg(
      "g",
      {
        class: "st-site",
        transform: `translate(${ANCHORAGE.x} ${QUAY})`,
        "data-place": "ship",
        onclick: () => node.classList.contains("legal") || this.#browse("ship"),
      },
      svg("rect", { class: "halo", x: -82, y: -158, width: 168, height: 240, rx: 12 }),
      svg("g", { transform: `translate(0 ${ANCHORAGE.y - QUAY})` }, art(shipArt(type))),
      plaque(this.#table.t(`ship.${type}`)),
    );
    return target(node, { place: "ship" }, { name: this.#table.t(`ship.${type}`), menu: true });
  }

  /** @type {(port: Port, seat: number, text: string, good: boolean) => void} */
  float(port, seat, text, good) {
    const stay = port.stays.find((one) => one.seat === seat);
    if (!stay) return;
    const { x, y } = spotOf(port, stay);
    floatText(this.#effects, { x, y: y - 40 }, text, { colour: good ? "#ffe28a" : "#ffb0a0", size: 20 });
  }

  /** @type {(type: string, seat: number, thrown: Throw) => void} */
  showRoll(type, seat, thrown) {
    fill(this.#roll, portrait(type, { ring: seatColour(seat) }), dice(this.#table, thrown, true));
  }

  clearRoll() {
    fill(this.#roll);
  }
}

/** @param {string} name */
function plaque(name) {
  return svg(
    "g",
    { class: "st-plaque", transform: `translate(0 ${LABELS - QUAY})` },
    svg("rect", { x: -66, y: -17, width: 132, height: 32, rx: 6 }),
    svg("text", { y: 6 }, name),
  );
}
