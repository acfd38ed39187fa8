/** Placing a room: the legal cells glow, a ghost of the tile turns in one of them, and a click on it confirms. */

import { art, fill, html, set, svg } from "../../board/dom.js";
import { icon } from "../../board/icons.js";
import { entry } from "../../board/printed.js";
import { target } from "../../board/target.js";
import { BOATS } from "./art/deck.js";
import { centre } from "./geometry.js";
import { roomArt } from "./room.js";

/** @import { Offer, Point, Scene, Table } from "./types.js" */

const CELL_OUTLINE = { x: -92, y: -92, width: 184, height: 184, rx: 10 };

export class Placing {
  layer = svg("g");
  /** @type {Offer | undefined} The placement that the ghost shows. */
  ghost;
  /** @type {Offer[]} */
  #offers = [];
  #hinted = "";
  #drawn = "";
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** The cells on offer, which the board must make room for. */
  get cells() {
    return this.#offers.map(({ params }) => /** @type {Point} */ (params));
  }

  /** @param {Scene} scene */
  draw({ view, offers, hinted }) {
    this.#offers = offers.filter(({ verb }) => verb === "place" || verb === "dinghy");
    const places = this.#offers.filter(({ verb }) => verb === "place");
    const [hint = ""] = hinted;
    const kept = this.ghost?.prompt.id === places[0]?.prompt.id ? this.ghost?.id : undefined;
    const wanted = hint && hint !== this.#hinted ? hint : kept;
    this.#hinted = hint;
    this.ghost = places.find(({ id }) => id === wanted) ?? nearestTo(view.exits[0], places);

    const stamp = JSON.stringify([this.#offers[0]?.prompt.id, this.ghost?.id]);
    if (stamp === this.#drawn) return;
    this.#drawn = stamp;
    const hadFocus = this.layer.contains(document.activeElement);
    const firsts = places.filter((offer) => this.#at(offer)[0] === offer && !this.#at(this.ghost).includes(offer));
    const ghost = this.ghost && view.tile ? this.#ghost(this.ghost, view.tile) : null;
    const moorings = this.#offers.filter(({ verb }) => verb === "dinghy").map(mooring);
    fill(this.layer, moorings, firsts.map(this.#cell), ghost);
    if (hadFocus) ghost?.[0]?.focus({ preventScroll: true });
  }

  /** Turn the ghost to its next legal rotation. */
  turn() {
    const here = this.#at(this.ghost);
    if (this.ghost) this.#move(here[(here.indexOf(this.ghost) + 1) % here.length]);
  }

  /** The same choices as buttons, for the prompt bar. */
  controls() {
    const { ghost } = this;
    if (!ghost) return null;
    const { t, pick } = this.#table;
    const cells = this.#offers.filter((offer) => this.#at(offer)[0] === offer);
    const next = cells[(cells.indexOf(this.#at(ghost)[0]) + 1) % cells.length];
    /** @type {(name: string, picture: Node, onclick: () => void, more: Record<string, any>) => HTMLElement} */
    const control = (name, picture, onclick, more) =>
      set(html("button", { class: "offer", "data-focus": name, onclick }, picture, t(`table.place.${name}`)), more);
    return [
      control("elsewhere", icon("fit"), () => this.#move(next), { hidden: cells.length < 2 }),
      control("turn", icon("turn"), () => this.turn(), { hidden: this.#at(ghost).length < 2 }),
      control("confirm", icon("check"), () => pick(ghost), { class: "offer primary" }),
      cells.length > 1 && html("span", { class: "aside-text dm-wide" }, t("table.place.how")),
    ];
  }

  /** @param {Offer | undefined} offer */
  #at(offer) {
    return this.#offers.filter(({ params }) => params.room === offer?.params.room);
  }

  /** @param {Offer} offer */
  #move(offer) {
    this.ghost = offer;
    this.#table.redraw();
  }

  #cell = (/** @type {Offer} */ offer) => {
    const move = () => this.#move(offer);
    return svg(
      "g",
      {
        class: "dm-cell",
        transform: translate(offer),
        "data-cell": offer.params.room,
        onclick: (event) => {
          event.stopPropagation();
          move();
        },
      },
      svg("rect", CELL_OUTLINE),
      svg("path", { d: "M-20 0h40M0-20v40" }),
    );
  };

  /** @type {(offer: Offer, tile: string) => (SVGElement | null)[]} */
  #ghost(offer, tile) {
    const { doors, keg_door: door, room: cell } = offer.params;
    const { colour, fire, keg } = entry(this.#table, "tiles", tile);
    const room = { place: tile, doors, colour, fire, keg: keg && { fire: keg.fire, door }, deckhands: 0 };
    const ghost = svg(
      "g",
      { class: "dm-ghost", transform: translate(offer), tabindex: 0 },
      roomArt(this.#table, room),
      svg("rect", { class: "halo", x: -103, y: -103, width: 206, height: 206, rx: 6 }),
      knob("confirm", this.#at(offer).length > 1 ? 36 : 0, "M-13 1l9 9 17-19"),
    );
    const turner = svg(
      "g",
      { transform: translate(offer), "data-turn": true, onclick: () => this.turn() },
      knob("turn", -36, "M14 2A14 14 0 1 1 8-11M11-20v10H1"),
    );
    return [target(ghost, { cell }), this.#at(offer).length > 1 ? turner : null];
  }
}

/**
 * Where the ghost starts: a newcomer often takes what is proposed, and far rooms make long hauls.
 * @param {Point} boat
 * @param {Offer[]} places
 */
function nearestTo(boat, places) {
  const distance = (/** @type {Offer} */ { params }) => Math.abs(params.x - boat.x) + Math.abs(params.y - boat.y);
  return places.toSorted((a, b) => distance(a) - distance(b)).at(0);
}

/** @param {Offer} offer */
function translate({ params }) {
  const { x, y } = centre(/** @type {Point} */ (params));
  return `translate(${x} ${y})`;
}

/** @type {(name: string, x: number, d: string) => SVGElement} */
const knob = (name, x, d) =>
  svg("g", { class: `dm-knob ${name}`, transform: `translate(${x} 2)` }, svg("circle", { r: 30 }), svg("path", { d }));

/** @param {Offer} offer */
const mooring = (offer) =>
  target(
    svg(
      "g",
      { transform: translate(offer) },
      art(BOATS.dinghy, { opacity: 0.6 }),
      svg("rect", { class: "halo", ...CELL_OUTLINE }),
    ),
    offer.target ?? {},
  );
