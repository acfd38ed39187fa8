/** An attack before it is made: its dice, the number to beat, each modifier and the exact odds. */

import { html } from "../../../board/dom.js";
import { signed } from "../../../board/marks.js";
import { entry } from "../../../board/printed.js";
import { heldPicture } from "./cards.js";

/** @import { Message, Offer, Table } from "../types.js" */

/**
 * The arithmetic, one clause an item.
 * @type {(table: Table, offer: Offer) => string[]}
 */
function attackClauses({ t, say }, { params }) {
  /** @type {Message[]} */
  const modifiers = params.modifiers;
  return [
    t("table.attack.dice", params),
    ...modifiers.map((modifier) => say(modifier)),
    params.hindered.length > 0 && t("table.attack.hindered", { count: params.hindered.length }),
    params.defence && t("table.attack.defence", params.defence),
    params.mode === "unarmed" ? t("table.attack.stuns") : t("table.attack.damage", params),
    params.extra && t("table.attack.extra", { amount: signed(params.extra) }),
    params.caught && t("table.attack.caught", { count: params.caught.length }),
  ].filter(Boolean);
}

/** @type {(table: Table, offer: Offer) => SVGElement} */
const armPicture = (table, { params: { arm, mode } }) => heldPicture(table, arm, mode === "unarmed" ? "push" : mode);

/** @type {(table: Table, offer: Offer) => import("../../../shell/contract.js").Look} */
export function attackLook(table, offer) {
  const { t, percent } = table;
  const { verb, params, odds = 0 } = offer;
  const thrown = params.mode === "ranged" && entry(table, "cards", params.arm.split(".")[0])?.weapon.thrown;
  const how = verb === "bombard" || thrown ? "thrown" : params.mode;
  const chances = [
    t("table.attack.hits", { odds: percent(odds) }),
    t("table.attack.kills", { odds: percent(params.kill) }),
  ];
  return {
    icon: armPicture(table, offer),
    label: t(`table.attack.${how}`, params),
    detail: [...chances, ...attackClauses(table, offer), ...(thrown ? [t("table.attack.lands")] : [])].join(" · "),
  };
}

/** @type {(table: Table, offer: Offer) => HTMLElement} */
export function attackPreview(table, offer) {
  const { params, odds = 0 } = offer;
  /** @type {(name: string, chance: number) => HTMLElement} */
  const gauge = (name, chance) =>
    html(
      "span",
      { class: `st-chance ${name}`, "--chance": chance },
      table.t(`table.attack.${name}`, { odds: table.percent(chance) }),
    );
  return html(
    "section",
    { class: "st-attack" },
    html("b", {}, armPicture(table, offer), table.say(params.weapon)),
    html("div", {}, gauge("hits", odds), gauge("kills", params.kill)),
    html("p", {}, attackClauses(table, offer).join(" · ")),
  );
}
