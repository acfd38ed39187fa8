/** What lies over the board while it matters: the dice, the acting enemy's behaviour table, the card just drawn. */

import { die } from "../../../board/dice.js";
import { classes, fill, html } from "../../../board/dom.js";
import { proclaim } from "../../../board/effects.js";
import { keyed } from "../../../board/keyed.js";
import { seatColour, signed } from "../../../board/marks.js";
import { figureWith, isCharacter } from "../lookup.js";
import { likeness, portrait } from "../pictures.js";
import { behaviourTable, figureHeading } from "./enemy.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Adventure, Table } from "../types.js" */

/** An attack and its defence. */
const MOST_ROLLS = 2;
const DICE = { friend: {}, foe: { colour: "#b3261c", ink: "#fff3e0" }, critical: { colour: "#ffd24a" } };

export class Spotlight {
  #tray = html("div", { class: "st-tray" });
  #enemy = html("div", { class: "st-acting" });
  #card = html("div", { class: "st-drawn" });
  #banner = html("div", { class: "st-banner" });
  /** The log says all this in words. */
  element = html(
    "div",
    { class: "st-spotlight", "aria-hidden": true },
    this.#tray,
    this.#enemy,
    this.#card,
    this.#banner,
  );
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * @param {Adventure} adventure
   */
  draw({ enemies, acting }) {
    keyed(
      this.#enemy,
      enemies.filter(({ id }) => id === acting),
      {
        key: ({ id }) => id,
        stamp: ({ line, damage }) => [line, damage],
        draw: (enemy) =>
          html(
            "section",
            { class: "st-tip parchment" },
            figureHeading(this.#table, enemy),
            behaviourTable(this.#table, enemy),
          ),
      },
    );
  }

  /**
   * Throw a roll into the tray.
   * @param {Adventure} adventure
   * @param {Record<string, any>} roll
   * @param {boolean} [again] It replaces the same figure's roll, as when destiny improves it.
   */
  roll(adventure, roll, again = false) {
    const { t } = this.#table;
    const figure = figureWith(adventure, roll.figure);
    const friend = figure && isCharacter(figure);
    /** @type {number[]} */
    const faces = roll.faces ?? [roll.face];
    const dice = faces.map((face, index) => {
      const look = face === 6 && roll.criticals ? DICE.critical : DICE[friend ? "friend" : "foe"];
      return die(face, { ...look, tumble: !again, missed: roll.hits && !roll.hits[index] });
    });
    const row = html(
      "div",
      { class: "st-roll", "data-figure": roll.figure },
      figure && portrait(likeness(figure), friend ? { ring: seatColour(figure.seat) } : {}),
      html("span", { class: "st-dice" }, dice),
      roll.modifier ? html("b", {}, signed(roll.modifier)) : null,
      roll.hits &&
        html(
          "span",
          { class: classes("st-tally", roll.successes > 0 && "some") },
          html("b", {}, t("table.successes", roll)),
          html("small", {}, t(roll.for === "defence" ? "table.parry" : "table.beat", roll)),
        ),
      roll.caption && html("span", { class: "st-tally" }, html("b", {}, roll.caption)),
    );
    const before = again && [...this.#tray.children].find((other) => other.getAttribute("data-figure") === roll.figure);
    if (before) before.replaceWith(row);
    else this.#tray.append(row);
    while (this.#tray.childElementCount > MOST_ROLLS) this.#tray.firstElementChild?.remove();
    this.#tray.classList.remove("stale");
  }

  clearDice() {
    fill(this.#tray);
  }

  /** @param {Child} card */
  show(card) {
    fill(this.#card, card);
  }

  /** @type {(text: string, tone?: string) => void} */
  announce(text, tone) {
    proclaim(this.#banner, text, tone);
  }

  /**
   * Playback is over: what it left fades out, except dice that destiny may yet improve.
   * @param {boolean} keepDice
   */
  settle(keepDice) {
    this.#tray.classList.toggle("stale", !keepDice);
  }
}
