/** Around the desk: the ship's affairs on top, the crew in the margin, and the reader's own pirate at the side. */

import { classes, html } from "../../../board/dom.js";
import { seatColour } from "../../../board/marks.js";
import { entry } from "../../../board/printed.js";
import { explain, tip } from "../../../board/tooltip.js";
import { cardPicture, itemCard } from "../panels/cards.js";
import { statRow, TRAITS } from "../panels/parts.js";
import { pips, portrait, sign } from "../pictures.js";
import { ware } from "./art/wares.js";
import { amount } from "./parts.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Registre } from "../types.js" */
/** @import { Stay, Visit } from "./types.js" */

const TIME_UNITS = 10;

/** @type {(visit: Visit, open: {tree: () => void, registre: () => void}, treeOpen: boolean) => Child} */
export function statusBar({ table, view, port, ship, own }, open, treeOpen) {
  const { t } = table;
  const round = port.round + Number(port.stage === "picking");
  /** @type {(name: string, value: number) => HTMLElement} */
  const gauge = (name, value) =>
    html("div", { class: "st-port-gauge" }, amount(table, name, value), html("small", {}, t(`table.port.${name}`)));
  /** @type {(name: string, label: string, onclick: () => void, pressed?: boolean) => HTMLElement} */
  const book = (name, label, onclick, pressed) =>
    html(
      "button",
      {
        type: "button",
        class: "tool st-book",
        "data-action": name,
        "aria-label": label,
        "aria-pressed": pressed,
        onclick,
      },
      ware(name),
      html("span", {}, label),
    );
  return [
    html(
      "div",
      { class: "st-port-title" },
      html("strong", {}, t("table.port.title", { chapter: view.number })),
      html("span", {}, t(`table.port.stage.${port.stage}`, { round, rounds: port.rounds })),
    ),
    gauge("crew_loot", view.log.crew_loot),
    gauge("morale", view.log.morale),
    gauge("group", ship.groups),
    gauge("impacts", ship.impacts),
    html(
      "div",
      {},
      own && book("skills", t("table.sheet.skills"), open.tree, treeOpen),
      book("registre", t("table.registre"), open.registre),
    ),
  ];
}

/** @type {(visit: Visit, stay: Stay, openRegistre: (seat: number) => void) => HTMLElement} */
export function crewMate({ table, view, port }, stay, openRegistre) {
  const { t } = table;
  const { seat, time, place, aboard } = stay;
  const sheet = view.registres[seat];
  const { life } = sheet.stats;
  const doing = port.active.includes(seat) ? "acting" : port.waiting.includes(seat) ? "waiting" : "idle";
  const where = place ? t(`table.port.${doing}`, { place }) : t(aboard ? "table.port.aboard" : "table.port.landing");
  const earned = view.earned[seat];
  return html(
    "button",
    {
      type: "button",
      class: classes("st-shore-mate", doing, table.mine(seat) && "mine"),
      "--seat": seatColour(seat),
      "data-seat": seat,
      onclick: () => openRegistre(seat),
    },
    portrait(sheet.type ?? "", { ring: seatColour(seat) }),
    html("strong", {}, sheet.captain && tip(sign("captain"), t("table.captain")), html("bdi", {}, sheet.name)),
    html("small", {}, where),
    html("span", { class: "unseen narrow-only" }, `${sheet.name}, ${where}`),
    pips("end_turn", time, TIME_UNITS, t("table.port.time_left", { time })),
    html(
      "span",
      { class: "st-costs" },
      amount(table, "time", time, "narrow-only"),
      amount(table, "coins", sheet.coins),
      amount(table, "prestige", [sheet.prestige, earned ? html("small", {}, `+${earned}`) : null]),
      amount(table, "life", `${life - sheet.damage}/${life}`),
      amount(table, "trust", sheet.trust),
    ),
  );
}

/** @type {(visit: Visit, sheet: Registre) => HTMLElement} */
export function ownSheet({ table }, sheet) {
  const { t } = table;
  const { stats, destiny } = sheet;
  const life = stats.life - sheet.damage;
  const owed = sheet.debts.reduce((sum, debt) => sum + debt.amount, 0);
  /** @param {string} id */
  const permanent = (id) => {
    const { name, text } = entry(table, "permanents", id);
    return tip(html("li", {}, sign("objective"), name), () => explain(name, text));
  };
  return html(
    "section",
    { class: "parchment st-shore-sheet" },
    html(
      "header",
      { class: "st-heading" },
      portrait(sheet.type ?? "", { ring: seatColour(sheet.seat) }),
      html("strong", {}, sheet.name, html("small", {}, `${t(`pirate.${sheet.type}`)} · ${t(`class.${sheet.class}`)}`)),
    ),
    html(
      "p",
      { class: "st-costs" },
      pips("life", life, stats.life, t("table.life", { left: life, of: stats.life })),
      pips("destiny", destiny, stats.destiny, t("table.destiny", { left: destiny })),
    ),
    statRow(table, stats, ["ap", ...TRAITS]),
    html(
      "ul",
      { class: "st-tags" },
      sheet.cursed && html("li", { class: "state" }, sign("cursed"), t("state.cursed")),
      owed > 0 && html("li", { class: "state" }, ware("debt"), t("table.port.owes", { coins: owed })),
      sheet.injuries
        .filter((id) => !sheet.prostheses.includes(id))
        .map((id) => html("li", { class: "state" }, sign("wounded"), t(`injury.${id}`))),
      [...sheet.starting_equipment, ...sheet.equipment, ...sheet.legendary].map((kind) =>
        tip(html("li", {}, cardPicture(table, kind), t(`card.${kind}`)), () => itemCard(table, kind)),
      ),
      sheet.permanents.map(permanent),
      sheet.allies.map(({ type }) => html("li", {}, portrait(type), t(`ally.${type}`))),
    ),
  );
}
