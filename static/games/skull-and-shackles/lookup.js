/** Finding things in the catalogue and in the scene. */

import { entry } from "../../board/printed.js";

/** @import { Hero, Scene, View, Words } from "./types.js" */

export const BOON_TYPES = ["weapon", "spell", "armor", "item", "ally", "blessing"];

/** @type {(words: Words, id: string) => any} A boon, a bane or a ship. */
export const cardOf = (words, id) => entry(words, "cards", id) ?? { type: "ship", ...entry(words, "ships", id) };

/** @type {(words: Words, view: View, seat: number) => string} */
export const heroName = (words, view, seat) =>
  entry(words, "characters", characterOf(view, seat))?.name ?? words.seatName(seat);

/** @type {(view: View, seat: number) => string | null} */
export const characterOf = (view, seat) => view.sheets[seat]?.character ?? view.heroes[seat]?.character ?? null;

/** @type {(view: View) => Hero[]} In turn order. */
export const heroesOf = (view) => view.order.map((seat) => view.heroes[seat]).filter(Boolean);

/** @type {(scene: Scene) => number} Whose cards are on show: the reader's, else the active character's. */
export const shownSeat = ({ view, seat }) =>
  seat !== null && view.order.includes(seat) ? seat : (view.turn?.seat ?? view.order[0] ?? 0);

/** @type {(source: string) => string | null} The card that a source names, if it is one. */
export function sourceCard(source) {
  const [kind, id] = source.split(":");
  return ["card", "displayed", "met", "ship", "wrecked"].includes(kind) ? id : null;
}

/** @type {(words: Words, source: string) => string} */
export function sourceName(words, source) {
  const [kind, id] = source.split(":");
  if (sourceCard(source)) return cardOf(words, id).name;
  if (kind === "campaign" || !id) return words.t("table.campaign");
  return words.t(`${kind === "closed" ? "location" : kind}.${id}`);
}

/** @type {(cards: string[]) => {card: string, copy: number}[]} Copies are told apart by their rank. */
export const numbered = (cards) =>
  cards.map((card, at) => ({ card, copy: cards.slice(0, at).filter((other) => other === card).length }));

/** @type {(cards: string[]) => [card: string, copies: number][]} */
export const tallied = (cards) =>
  [...new Set(cards)].map((card) => [card, cards.filter((other) => other === card).length]);

/** @type {(words: Words, cards: string[]) => string[]} By type, then by name. */
export function sorted(words, cards) {
  /** @param {string} id */
  const rank = (id) => `${BOON_TYPES.indexOf(cardOf(words, id).type)}${cardOf(words, id).name}`;
  return cards.toSorted((one, other) => rank(one).localeCompare(rank(other)));
}

/** @type {(words: Words, view: View, id: string) => string} A location's closing requirement in this adventure. */
export function toClose(words, view, id) {
  const printed = entry(words, "locations", id);
  return printed.to_close_in[view.adventure] ?? printed.to_close;
}
