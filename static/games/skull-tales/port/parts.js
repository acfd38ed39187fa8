/** The cards and small parts that the Port's pages share. */

import { card } from "../../../board/card.js";
import { die } from "../../../board/dice.js";
import { classes, html, picture } from "../../../board/dom.js";
import { entry } from "../../../board/printed.js";
import { explain, tip } from "../../../board/tooltip.js";
import { portrait } from "../pictures.js";
import { PLACES, placeBox, SHIP_BOX, shipArt } from "./art/town.js";
import { ware } from "./art/wares.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Words } from "../types.js" */
/** @import { Ship, Throw } from "./types.js" */

/** @type {Record<string, string>} */
export const PLACE_COLOURS = {
  docks: "#44586a",
  market: "#8a5c10",
  chapel: "#2c6a8f",
  boudoir: "#93305e",
  tavern: "#6b2a1e",
};

/** @param {string} place */
export const placePicture = (place) => picture(PLACES[place].art, placeBox(place));

/** @param {string} type */
export const shipPicture = (type) => picture(shipArt(type), SHIP_BOX, "st-ship");

/**
 * A figure beside its sign, named by `table.port.<name>`.
 * @type {(words: Words, name: string, value: Child, className?: string) => HTMLElement}
 */
export function amount({ t, has }, name, value, className) {
  const [label, help] = [t(`table.port.${name}`), `table.port.${name}.help`];
  return tip(
    html(
      "span",
      { class: classes("counted", className), "data-count": name },
      ware(name),
      html("span", { class: "unseen" }, `${label} `),
      value,
    ),
    () => (has(help) ? explain(label, t(help)) : label),
  );
}

/** @type {(words: Words, cost: {time?: number, coins?: number, prestige?: number}) => HTMLElement} */
export const costs = (words, { time, coins, prestige }) =>
  html(
    "span",
    { class: "st-costs" },
    time ? amount(words, "time", time) : null,
    coins ? amount(words, "coins", coins) : null,
    prestige ? amount(words, "prestige", prestige) : null,
  );

/** @type {(words: Words, standing: number) => Child} */
export const standingTag = ({ t }, standing) =>
  standing !== 0 &&
  tip(
    html("span", { class: classes("st-repute", standing < 0 && "bad") }, t(`table.port.standing.${standing}`)),
    t(`table.port.standing.${standing}.help`),
  );

/** @type {(words: Words, thrown: Throw, tumble?: boolean) => HTMLElement} */
export function dice({ t }, thrown, tumble) {
  const { faces, hits, modifier, base, total, difficulty, successes, passed } = thrown;
  const bonus = base + modifier * faces.length;
  const sum =
    total === null ? modifier > 0 && t("table.port.each_die", { modifier }) : `${bonus ? `+ ${bonus} ` : ""}= ${total}`;
  return html(
    "div",
    { class: classes("st-throw", passed ? "passed" : "failed") },
    html(
      "span",
      {},
      faces.map((face, index) => die(face, { tumble, missed: total === null && !hits[index] })),
    ),
    html("span", {}, sum, " ", t("table.port.to_beat", { difficulty })),
    html("b", {}, total === null ? t("table.port.successes", { successes }) : t(`table.port.passed.${passed}`)),
  );
}

/** @type {(words: Words, id: string, progress?: number) => HTMLElement} */
export function rumourCard(words, id, progress) {
  const { name, flavour, text, prestige, coins, times } = entry(words, "rumours", id);
  return card({
    title: name,
    picture: ware("rumour"),
    kind: words.t("table.port.rumour"),
    text: [html("i", {}, flavour), html("p", {}, text, tally(progress, times)), costs(words, { prestige, coins })],
    colour: PLACE_COLOURS.boudoir,
    className: "st-goal-card",
  });
}

/** @type {(words: Words, id: string, progress?: number) => HTMLElement} */
export function missionCard(words, id, progress) {
  const { name, flavour, text, loot, times } = entry(words, "missions", id);
  return card({
    title: name,
    picture: ware("mission"),
    kind: words.t("table.port.mission"),
    text: [html("i", {}, flavour), html("p", {}, text, tally(progress, times)), amount(words, "crew_loot", loot)],
    colour: "#23406e",
    className: "st-goal-card",
  });
}

/** @type {(progress: number | undefined, times: number) => string} */
export const tally = (progress, times) =>
  progress === undefined || (times === 1 && !progress) ? "" : ` (${Math.min(progress, times)}/${times})`;

/** @type {(words: Words, type: string) => HTMLElement} */
export function allyCard(words, type) {
  const { name, stats, skills } = entry(words, "allies", type);
  const skill = entry(words, "skills", skills[0]);
  const figures = ["life", "move", "melee", "ranged"].map((stat) =>
    tip(html("span", { class: "counted" }, ware(stat), stats[stat]), words.t(`stat.${stat}`)),
  );
  const face = card({
    title: name,
    picture: portrait(type, { whole: true }),
    text: [
      html("p", { class: "st-costs" }, figures),
      skill && tip(html("b", {}, skill.name), () => explain(skill.name, skill.text)),
    ],
    colour: PLACE_COLOURS.tavern,
  });
  return tip(face, () => explain(name, skill && `${skill.name}. ${skill.text}`));
}

/** Every slot of the hold. `free` provisions are shown faded. @type {(words: Words, ship: Ship, free?: number) => HTMLElement} */
export function hold(words, ship, free = 0) {
  /** @type {(good: string, count: number, className?: string) => HTMLElement[]} */
  const slots = (good, count, className) =>
    Array.from({ length: count }, () => {
      const name = words.t(className ? "table.port.free_provision" : `good.${good}`);
      return tip(html("li", { class: className }, ware(good), html("span", { class: "unseen" }, name)), name);
    });
  const full = [
    ...slots("provision", free, "free"),
    ...Object.entries(ship.hold).flatMap(([good, count]) => slots(good, count)),
  ];
  const room = entry(words, "ships", ship.type).hold - full.length;
  const empty = Array.from({ length: Math.max(0, room) }, () => html("li", { class: "empty", "aria-hidden": true }));
  return html("ul", { class: "st-hold-slots", "aria-label": words.t("table.port.hold") }, full, empty);
}

/** The ship at a glance. @type {(words: Words, ship: Ship, free?: number) => HTMLElement} */
export function shipPlate(words, ship, free) {
  const type = entry(words, "ships", ship.type);
  /** @type {(kind: string, id: string) => HTMLElement} */
  const fitting = (kind, id) => {
    const { name, text } = entry(words, kind, id);
    return tip(html("li", {}, ware(id), name), () => explain(name, text));
  };
  return html(
    "div",
    { class: "st-ship-plate" },
    shipPicture(ship.type),
    html("h3", {}, type.name),
    html(
      "p",
      { class: "st-costs" },
      amount(words, "impacts", `${ship.impacts}/${type.hull}`),
      amount(words, "cannon", `${ship.cannons}/${type.cannons}`),
      amount(words, "group", `${ship.groups}/${type.groups}`),
    ),
    hold(words, ship, free),
    html(
      "ul",
      { class: "st-tags" },
      ship.upgrades.map((id) => fitting("upgrades", id)),
      ship.special_shot.map((id) => fitting("shots", id)),
    ),
  );
}
