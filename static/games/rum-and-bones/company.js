/** The side panel: both sides' five heroes, and the card of the one who matters now. */

import { classes, html } from "../../board/dom.js";
import { keyed } from "../../board/keyed.js";
import { target } from "../../board/target.js";
import { tip } from "../../board/tooltip.js";
import { COLOURS, skull } from "./art/paint.js";
import { COIN, HEART, SPLASH } from "./art/things.js";
import { heroCard } from "./cards.js";
import { cardOf, factionOf, heroOf, hpLeft, nearSide, sideOf } from "./lookup.js";
import { counted, likeness, thing } from "./pictures.js";

/** @import { Selection } from "./selection.js" */
/** @import { Hero, Scene, Table, View } from "./types.js" */

export class Company {
  /** The hero whose card stays open between activations. */
  #latest = "";
  #table;
  #selection;

  /**
   * @param {Table} table
   * @param {Selection} selection
   */
  constructor(table, selection) {
    this.#table = table;
    this.#selection = selection;
  }

  /** @param {Scene} scene */
  draw(scene) {
    const table = this.#table;
    const { view } = scene;
    const near = nearSide(scene);
    const [kind, chosen] = this.#selection.tool?.split(":") ?? [];
    this.#latest = (kind === "hero" ? chosen : view.activation?.hero) ?? this.#latest;
    const shown = (this.#latest && heroOf(view, this.#latest)) || view.sides[near].heroes[0];
    /** @param {number} side */
    const row = (side) => ({
      key: `side-${side}`,
      stamp: [view.sides[side].heroes, view.activation?.hero],
      draw: () => this.#row(view, side),
    });
    const card = { key: "card", stamp: shown, draw: () => heroCard(table, cardOf(table, shown.id), shown) };
    keyed(table.side, shown ? [row(1 - near), row(near), card] : [], {
      key: (part) => part.key,
      stamp: (part) => part.stamp,
      inPlace: true,
      draw: (part) => part.draw(),
    });
  }

  /** @type {(view: View, side: number) => HTMLElement} */
  #row = (view, side) => {
    const { name } = factionOf(this.#table, side);
    const heroes = view.sides[side].heroes.map((hero) => this.#berth(view, hero));
    return html("section", { class: "rb-company", "--side": COLOURS[side] }, html("h2", {}, name), heroes);
  };

  /** @type {(view: View, hero: Hero) => HTMLElement} */
  #berth = (view, hero) => {
    const table = this.#table;
    const card = cardOf(table, hero.id);
    const fate = hero.death_token
      ? thing(skull(), `rb-fate ${hero.death_token}`)
      : hero.status === "overboard" && thing(SPLASH, "rb-fate");
    const inTeam = view.sides[sideOf(hero.id)].seats.length > 1;
    const player = inTeam && hero.zone && hero.seat !== null && table.seatName(hero.seat);
    const node = html(
      "div",
      { class: classes("rb-berth", hero.status, view.activation?.hero === hero.id && "acting") },
      likeness(card),
      fate,
      html("span", { class: "rb-figures" }, counted(HEART, hpLeft(hero)), counted(COIN, hero.coins)),
      html("small", {}, player || table.t(`table.status.${hero.status}`)),
    );
    return tip(target(node, { hero: hero.id }, { name: card.short_name }), () => heroCard(table, card, hero));
  };
}
