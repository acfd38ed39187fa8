/** Choosing characters: the roster, and the sheet of the one being looked at. */

import { classes, html } from "../../../board/dom.js";
import { entry } from "../../../board/printed.js";
import { NARROW } from "../../../board/stage.js";
import { portrait } from "../pictures.js";
import { characterSheet } from "../sheet.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Scene, Table } from "../types.js" */

export class Muster {
  /** @type {string | null} Whose sheet is on show, and so whom the bar offers. */
  shown = null;
  /** @type {string | null} */
  #clicked = null;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Scene} scene */
  update({ view, seat, offers, prompts, hinted }) {
    const [suggested] = hinted.length ? hinted : (prompts[0]?.default ?? []);
    const proposed = offers.find(({ id }) => id === suggested)?.target?.character;
    const own = seat === null ? null : view.sheets[seat].character;
    this.shown =
      (hinted.length && proposed) || (this.#clicked ?? own ?? proposed ?? this.#table.content.characters[0].id);
  }

  /** @type {(scene: Scene) => Child} */
  draw({ view }) {
    const table = this.#table;
    const roster = table.content.characters.map(({ id, name, calling }) => {
      const holder = view.sheets.find((sheet) => sheet.character === id)?.seat;
      const taken = holder !== undefined;
      return html(
        "button",
        {
          type: "button",
          class: classes("ss-recruit", taken && "taken"),
          "aria-pressed": id === this.shown,
          "data-character": id,
          "data-focus": `character-${id}`,
          "--seat": taken ? `var(--seat-${holder})` : null,
          onclick: () => {
            this.#clicked = id;
            table.redraw();
          },
        },
        portrait(id),
        html("b", {}, name),
        (taken || !NARROW.matches) && html("small", {}, taken ? table.seatName(holder) : calling),
      );
    });
    const { deck } = entry(table, "characters", this.shown);
    return [html("div", { class: "ss-roster" }, roster), characterSheet(table, { character: this.shown }, { deck })];
  }
}
