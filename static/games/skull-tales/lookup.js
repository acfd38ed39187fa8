/** Finding things in a view and in the catalogue. */

import { entry } from "../../board/printed.js";

/** @import { Adventure, Card, Character, Enemy, Episode, Figure, View, Words } from "./types.js" */

/** @type {(adventure: Adventure, id: string | null | undefined) => Figure | undefined} */
export const figureWith = ({ characters, enemies }, id) => [...characters, ...enemies].find((one) => one.id === id);

/** @type {(figure: Figure) => figure is Character} */
export const isCharacter = (figure) => "role" in figure;

/** @param {Figure} figure */
export const lifeOf = (figure) => (isCharacter(figure) ? figure.stats.life : figure.life);

/** @param {Figure} figure */
export const lifeLeft = (figure) => Math.max(0, lifeOf(figure) - figure.damage);

/** @param {Adventure} adventure */
export const activeFigure = (adventure) => figureWith(adventure, adventure.acting ?? adventure.turn?.figure);

/** @type {(view: View, character: Character) => Card[]} */
export const secretCards = (view, { seat, id }) => view.private?.[seat]?.cards[id] ?? [];

/** @type {(view: View) => Episode[]} */
export const episodesOf = (view) => [
  ...(view.adventure?.journal ?? []),
  ...Object.values(view.private ?? {}).flatMap(({ journal }) => journal),
];

/** @type {(words: Words, enemy: Enemy) => any} */
export const sheetOf = (words, { foe, type }) => (foe && entry(words, "foes", foe)) || entry(words, "enemies", type);
