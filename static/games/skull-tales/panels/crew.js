/** Beside the board: the goals, and the crew at a glance. */

import { classes, html } from "../../../board/dom.js";
import { keyed } from "../../../board/keyed.js";
import { seatColour } from "../../../board/marks.js";
import { tip } from "../../../board/tooltip.js";
import { activeFigure, figureWith, lifeLeft } from "../lookup.js";
import { counted, pips, portrait, sign } from "../pictures.js";
import { pursuits } from "../pursuits.js";
import { heldPicture } from "./cards.js";
import { characterSheet, roleOf } from "./character.js";
import { openSheet } from "./enemy.js";
import { goalLine } from "./parts.js";
import { counterNotes, drawRibbon } from "./ribbon.js";

/** @import { Adventure, Character, Table, View } from "../types.js" */

export class Crew {
  goals = html("div", { class: "st-goals" });
  ribbon = html("div", { class: "st-ribbon" });
  list = html("ul", { class: "st-crew" });
  /** On a phone, where the sheet is folded away: the reader's life, destiny and hands. */
  pocket = html("div", { class: "st-pocket" });
  /** @type {View | undefined} */
  #view;
  /** @type {number | null} */
  #seat = null;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.list.setAttribute("aria-label", table.t("table.crew"));
  }

  /**
   * @param {View} view
   * @param {Adventure} adventure
   * @param {number | null} seat
   */
  draw(view, adventure, seat) {
    const table = this.#table;
    this.#view = view;
    this.#seat = seat;
    const { goals, go_on, objectives, characters, captain, initiative } = adventure;
    const active = activeFigure(adventure);
    keyed(this.goals, [[goals, go_on, objectives]], {
      key: () => "goals",
      draw: () => this.#goals(view, adventure),
    });
    drawRibbon(this.ribbon, table, adventure);
    keyed(this.list, characters, {
      key: ({ id }) => id,
      stamp: (one) => [{ ...one, square: null }, one === active, captain, initiative, table.seatName(one.seat)],
      draw: (one) => this.#mate(adventure, one, one === active),
      inPlace: true,
    });
    const playing = characters.find((one) => one === active && (seat === null || table.mine(one.seat)));
    const own = playing ?? characters.find((one) => one.seat === (seat ?? 0));
    keyed(this.pocket, own && seat !== null ? [own] : [], {
      key: ({ id }) => id,
      stamp: ({ damage, destiny, hands, stats, cards }) => [damage, destiny, hands, stats, cards],
      draw: (one) => this.#pocket(one),
      inPlace: true,
    });
    keyed(table.side, own ? [own] : [], {
      key: ({ id }) => id,
      stamp: (one) => [{ ...one, square: null }, view.private, table.seatName(one.seat)],
      draw: (one) => characterSheet(table, view, one),
      inPlace: true,
    });
  }

  /** @param {Character} character */
  #pocket(character) {
    const table = this.#table;
    const { id, stats, destiny, hands, cards } = character;
    const left = lifeLeft(character);
    /** @param {string} held */
    const hand = (held) =>
      tip(
        html(
          "span",
          { class: classes(cards.find((card) => card.id === held)?.loaded === false && "unloaded") },
          heldPicture(table, held),
        ),
        () => table.t(`card.${cards.find((card) => card.id === held)?.kind}`),
      );
    return html(
      "button",
      {
        type: "button",
        "aria-label": table.t("table.see_sheet"),
        onclick: () => this.#view && openSheet(table, this.#view, id),
      },
      pips("life", left, stats.life, table.t("table.life", { left, of: stats.life })),
      stats.destiny > 0 && pips("destiny", destiny, stats.destiny, table.t("table.destiny", { left: destiny })),
      [...new Set(Object.values(hands))].map(hand),
    );
  }

  /** @type {(view: View, adventure: Adventure) => HTMLElement} */
  #goals = (view, adventure) => {
    const { t, say } = this.#table;
    const next = adventure.goals.find(({ met }) => !met) ?? adventure.goals.at(-1);
    const open = () =>
      this.#view?.adventure &&
      this.#table.dialog(t(`chapter.${view.chapter}`), this.#briefing(this.#view, this.#view.adventure));
    return html(
      "button",
      { type: "button", class: "parchment", "data-action": "goals", onclick: open },
      html("strong", {}, t("table.goals")),
      adventure.goals.map((goal) => goalLine(this.#table, goal, goal === next)),
      adventure.objectives.length > 0 && html("small", { class: "st-extra" }, t("table.extras")),
      adventure.objectives.map(({ name, achieved }) =>
        html(
          "span",
          { class: classes("st-extra", achieved && "met") },
          sign(achieved ? "met" : "objective"),
          say(name),
        ),
      ),
    );
  };

  /** @param {View} view @param {Adventure} adventure */
  #briefing(view, adventure) {
    const { t, say } = this.#table;
    return [
      html("h3", {}, t("table.goals")),
      adventure.goals.map((goal) => goalLine(this.#table, goal)),
      counterNotes(this.#table, adventure),
      adventure.go_on && [html("h3", {}, t("table.go_on")), goalLine(this.#table, adventure.go_on)],
      html("h3", {}, t("table.objectives")),
      adventure.objectives.map(({ name, prestige, coins, holder }) => {
        const figure = figureWith(adventure, holder);
        return html(
          "p",
          { class: "st-objective" },
          sign("objective"),
          html("span", {}, say(name), figure && html("small", {}, t("table.held_by", { who: figure.name }))),
          counted("prestige", prestige, t("table.prestige")),
          counted("coins", coins, t("table.coins")),
        );
      }),
      html("ul", { class: "st-tags" }, pursuits(this.#table, view, this.#seat)),
      html("p", {}, t("table.flag.help")),
    ];
  }

  /** @type {(adventure: Adventure, character: Character, active: boolean) => HTMLElement} */
  #mate = ({ captain, initiative }, character, active) => {
    const table = this.#table;
    const { t, say } = table;
    const { id, seat, stats, states } = character;
    const pirate = character.role === "pirate";
    const open = () => this.#view && openSheet(table, this.#view, id);
    /** @type {(name: string, key: string) => Element} */
    const badge = (name, key) => tip(html("span", { role: "img", "aria-label": t(key) }, sign(name)), t(key));
    return html(
      "button",
      {
        type: "button",
        class: classes(
          "st-mate",
          active && "active",
          character.done && !active && "done",
          states.includes("ko") && "ko",
          !pirate && "ally",
        ),
        "--ring": seatColour(seat),
        "--life": lifeLeft(character) / stats.life,
        onclick: open,
      },
      portrait(character.type, { ring: seatColour(seat) }),
      html("strong", {}, say(character.name)),
      html("small", {}, pirate ? table.seatName(seat) : roleOf(table, character)),
      html(
        "span",
        { class: "st-tallies" },
        counted("life", `${lifeLeft(character)}/${stats.life}`, t("stat.life")),
        pirate && counted("prestige", character.prestige, t("table.prestige")),
        counted("coins", character.coins, t("table.coins")),
        character.secret_cards > 0 && counted("secret", character.secret_cards, t("table.secret_cards")),
      ),
      html(
        "span",
        { class: "st-badges" },
        pirate && seat === captain && badge("captain", "table.captain"),
        pirate && seat === initiative && badge("initiative", "table.initiative"),
        states.filter((state) => state !== "wounded").map((state) => badge(state, `state.${state}`)),
      ),
    );
  };
}
