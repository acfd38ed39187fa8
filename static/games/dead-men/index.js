/** The screen of Dead Men Tell No Tales. */

import { html } from "../../board/dom.js";
import { flash } from "../../board/effects.js";
import { duringPlayback, NARROW, shortcut } from "../../board/stage.js";
import { CHANGES } from "./changes.js";
import { Crew } from "./crew.js";
import { flourish, pauseAfter } from "./flourishes.js";
import { logLook, offerLook } from "./looks.js";
import { playerAid, summary } from "./pages.js";
import { placed } from "./pictures.js";
import { Ship } from "./ship.js";
import { Spotlight } from "./spotlight.js";
import { drawStatus } from "./status.js";

/** @import { Screen } from "../../shell/contract.js" */
/** @import { Scene, Table, View } from "./types.js" */

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Screen<View>}
 */
export function mount(root, table) {
  const status = html("div", { class: "dm-status status-bar" });
  const ship = new Ship(table);
  const crew = new Crew(table);
  const spotlight = new Spotlight(table);
  root.append(status, crew.strip, html("div", { class: "dm-board" }, ship.viewport.element, spotlight.element));

  const mounted = new AbortController();
  NARROW.addEventListener("change", table.redraw, { signal: mounted.signal });
  shortcut("r", () => ship.placing.turn(), mounted.signal);

  /** @type {Scene} */
  let scene;
  /** @type {View | null} A copy of the view, which playback changes event by event. */
  let unfolding = null;

  /** @param {Scene} shown */
  function paint(shown) {
    drawStatus(status, table, shown);
    crew.draw(shown.view);
    ship.draw(shown);
    spotlight.draw(shown);
  }

  return {
    draw(next) {
      scene = next;
      unfolding = spotlight.aftermath = null;
      paint(scene);
    },
    async play({ key, params }, next) {
      unfolding ??= structuredClone(scene.view);
      const fell = key === "died" && ship.placeOf(`pirate-${params.pirate}`);
      if (fell) flash(ship.effects, fell, placed("skull", 0, 0, 2.4), "rises");
      CHANGES[key]?.(unfolding, params, next);
      spotlight.rolled = key === "battle.rolled" || key === "battle.table";
      spotlight.aftermath = key === "battle.table" ? { die: params.die, result: params.result } : null;
      paint(duringPlayback(scene, unfolding));
      flourish(ship, unfolding, key, params);
      await table.wait(pauseAfter(key));
    },
    look: (offer) => offerLook(table, offer, NARROW.matches),
    lit: (offer) => offer.verb !== "place" || offer === ship.placing.ghost,
    controls: () => ship.placing.controls(),
    logLook,
    role: (seat) => scene.view.pirates[seat] && table.t(`character.${scene.view.pirates[seat].character}`),
    summary: (view) => summary(table, view),
    help: () => playerAid(table),
    destroy() {
      mounted.abort();
      ship.destroy();
    },
  };
}
