/** The page of a mission: its status bar, objectives and team around the map. */

import { html } from "../../board/dom.js";
import { proclaim } from "../../board/effects.js";
import { keyed } from "../../board/keyed.js";
import { missionOf } from "./lookup.js";
import { HexMap } from "./map/map.js";
import { briefing } from "./panels/pages.js";
import { drawStatus, objectives } from "./panels/status.js";
import { drawTeam } from "./panels/team.js";
import { sign } from "./pictures.js";

/** @import { Run, Scene, Table, View } from "./types.js" */

export class MissionPage {
  #status = html("div", { class: "ri-status status-bar" });
  #goals = html("div", { class: "ri-goals parchment" });
  #team = html("ul", { class: "ri-team" });
  #banner = html("div", { class: "ri-banners", "aria-hidden": true });
  /** @type {View | undefined} */
  #view;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.map = new HexMap(table);
    this.element = html(
      "div",
      { class: "ri-mission" },
      this.#status,
      html("div", { class: "ri-margin stage-margin", "data-scrolls": true }, this.#goals, this.#team),
      html("div", { class: "ri-map" }, this.map.viewport.element, this.#banner),
    );
  }

  /**
   * @param {Scene} scene
   * @param {Run} run
   */
  draw(scene, run) {
    const table = this.#table;
    const { view } = scene;
    this.#view = view;
    const current = () => this.#view ?? view;
    drawStatus(this.#status, table, current, run);
    const read = () => table.dialog(table.t("table.briefing"), briefing(table, current()));
    const [{ count, needed }] = run.objectives;
    keyed(this.#goals, [[run.objectives, view.result]], {
      key: () => 0,
      draw: () => [
        html(
          "button",
          { type: "button", "data-action": "briefing", "aria-description": table.t("table.briefing"), onclick: read },
          sign("objective"),
          html("span", {}, missionOf(table, view).name),
          needed > 1 && html("b", {}, `${count}/${needed}`),
        ),
        objectives(table, view, false),
      ],
    });
    drawTeam(this.#team, table, scene, run);
    this.map.draw(scene, run);
  }

  /**
   * Words across the map, for a moment.
   * @param {string} text
   * @param {string} tone
   */
  announce(text, tone) {
    proclaim(this.#banner, text, tone);
  }
}
