/** The Port's shelves in the compendium. */

import { card } from "../../../board/card.js";
import { html } from "../../../board/dom.js";
import { missionCard, rumourCard } from "../pursuits.js";
import { bodySketch } from "../registre/body.js";
import { ware } from "./art/wares.js";
import { amount, costs, PLACE_COLOURS } from "./parts.js";
import { encounter } from "./places.js";
import { shipPicture } from "./ship.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Shelf } from "../../../board/plate.js" */
/** @import { Registre, Table } from "../types.js" */

/** What a table shows as a sign and its tooltip. @type {(title: string, picture: Child, text: Child, colour?: string) => HTMLElement} */
export const signCard = (title, picture, text, colour) =>
  card({ title, picture, text, colour, className: "st-sign-card" });

/** @type {(table: Table) => Shelf[]} */
export function portShelves(table) {
  const { t } = table;
  /** @param {{place: string | null}} item */
  const where = ({ place }) => (place ? t(`port_place.${place}`) : t("compendium.anywhere"));
  /** @param {{price: number}} item */
  const price = (item) => item.price > 0 && costs(table, { coins: item.price });
  /** @type {Omit<Shelf, "kind">} */
  const met = {
    size: "broad",
    draw: ({ id, place }) => encounter({ table, offers: [] }, { card: id, way: null }, place),
    note: where,
  };
  return [
    {
      kind: "errands",
      draw: (errand) =>
        signCard(errand.name, ware(errand.id), [errand.text, costs(table, errand)], PLACE_COLOURS[errand.place]),
      note: where,
    },
    { kind: "port_events", ...met },
    { kind: "permanents", ...met },
    { kind: "rumours", size: "broad", draw: ({ id }) => rumourCard(table, id) },
    { kind: "missions", size: "broad", draw: ({ id }) => missionCard(table, id) },
    { kind: "deeds", draw: ({ name, text }) => signCard(name, ware("deed"), text, PLACE_COLOURS.market) },
    { kind: "ships", size: "broad", draw: (ship) => shipCard(table, ship), note: price },
    { kind: "goods", size: "token", draw: ({ id, name }) => signCard(name, ware(id), null), note: price },
    { kind: "prostheses", draw: (prosthesis) => prosthesisCard(table, prosthesis), note: price },
  ];
}

/** @type {(table: Table, ship: any) => HTMLElement} */
const shipCard = (table, { id, name, flavour, speed, hull, cannons, groups, hold }) =>
  html(
    "div",
    { class: "parchment st-ship-plate" },
    shipPicture(id),
    html("h3", {}, name),
    flavour && html("i", {}, flavour),
    html(
      "p",
      { class: "st-costs" },
      amount(table, "impacts", hull),
      amount(table, "cannon", cannons),
      amount(table, "group", groups),
    ),
    html("p", {}, table.t("compendium.ship", { speed, hold })),
  );

/** @type {(table: Table, prosthesis: any) => HTMLElement} */
function prosthesisCard(table, { name, limb }) {
  const fitted = [`right_${limb}`];
  const wearer = /** @type {Registre} */ ({ type: "vigilante", injuries: fitted, prostheses: fitted });
  return card({ title: name, picture: bodySketch(table, wearer), className: "st-prosthesis-card" });
}
