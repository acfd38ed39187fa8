/** The desk while the crew is ashore: the five places at a glance, and one place with all that it offers. */

import { card } from "../../../board/card.js";
import { classes, html, picture } from "../../../board/dom.js";
import { entry } from "../../../board/printed.js";
import { target } from "../../../board/target.js";
import { explain, tip } from "../../../board/tooltip.js";
import { cardPicture, itemCard } from "../panels/cards.js";
import { rumourCard } from "../pursuits.js";
import { PLACES, placeBox } from "./art/town.js";
import { ware } from "./art/wares.js";
import { allyCard, amount, costs, dice, PLACE_COLOURS, standingTag } from "./parts.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Offer } from "../types.js" */
/** @import { Stay, Visit } from "./types.js" */

/** Errands whose options are the cards or the tree that they concern. */
const SHOWN_ELSEWHERE = ["trade", "hire", "train"];

/** @type {(visit: Visit, place: string | null) => any[]} */
const errandsAt = ({ table }, place) => table.content.errands.filter((errand) => errand.place === place);

/** @type {(visit: Visit, browse: (place: string) => void) => Child} */
export function overview(visit, browse) {
  const { table, sheet, stay, offers } = visit;
  const { t } = table;
  /** @param {any} errand */
  const line = (errand) => html("li", {}, ware(errand.id), html("span", {}, errand.name), costs(table, errand));
  /** @param {any} errand */
  const explained = (errand) => tip(line(errand), () => explain(errand.name, errand.text));
  const columns = Object.keys(PLACES).map((place) => {
    const offer = offers.find((one) => one.target?.place === place);
    const look = { type: "button", class: "button small", onclick: () => browse(place) };
    return html(
      "section",
      { class: "st-place-card", "--place": PLACE_COLOURS[place] },
      html("h3", {}, t(`port_place.${place}`), sheet && standingTag(table, sheet.standing[place])),
      html("ul", {}, errandsAt(visit, place).map(explained)),
      html("p", {}, t(`table.port.about.${place}`)),
      stay && !stay.visited.includes(place) && html("small", {}, ware("event"), t("table.port.first_visit")),
      html("footer", {}, html("button", look, t("table.port.look")), offer && table.button(offer)),
    );
  });
  return [
    html("div", { class: "st-overview" }, columns),
    html(
      "div",
      { class: "st-anywhere" },
      t("table.port.anywhere"),
      html("ul", {}, errandsAt(visit, null).map(explained)),
    ),
  ];
}

/** @type {(visit: Visit, place: string, openTree: () => void) => Child} */
export function placePage(visit, place, openTree) {
  const { table, sheet, stay } = visit;
  const here = stay?.place === place;
  const offers = here ? visit.offers : [];
  const errands = [...errandsAt(visit, place), ...errandsAt(visit, null)];
  return html(
    "div",
    { class: "st-visit", "--place": PLACE_COLOURS[place] },
    here && html("div", { class: "st-happening" }, stay.card && encounter(visit, stay, place), lastThrow(visit, stay)),
    html(
      "div",
      { class: "st-business" },
      html("h2", {}, table.t(`place.${place}`), sheet && standingTag(table, sheet.standing[place])),
      here && secrets(visit),
      html(
        "ul",
        { class: "st-errands" },
        errands.map((errand) => errandRow(visit, errand, offers, openTree)),
      ),
    ),
  );
}

/**
 * The card drawn on arriving, with its ways.
 * @type {(visit: Pick<Visit, "table" | "offers">, stay: Pick<Stay, "card" | "way">, place: string) => HTMLElement}
 */
export function encounter({ table, offers }, stay, place) {
  const permanent = entry(table, "permanents", stay.card);
  const { name, flavour, ways = [permanent] } = permanent ?? entry(table, "port_events", stay.card);
  const lines = ways.map((/** @type {{label: string, text: string}} */ way, /** @type {number} */ rank) => {
    const offer = offers.find((one) => one.target?.way === rank);
    if (offer) return html("li", {}, table.button(offer), html("small", {}, way.text));
    const passedOver = stay.way !== null && stay.way !== rank;
    return !passedOver && html("li", {}, ways.length > 1 && html("b", {}, way.label, " "), way.text);
  });
  return card({
    title: name,
    picture: picture(PLACES[place].art, placeBox(place)),
    kind: table.t(permanent ? "table.port.permanent" : "table.port.encounter"),
    text: [html("i", {}, flavour), html("ul", {}, lines)],
    colour: PLACE_COLOURS[place],
    className: classes("st-encounter", stay.way === null && "open"),
  });
}

