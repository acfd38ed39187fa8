/** What is held up for all to see, over the board: dice, a card being played, and great news. */

import { die } from "../../board/dice.js";
import { classes, fill, html } from "../../board/dom.js";
import { signed } from "../../board/marks.js";
import { target } from "../../board/target.js";
import { tip } from "../../board/tooltip.js";
import { skillOf } from "./lookup.js";
import { face } from "./pictures.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Chart } from "./chart.js" */
/** @import { Scene, Table } from "./types.js" */

/**
 * @typedef {object} Throw
 * @property {Child} who
 * @property {string} title
 * @property {number[]} faces
 * @property {string} result
 * @property {string} [zone] The tray keeps clear of it.
 * @property {number} [hit_on]
 * @property {number} [modifier]
 * @property {number[] | boolean} [tumbling] Which dice roll in; all of them by default.
 */

export class Spotlight {
  #tray = html("div", { class: "rb-tray-place" });
  #news = html("div", { class: "rb-news-place", "aria-hidden": true });
  element = html("div", { class: "rb-spotlight" }, this.#tray, this.#news);
  #deciding = "";
  #table;
  #chart;

  /**
   * @param {Table} table
   * @param {Chart} chart
   */
  constructor(table, chart) {
    this.#table = table;
    this.#chart = chart;
  }

  /**
   * Dice stay on the table while a re-roll is being decided; any others fade by themselves.
   * @param {Scene} scene
   */
  draw({ view: { roll } }) {
    const stamp = roll ? JSON.stringify(roll) : "";
    if (!roll && this.#deciding) fill(this.#tray);
    if (roll && stamp !== this.#deciding) {
      const hits = roll.faces.filter((value) => value + roll.modifier >= roll.hit_on).length;
      const [who, title] = [face(this.#table, roll.hero), skillOf(this.#table, roll.skill).name];
      this.throw({ ...roll, who, title, result: this.#table.t("table.hits", { hits }), tumbling: false }, true);
    }
    this.#deciding = stamp;
  }

  /** @param {Throw} roll */
  throw({ who, title, faces, result, zone, hit_on, modifier = 0, tumbling = true }, stays = false) {
    const dice = faces.map((value, index) => {
      const missed = hit_on !== undefined && value + modifier < hit_on;
      const tumble = Array.isArray(tumbling) ? tumbling.includes(index) : tumbling;
      const colour = hit_on === undefined || missed ? undefined : "#ffd45e";
      const node = html("span", { class: "rb-die" }, die(value, { tumble, missed, colour }));
      if (hit_on)
        tip(node, this.#table.t(missed ? "table.die.miss" : "table.die.hit", { total: value + modifier, hit_on }));
      return stays ? target(node, { die: index }) : node;
    });
    const needs = hit_on !== undefined && ` · ${hit_on}+${modifier ? ` (${signed(modifier)})` : ""}`;
    const low = zone && this.#chart.at(zone).y < 400;
    this.#deciding = "";
    fill(
      this.#tray,
      html(
        "div",
        { class: classes("rb-tray", low && "low", !stays && "fades"), onanimationend: clearAway },
        who,
        html("small", {}, title, needs),
        html("span", { class: "rb-dice" }, dice),
        html("strong", {}, result),
      ),
    );
  }

  /**
   * Show something in the middle of the board for a moment.
   * @param {"banner" | "played"} kind
   * @param {string} colour
   * @param {Child[]} content
   */
  announce(kind, colour, ...content) {
    fill(this.#news, html("div", { class: `rb-news ${kind}`, "--side": colour, onanimationend: clearAway }, content));
  }
}

/**
 * A finished animation would run on if the tempo slowed again.
 * @param {AnimationEvent} event
 */
function clearAway({ target, currentTarget }) {
  if (target === currentTarget && target instanceof Element) target.remove();
}
