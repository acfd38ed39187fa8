/** Choosing the characters, and the tutorial's kits. */

import { classes, html } from "../../../board/dom.js";
import { keyed } from "../../../board/keyed.js";
import { seatColour } from "../../../board/marks.js";
import { entry } from "../../../board/printed.js";
import { target } from "../../../board/target.js";
import { missionOf } from "../lookup.js";
import { gearCard, talentText } from "../panels/gear.js";
import { counted, portrait, sign } from "../pictures.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Scene, Table, View, Words } from "../types.js" */

export class MusterPage {
  element = html("div", { class: "ri-muster", tabindex: 0 });
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Scene} scene */
  draw({ view, prompts }) {
    const table = this.#table;
    const kits = prompts.some(({ kind }) => kind === "kit");
    keyed(this.element, [[kits, view.sheets, table.seats()]], {
      key: () => 0,
      draw: () => [
        html("h2", {}, table.t(kits ? "table.muster.kits" : "table.muster")),
        html("div", { class: "ri-choices" }, kits ? kitCards(table, view) : characterCards(table, view)),
      ],
    });
  }
}

/** @type {(words: Words, character: any, seat?: number) => HTMLElement} */
export function characterCard({ t, seatName }, { id, name, about, hp, mp, impulse }, seat) {
  const taken = seat !== undefined;
  return html(
    "div",
    { class: classes("ri-character parchment", taken && "taken"), "--seat": taken ? seatColour(seat) : null },
    portrait(id, { whole: true }),
    html("h3", {}, name, taken && html("bdi", {}, seatName(seat))),
    html("span", { class: "ri-row" }, counted("hp", hp, t("table.hp")), counted("mp", mp, t("table.mp"))),
    html("p", { class: "ri-story" }, about),
    html("p", {}, sign("impulse"), " ", html("b", {}, impulse.name), " — ", impulse.text),
  );
}

/** @type {(table: Table, view: View) => Child} */
const characterCards = (table, view) =>
  table.content.characters.map((printed) => {
    const seat = view.sheets.find(({ character }) => character === printed.id)?.seat;
    return target(characterCard(table, printed, seat), { character: printed.id });
  });

/** @type {(table: Table, view: View) => Child} */
const kitCards = (table, view) =>
  missionOf(table, view).kits.map((/** @type {{id: string, weapons: string[], talents: string[]}} */ kit) => {
    const talents = kit.talents.map((id) => entry(table, "talents", id));
    const node = html(
      "div",
      { class: "ri-kit parchment" },
      kit.weapons.map((weapon) => gearCard(table, weapon)),
      talents.map((talent) =>
        html(
          "div",
          {},
          html("h3", {}, sign(talent.tree), " ", talent.name),
          html("p", {}, talentText(table, talent)[0]),
        ),
      ),
    );
    return target(node, { kit: kit.id });
  });
