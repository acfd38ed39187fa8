/** Before the fight, over the board: choosing a side, then a roster. */

import { classes, html } from "../../board/dom.js";
import { keyed } from "../../board/keyed.js";
import { entry } from "../../board/printed.js";
import { target } from "../../board/target.js";
import { tip } from "../../board/tooltip.js";
import { COLOURS } from "./art/paint.js";
import { heroCard } from "./cards.js";
import { factionOf, namesOf, nearSide } from "./lookup.js";
import { colours, likeness } from "./pictures.js";

/** @import { Offer, Scene, Table, View } from "./types.js" */

/** @type {(sheet: HTMLElement, table: Table, scene: Scene) => void} */
export function drawSetup(sheet, table, scene) {
  const { view, offers, picked } = scene;
  const hires = offers.filter((offer) => offer.verb === "hire");
  const choosingSides = view.phase === "teams" || view.phase === "leads";
  sheet.className = classes("rb-setup", hires.length ? "roster" : choosingSides && "teams");
  if (hires.length) {
    /** @type {string[]} */
    const five = factionOf(table, nearSide(scene)).own_five;
    /** @param {string} own */
    const rivals = (own) => hires.filter((offer) => offer.params.replaces === own);
    /** @param {string} own */
    const hired = (own) => rivals(own).find((offer) => picked.includes(offer.id));
    keyed(sheet, five, {
      key: (own) => own,
      stamp: (own) => [hires[0].prompt.id, hired(own)?.id],
      draw: (own) => berth(table, own, rivals(own), hired(own)),
    });
  } else {
    keyed(sheet, choosingSides ? [0, 1] : [], {
      key: (side) => side,
      stamp: (side) => namesOf(table, view, side),
      draw: (side) => faction(table, view, side),
    });
  }
}

/** @type {(table: Table, view: View, side: number) => HTMLElement} */
function faction(table, view, side) {
  const { name, ship, own_five } = factionOf(table, side);
  const heroes = own_five.map((/** @type {string} */ id) => {
    const card = entry(table, "heroes", id);
    return tip(likeness(card), () => heroCard(table, card));
  });
  const panel = html(
    "div",
    { class: "rb-faction parchment", "--side": COLOURS[side] },
    html("header", {}, colours(side), html("h2", {}, name), html("i", {}, ship)),
    html("div", { class: "rb-five" }, heroes),
    html("p", {}, table.t(`table.faction.${side}`)),
    html("strong", {}, namesOf(table, view, side) || table.t("table.faction.empty")),
  );
  return target(panel, { side }, { name });
}

/**
 * One role: the faction's own hero, and the mercenaries who could take his place.
 * @type {(table: Table, own: string, rivals: Offer[], hired?: Offer) => HTMLElement[]}
 */
function berth(table, own, rivals, hired) {
  /** @type {(id: string, sails: boolean) => HTMLElement} */
  const candidate = (id, sails) =>
    html(
      "div",
      { class: classes("rb-candidate", sails && "sails") },
      html("span", { class: "rb-ribbon" }, table.t(sails ? "table.roster.sails" : "table.roster.ashore")),
      heroCard(table, entry(table, "heroes", id)),
    );
  const regular = candidate(own, !hired);
  if (hired) regular.addEventListener("click", () => table.pick(hired));
  const mercenaries = rivals.map((offer) =>
    target(candidate(offer.params.recruit, offer === hired), { recruit: offer.params.recruit }),
  );
  return [regular, ...mercenaries];
}
