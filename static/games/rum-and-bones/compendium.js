/** The compendium's shelves. */

import { card } from "../../board/card.js";
import { art, html, svg } from "../../board/dom.js";
import { around, plate } from "../../board/plate.js";
import { entry } from "../../board/printed.js";
import { COLOURS } from "./art/paint.js";
import { GANGPLANK } from "./art/ships.js";
import { heroCard, prizeNote, tideCard } from "./cards.js";
import { Chart } from "./chart.js";
import { colours, crewman, RANKS, thing } from "./pictures.js";
import { creaturePiece, hpTag, objectivePiece } from "./pieces.js";
import { scenery } from "./scenery.js";

/** @import { Shelf } from "../../board/plate.js" */
/** @import { Table } from "./types.js" */

/** @type {(table: Table) => Shelf[]} */
export function shelves(table) {
  /** @type {Omit<Shelf, "kind" | "draw">} */
  const prizes = { unnamed: true, note: ({ id, hp }) => prizeNote(table, { id, hp, damage: 0 }).slice(1) };
  /** @param {string} deck */
  const deckName = (deck) => entry(table, "factions", deck)?.name ?? table.t("compendium.both_sides");
  return [
    { kind: "heroes", size: "broad", draw: (hero) => heroCard(table, hero) },
    { kind: "cards", draw: ({ id }) => tideCard(table, id), note: ({ deck }) => deckName(deck) },
    { kind: "factions", size: "panel", draw: (faction) => factionCard(table, faction) },
    { kind: "objectives", ...prizes, draw: (objective) => plate(around(170, 112), whole(table, objective, 0)) },
    { kind: "creatures", ...prizes, size: "panel", draw: (creature) => creaturePlate(table, creature) },
    { kind: "boards", size: "sheet", unnamed: true, draw: (board) => boardPlate(table, board) },
  ];
}

/** @type {(table: Table, faction: any) => HTMLElement} */
const factionCard = (table, { name, side, ship, own_five: five }) =>
  card({
    title: name,
    picture: [colours(side), RANKS.map((rank) => thing(crewman(rank, side)))],
    kind: ship,
    text: html("p", {}, five.map((/** @type {string} */ id) => entry(table, "heroes", id).name).join(", ")),
    colour: COLOURS[side],
    className: "rb-faction-card",
  });

/** An objective that nobody has hit yet. @type {(table: Table, objective: any, side: number) => SVGElement[]} */
function whole(table, { id, hp }, side) {
  const state = { id, hp, side, damage: 0, zone: "", crowded: false, destroyed: false };
  return [objectivePiece(table, state), svg("g", { transform: "translate(31 -33)" }, hpTag(state))];
}

/** @type {(table: Table, creature: any) => SVGElement} */
function creaturePlate(table, { id, hp }) {
  const zones = id === "kraken" ? ["", ""] : [""];
  return plate(around(340, 150), creaturePiece(table, { id, hp, damage: 0, zones, status: "here", threatens: [] }));
}

/** @type {(table: Table, board: any) => SVGElement} */
function boardPlate(table, board) {
  const chart = new Chart({ ...table, content: { ...table.content, boards: [board] } });
  const fittings = board.zones.map((/** @type {any} */ { id, kind, objective, ship }) =>
    svg(
      "g",
      { transform: chart.translate(id) },
      kind === "gangplank" && art(GANGPLANK),
      objective && whole(table, entry(table, "objectives", objective), ship ?? 0),
    ),
  );
  return plate({ x: -260, y: -40, width: 1470, height: 980 }, scenery(chart), fittings);
}
