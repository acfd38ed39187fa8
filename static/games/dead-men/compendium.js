/** The compendium's shelves. */

import { card } from "../../board/card.js";
import { art, html, svg } from "../../board/dom.js";
import { around, plate } from "../../board/plate.js";
import { GRADIENTS } from "./art/deck.js";
import { coatColour, pawnArt } from "./art/pirates.js";
import { itemCard, revengeCard } from "./cards.js";
import { placed, portrait } from "./pictures.js";
import { tokenArt } from "./pieces.js";
import { roomArt } from "./room.js";

/** @import { Shelf } from "../../board/plate.js" */
/** @import { Table, Token } from "./types.js" */

export const definitions = () => svg("svg", { "aria-hidden": true }, art(GRADIENTS));

/** @type {(table: Table) => Shelf[]} */
export function shelves(table) {
  const { t } = table;
  /** @type {Omit<Shelf, "kind">} */
  const rooms = {
    draw: (room) => plate(around(206), roomArt(table, { fire: 0, deckhands: 0, ...room, place: room.id })),
    note: ({ fire, keg, trapdoor }) =>
      [
        fire !== undefined && t("compendium.fire", { fire }),
        keg && t("compendium.keg", keg),
        trapdoor && t("token.trapdoor"),
      ]
        .filter(Boolean)
        .join(" · "),
  };
  return [
    { kind: "characters", size: "broad", draw: pirateCard },
    { kind: "items", draw: ({ id }) => itemCard(table, id) },
    { kind: "start_rooms", ...rooms },
    { kind: "tiles", ...rooms },
    { kind: "cards", draw: ({ id }) => revengeCard(table, id) },
    { kind: "tokens", unnamed: true, draw: bothSides, note: (token) => tokenNote(table, token) },
  ];
}

/** @param {{id: string, name: string, text: string}} pirate */
const pirateCard = ({ id, name, text }) =>
  card({
    title: name,
    picture: [portrait(id), plate({ x: -40, y: -62, width: 80, height: 112 }, art(pawnArt(id)))],
    text,
    colour: `color-mix(in srgb, ${coatColour(id)} 55%, #000)`,
    className: "dm-pirate-card",
  });

/** @param {{front: string, back: string | null, strengths: number[], value: number}} token */
function bothSides({ front, back, strengths, value }) {
  const faces = [...strengths.map((strength) => ({ kind: front, strength })), ...(back ? [{ kind: back, value }] : [])];
  const drawn = faces.map((face, at) =>
    svg(
      "g",
      { transform: `translate(${(at - (faces.length - 1) / 2) * 76} 0)` },
      tokenArt(/** @type {Token} */ (face)),
    ),
  );
  return plate(around(Math.max(2, faces.length) * 80, 84), drawn.length ? drawn : placed(front, 0, 0));
}

/** @type {(table: Table, token: any) => HTMLElement} */
function tokenNote({ t }, { front, back, strengths, value }) {
  const strength = strengths.join(" / ");
  return html(
    "p",
    {},
    strength ? t(`table.token.${front}`, { strength }) : t("table.room.trapdoor"),
    back && [html("br"), html("i", {}, t("compendium.back", { name: t(`token.${back}`) }))],
    value > 0 && ` (−${value})`,
  );
}
