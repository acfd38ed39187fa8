/** Equipment, Search, spell and Event cards. */

import { card } from "../../../board/card.js";
import { picture } from "../../../board/dom.js";
import { inked } from "../../../board/ink.js";
import { entry } from "../../../board/printed.js";
import { BY_NAME, BY_SORT } from "../art/things.js";
import { SIGN_BOX, sign } from "../pictures.js";

/** @import { Words } from "../types.js" */

/** @type {Record<string, string>} */
export const DECK_COLOURS = {
  equipment: "#6b3a1e",
  search: "#14505e",
  legendary: "#8a6410",
  objective: "#8a2a20",
  spell: "#4d2f86",
  event: "#33404f",
};

/** @type {(id: string, sort: string) => string} */
const thingArt = (id, sort) => inked(BY_NAME[id] ?? BY_SORT[sort] ?? BY_SORT.tool, 1.8);

/** @type {(words: Words, kind: string) => string} */
export const cardArt = (words, kind) => thingArt(kind, entry(words, "cards", kind)?.sort);

/** @type {(words: Words, kind: string) => SVGElement} */
export const cardPicture = (words, kind) => picture(cardArt(words, kind), SIGN_BOX);

/**
 * What a hand holds: a card's id is its kind, a dot and a serial; any other word stands for `otherwise`.
 * @type {(words: Words, held: string, otherwise?: string) => SVGElement}
 */
export function heldPicture(words, held, otherwise = "push") {
  const [kind, serial] = held.split(".");
  return serial ? cardPicture(words, kind) : sign(otherwise);
}

/** @param {string} id */
export const spellPicture = (id) => picture(thingArt(id, "spell"), SIGN_BOX);

/** @type {(words: Words, kind: string) => HTMLElement} */
export function itemCard(words, kind) {
  const { name, deck, text } = entry(words, "cards", kind);
  return card({
    title: name,
    picture: cardPicture(words, kind),
    kind: words.t(`table.deck.${deck}`),
    text,
    colour: DECK_COLOURS[deck],
  });
}

/** @type {(words: Words, id: string) => HTMLElement} */
export function spellCard(words, id) {
  const { name, text } = entry(words, "spells", id);
  return card({
    title: name,
    picture: spellPicture(id),
    kind: words.t("table.deck.spell"),
    text,
    colour: DECK_COLOURS.spell,
  });
}

/** @type {(words: Words, id: string) => HTMLElement} */
export function eventCard(words, id) {
  const { name, text } = entry(words, "events", id);
  const drawing = picture(thingArt(id, "event"), SIGN_BOX);
  return card({ title: name, picture: drawing, kind: words.t("table.deck.event"), text, colour: DECK_COLOURS.event });
}
