/** The locations, with their decks and whoever stands there. */

import { classes, html, set } from "../../board/dom.js";
import { holderOf, keyed } from "../../board/keyed.js";
import { entry } from "../../board/printed.js";
import { NARROW } from "../../board/stage.js";
import { target } from "../../board/target.js";
import { explain, tip } from "../../board/tooltip.js";
import { cardThumb, locationFace, makeUp, prose } from "./cards.js";
import { cardOf, heroesOf, heroName, shownSeat, toClose } from "./lookup.js";
import { counted, portrait, scenery, sign } from "./pictures.js";

/** @import { Hero, Place, Scene, Table, View } from "./types.js" */

/** @type {(view: View) => boolean} A later exploration costs a card, which a menu shows first. */
const isFree = ({ turn }) => !turn?.explored || turn.again;

export class Chart {
  element = html("div", { class: "ss-chart" });
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { view } = scene;
    const count = view.locations.length;
    const before = this.#table.quiet() ? null : this.#tokenPlaces();
    const narrowColumns = count <= 4 ? 2 : count <= 9 ? 3 : 4;
    set(this.element, {
      "--columns": count <= 4 ? count : Math.ceil(count / 2),
      "--narrow-columns": narrowColumns,
      "--narrow-rows": Math.ceil(count / narrowColumns),
      "data-rows": count <= 4 ? 1 : 2,
    });
    const mine = view.heroes[shownSeat(scene)]?.location;
    /** @param {Place} place */
    const visitors = (place) => heroesOf(view).filter((hero) => hero.location === place.id);
    keyed(this.element, view.locations, {
      key: (place) => place.id,
      stamp: (place) => [
        place,
        visitors(place).map(({ seat }) => [seat, seat === view.turn?.seat]),
        place.id === mine,
        place.id === mine && isFree(view),
        place.id === view.ship.anchor,
        NARROW.matches,
      ],
      draw: (place) => this.#location(view, place, visitors(place), place.id === mine),
    });
    if (before) this.#glide(before);
  }

  /** @param {string} location */
  tile(location) {
    return holderOf(this.element, location);
  }

  /** @type {(view: View, place: Place, visitors: Hero[], mine: boolean) => HTMLElement} */
  #location(view, place, visitors, mine) {
    const table = this.#table;
    const { t } = table;
    const printed = entry(table, "locations", place.id);
    const state = place.closed ? "closed" : place.guarded ? "guarded" : null;
    const closing = toClose(table, view, place.id);
    const wordy = [...printed.here, closing].join().length > 170;
    const active = visitors.some(({ seat }) => seat === view.turn?.seat);
    const node = html(
      "div",
      { class: classes("ss-location", state, active && "active"), "data-location": place.id },
      html(
        "header",
        {},
        html("h3", {}, printed.name),
        place.id === view.ship.anchor && counted("anchor", null, t("table.location.anchor")),
        place.suspect && set(counted("villain", "?", t("table.location.suspect")), { "data-suspect": true }),
      ),
      html(
        "div",
        { class: "ss-view" },
        scenery(printed),
        state && html("span", { class: "ss-seal" }, sign("close"), html("span", {}, t(`table.location.${state}`))),
        html(
          "div",
          { class: "ss-visitors" },
          visitors.map((hero) => this.#token(view, hero)),
        ),
        html("div", { class: "ss-stack" }, this.#seen(place), place.count > 0 && this.#deck(place, isFree(view))),
      ),
      html(
        "div",
        { class: classes("ss-powers", wordy && "wordy") },
        place.faceup.length > 0 &&
          html(
            "p",
            { class: "ss-faceup" },
            t("table.location.in_the_way", { names: place.faceup.map((card) => cardOf(table, card).name) }),
          ),
        prose(place.closed ? printed.when_closed : printed.here),
        !place.closed && html("p", { class: "ss-closing" }, sign("close"), html("span", {}, closing)),
      ),
      !place.closed && makeUp(table, printed),
    );
    tip(node, () => locationFace(table, place.id));
    return target(node, { location: place.id }, { name: printed.name, menu: mine || NARROW.matches });
  }

  /** @type {(place: Place, free: boolean) => HTMLElement} */
  #deck(place, free) {
    const { t } = this.#table;
    const name = t("table.location.deck", { location: place.id, count: place.count });
    const node = html("div", { class: "ss-deck", "--depth": Math.ceil(place.count / 3) }, html("b", {}, place.count));
    return target(tip(node, name), { deck: place.id }, { name, menu: !free || NARROW.matches });
  }

  /** @param {Place} place */
  #seen({ faceup, known }) {
    const table = this.#table;
    /** @type {(card: string, label: string, badge: import("../../board/dom.js").Child) => HTMLElement} */
    const seen = (card, label, badge) =>
      html(
        "span",
        { class: "ss-seen" },
        cardThumb(table, card),
        tip(html("i", { role: "img", "aria-label": label }, badge), label),
      );
    return [
      faceup.map((card) => seen(card, table.t("table.location.faceup"), "!")),
      known.slice(0, 3).map(({ at, card }) => seen(card, table.t("table.known", { rank: at + 1 }), at + 1)),
    ];
  }

  /** @type {(view: View, hero: Hero) => HTMLElement} */
  #token(view, { seat, character }) {
    const name = heroName(this.#table, view, seat);
    const node = html(
      "span",
      { class: classes("ss-visitor", seat === view.turn?.seat && "active"), "data-token": seat },
      portrait(character, seat),
      html("span", { class: "unseen" }, name),
    );
    return target(
      tip(node, () => explain(name, this.#table.seatName(seat))),
      { hero: seat },
      { name },
    );
  }

  #tokenPlaces() {
    const tokens = /** @type {HTMLElement[]} */ ([...this.element.querySelectorAll("[data-token]")]);
    return new Map(
      tokens.map((node) => [
        node.dataset.token,
        { node, at: node.getBoundingClientRect(), location: node.closest("[data-key]") },
      ]),
    );
  }

  /**
   * A token that has changed location sails there.
   * @param {Map<string | undefined, {at: DOMRect, location: Element | null}>} before
   */
  #glide(before) {
    for (const [seat, { node, at, location }] of this.#tokenPlaces()) {
      const from = before.get(seat);
      if (!from || from.location === location) continue;
      const translate = [`${from.at.x - at.x}px ${from.at.y - at.y}px`, "0 0"];
      node.animate({ translate }, { duration: 450, easing: "ease-in-out" });
    }
  }
}
