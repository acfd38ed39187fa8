/** The strip above the locations: the scenario, the turn, the blessings deck and the ship. */

import { classes, html } from "../../board/dom.js";
import { keyed } from "../../board/keyed.js";
import { entry } from "../../board/printed.js";
import { target } from "../../board/target.js";
import { explain, tip } from "../../board/tooltip.js";
import { briefing } from "./briefing.js";
import { cardFace, cardThumb } from "./cards.js";
import { cardOf, heroesOf, heroName } from "./lookup.js";
import { counted, portrait, scenery, sign } from "./pictures.js";

/** @import { Table, View } from "./types.js" */

const STEPS = ["give", "move", "explore", "close", "end"];
const FEW_BLESSINGS = 5;
/** @type {Record<string, string>} */
const GOAL_SIGNS = { villains: "villain", closed: "close", plunder: "plunder", counter: "goal" };

/** @type {(parent: HTMLElement, table: Table, view: View) => void} */
export function drawStatus(parent, table, view) {
  const parts = [
    { key: "scenario", shows: [view.scenario, view.goal], draw: scenario },
    { key: "turn", shows: view.turn, draw: turn },
    { key: "blessings", shows: view.blessings, draw: blessings },
    { key: "ship", shows: view.ship, draw: ship },
  ];
  keyed(parent, parts, { key: ({ key }) => key, stamp: ({ shows }) => shows, draw: ({ draw }) => draw(table, view) });
}

/** @type {(table: Table, view: View) => HTMLElement} */
function scenario(table, view) {
  const printed = entry(table, "scenarios", view.scenario);
  const progress = view.goal.progress.map(({ kind, have, need }) =>
    counted(GOAL_SIGNS[kind], `${have}/${need}`, table.t(`table.goal.${kind}`, { have, need, name: printed.counter })),
  );
  const { counter: count, progress: aims } = view.goal;
  const tally =
    printed.counter &&
    !aims.some(({ kind }) => kind === "counter") &&
    counted("goal", count, table.t("table.goal.tally", { name: printed.counter, count }));
  const node = html(
    "button",
    {
      type: "button",
      class: "ss-scenario",
      "data-action": "briefing",
      onclick: () => table.dialog(table.t("table.briefing"), briefing(table, view)),
    },
    html("span", {}, html("strong", {}, printed.name), progress, tally),
    html("small", {}, printed.text.join(" ") || printed.goal),
  );
  return tip(node, () => explain(printed.name, printed.goal, ...printed.text));
}

/** @type {(table: Table, view: View) => HTMLElement | null} */
function turn(table, view) {
  if (!view.turn?.number) return null;
  const { t } = table;
  const { seat, number, step } = view.turn;
  const alone = !heroesOf(view).some((hero) => hero.seat !== seat && hero.location === view.heroes[seat].location);
  const now = step === "reset" ? "end" : step === "give" && alone ? "move" : step;
  return html(
    "div",
    { class: "ss-turn" },
    portrait(view.heroes[seat].character, seat),
    html("strong", {}, t("table.turn", { number, name: heroName(table, view, seat) })),
    html(
      "ol",
      {},
      STEPS.map((name, at) =>
        tip(
          html(
            "li",
            { class: classes(at < STEPS.indexOf(now) && "past"), "aria-current": name === now ? "step" : null },
            sign(name),
            html("span", { class: name !== now && "unseen" }, t(`table.step.${name}`)),
          ),
          () => explain(t(`table.step.${name}`), t(`table.step.${name}.help`)),
        ),
      ),
    ),
  );
}

/** @type {(table: Table, view: View) => HTMLElement} */
function blessings(table, view) {
  const { t } = table;
  const { left, top, known } = view.blessings;
  const next = known.map(({ at, card }) => `${t("table.known", { rank: at + 1 })} ${cardOf(table, card).name}`);
  const node = html(
    "div",
    { class: classes("ss-blessings", left <= FEW_BLESSINGS && "few") },
    sign("end"),
    html("span", {}, html("b", {}, left), html("small", {}, t("table.blessings", { left }))),
    top && cardThumb(table, top),
  );
  tip(node, () => explain(t("table.blessings.deck"), t("table.blessings.help"), ...next));
  return target(node, { blessings: true });
}

/** @type {(table: Table, view: View) => HTMLElement} */
function ship(table, view) {
  const { t } = table;
  const { id, wrecked, anchor, commander, plunder } = view.ship;
  const printed = cardOf(table, id);
  const node = html(
    "div",
    { class: classes("ss-ship", wrecked && "wrecked") },
    scenery(printed),
    html(
      "span",
      { class: "ss-ship-name" },
      html("strong", {}, printed.name),
      wrecked && tip(html("em", {}, t("table.ship.wrecked")), t("table.ship.wrecked.help")),
    ),
    html(
      "span",
      { class: "ss-cargo" },
      commander !== null &&
        counted(
          "wheel",
          portrait(view.heroes[commander].character, commander),
          t("table.ship.commander", { name: heroName(table, view, commander) }),
        ),
      anchor && counted("anchor", null, t("table.ship.anchored", { location: anchor })),
      counted("plunder", plunder.length, t("table.ship.plunder", { count: plunder.length })),
      html(
        "span",
        { class: "ss-plunder" },
        plunder.slice(0, 6).map((type) => counted(type, null, t(`type.${type}`))),
      ),
    ),
  );
  return target(
    tip(node, () => cardFace(table, id)),
    { ship: true },
    { name: printed.name, menu: true },
  );
}
