/** The parchments laid over the chart: a mutiny's two totals, and the end of the voyage. */

import { die } from "../../../board/dice.js";
import { classes, html } from "../../../board/dom.js";
import { seatColour } from "../../../board/marks.js";
import { explain, tip } from "../../../board/tooltip.js";
import { portrait } from "../pictures.js";
import { clickable, nameOf, seaSign, tally, vessel } from "./pictures.js";

/** @import { Mutiny, Sight, Table } from "./types.js" */

/** @type {Record<string, string>} */
const TERM_SIGNS = {
  cha: "cha",
  trust: "trust",
  backers: "group",
  plots: "plot",
  morale: "morale",
  die: "die",
  destiny: "destiny",
};

/** @type {(table: Table, sight: Sight, seat: number) => HTMLElement} */
const face = (table, sight, seat) => {
  const pirate = sight.voyage.sailors.find((sailor) => sailor.role === "pirate" && sailor.seat === seat);
  const name = pirate && nameOf(table, sight, pirate);
  const picture = pirate && portrait(pirate.type, { ring: seatColour(seat) });
  return tip(html("span", { role: "img", "aria-label": name }, picture), name ?? "");
};

/**
 * One leader's column. Until the showdown it has only what the whole ship knows.
 * @type {(table: Table, sight: Sight, mutiny: Mutiny, side: "mutineer" | "captain") => HTMLElement}
 */
function camp(table, sight, mutiny, side) {
  const { t } = table;
  const { voyage, registres } = sight;
  const seat = side === "captain" ? mutiny.captain : mutiny.leader;
  const leader = voyage.sailors.find((sailor) => sailor.role === "pirate" && sailor.seat === seat);
  const told = mutiny.totals.find((total) => total.seat === seat)?.terms;
  /** @type {Record<string, number | undefined>} */
  const terms = told ?? {
    cha: leader?.stats.cha,
    trust: leader?.trust,
    ...(side === "captain" && { morale: Math.ceil(voyage.morale / 2) }),
  };
  const names = [
    "cha",
    "trust",
    side === "captain" ? "morale" : "plots",
    "backers",
    "die",
    ...(terms.destiny ? ["destiny"] : []),
  ];
  const backers = Object.keys(mutiny.sides).filter((backer) => mutiny.sides[backer] === side);
  const rows = names.map((term) => {
    const amount = terms[term];
    return html(
      "li",
      { class: amount === undefined && "unknown", "data-term": term },
      seaSign(TERM_SIGNS[term]),
      html(
        "span",
        {},
        t(`table.sea.term.${term}`),
        term === "backers" && backers.map((backer) => face(table, sight, Number(backer))),
      ),
      html("b", {}, term === "die" && amount ? die(amount) : (amount ?? "?")),
    );
  });
  const sum = Object.values(terms).reduce((/** @type {number} */ total, amount) => total + (amount ?? 0), 0);
  const node = html(
    "div",
    { class: classes("sea-camp", side, mutiny.winner !== null && (mutiny.winner === seat ? "won" : "lost")) },
    html(
      "div",
      { class: "st-heading" },
      face(table, sight, seat),
      html("strong", {}, registres[seat].name, html("small", {}, t(`table.sea.${side}`))),
    ),
    html("ul", {}, rows),
    html(
      "div",
      { class: "sea-total" },
      t("table.sea.total"),
      html("b", { "data-total": side }, sum, terms.die === undefined && " + ?"),
    ),
  );
  tip(node, () => explain(registres[seat].name, t(`table.sea.${side}.help`)));
  return clickable(node, { side }, { name: registres[seat].name, menu: true });
}

/** @type {(table: Table, sight: Sight, mutiny: Mutiny, close: () => void) => HTMLElement} */
export function mutinyPanel(table, sight, mutiny, close) {
  const { t } = table;
  const { winner, leader, captain } = mutiny;
  const [who, whom] = (winner === captain ? [captain, leader] : [leader, captain]).map(
    (seat) => sight.registres[seat].name,
  );
  return html(
    "div",
    { class: "parchment sea-panel sea-mutiny" },
    html("h2", {}, seaSign("mutiny"), t("table.sea.mutiny")),
    html("div", { class: "sea-camps" }, camp(table, sight, mutiny, "mutineer"), camp(table, sight, mutiny, "captain")),
    winner === null
      ? html("p", {}, t("table.sea.mutiny.stakes"))
      : html(
          "p",
          { class: "sea-verdict" },
          t(`sea.settled.${winner === leader}`, { who, whom }),
          html(
            "button",
            { type: "button", class: "button small", "data-action": "close-mutiny", onclick: close },
            t("table.sea.close"),
          ),
        ),
  );
}

/** @type {(table: Table, sight: Sight, ending: string) => HTMLElement} */
export function landfallPanel(table, sight, ending) {
  const { t } = table;
  const { day, goal, flag, sailors, ship, captain } = sight.voyage;
  const title = t(`event.sea.end.${ending}`, { day, island: goal });
  const pirates = sailors.filter(({ role }) => role === "pirate");
  return html(
    "div",
    { class: "parchment sea-panel sea-landfall", "data-ending": ending },
    tip(html("div", { class: "sea-shore" }, vessel(table, ship.type), seaSign("island")), title),
    html("h2", {}, title),
    ending !== "landed" && html("p", {}, t(`table.sea.cost.${ending}`)),
    html(
      "p",
      {},
      seaSign("flag"),
      t(flag ? `event.sea.flag.${flag > 0 ? "up" : "down"}` : "table.sea.flag_kept", { amount: Math.abs(flag) }),
    ),
    html(
      "ul",
      {},
      pirates.map((pirate) =>
        html(
          "li",
          {},
          face(table, sight, pirate.seat),
          html(
            "strong",
            {},
            nameOf(table, sight, pirate),
            " ",
            pirate.seat === captain && tally("captain", "", t("table.sea.captain")),
          ),
          tally("prestige", `+${pirate.prestige}`, t("table.sea.prestige")),
          tally("trust", pirate.trust, t("table.sea.trust")),
          tally("coins", pirate.coins, t("table.sea.coins")),
        ),
      ),
    ),
  );
}
