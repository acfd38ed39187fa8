/** The screen of the muster and of the adventure. */

import { fill, html } from "../../board/dom.js";
import { mend } from "../../board/mend.js";
import { aboutButton } from "../../board/menu.js";
import { duringPlayback, NARROW, previewed, shortcut } from "../../board/stage.js";
import { Board } from "./board/board.js";
import { CHANGES } from "./changes.js";
import { FLOURISHES, GLANCE } from "./flourishes.js";
import { howToPlay } from "./help.js";
import { offerLook } from "./looks.js";
import { Crew } from "./panels/crew.js";
import { openSheet } from "./panels/enemy.js";
import { Muster } from "./panels/muster.js";
import { summary } from "./panels/pages.js";
import { Spotlight } from "./panels/spotlight.js";
import { drawStatus } from "./panels/status.js";
import { Story } from "./panels/story.js";
import { sign } from "./pictures.js";
import { pursuits } from "./pursuits.js";

/** @import { Screen } from "../../shell/contract.js" */
/** @import { Adventure, Offer, Scene, Table, View } from "./types.js" */

/** Playback waits for a new episode to be read, in this many short pauses at most. */
const READING_PAUSES = 100;

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {(seat: number) => void} openRegistre
 * @returns {Screen<View>}
 */
export function mountAdventure(root, table, openRegistre) {
  const status = html("div", { class: "st-status status-bar" });
  const board = new Board(table, NARROW.matches);
  const crew = new Crew(table);
  const spotlight = new Spotlight(table);
  const story = new Story(table);
  const muster = new Muster(table);
  const sideGoals = html("ul", { class: "st-tags st-pursuits" });
  const adventuring = html(
    "div",
    { class: "st-adventure" },
    status,
    html("div", { class: "st-margin stage-margin" }, crew.goals, sideGoals, crew.list),
    crew.ribbon,
    html("div", { class: "st-board" }, board.viewport.element, crew.pocket, spotlight.element),
    story.element,
  );

  const mounted = new AbortController();
  const { signal } = mounted;
  NARROW.addEventListener("change", table.redraw, { signal });
  for (const type of ["pointerover", "focusin"]) document.addEventListener(type, previewPointed, { signal });
  shortcut("r", () => board.ghost.turn(), signal);
  shortcut("Escape", () => story.close(), signal);

  /** @type {Scene} */
  let scene;
  /** @type {View | null} A copy of the view, which playback changes event by event. */
  let unfolding = null;
  /** Whether the board shows where a grenade may be thrown, instead of where to walk. */
  let aiming = false;

  /** @param {Offer} offer */
  function lit({ verb, target }) {
    if (aiming) return verb === "bombard";
    return verb !== "bombard" || Boolean(scene.view.adventure?.enemies.some(({ square }) => square === target?.square));
  }

  /** @param {Scene} shown */
  function paint(shown) {
    const { view, seat } = shown;
    const { adventure } = view;
    const page = adventure ? adventuring : muster.element;
    if (page.parentNode !== root) fill(root, page);
    story.draw(view, Boolean(shown.outcome));
    if (!adventure) return muster.draw(shown);
    drawStatus(status, table, adventure, {
      journal: () => story.openJournal(view),
      registre: () => openRegistre(scene.seat ?? 0),
    });
    crew.draw(view, adventure, seat);
    mend(sideGoals, pursuits(table, view, seat));
    board.draw(shown, adventure, shown.offers.filter(lit));
    spotlight.draw(adventure);
  }

  /** @param {Event} event */
  function previewPointed({ target }) {
    if (!scene || unfolding || !(target instanceof Element)) return;
    board.preview(previewed(target, scene.hinted));
  }

  /**
   * The dice that a prompt asks about, and their target, whether or not playback showed them.
   * @param {Adventure} adventure
   */
  function showRoll(adventure) {
    const events = table.lastEvents();
    const attack = events.findLastIndex(({ key }) => key === "attack");
    const since = events.slice(Math.max(0, attack)).filter(({ key }) => key === "roll" || key === "destiny.roll");
    if (attack >= 0) board.mark(events[attack].params.to);
    if (since.length && !events.some(({ key }) => key === "destiny.roll")) spotlight.clearDice();
    for (const { params } of since) spotlight.roll(adventure, params, true);
  }

  function aimButton() {
    const toggle = () => {
      aiming = !aiming;
      table.redraw();
    };
    const attributes = {
      type: "button",
      class: "offer",
      "aria-pressed": aiming,
      "data-action": "aim",
      "data-focus": "aim",
    };
    return html("button", { ...attributes, onclick: toggle }, sign("damage"), table.t("table.aim"));
  }

  return {
    draw(next) {
      aiming &&= next.prompts[0]?.id === scene.prompts[0]?.id;
      scene = next;
      unfolding = null;
      paint(scene);
      const weighing = scene.prompts.some(({ kind }) => kind === "destiny" || kind === "critical");
      if (weighing && scene.view.adventure) showRoll(scene.view.adventure);
      spotlight.settle(weighing);
    },
    async play({ key, params }, next) {
      unfolding ??= structuredClone(scene.view);
      const { adventure } = unfolding;
      if (!adventure || !next.adventure) return;
      CHANGES[key]?.(adventure, params, next.adventure);
      paint(duringPlayback(scene, unfolding));
      await table.wait(FLOURISHES[key]?.({ table, board, spotlight, adventure, params }) ?? GLANCE);
      if (key !== "episode") return;
      for (let pause = 0; story.open && pause < READING_PAUSES; pause++) await table.wait(200);
    },
    look: (offer) => offerLook(table, scene.view, offer, { narrow: NARROW.matches, ghost: board.ghost.offer }),
    lit,
    controls({ kind, options }) {
      if (kind === "pirate" && !scene.view.adventure) return muster.controls();
      if (kind === "lay_tile") return board.ghost.controls();
      return options.some(({ id }) => id.startsWith("bombard:")) && aimButton();
    },
    about: ({ figure }) =>
      figure && aboutButton(table.t("table.see_sheet"), () => openSheet(table, scene.view, figure)),
    headline: ({ adventure }) => (adventure?.ending?.result === "partial" ? table.t("table.end.partial") : undefined),
    summary: (view) => summary(table, view, openRegistre),
    help: () => howToPlay(table, "adventure"),
    destroy() {
      mounted.abort();
      board.viewport.destroy();
    },
  };
}
