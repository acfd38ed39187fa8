/** The screen of Rum & Bones. */

import { html } from "../../board/dom.js";
import { duringPlayback, NARROW, shortcut } from "../../board/stage.js";
import { Board } from "./board.js";
import { unfold } from "./changes.js";
import { Company } from "./company.js";
import { controls } from "./controls.js";
import { flourishes } from "./flourishes.js";
import { Hands } from "./hand.js";
import { logLook } from "./log.js";
import { offerLook } from "./looks.js";
import { cardOf, secretsOf } from "./lookup.js";
import { playerAid, summary } from "./pages.js";
import { Selection } from "./selection.js";
import { drawSetup } from "./setup.js";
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
  const selection = new Selection(table);
  const board = new Board(table, selection);
  const spotlight = new Spotlight(table, board.chart);
  const hands = new Hands(table, selection);
  const company = new Company(table, selection);
  const shows = flourishes(table, board, spotlight);
  const status = html("div", { class: "rb-status status-bar" });
  const setup = html("div");
  const sea = html("div", { class: "rb-board" }, board.viewport.element, spotlight.element);
  root.append(status, sea, hands.element, setup);

  const mounted = new AbortController();
  board.frame(NARROW.matches);
  NARROW.addEventListener("change", () => board.frame(NARROW.matches), { signal: mounted.signal });
  shortcut("Escape", () => selection.tool && selection.toggle(null), mounted.signal);

  /** @type {Scene} */
  let scene;
  /** @type {Scene | null} A copy of the scene, which playback changes event by event. */
  let unfolding = null;

  /** @param {Scene} shown */
  function paint(shown) {
    selection.update(shown);
    drawStatus(status, table, shown);
    drawSetup(setup, table, shown);
    // What the set-up hides must not take the keyboard.
    sea.inert = hands.element.inert = setup.hasChildNodes();
    board.draw(shown);
    hands.draw(shown);
    company.draw(shown);
  }

  return {
    draw(next) {
      scene = next;
      unfolding = null;
      paint(scene);
      spotlight.draw(scene);
    },
    async play({ key, params }, next) {
      unfolding ??= duringPlayback(scene, { ...structuredClone(scene.view), roll: null, trigger: null });
      unfold(unfolding, key, params, next);
      paint(unfolding);
      const pause = shows[key]?.(params, unfolding.view);
      if (pause) await table.wait(pause);
    },
    look: (offer) => offerLook(table, selection, scene.view, offer),
    lit: (offer) => selection.lit(offer),
    controls: (prompt) =>
      prompt.kind === "muster" && !selection.tool ? board.muster.controls() : controls(table, selection, scene, prompt),
    closer: ({ kind }, picks) =>
      table.has(`table.close.${kind}`) ? table.t(`table.close.${kind}`, { count: picks.length }) : undefined,
    logLook: (event) => logLook(table, event, (scene && secretsOf(scene)?.side) ?? null),
    role(seat) {
      const side = scene?.view.sides.findIndex(({ seats }) => seats.includes(seat)) ?? -1;
      return side < 0 ? undefined : table.t(`side.${side}`);
    },
    offersSetting(name, seat) {
      const [kind, skill] = name.split(".");
      const heroes = scene?.view.sides.find(({ seats }) => seats.includes(seat))?.heroes ?? [];
      const skills = heroes.flatMap((hero) => cardOf(table, hero.id).skills);
      return kind !== "reaction" || skills.some(({ id }) => id === skill);
    },
    summary: (view) => summary(table, view),
    help: () => playerAid(table),
    destroy() {
      mounted.abort();
      board.viewport.destroy();
    },
  };
}
