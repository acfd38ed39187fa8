/** What opens in a dialog: the heroes, a side's piles, the player aid and the final score. */

import { aidSection, aidTopic } from "../../board/aid.js";
import { html } from "../../board/dom.js";
import { COLOURS } from "./art/paint.js";
import * as things from "./art/things.js";
import { heroCard, prizeNote, tideCard } from "./cards.js";
import { cardOf, factionOf, namesOf, prizeEntry } from "./lookup.js";
import { colours, counted, crewman, thing } from "./pictures.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Table, View } from "./types.js" */

/**
 * The pictures of a turn's eight steps.
 * @param {number} side
 */
export const stepPictures = (side) => {
  const { CANNON, CARDS, COIN, HAT, HATCH, SWORDS, TENTACLE } = things;
  return [COIN, CANNON, crewman("deckhands", side), SWORDS, HATCH, HAT, TENTACLE, CARDS];
};

/**
 * With its number, by which Tide cards name it.
 * @type {(table: Table, step: number) => string}
 */
export const stepTitle = (table, step) => `${step}. ${table.t(`step.${step}`)}`;

/** @type {(title: string, className: string, items: Child) => Child} */
const section = (title, className, items) => [html("h3", {}, title), html("div", { class: className }, items)];

/** @type {(table: Table, view: View, near: number) => Child} */
export const companies = (table, view, near) =>
  [near, 1 - near].map((side) => {
    const { heroes } = view.sides[side];
    return section(
      factionOf(table, side).name,
      "rb-spread heroes",
      heroes.length
        ? heroes.map((hero) => heroCard(table, cardOf(table, hero.id), hero))
        : table.t("table.roster.secret"),
    );
  });

/** @type {(table: Table, view: View, index: number) => Child} */
export function piles(table, view, index) {
  const { pool, discards, symbols, deck, hands } = view.sides[index];
  /** @param {string[]} cards */
  const spread = (cards) => (cards.length ? cards.map((id) => tideCard(table, id)) : table.t("table.piles.empty"));
  return [
    html(
      "p",
      {},
      table.t("table.piles.deck", { deck }),
      hands.map((hand) => ` ${table.t("table.piles.hand", hand)}`),
    ),
    section(table.t("table.piles.pool", { symbols }), "rb-spread", spread(pool)),
    section(table.t("table.piles.discards"), "rb-spread", spread(discards)),
  ];
}

/** @param {Table} table */
export function playerAid(table) {
  /** @type {(drawing: string, title: string, text: string) => HTMLElement} */
  const rule = (drawing, title, text) => aidTopic(thing(drawing), table.t(title), table.t(text));
  const { BOOT, COIN, CONDITIONS, HOOK, RANGE, SHIELD, SWORDS } = things;
  const deeds = Object.entries({ move: BOOT, rig: HOOK, attack: SWORDS, range: RANGE, coins: COIN, react: SHIELD });
  const prizes = [...table.content.objectives, ...table.content.creatures];
  return [
    html("p", {}, table.t("table.aid.goal")),
    aidSection(
      table.t("table.aid.heroes"),
      deeds.map(([name, drawing]) => rule(drawing, `table.aid.${name}`, `table.aid.${name}.text`)),
    ),
    aidSection(
      table.t("table.aid.turn"),
      stepPictures(0).map((drawing, index) =>
        aidTopic(thing(drawing), stepTitle(table, index + 1), table.t(`table.step.${index + 1}`)),
      ),
    ),
    aidSection(
      table.t("table.aid.prizes"),
      prizes.map(({ id, hp }) => aidTopic(thing(things.prize(id)), null, prizeNote(table, { id, hp, damage: 0 }))),
    ),
    aidSection(
      table.t("table.aid.conditions"),
      Object.entries(CONDITIONS).map(([name, drawing]) => rule(drawing, `condition.${name}`, `condition.${name}.help`)),
    ),
  ];
}

/** @type {(table: Table, view: View) => HTMLElement} */
export function summary(table, view) {
  const sides = view.sides.map(({ points, trophies }, side) =>
    html(
      "div",
      { "--side": COLOURS[side] },
      html("header", {}, colours(side), html("b", {}, points)),
      html("strong", {}, factionOf(table, side).name),
      html("i", {}, namesOf(table, view, side)),
      trophies.map((id) => counted(things.prize(id, COLOURS[1 - side]), prizeEntry(table, id).name)),
    ),
  );
  return html("div", { class: "rb-summary" }, sides);
}
