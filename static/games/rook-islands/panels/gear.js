/** Weapons, items and talents, as cards and as chips. */

import { card } from "../../../board/card.js";
import { classes, html } from "../../../board/dom.js";
import { entry } from "../../../board/printed.js";
import { explain, tip } from "../../../board/tooltip.js";
import { dieChip } from "../dice.js";
import { gearOf } from "../lookup.js";
import { counted, gearPicture, leafSign, sign } from "../pictures.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Weapon, Words } from "../types.js" */

/** @type {Record<string, string>} */
const COLOURS = { weapons: "#6b2a1e", attachments: "#3d4a5a", items: "#2a5f44", holders: "#6b4a1e" };

/** @type {(words: Words, weapon: any) => Child} */
const weaponFigures = (words, { damage, die, rounds, hands }) =>
  html(
    "span",
    { class: "ri-row" },
    counted("damage", damage[0], words.t("table.damage")),
    dieChip(words, die ?? "hit"),
    rounds && counted("rounds", rounds, words.t("table.rounds")),
    counted("use", hands, words.t("table.hands", { hands })),
  );

/** @type {(words: Words, id: string, ...more: Child[]) => HTMLElement} */
export function gearCard(words, id, ...more) {
  const gear = gearOf(words, id);
  return card({
    title: gear.name,
    picture: gearPicture(gear),
    kind: gear.family_name ?? words.t(gear.potion ? "table.kind.potion" : `table.kind.${gear.shelf}`),
    text: [gear.shelf === "weapons" && weaponFigures(words, gear), html("p", {}, gear.text), more],
    colour: COLOURS[gear.shelf],
    className: "ri-card",
  });
}

/** What a card leaves unsaid: how its fire modes work, and what goes with it. @type {(words: Words, gear: any) => string[]} */
export function gearNotes({ t }, { modes = [], slots, accepts, fits }) {
  /** @type {string[]} */
  const kinds = modes.map((/** @type {{kind: string}} */ { kind }) => kind);
  return [
    ...kinds.filter((kind) => kind !== "single").map((kind) => modeText({ t }, kind)),
    slots > 0 && t("table.gear.takes", { slots, cards: accepts }),
    fits?.length > 0 && t("table.gear.fits", { cards: fits }),
  ].filter((line) => typeof line === "string");
}

/** @type {(words: Pick<Words, "t">, kind: string) => string} */
export const modeText = ({ t }, kind) => t("table.named", { name: t(`mode.${kind}`), text: t(`table.mode.${kind}`) });

/** A card with its notes, for a tooltip. @type {(words: Words, id: string) => HTMLElement} */
export const annotatedCard = (words, id) =>
  gearCard(
    words,
    id,
    gearNotes(words, gearOf(words, id)).map((line) => html("p", { class: "ri-note" }, line)),
  );

/** What it takes to buy or make a card. @type {(words: Words, gear: any) => Child} */
export const cost = ({ t }, { price, hides, recipe = {} }) => [
  price && counted("money", t("table.dollars", { amount: price }), t("table.price")),
  hides && counted("hide", hides, t("table.hides")),
  Object.entries(recipe).map(([colour, count]) => counted(leafSign(colour), count, t(`leaf.${colour}`))),
];

/** @type {(words: Words, id: string) => HTMLElement} */
export function gearChip(words, id) {
  const gear = gearOf(words, id);
  const chip = html("div", { class: "ri-chip" }, gearPicture(gear), html("span", {}, gear.name));
  return tip(chip, () => annotatedCard(words, id));
}

/** @type {(words: Words, weapon: Weapon) => HTMLElement} */
export function weaponChip(words, { card: id, place, rounds, capacity, attachments, used }) {
  const gear = gearOf(words, id);
  const chip = html(
    "div",
    { class: classes("ri-chip", "weapon", place, used && "spent") },
    gearPicture(gear),
    html("span", {}, gear.name),
    html(
      "small",
      {},
      place !== "stash" && words.t(used ? "table.place.used" : `table.place.${place}`),
      capacity !== null && html("b", { class: rounds === 0 && "empty" }, sign("rounds"), `${rounds}/${capacity}`),
    ),
    attachments.length > 0 &&
      html(
        "i",
        {},
        attachments.map((fitted) => gearPicture(gearOf(words, fitted))),
      ),
  );
  return tip(chip, () => [annotatedCard(words, id), attachments.map((each) => gearCard(words, each))]);
}

/** @type {(words: Words, talent: any) => Child[]} */
export const talentText = ({ t }, { text, mad_text: mad }) => [
  text,
  mad && [sign("madness"), " ", t("table.mad", { text: mad })],
];

/** @type {(words: Words, id: string, spent?: boolean) => HTMLElement} */
export function talentChip(words, id, spent) {
  const talent = entry(words, "talents", id);
  const chip = html("span", { class: classes("ri-pill", spent && "spent") }, sign(talent.tree), talent.name);
  return tip(chip, () => explain(talent.name, ...talentText(words, talent), spent && words.t("table.spent")));
}
