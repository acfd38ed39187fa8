/** The screen of Skull Tales, which shows that of the phase being played. */

import { fill, html } from "../../board/dom.js";
import { keyed } from "../../board/keyed.js";
import { logLook } from "./log.js";
import { portLogLook } from "./port/looks.js";
import { podium } from "./registre/podium.js";

/** @import { Coming, Screen } from "../../shell/contract.js" */
/** @import { Table, View, Words } from "./types.js" */
/** @typedef {(root: HTMLElement, table: Table, openRegistre: (seat: number) => void) => Screen<View>} MountPhase */

/** A phase's code, words and content come when a table reaches it. */
const PHASES = {
  port: async () => (await import("./port/index.js")).mountPort,
  voyage: async () => (await import("./voyage/index.js")).mountVoyage,
  adventure: async () => (await import("./adventure.js")).mountAdventure,
};
/** @type {Record<string, MountPhase>} */
const mounts = {};
/** @type {typeof import("./voyage/looks.js").logLook} */
let seaLogLook;

/** @type {(view: View) => keyof typeof PHASES} */
const phaseOf = (view) => (view.port ? "port" : view.voyage ? "voyage" : "adventure");

/** The log may go back to an earlier phase. @type {(view: View, coming: Coming) => Promise<void>} */
export async function prepare(view, { events, load }) {
  const phase = phaseOf(view);
  /** @param {string} family */
  const told = (family) => events.some(({ key }) => key.startsWith(`skull-tales.event.${family}.`));
  const parts = [phase === "adventure" ? `chapter.${view.chapter}` : phase];
  if (told("port")) parts.push("port");
  if (told("sea")) parts.push("voyage");
  [mounts[phase]] = await Promise.all([mounts[phase] ?? PHASES[phase](), load(...parts)]);
  if (told("sea")) seaLogLook ??= (await import("./voyage/looks.js")).logLook;
}

/** @param {Words} words */
export const campaignScreen = async (words) => (await import("./registre/campaign.js")).campaignScreen(words);

/** A ledger may speak of any phase. @type {(table: Table, view: View, seat: number) => Promise<void>} */
async function openRegistres(table, view, seat) {
  if (await table.load("books", "port", "voyage"))
    (await import("./registre/registre.js")).openRegistres(table, view, seat);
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
    const wanted = mounts[phaseOf(next)];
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
