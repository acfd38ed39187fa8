/** The ship as it lies at the quay. */

import { html, picture } from "../../../board/dom.js";
import { entry } from "../../../board/printed.js";
import { explain, tip } from "../../../board/tooltip.js";
import { SHIP_BOX, shipArt } from "./art/town.js";
import { ware } from "./art/wares.js";
import { amount } from "./parts.js";

/** @import { Words } from "../types.js" */
/** @import { Ship } from "./types.js" */

/** @param {string} type */
export const shipPicture = (type) => picture(shipArt(type), SHIP_BOX, "st-ship");

/** Every slot of the hold. `free` provisions are shown faded. @type {(words: Words, ship: Ship, free?: number) => HTMLElement} */
function hold(words, ship, free = 0) {
  /** @type {(good: string, count: number, className?: string) => HTMLElement[]} */
  const slots = (good, count, className) =>
    Array.from({ length: count }, () => {
      const name = words.t(className ? "table.port.free_provision" : `good.${good}`);
      return tip(html("li", { class: className }, ware(good), html("span", { class: "unseen" }, name)), name);
    });
  const full = [
    ...slots("provision", free, "free"),
    ...Object.entries(ship.hold).flatMap(([good, count]) => slots(good, count)),
  ];
  const room = entry(words, "ships", ship.type).hold - full.length;
  const empty = Array.from({ length: Math.max(0, room) }, () => html("li", { class: "empty", "aria-hidden": true }));
  return html("ul", { class: "st-hold-slots", "aria-label": words.t("table.port.hold") }, full, empty);
}

/** The ship at a glance. @type {(words: Words, ship: Ship, free?: number) => HTMLElement} */
export function shipPlate(words, ship, free) {
  const type = entry(words, "ships", ship.type);
  /** @type {(kind: string, id: string) => HTMLElement} */
  const fitting = (kind, id) => {
    const { name, text } = entry(words, kind, id);
    return tip(html("li", {}, ware(id), name), () => explain(name, text));
  };
  return html(
    "div",
    { class: "st-ship-plate" },
    shipPicture(ship.type),
    html("h3", {}, type.name),
    html(
      "p",
      { class: "st-costs" },
      amount(words, "impacts", `${ship.impacts}/${type.hull}`),
      amount(words, "cannon", `${ship.cannons}/${type.cannons}`),
      amount(words, "group", `${ship.groups}/${type.groups}`),
    ),
    hold(words, ship, free),
    html(
      "ul",
      { class: "st-tags" },
      ship.upgrades.map((id) => fitting("upgrades", id)),
      ship.special_shot.map((id) => fitting("shots", id)),
    ),
  );
}
