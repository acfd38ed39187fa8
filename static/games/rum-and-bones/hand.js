/** The Tide cards: one's own hand, teammates' hands, the backs of the enemy's, and both sides' piles. */

import { classes, html, set } from "../../board/dom.js";
import { keyed } from "../../board/keyed.js";
import { entry } from "../../board/printed.js";
import { target } from "../../board/target.js";
import { tip } from "../../board/tooltip.js";
import { COLOURS } from "./art/paint.js";
import { CARDS, EMBLEMS, HAT, TENTACLE } from "./art/things.js";
import { tideCard } from "./cards.js";
import { nearSide, secretsOf } from "./lookup.js";
import { companies, piles } from "./pages.js";
import { counted, thing } from "./pictures.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Hand, Scene, Table, View } from "./types.js" */

export class Hands {
  #far = html("div", { class: "rb-piles far" });
  #near = html("div", { class: "rb-piles near" });
  #cards = html("div", { class: "rb-hand" });
  /** @type {View | undefined} */
  #view;
  #side = 0;
  #table;
  #selection;

  /**
   * @param {Table} table
   * @param {Selection} selection
   */
  constructor(table, selection) {
    this.#table = table;
    this.#selection = selection;
    const onclick = () => this.#view && table.dialog(table.t("table.heroes"), companies(table, this.#view, this.#side));
    const heroes = html(
      "button",
      { class: "rb-pile rb-all-heroes", type: "button", onclick },
      counted(HAT, table.t("table.heroes")),
    );
    const attributes = { class: "rb-tides", "aria-label": table.t("step.8") };
    this.element = html("section", attributes, this.#far, this.#cards, this.#near, heroes);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const near = nearSide(scene);
    const hands = secretsOf(scene)?.hands ?? [];
    this.#view = scene.view;
    this.#side = near;
    this.#drawPiles(this.#far, scene.view, 1 - near, true);
    this.#drawPiles(this.#near, scene.view, near, !hands.length);
    const cards = hands.flatMap(({ seat, cards }) =>
      cards.map((card) => {
        const own = seat === scene.seat;
        const tool = `card:${card.id}`;
        const plays = own && !card.spent ? this.#selection.offersOf(tool).map((offer) => offer.id) : [];
        return { ...card, seat, own, plays };
      }),
    );
    keyed(this.#cards, cards, { key: ({ id, copy }) => `${id}.${copy}`, draw: (card) => this.#card(card) });
    // Not redrawn, so that a card taken in hand keeps the keyboard's focus.
    for (const card of this.#cards.querySelectorAll("button")) {
      set(card, { "aria-pressed": card.dataset.focus === this.#selection.tool });
    }
    const holdsNone = hands.length > 0 && scene.view.step > 0 && !cards.length;
    this.#cards.dataset.empty = holdsNone ? this.#table.t("table.hand.empty") : "";
  }

  /** @param {Hand["cards"][number] & {seat: number, own: boolean, plays: string[]}} card */
  #card({ id, copy, seat, own, plays, spent }) {
    const table = this.#table;
    const { name } = entry(table, "cards", id);
    const remark = own ? spent && table.t("table.hand.spent") : table.seatName(seat);
    const node = plays.length
      ? html("button", { class: "rb-held playable", ...this.#selection.button(`card:${id}`), "aria-description": name })
      : target(html("div", { class: classes("rb-held", !own && "theirs") }), { card: id, copy }, { name });
    node.append(tideCard(table, id), remark ? html("span", { class: own ? "rb-spent" : "rb-holder" }, remark) : "");
    node.dataset.card = id;
    return tip(node, () => tideCard(table, id));
  }

  /** @type {(box: HTMLElement, view: View, index: number, faceDown: boolean) => void} */
  #drawPiles = (box, view, index, faceDown) => {
    const table = this.#table;
    const { hands, deck, discards, symbols } = view.sides[index];
    const held = hands.reduce((sum, hand) => sum + hand.size, 0);
    const counts = { side: index, held, deck, discards: discards.length, symbols };
    const onclick = () => table.dialog(table.t("table.piles.title", counts), piles(table, this.#view ?? view, index));
    /** @type {() => Child} */
    const backs = () => Array.from({ length: held }, () => html("span", { class: "rb-back" }, thing(EMBLEMS[index])));
    const label = table.t("table.piles", counts);
    keyed(box, [{ ...counts, faceDown, label }], {
      key: () => index,
      inPlace: true,
      draw: () =>
        tip(
          html(
            "button",
            { class: "rb-pile", type: "button", "--side": COLOURS[index], "aria-description": label, onclick },
            faceDown && html("span", { class: "rb-backs" }, backs()),
            html("span", { class: "rb-pile-name" }, table.t(`side.${index}`)),
            counted(CARDS, deck),
            counted(TENTACLE, symbols),
          ),
          label,
        ),
    });
  };
}
