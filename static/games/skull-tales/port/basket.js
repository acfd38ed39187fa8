/** Fitting out: the shipwright's wares, the ship that the basket would make, and the bill. */

import { classes, html } from "../../../board/dom.js";
import { entry } from "../../../board/printed.js";
import { target } from "../../../board/target.js";
import { explain, tip } from "../../../board/tooltip.js";
import { missionCard } from "../pursuits.js";
import { ware } from "./art/wares.js";
import { amount } from "./parts.js";
import { shipPicture, shipPlate } from "./ship.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Basket, Visit, Ware } from "./types.js" */

const SHELVES = ["stores", "arms", "trade", "upgrade", "ship"];

/** @type {(visit: Visit, line: Ware) => {shelf: string, name: string, text: string}} */
function describe({ table }, { kind, id }) {
  const { t } = table;
  if (!id) return { shelf: "arms", name: t(`ware.${kind}`), text: t(`table.port.ware.${kind}`) };
  const item = entry(table, `${kind}s`, id);
  if (kind === "ship") return { shelf: kind, name: item.name, text: t("table.port.ware.ship", item) };
  if (kind !== "good") return { shelf: kind === "shot" ? "arms" : kind, name: item.name, text: item.text };
  const key = `table.port.ware.${item.traded ? "traded" : id}`;
  return { shelf: item.traded ? "trade" : "stores", name: item.name, text: table.has(key) ? t(key, item) : "" };
}

/** @type {(visit: Visit, line: Ware) => HTMLElement} */
function wareLine(visit, line) {
  const { key, kind, id, price, count } = line;
  const { name, text } = describe(visit, line);
  /** @type {(change: number, glyph: string) => HTMLElement} */
  const step = (change, glyph) => target(html("span", { class: "st-step" }, glyph), { ware: key, change }, { name });
  const row = html(
    "li",
    { class: classes("st-ware", count !== 0 && "chosen"), "data-ware": key },
    kind === "ship" ? shipPicture(id) : ware(id || kind),
    html("span", { class: "st-ware-name" }, html("b", {}, name), html("small", {}, text)),
    amount(visit.table, "coins", price),
    html("span", { class: "st-stepper" }, step(-1, "−"), html("b", {}, String(count).replace("-", "−")), step(1, "+")),
  );
  return tip(row, () => explain(name, text));
}

/** @type {(visit: Visit, basket: Basket) => Child} */
export function basketPage(visit, basket) {
  const { table, view, port } = visit;
  const { t } = table;
  const { crew_loot: loot, mission } = view.log;
  const shelves = SHELVES.map((shelf) => {
    const lines = basket.wares.filter((line) => describe(visit, line).shelf === shelf);
    const listed = lines.map((line) => wareLine(visit, line));
    return (
      lines.length > 0 && html("section", {}, html("h3", {}, t(`table.port.shelf.${shelf}`)), html("ul", {}, listed))
    );
  });
  /** @type {(name: string, value: string | number) => HTMLElement} */
  const row = (name, value) =>
    html("p", { class: "st-dotted", "data-field": name }, t(`table.port.bill.${name}`), html("b", {}, value));
  return html(
    "div",
    { class: "st-fit-out" },
    html(
      "aside",
      {},
      shipPlate(table, basket.ship, basket.free_provisions),
      html(
        "div",
        { class: "st-bill" },
        row("loot", loot),
        row("basket", `−${basket.price}`),
        port.rebate > 0 &&
          row("rebate", t("table.port.bill.used", { used: basket.price - basket.bill, of: port.rebate })),
        row("left", loot - basket.bill),
      ),
      mission &&
        tip(html("p", { class: "st-rule" }, ware("mission"), " ", entry(table, "missions", mission.id).text), () =>
          missionCard(table, mission.id),
        ),
    ),
    html("div", { class: "st-shelves" }, shelves),
  );
}
