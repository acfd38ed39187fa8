/** The bar above the board: whose turn it is, the flag track, the compass and the books. */

import { classes, html } from "../../../board/dom.js";
import { keyed } from "../../../board/keyed.js";
import { seatColour } from "../../../board/marks.js";
import { explain, tip } from "../../../board/tooltip.js";
import { activeFigure, isCharacter } from "../lookup.js";
import { likeness, pips, portrait, sign } from "../pictures.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Adventure, Table } from "../types.js" */

const PHASES = ["characters", "enemies", "events"];
const FLAG_LOW = 4;

/**
 * @param {HTMLElement} bar
 * @param {Table} table
 * @param {Adventure} adventure
 * @param {Record<"journal" | "registre", () => void>} books
 */
export function drawStatus(bar, table, adventure, books) {
  const { stage, round, turn, flag, compass } = adventure;
  const active = activeFigure(adventure);
  const mine = active && isCharacter(active) && table.mine(active.seat);
  /** @type {[key: string, facts: unknown, draw: () => Child][]} */
  const parts = [
    [
      "turn",
      [stage, round, turn, active?.name, active?.stats.ap, mine],
      () => whoseTurn(table, adventure, Boolean(mine)),
    ],
    ["flag", flag, () => flagTrack(table, adventure)],
    ["compass", compass, () => compassDial(table, compass)],
    ["books", null, () => Object.entries(books).map(([name, open]) => book(table, name, open))],
  ];
  keyed(bar, parts, { key: ([key]) => key, stamp: ([, facts]) => facts, draw: ([, , draw]) => draw(), inPlace: true });
}

/** @type {(table: Table, adventure: Adventure, mine: boolean) => HTMLElement} */
function whoseTurn(table, adventure, mine) {
  const { t, say } = table;
  const { stage, round } = adventure;
  const active = activeFigure(adventure);
  const friend = active && isCharacter(active);
  const phases = PHASES.map((phase) =>
    html("span", { class: classes(phase === stage && "now") }, t(`table.stage.${phase}`)),
  );
  return html(
    "div",
    { class: classes("st-turn", mine && "mine", stage === "enemies" && "hostile") },
    active
      ? portrait(likeness(active), friend ? { ring: seatColour(active.seat) } : {})
      : sign(stage === "events" ? "event" : "flag"),
    html("strong", {}, active ? say(active.name) : t(`table.stage.${stage}`)),
    round > 0 && html("small", {}, t("table.round", { round }), phases),
    friend && budget(table, adventure, active.role === "pirate", active.stats.ap),
  );
}

/** @type {(table: Table, adventure: Adventure, pirate: boolean, full: number) => Child} */
function budget({ t }, { turn }, pirate, full) {
  if (!turn) return null;
  const { ap, actions, points } = turn;
  const text = turn.fated ? t("table.fated", { ap }) : pirate ? t("table.ap", { ap }) : t("table.actions", { actions });
  return html(
    "span",
    { class: classes("st-budget", (!pirate || turn.running || turn.fated) && "long") },
    pips("ap", pirate ? ap : actions, pirate ? full : 2, text),
    html(
      "b",
      {},
      text,
      points ? ` · ${t("table.points", { points })}` : null,
      turn.running && ` · ${t("table.running")}`,
    ),
  );
}

/** @type {(table: Table, adventure: Adventure) => HTMLElement} */
function flagTrack({ t }, { flag, flag_start: start }) {
  const length = Math.max(flag, start);
  const spaces = Array.from({ length }, (_, index) => length - index).map((space) =>
    html("i", { class: classes(space > flag && "gone", space <= FLAG_LOW && "last") }),
  );
  const node = html(
    "div",
    {
      class: classes("st-flag", flag <= FLAG_LOW && "low"),
      tabindex: 0,
      role: "img",
      "aria-label": t("table.flag", { flag }),
    },
    sign("flag"),
    html("b", {}, flag, html("small", {}, t("table.flag.name"))),
    html(
      "span",
      { class: "st-track" },
      html("small", {}, t("table.flag.caption")),
      html("span", {}, spaces, sign("skull")),
    ),
  );
  return tip(node, () => explain(t("table.flag", { flag }), t("table.flag.help")));
}

/** @type {(table: Table, compass: number) => HTMLElement} */
function compassDial({ t }, compass) {
  const label = t("table.compass", { compass });
  const node = html(
    "div",
    { class: "st-compass", tabindex: 0, role: "img", "aria-label": label },
    sign("compass"),
    html("b", {}, compass, html("small", {}, t("table.compass.name"))),
  );
  return tip(node, () => explain(label, t("table.compass.help")));
}

/** @type {(table: Table, name: string, open: () => void) => HTMLElement} */
const book = ({ t }, name, open) =>
  html(
    "button",
    { type: "button", class: "tool st-book", "data-action": name, "aria-label": t(`table.${name}`), onclick: open },
    sign(name),
    html("span", { class: "tool-name" }, t(`table.${name}`)),
  );
