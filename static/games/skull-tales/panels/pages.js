/** The end screen's account of each pirate's gains. */

import { html } from "../../../board/dom.js";
import { seatColour } from "../../../board/marks.js";
import { counted, portrait, sign } from "../pictures.js";
import { cardPicture } from "./cards.js";
import { goalLine } from "./parts.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Gain, Registre, Table, View } from "../types.js" */

/** @type {(table: Table, view: View, openRegistre: (seat: number) => void) => Child} */
export function summary(table, { adventure, registres }, openRegistre) {
  const ending = adventure?.ending;
  if (!ending) return null;
  const { t, say } = table;
  const last = ending.goes_on && adventure.journal.at(-1);
  const ownFirst = registres.toSorted((a, b) => Number(table.mine(b.seat)) - Number(table.mine(a.seat)));
  return html(
    "div",
    { class: "skull-tales st-summary" },
    html("p", {}, t("table.end.facts", { result: ending.result, round: adventure.round, flag: adventure.flag })),
    ending.result !== "total" && adventure.goals.map((goal) => goalLine(table, goal)),
    !ending.goes_on && html("p", {}, t("table.end.replay")),
    html(
      "ul",
      {},
      ownFirst.map((registre) => share(table, registre, ending.gains[registre.seat] ?? [], openRegistre)),
    ),
    last &&
      html(
        "article",
        { class: "st-episode" },
        html("h3", {}, say(last.title)),
        say(last.text)
          .split("\n\n")
          .map((paragraph) => html("p", {}, paragraph)),
      ),
  );
}

/** @type {(table: Table, registre: Registre, gains: Gain[], open: (seat: number) => void) => HTMLElement} */
function share(table, { seat, name, type, captain, equipment, legendary, injuries, chapters }, gains, open) {
  const { t } = table;
  /** @type {(label: string, gain: Omit<Gain, "cause">) => HTMLElement} */
  const row = (label, { prestige, coins }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, label),
      html("td", {}, counted("prestige", prestige, t("table.prestige"))),
      html("td", {}, counted("coins", coins, t("table.coins"))),
    );
  /** @param {"prestige" | "coins"} what */
  const sum = (what) => gains.reduce((total, gain) => total + gain[what], 0);
  return html(
    "li",
    { class: "st-share", "data-seat": seat },
    html(
      "header",
      { class: "st-heading" },
      portrait(type ?? "", { ring: seatColour(seat) }),
      html("strong", {}, name, html("small", {}, table.seatName(seat))),
      html(
        "button",
        { type: "button", class: "button small", onclick: () => open(seat) },
        sign("registre"),
        t("table.registre"),
      ),
    ),
    gains.length > 0 &&
      html(
        "table",
        {},
        html(
          "tbody",
          {},
          gains.map((gain) => row(t(`cause.${gain.cause}`), gain)),
        ),
        html("tfoot", {}, row(t("table.end.total"), { prestige: sum("prestige"), coins: sum("coins") })),
      ),
    html(
      "ul",
      { class: "st-tags" },
      gains.length > 0 &&
        Boolean(chapters.at(-1)?.kos) &&
        html("li", { class: "state" }, sign("ko"), t("table.end.fell")),
      captain && html("li", {}, sign("captain"), t("table.captain")),
      [...equipment, ...legendary].map((kind) => html("li", {}, cardPicture(table, kind), t(`card.${kind}`))),
      injuries.map((id) => html("li", { class: "state" }, sign("wounded"), t(`injury.${id}`))),
    ),
  );
}
