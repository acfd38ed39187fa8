/** The desk while the crew is aboard: the sale and the pay, the missions, and the ship. */

import { classes, html } from "../../../board/dom.js";
import { seatColour } from "../../../board/marks.js";
import { entry } from "../../../board/printed.js";
import { target } from "../../../board/target.js";
import { portrait } from "../pictures.js";
import { missionCard } from "../pursuits.js";
import { ware } from "./art/wares.js";
import { allyCard, amount } from "./parts.js";
import { shipPlate } from "./ship.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Visit } from "./types.js" */

/** @type {(visit: Visit) => HTMLElement} */
function prices({ table, port, ship }) {
  const rows = Object.entries(port.prices).map(([good, price]) => {
    const usual = entry(table, "goods", good).price;
    const trend = price > usual ? "high" : price < usual ? "low" : "usual";
    const crates = Array.from({ length: ship.hold[good] ?? 0 }, (_, unit) =>
      target(html("span", { class: "st-crate" }, ware(good)), { good, unit }),
    );
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, ware(good), " ", table.t(`good.${good}`)),
      html("td", {}, amount(table, "coins", price)),
      html("td", { class: classes("st-trend", trend) }, table.t(`table.port.price.${trend}`)),
      html("td", {}, crates),
    );
  });
  return html("section", {}, html("h2", {}, table.t("table.port.prices")), html("table", {}, html("tbody", {}, rows)));
}

/** @type {(visit: Visit) => HTMLElement} */
function payroll({ table, view, port }) {
  const { t } = table;
  /** @type {(label: Child, coins: number) => HTMLElement} */
  const row = (label, coins) =>
    html("tr", {}, html("th", { scope: "row" }, label), html("td", {}, amount(table, "coins", coins)));
  const salaries = port.stays.toReversed().map(({ seat, salary }) => {
    const { type, name } = view.registres[seat];
    return row([portrait(type ?? "", { ring: seatColour(seat) }), " ", name], salary);
  });
  const hands = port.wages - port.stays.reduce((sum, { salary }) => sum + salary, 0);
  return html(
    "section",
    {},
    html("h2", {}, t("table.port.payroll")),
    html(
      "table",
      {},
      html("tbody", {}, row([ware("group"), " ", t("table.port.group")], hands), salaries),
      html("tfoot", {}, row(t("table.port.total"), port.wages)),
    ),
  );
}

/** @type {(visit: Visit) => Child} */
export function arrivalPage(visit) {
  const ally = visit.offers.find(({ verb }) => verb === "dismiss")?.params.ally;
  return html("div", { class: "st-quay" }, ally && allyCard(visit.table, ally), prices(visit), payroll(visit));
}

/** @type {(visit: Visit) => Child} */
export function missionsPage({ table, port }) {
  const cards = port.missions.map((mission) =>
    target(html("div", { class: "st-on-sale" }, missionCard(table, mission)), { mission }),
  );
  return [html("h2", {}, table.t("table.port.missions")), html("div", { class: "st-cards st-missions" }, cards)];
}

/** @type {(visit: Visit) => Child} */
export function shipPage(visit) {
  const { table, view, ship, port } = visit;
  const { mission } = view.log;
  const beside = port.stage === "sailed" ? mission && missionCard(table, mission.id) : prices(visit);
  return html("div", { class: "st-quay" }, shipPlate(table, ship), beside);
}
