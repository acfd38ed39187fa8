/** The bar above the ship: whose turn it is, and how near the crew is to winning or losing. */

import { classes, html, set, times } from "../../board/dom.js";
import { icon } from "../../board/icons.js";
import { keyed } from "../../board/keyed.js";
import { explain, tip } from "../../board/tooltip.js";
import { revengeFace, showDiscards } from "./cards.js";
import { actionTokens } from "./crew.js";
import { counted, portrait, thing } from "./pictures.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Scene, Table, View } from "./types.js" */

const PHASES = ["explore", "actions", "revenge"];

/**
 * @param {HTMLElement} bar
 * @param {Table} table
 * @param {Scene} scene
 */
export function drawStatus(bar, table, { view, outcome }) {
  const pirate = view.pirates[view.turn.seat];
  const extras = [view.must_defeat_skeletons && view.skeletons_left, view.captain_aboard];
  /** @type {[name: string, facts: unknown, draw: (table: Table, view: View) => Child][]} */
  const parts = [
    outcome
      ? ["turn", outcome, over]
      : ["turn", [view.turn, pirate?.character, pirate?.actions, pirate?.passed, table.seatName(view.turn.seat)], turn],
    ["treasures", [view.treasures, extras], treasures],
    ["explosions", view.explosions, explosions],
    ["deckhands", view.deckhands, deckhands],
    ["tiles", [view.tiles_left, view.bag], tiles],
    ["revenge", view.revenge, revenge],
  ];
  keyed(bar, parts, {
    key: ([name]) => name,
    stamp: ([, facts]) => facts,
    inPlace: true,
    draw: ([, , draw]) => draw(table, view),
  });
}

/** @type {(table: Table) => Child} */
const over = ({ t }) => html("div", { class: "dm-turn" }, html("strong", {}, t("table.turn.over")));

/** @type {(table: Table, view: View) => Child} */
function turn(table, view) {
  const { t } = table;
  const { seat, phase } = view.turn;
  const pirate = view.pirates[seat];
  if (!pirate) return null;
  const whose = t(`character.${pirate.character}`);
  const steps = PHASES.map((name) =>
    html(
      "li",
      { class: "dm-phase", "aria-current": name === phase ? "step" : null },
      name === "actions" && name === phase ? actionTokens(table, pirate) : t(`table.phase.${name}`),
    ),
  );
  return html(
    "div",
    { class: classes("dm-turn", table.mine(seat) && "mine") },
    portrait(pirate.character),
    html("strong", {}, whose),
    html("ol", {}, steps),
  );
}

/**
 * @param {Table} table
 * @param {{name: string, art: string, figure: string | number, pips?: Child, alarm?: boolean, lines: Child[]}} parts
 */
function gauge({ t }, { name, art, figure, pips, alarm, lines }, tag = /** @type {"div" | "button"} */ ("div")) {
  const title = t(`table.status.${name}`);
  const node = html(
    tag,
    { class: classes("dm-gauge", alarm && "alarm"), tabindex: 0 },
    thing(art),
    html("span", { class: "dm-gauge-name" }, title),
    html("span", { class: "dm-gauge-figure" }, html("b", {}, figure), alarm && icon("warning"), pips),
  );
  return tip(node, () => explain(title, ...lines));
}

/** @type {(count: number, limit: number, art: (index: number) => string) => HTMLElement} */
const pips = (count, limit, art) =>
  html(
    "span",
    { class: "dm-pips" },
    times(limit, (index) => thing(art(index), index < count ? "" : "empty")),
  );

/** @type {(table: Table, view: View) => Child} */
function treasures(table, view) {
  const { t } = table;
  const { delivered, needed, destroyed, total } = view.treasures;
  return gauge(table, {
    name: "treasures",
    art: "treasure",
    figure: `${delivered}/${needed}`,
    alarm: delivered < needed && destroyed > 0 && total - destroyed <= needed,
    pips: [
      !(destroyed || view.must_defeat_skeletons || view.captain_aboard) && pips(delivered, needed, () => "treasure"),
      destroyed > 0 && html("span", { class: "dm-lost" }, counted("treasure", `−${destroyed}`)),
      view.must_defeat_skeletons && counted("skeleton", view.skeletons_left),
      view.captain_aboard && thing("captain"),
    ],
    lines: [
      t(delivered < needed ? "table.status.treasures.tip" : "table.status.treasures.done", view.treasures),
      destroyed > 0 && t("table.status.treasures.destroyed", view.treasures),
      view.must_defeat_skeletons && t("table.status.skeletons", { count: view.skeletons_left }),
      view.captain_aboard && t("table.status.captain"),
    ],
  });
}

/** @type {(table: Table, view: View) => Child} */
function explosions(table, { explosions: { count, limit } }) {
  return gauge(table, {
    name: "explosions",
    art: "blast",
    figure: `${count}/${limit}`,
    alarm: count >= limit - 2,
    pips: pips(count, limit, (index) => (index === limit - 1 ? "skull" : "blast")),
    lines: [table.t("table.status.explosions.tip", { limit })],
  });
}

/** @type {(table: Table, view: View) => Child} */
function deckhands(table, view) {
  const { supply, at_risk: alarm } = view.deckhands;
  const lines = [table.t("table.status.deckhands.tip", view.deckhands), alarm && table.t("table.status.at_risk")];
  return gauge(table, { name: "deckhands", art: "deckhand", figure: supply, alarm, lines });
}

/** @type {(table: Table, view: View) => Child} */
function tiles(table, { tiles_left: figure, bag }) {
  const left = Object.entries(bag).filter(([, count]) => count > 0);
  const lines = [table.t("table.status.tiles.tip"), left.map(([kind, count]) => counted(kind, `×${count}`))];
  return gauge(table, { name: "tiles", art: "tiles", figure, lines });
}

/** @type {(table: Table, view: View) => Child} */
function revenge(table, view) {
  const { fives, fives_limit: limit, discards, card } = view.revenge;
  const last = card ?? discards.at(-1);
  const lines = [table.t("table.status.revenge.tip", view.revenge)];
  const pips = last && html("span", { class: "dm-pips" }, revengeFace(table, last));
  const node = gauge(table, { name: "revenge", art: "revenge", figure: `${fives}/${limit}`, pips, lines }, "button");
  return set(node, { onclick: () => showDiscards(table, view.revenge) });
}
