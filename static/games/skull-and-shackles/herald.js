/** What is announced over the table as a move is played back, and the last roll, which stays until the next move. */

import { fill, html } from "../../board/dom.js";
import { animate } from "../../board/effects.js";
import { signed } from "../../board/marks.js";
import { NARROW } from "../../board/stage.js";
import { tip } from "../../board/tooltip.js";
import { cardIcon, handCard } from "./cards.js";
import { characterOf } from "./lookup.js";
import { polyhedron, portrait, sign } from "./pictures.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Chart } from "./chart.js" */
/** @import { Table, View } from "./types.js" */

/** @type {Record<string, [icon: string, tone: string, pause: number]>} Events that are simply cried out. */
const CRIES = {
  damage: ["damage", "bad", 800],
  structural: ["structural", "bad", 800],
  wrecked: ["structural", "bad", 1200],
  repaired: ["repair", "good", 900],
  seized: ["flag", "good", 1100],
  stashed: ["plunder", "good", 700],
  time_lost: ["end", "bad", 1000],
  closed: ["close", "good", 1200],
  guarded: ["close", "good", 800],
  villain_inside: ["villain", "bad", 1300],
  escaped: ["villain", "bad", 1800],
  cornered: ["shackles", "good", 1600],
  counter: ["goal", "", 800],
  died: ["dead", "bad", 1800],
  won: ["flag", "good", 1500],
  lost: ["dead", "bad", 1500],
};

/** @type {Record<string, number>} Those that the table itself shows. */
const PAUSES = {
  moved: 500,
  gave: 400,
  encounter: 1000,
  evaded: 800,
  defeated: 800,
  undefeated: 900,
  acquired: 800,
  not_acquired: 700,
  card: 120,
  drew: 350,
  built: 500,
};

/** @type {(roll: any, tumble: boolean) => Child} */
const thrown = ({ dice, modifier }, tumble) => [
  dice.map((/** @type {{sides: number, value: number}} */ { sides, value }) => polyhedron(sides, { value, tumble })),
  modifier ? html("b", {}, signed(modifier)) : null,
];

export class Herald {
  element = html("div", { class: "ss-herald", "aria-hidden": true });
  lastRoll = html("div", { class: "ss-last-roll" });
  #table;
  #chart;

  /**
   * @param {Table} table
   * @param {Chart} chart
   */
  constructor(table, chart) {
    this.#table = table;
    this.#chart = chart;
    tip(this.lastRoll, table.t("table.last_roll.help"));
  }

  /**
   * Show an event for as long as it deserves.
   * @type {(key: string, params: any, view: View) => Promise<void>}
   */
  async announce(key, params, view) {
    const table = this.#table;
    /** @type {(tone: string, pause: number, before: Child, after?: Child) => Promise<void>} */
    const cry = async (tone, pause, before, after) => {
      fill(this.element, html("div", { class: tone }, before, html("p", {}, table.t(`event.${key}`, params)), after));
      await table.wait(pause);
      fill(this.element);
    };
    fill(this.lastRoll);
    if (key === "closed" || key === "guarded") animate(this.#chart.tile(params.location), "pops");
    if (key === "escaped") for (const id of params.locations) animate(this.#chart.tile(id), "shakes");
    if (key in CRIES) {
      const [icon, tone, pause] = CRIES[key];
      return cry(key === "damage" && !params.amount ? "good" : tone, pause, sign(icon));
    }
    if (key === "turn") return cry("", 900, portrait(characterOf(view, params.seat), params.seat));
    if (key === "rolled" || key === "plunder_roll") return cry("", 1200, thrown(params, true));
    if (key === "examined" && params.cards.length)
      return cry(
        "cards",
        1600,
        null,
        params.cards.slice(0, 3).map((/** @type {string} */ card) => handCard(table, card)),
      );
    // The plays on a check have been seen in the tray.
    if (key === "played" && !view.check)
      return cry("", 900, params.card ? cardIcon(table, params.card) : sign("power"));
    if (PAUSES[key]) await table.wait(PAUSES[key]);
  }

  /**
   * The tray closes with its check, so whoever skipped the playback finds the roll here.
   * @param {View} view
   */
  rest(view) {
    const table = this.#table;
    fill(this.element);
    const rolls = table.lastEvents().filter(({ key }) => key === "check" || key === "rerolled");
    const roll = (rolls.findLast(({ params }) => params.purpose !== "recharge") ?? rolls.at(-1))?.params;
    const stale =
      !roll || view.phase !== "playing" || view.check || (NARROW.matches && (view.encounters.length || view.damage));
    fill(
      this.lastRoll,
      !stale &&
        html(
          "div",
          { class: roll.success ? "good" : "bad" },
          portrait(roll.hero, roll.seat),
          roll.against && cardIcon(table, roll.against),
          thrown(roll, false),
          html("span", {}, table.t("table.last_roll", roll)),
          sign(roll.success ? "tick" : "cross"),
        ),
    );
  }
}
