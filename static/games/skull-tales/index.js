/** The screen of Skull Tales, which shows that of the phase being played. */

import { fill, html } from "../../board/dom.js";
import { keyed } from "../../board/keyed.js";
import { mountAdventure } from "./adventure.js";
import { logLook } from "./looks.js";
import { portLogLook } from "./port/looks.js";
import { podium } from "./registre/podium.js";
import { openRegistres } from "./registre/registre.js";
import { logLook as seaLogLook } from "./voyage/looks.js";

/** @import { Screen } from "../../shell/contract.js" */
/** @import { Table, View } from "./types.js" */

export { campaignScreen } from "./registre/campaign.js";

/** @type {Record<string, typeof mountAdventure>} The Port and the Voyage come when a table reaches them. */
const MOUNTS = { adventure: mountAdventure };

/** @type {(view: View) => "port" | "voyage" | "adventure"} */
const phaseOf = (view) => (view.port ? "port" : view.voyage ? "voyage" : "adventure");

/** @param {View} view */
export async function prepare(view) {
  if (phaseOf(view) === "port") MOUNTS.port ??= (await import("./port/index.js")).mountPort;
  if (phaseOf(view) === "voyage") MOUNTS.voyage ??= (await import("./voyage/index.js")).mountVoyage;
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Screen<View>}
 */
export function mount(root, table) {
  /** @type {Screen<View> | undefined} */
  let screen;
  /** @type {unknown} */
  let mounted;
  /** @type {View | undefined} */
  let view;

  /** @param {View} next */
  function show(next) {
    const wanted = MOUNTS[phaseOf(next)];
    if (screen && wanted === mounted) return screen;
    screen?.destroy?.();
    keyed(table.side, [], { key: String, draw: () => null });
    fill(table.side);
    mounted = wanted;
    screen = wanted(fill(root), table, (seat) => view && openRegistres(table, view, seat));
    return screen;
  }

  return {
    draw(scene) {
      view = scene.view;
      show(view).draw(scene);
    },
    // A move that ends a phase is played on that phase's screen, and the next one is drawn after it.
    play: (event, next) => screen?.play?.(event, next),
    look: (offer) => screen?.look?.(offer),
    lit: (offer) => screen?.lit?.(offer) ?? true,
    controls: (prompt) => screen?.controls?.(prompt),
    closer: (prompt, picks) => screen?.closer?.(prompt, picks),
    about: (fields) => screen?.about?.(fields),
    planned: (seat, plan) => screen?.planned?.(seat, plan),
    help: () => screen?.help?.(),
    role: (seat) => view?.registres[seat]?.name || undefined,
    logLook: (event) =>
      event.key.startsWith("sea.") ? seaLogLook(event.key.slice(4)) : (portLogLook(event) ?? logLook(view, event)),
    headline: (last) => (last.log.scores.length ? table.t("table.score.headline") : screen?.headline?.(last)),
    summary: (last, outcome) => [
      last.log.scores.length > 0 && html("div", { class: "skull-tales" }, podium(table, last.log.scores)),
      screen?.summary?.(last, outcome),
    ],
    destroy: () => screen?.destroy?.(),
  };
}
