/** A panel per pirate with the spare items below, and the strip of portraits that stands for them on a phone. */

import { classes, html, times } from "../../board/dom.js";
import { keyed } from "../../board/keyed.js";
import { entry } from "../../board/printed.js";
import { target } from "../../board/target.js";
import { explain, tip } from "../../board/tooltip.js";
import { coatColour } from "./art/pirates.js";
import { itemCard } from "./cards.js";
import { counted, portrait, thing } from "./pictures.js";

/** @import { Pirate, Table, View } from "./types.js" */

const LIMITS = /** @type {const} */ (["overheated", "swarmed", "looting"]);

export class Crew {
  strip = html("ul", { class: "dm-strip" });
  #panels = html("ul", { class: "dm-panels" });
  #spare = html("div");
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    table.side.append(this.#panels, this.#spare);
  }

  /** @param {View} view */
  draw(view) {
    const table = this.#table;
    const key = (/** @type {Pirate} */ pirate) => pirate.seat;
    const stamp = (/** @type {Pirate} */ pirate) => [
      pirate,
      pirate.seat === view.turn.seat && view.turn.phase,
      table.seatName(pirate.seat),
    ];
    keyed(this.#panels, view.pirates, { key, stamp, inPlace: true, draw: (pirate) => panel(table, view, pirate) });
    keyed(this.strip, view.pirates, { key, stamp, inPlace: true, draw: (pirate) => chip(table, view, pirate) });
    keyed(this.#spare, [view], {
      key: () => "spare",
      stamp: () => [view.spare_items, view.used_items, view.spare_characters],
      inPlace: true,
      draw: () => spares(table, view),
    });
  }
}

/** @param {Pirate} pirate */
export const limitOn = (pirate) => LIMITS.find((limit) => pirate[limit]);

/** @type {(table: Table, view: View, pirate: Pirate) => HTMLElement} */
function panel(table, view, pirate) {
  const { t } = table;
  const { name, text } = entry(table, "characters", pirate.character);
  const active = pirate.seat === view.turn.seat;
  const limit = limitOn(pirate);
  return html(
    "article",
    { class: classes("dm-panel parchment", active && "active"), "--coat": coatColour(pirate.character) },
    tip(portrait(pirate.character), () => explain(name, text)),
    html(
      "header",
      {},
      html("h3", {}, name),
      html("bdi", { class: table.mine(pirate.seat) && "dm-mine" }, table.seatName(pirate.seat)),
    ),
    fatigueDial(table, view, pirate),
    html("p", { class: "dm-power" }, text),
    html(
      "div",
      { class: "dm-gear" },
      pirate.item && item(table, pirate.item, pirate.item_used),
      battleTrack(table, view, pirate),
      loot(table, pirate),
      actionTokens(table, pirate, true),
    ),
    active && limit && html("p", { class: "dm-limit" }, t(`table.limit.${limit}`, pirate)),
  );
}

/** @type {(table: Table, view: View, pirate: Pirate) => HTMLElement} */
function chip(table, view, pirate) {
  const active = pirate.seat === view.turn.seat;
  const name = table.t(`character.${pirate.character}`);
  const mine = table.mine(pirate.seat);
  const held = pirate.looting ? "treasure" : pirate.item;
  const limits = view.fatigue_dial.thresholds.filter(({ fatigue }) => fatigue <= pirate.fatigue).length;
  const open = () => {
    const power = pirate.item && itemCard(table, pirate.item, pirate.item_used);
    table.dialog(name, panel(table, view, pirate), html("div", { class: "dm-cards" }, power));
  };
  const node = html(
    "button",
    { class: classes("dm-chip", active && "active"), "aria-description": name, onclick: open },
    portrait(pirate.character),
    held && thing(held, "dm-held"),
    html("span", { class: `dm-tired-${limits}` }, counted("fatigue", pirate.fatigue)),
    active && view.turn.phase === "actions"
      ? counted("action", pirate.actions + pirate.passed)
      : counted("boost", `+${pirate.track}`),
    html("bdi", { class: mine && "dm-mine" }, mine ? table.t("table.you") : table.seatName(pirate.seat)),
  );
  return tip(node, () =>
    explain(
      name,
      table.t("table.fatigue", { fatigue: pirate.fatigue, deadly: view.fatigue_dial.deadly }),
      table.t("table.track", pirate),
      active && table.t("table.actions", pirate),
      pirate.item && table.t(`item.${pirate.item}`),
    ),
  );
}