/** @type {(visit: Visit, stay: Stay) => Child} */
const lastThrow = ({ table }, stay) => [
  stay.throw && html("div", { class: "st-last-throw" }, purposeOf(table, stay), dice(table, stay.throw)),
  stay.pot > 0 && html("p", { class: "st-pot" }, table.t("table.port.pot"), amount(table, "coins", stay.pot)),
];

/** The cards that the reader alone is choosing between. @type {(visit: Visit) => Child} */
function secrets({ table, offers, own }) {
  const { t } = table;
  const contraband = (own?.contraband ?? []).map((kind) =>
    onSale(itemCard(table, kind), { contraband: kind }, t(`card.${kind}`), priceOf(table, offers, "contraband", kind)),
  );
  const whispers = (own?.whispers ?? []).map((rumour) =>
    onSale(rumourCard(table, rumour), { rumour }, t(`rumour.${rumour}`)),
  );
  return contraband.length + whispers.length > 0 && html("div", { class: "st-cards secret" }, contraband, whispers);
}

/** @type {(table: Visit["table"], stay: Stay) => HTMLElement} */
const purposeOf = ({ t }, { throw: thrown, card: drawn }) =>
  html("b", {}, t(thrown?.purpose === "event" ? `port_event.${drawn}` : `errand.${thrown?.purpose}`));

/** @type {(table: Visit["table"], offers: Offer[], field: string, kind: string) => Child} */
function priceOf(table, offers, field, kind) {
  const offer = offers.find(({ target, barred }) => target?.[field] === kind && !barred);
  return offer && costs(table, { coins: offer.params.coins });
}

/** @type {(face: HTMLElement, fields: Record<string, string>, name: string, price?: Child) => HTMLElement} */
const onSale = (face, fields, name, price) =>
  target(html("div", { class: "st-on-sale" }, face, price), fields, { name, menu: true });

/** @type {(visit: Visit, offers: Offer[]) => Child} */
function stall({ table, port, sheet }, offers) {
  const { t } = table;
  const staples = table.content.cards.filter(({ staple }) => staple).map(({ id }) => id);
  /** @type {(kind: string, fields: Record<string, string>, price: Child) => HTMLElement} */
  const small = (kind, fields, price) => {
    const face = card({ title: t(`card.${kind}`), picture: cardPicture(table, kind), colour: "#6b3a1e" });
    return tip(onSale(face, fields, t(`card.${kind}`), price), () => itemCard(table, kind));
  };
  const wares = [...port.stall, ...staples].map((kind) =>
    small(kind, { ware: kind }, costs(table, { coins: entry(table, "cards", kind).price })),
  );
  const own = (sheet?.equipment ?? []).map((kind) => {
    const sale = offers.find(({ verb, params }) => verb === "sell" && params.kind === kind);
    return (
      sale && small(kind, { own: kind }, html("span", { class: "st-costs" }, t("table.port.sell_for", sale.params)))
    );
  });
  return html("div", { class: "st-cards st-stall" }, wares, own.some(Boolean) && html("div", { class: "st-own" }, own));
}

/** @type {(visit: Visit) => Child} */
function forHire({ table, port }) {
  const cards = port.for_hire.map((ally) => {
    const { salary, prestige_cost: prestige } = entry(table, "allies", ally);
    return onSale(allyCard(table, ally), { ally }, table.t(`ally.${ally}`), costs(table, { coins: salary, prestige }));
  });
  return html("div", { class: "st-cards st-for-hire" }, cards);
}

/** @type {(visit: Visit, errand: any, offers: Offer[], openTree: () => void) => HTMLElement} */
function errandRow(visit, errand, offers, openTree) {
  const { table, stay } = visit;
  const own = offers.filter(({ target, verb }) => target?.errand === errand.id && verb !== "mend");
  const legal = own.filter(({ barred }) => !barred);
  const refusal = !legal.length && own[0]?.barred;
  const tree = { type: "button", class: "button small", "data-action": "train", onclick: openTree };
  const buttons = SHOWN_ELSEWHERE.includes(errand.id) ? [] : legal.map((offer) => table.button(offer));
  return html(
    "li",
    { class: classes("st-errand", refusal && "barred"), "data-errand": errand.id },
    ware(errand.id),
    html("h3", {}, errand.name, costs(table, errand)),
    html("p", {}, errand.text),
    html(
      "footer",
      {},
      buttons,
      errand.id === "train" && stay && html("button", tree, table.t("table.port.see_tree")),
      refusal && html("small", {}, table.say(refusal)),
    ),
    errand.id === "trade" && stall(visit, offers),
    errand.id === "hire" && forHire(visit),
  );
}
