/** Every character at a glance, in the side column or a row of the stage, and in full in a dialog. */

import { classes, html } from "../../board/dom.js";
import { keyed } from "../../board/keyed.js";
import { entry } from "../../board/printed.js";
import { target } from "../../board/target.js";
import { tip } from "../../board/tooltip.js";
import { cardChip, cardThumb, handCard } from "./cards.js";
import { heroesOf, heroName, sorted, tallied } from "./lookup.js";
import { counted, portrait, sign } from "./pictures.js";
import { characterSheet } from "./sheet.js";

/** @import { Hero, Scene, Table, View } from "./types.js" */

/** @type {(table: Table, hero: Hero) => HTMLElement} */
export function piles({ t }, hero) {
  /** @type {(icon: string, pile: string, count: number) => HTMLElement} */
  const pile = (icon, name, count) => counted(icon, count, t(`table.count.${name}`, { count, size: hero.hand_size }));
  return html(
    "span",
    { class: classes("ss-piles", hero.peril && "peril") },
    pile("deck", hero.peril ? "peril" : "deck", hero.deck),
    counted(
      "hand",
      `${hero.hand.length}/${hero.hand_size}`,
      t("table.count.hand", { count: hero.hand.length, size: hero.hand_size }),
    ),
    pile("discard", "discards", hero.discards.length),
    pile("bury", "buried", hero.buried.length),
  );
}

/** @type {(table: Table, view: View, seat: number) => void} */
export function openHero(table, view, seat) {
  const { t } = table;
  const hero = view.heroes[seat];
  /** @type {(name: string, icon: string, cards: string[]) => import("../../board/dom.js").Child} */
  const pile = (name, icon, cards) =>
    cards.length > 0 &&
    html(
      "section",
      {},
      html("h4", {}, sign(icon), t(`table.pile.${name}`)),
      html(
        "div",
        { class: "ss-chips" },
        tallied(cards).map(([card, copies]) => cardChip(table, card, copies)),
      ),
    );
  table.dialog(
    `${heroName(table, view, seat)} · ${table.seatName(seat)}`,
    html(
      "div",
      { class: "ss-belongings" },
      piles(table, hero),
      hero.peril && !hero.dead && html("p", { class: "ss-peril" }, sign("dead"), t("table.peril")),
      html(
        "div",
        { class: "ss-spread-hand" },
        sorted(table, hero.hand).map((card) => handCard(table, card)),
      ),
      pile("displayed", "display", hero.displayed),
      pile("discards", "discard", hero.discards.toReversed()),
      pile("buried", "bury", hero.buried.toReversed()),
      hero.known.length > 0 &&
        html(
          "section",
          {},
          html("h4", {}, sign("deck"), t("table.pile.known")),
          html(
            "ol",
            { class: "ss-chips" },
            hero.known.map(({ at, card }) => html("li", {}, `${at + 1}.`, cardChip(table, card))),
          ),
        ),
    ),
    view.sheets[seat].character && characterSheet(table, view.sheets[seat]),
  );
}

export class Party {
  /** The stage's row, for screens where the side column is a drawer. */
  row = html("div", { class: "ss-crew" });
  #column = html("div", { class: "ss-party" });
  #table;
  /** @type {View | undefined} */
  #view;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    table.side.append(this.#column);
  }

  /** @param {Scene} scene */
  draw({ view, waiting }) {
    this.#view = view;
    const heroes = heroesOf(view);
    this.row.dataset.size = this.#column.dataset.size = String(heroes.length);
    for (const parent of [this.row, this.#column])
      keyed(parent, heroes, {
        key: (hero) => hero.seat,
        stamp: (hero) => [
          hero,
          hero.seat === view.turn?.seat,
          waiting.includes(hero.seat),
          this.#table.seatName(hero.seat),
        ],
        draw: (hero) => this.#strip(view, hero, waiting.includes(hero.seat), parent === this.#column),
      });
  }

  /** @type {(view: View, hero: Hero, awaited: boolean, roomy: boolean) => HTMLElement} */
  #strip(view, hero, awaited, roomy) {
    const table = this.#table;
    const { seat, character, location, dead } = hero;
    const name = heroName(table, view, seat);
    const where = dead ? table.t("table.dead") : entry(table, "locations", location)?.name;
    /** @type {HTMLElement} */
    const opener = html(
      "button",
      {
        type: "button",
        "data-hero": seat,
        onclick: () => opener.matches(".legal") || openHero(table, this.#view ?? view, seat),
      },
      portrait(character, seat),
      html("span", { class: "ss-named" }, html("strong", {}, name), roomy && html("bdi", {}, table.seatName(seat))),
      dead
        ? sign("dead")
        : awaited && tip(html("span", { class: "ss-awaited" }, sign("end")), table.t("table.awaited", { name })),
      piles(table, hero),
      roomy && html("small", {}, where),
      html("span", { class: "unseen" }, table.t("table.open_hero", { name })),
    );
    return html(
      "div",
      {
        class: classes("ss-strip", seat === view.turn?.seat && "active", dead && "dead"),
        "--seat": `var(--seat-${seat})`,
      },
      target(opener, { hero: seat }, { name }),
      roomy &&
        html(
          "div",
          { class: "ss-thumbs" },
          sorted(table, hero.hand).map((card) => cardThumb(table, card)),
          hero.displayed.length > 0 && [sign("display"), hero.displayed.map((card) => cardThumb(table, card))],
        ),
    );
  }
}