/** @type {(table: Table, view: View, pirate: Pirate) => HTMLElement} */
function fatigueDial({ t }, { fatigue_dial: { deadly, thresholds } }, { fatigue }) {
  const cells = times(deadly, (index) => {
    const zone = thresholds.filter((threshold) => threshold.fatigue <= index + 1);
    const starts = zone.at(-1)?.fatigue === index + 1;
    return html(
      "span",
      { class: classes(`zone-${zone.length}`, index < fatigue && "full", starts && "starts") },
      index === deadly - 1 ? thing("skull") : starts && [thing("flame"), zone.at(-1)?.fire],
    );
  });
  const node = html(
    "div",
    { class: "dm-dial", role: "img", "aria-label": t("table.fatigue", { fatigue, deadly }) },
    counted("fatigue", fatigue),
    html("div", { class: "dm-dial-cells" }, cells),
  );
  const lines = thresholds.map((threshold) => t("table.fatigue.threshold", threshold));
  return tip(node, () =>
    explain(t("table.fatigue", { fatigue, deadly }), ...lines, t("table.fatigue.deadly", { deadly })),
  );
}

/** @type {(table: Table, view: View, pirate: Pirate) => HTMLElement} */
function battleTrack({ t }, { most_track: most }, { track, track_floor: floor }) {
  const steps = times(most, (index) =>
    html("i", { class: classes(index < track && "full", index < floor && "floor") }),
  );
  const title = t("table.track", { track });
  const node = html(
    "span",
    { class: "dm-track", role: "img", "aria-label": title },
    counted("boost", `+${track}`),
    steps,
  );
  return tip(node, () => explain(title, t("table.track.tip", { floor })));
}

/** @type {(table: Table, pirate: Pirate) => (HTMLElement | false)[]} */
function loot({ t }, { cutlasses, grogs, looting }) {
  /** @type {(kind: string, text: string, value?: number) => HTMLElement} */
  const carried = (kind, text, value) => {
    const node = html("span", { role: "img", "aria-label": `${t(`token.${kind}`)} ${text}` }, counted(kind, text));
    return tip(node, () => explain(t(`token.${kind}`), t(`table.token.${kind}`, { value })));
  };
  return [
    cutlasses > 0 && carried("cutlass", `×${cutlasses}`),
    ...grogs.map((value) => carried("grog", `−${value}`, value)),
    looting && carried("treasure", ""),
  ];
}

/** @type {(table: Table, pirate: Pirate, compact?: boolean) => HTMLElement} */
export function actionTokens({ t }, pirate, compact) {
  const { actions, passed, allowance } = pirate;
  const label = t("table.actions", pirate);
  const node = html(
    "span",
    { class: "dm-actions", role: "img", "aria-label": label },
    compact ? counted("action", actions) : times(allowance, (index) => thing("action", index < actions ? "" : "empty")),
    compact ? passed > 0 && counted("lent_action", passed) : times(passed, () => thing("lent_action")),
  );
  return tip(node, () => explain(label, t("table.actions.tip")));
}

/** @type {(table: Table, id: string, used: boolean) => HTMLElement} */
function item(table, id, used) {
  const name = table.t(`item.${id}`);
  const node = html("span", { class: classes("dm-item", used && "used") }, thing(id), html("span", {}, name));
  return target(
    tip(node, () => itemCard(table, id, used)),
    { item: id },
    { name, menu: true },
  );
}

/** @type {(table: Table, view: View) => HTMLElement} */
function spares(table, view) {
  const { t } = table;
  const reserve = html("span", {}, t("table.reserve", { count: view.spare_characters }));
  return html(
    "div",
    { class: "dm-spares" },
    html("span", {}, t("table.spare_items")),
    tip(reserve, t("table.reserve.tip")),
    html(
      "div",
      {},
      view.spare_items.map((id) => item(table, id, view.used_items.includes(id))),
    ),
  );
}
