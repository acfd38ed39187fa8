/** Revenge cards and item cards. */

import { card } from "../../board/card.js";
import { html, svg } from "../../board/dom.js";
import { entry } from "../../board/printed.js";
import { placed, thing } from "./pictures.js";
import { fireDie } from "./room.js";

/** @import { Table } from "./types.js" */

/** @type {Record<string, string>} */
const EFFECT_ART = { add: "add", spread: "spread", skeletons: "skeleton" };

/**
 * A Revenge card's dice and effect, side by side.
 * @param {Table} table
 * @param {string} id
 */
export function revengeFace(table, id) {
  /** @type {{colours: string[], fire: number, effect: string | null}} */
  const { colours, fire, effect } = entry(table, "cards", id);
  const width = colours.length * 50 + 60;
  return svg(
    "svg",
    { class: "picture dm-revenge-face", viewBox: `0 -32 ${width} 64`, "aria-hidden": true },
    colours.map((colour, index) => svg("g", { transform: `translate(${26 + index * 50} 0)` }, fireDie(colour, fire))),
    placed(EFFECT_ART[effect ?? ""] ?? "blast", width - 30, 0, 0.92),
  );
}

/** @type {(table: Table, id: string) => HTMLElement} */
export function revengeCard(table, id) {
  const { name, text } = entry(table, "cards", id);
  const picture = revengeFace(table, id);
  return card({ title: table.t("table.revenge"), picture, kind: name, text, colour: "#7d1f12", className: "dm-card" });
}

/** @type {(table: Table, id: string, used?: boolean) => HTMLElement} */
export function itemCard(table, id, used = false) {
  const { name, text } = entry(table, "items", id);
  return card({ title: name, picture: thing(id), kind: used ? table.t("table.used") : "", text, colour: "#14505e" });
}

/**
 * The Revenge cards drawn since the last shuffle, in a dialog.
 * @param {Table} table
 * @param {import("./types.js").View["revenge"]} revenge
 */
export function showDiscards(table, revenge) {
  const { t } = table;
  const drawn = revenge.card ? [...revenge.discards, revenge.card] : revenge.discards;
  const hand = (/** @type {string[]} */ ids) =>
    html(
      "div",
      { class: "dm-cards" },
      ids.map((id) => revengeCard(table, id)),
    );
  table.dialog(
    t("table.discards"),
    html("p", {}, t("table.status.revenge.tip", revenge)),
    revenge.next && [html("h3", {}, t("table.next_card")), hand([revenge.next])],
    drawn.length ? html("h3", {}, t("table.discards.latest")) : html("p", {}, t("table.discards.none")),
    hand(drawn.toReversed()),
  );
}
