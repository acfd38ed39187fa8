/** The sea's art and names, ready to put among HTML or on the chart. */

import { card } from "../../../board/card.js";
import { die } from "../../../board/dice.js";
import { html, picture } from "../../../board/dom.js";
import { at, inked, shade } from "../../../board/ink.js";
import { entry } from "../../../board/printed.js";
import { target } from "../../../board/target.js";
import { tip } from "../../../board/tooltip.js";
import { GOODS } from "../art/goods.js";
import { SIGNS } from "../art/signs.js";
import { SIGN_BOX, signLike } from "../pictures.js";
import { OMENS, SEA_SIGNS } from "./art/signs.js";
import { BY_COLOURS, VESSELS } from "./art/vessels.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Sailor, Sight, Throw, Words } from "./types.js" */

/** @type {Record<string, [string, string]>} For each sort of event, its card's colour and its sky. */
const EVENT_COLOURS = {
  sail: ["#1d5a78", "#ffd9a0"],
  dilemma: ["#6b4a14", "#f5c48c"],
  crew: ["#7a2a20", "#e8b49c"],
  hazard: ["#33404f", "#a9b4c4"],
  luck: ["#256a44", "#c8f0f0"],
};

/** @param {string} name */
export const seaArt = (name) =>
  inked(SEA_SIGNS[name] ?? GOODS[name] ?? SIGNS[name] ?? SEA_SIGNS[signLike(name)] ?? SEA_SIGNS.hold, 2.5);

/** @type {(name: string, className?: string) => SVGElement} */
export const seaSign = (name, className) => picture(seaArt(name), SIGN_BOX, className);

/** @type {(words: Words, kind: string | undefined) => string} */
export const vesselArt = (words, kind) =>
  inked(VESSELS[kind ?? "unknown"] ?? VESSELS[BY_COLOURS[entry(words, "sea_enemies", kind ?? "")?.colours] ?? "sloop"]);

/** @type {(words: Words, kind: string | undefined) => SVGElement} */
export const vessel = (words, kind) => picture(vesselArt(words, kind), "-56 -58 112 104", "sea-vessel");

/** @type {(words: Words, station: string) => string} */
export const dutyOf = (words, station) => entry(words, "stations", station).duty;

/** @type {(words: Words, action: string) => string} */
export const actionSign = (words, action) =>
  action in SEA_SIGNS ? action : entry(words, "boarding_actions", action).does;

/** @type {(words: Words, sight: Sight, sailor: Sailor) => string} */
export const nameOf = ({ t }, { registres }, { role, seat, type }) =>
  role === "pirate" ? registres[seat].name : t(`ally.${type}`);

/** @type {(words: Words, id: string) => string} */
export const groupName = ({ t }, id) => t("sea.group", { number: groupNumber(id) });

/** @param {string} id */
export const groupNumber = (id) => Number(id.split("-")[1]);

/**
 * Make a panel clickable through a pane laid over it, so that a screen reader still reads its text as text.
 * @type {(node: HTMLElement, ...what: [Record<string, unknown>, {name?: string, menu?: boolean}?]) => HTMLElement}
 */
export function clickable(node, ...what) {
  node.classList.add("sea-clickable");
  node.append(target(html("span", { class: "sea-pane" }), ...what));
  return node;
}

/** @type {(name: string, value: Child, label: string) => HTMLElement} */
export const tally = (name, value, label) =>
  tip(html("span", { class: "counted" }, seaSign(name), html("span", { class: "unseen" }, `${label} `), value), label);

/** @type {(thrown: Throw, tumble?: boolean) => HTMLElement} */
export const diceRow = ({ faces, hits }, tumble = false) =>
  html(
    "span",
    { class: "sea-dice" },
    faces.map((face, index) =>
      die(face, { tumble, missed: !hits[index], colour: hits[index] ? "#ffe07a" : undefined }),
    ),
  );

/**
 * A Voyage event. A dilemma lists its answers, which the prompt bar has as buttons.
 * @type {(words: Words, id: string) => HTMLElement}
 */
export function eventCard(words, id) {
  const { t, has } = words;
  const { name, sort, flavour, text } = entry(words, "voyage_events", id);
  const [colour, sky] = EVENT_COLOURS[sort];
  const backdrop =
    shade("M-150-40h300v80H-150z", sky, 1) + shade(`M-150 16${"q7.5-5 15 0t15 0".repeat(10)}V40H-150z`, "#2f8fb0", 1);
  const courses = [0, 1, 2, 3].map((index) => `voyage_event.${id}.${index}`).filter(has);
  return card({
    title: name,
    picture: picture(backdrop + inked(at(OMENS[id] ?? OMENS[sort], 0, 0), 2), "-35 -35 70 70"),
    kind: t(`table.sea.sort.${sort}`),
    text: [
      html("i", {}, flavour),
      courses.length
        ? courses.map((key) => html("p", {}, html("b", {}, t(key)), " ", t(`${key}.text`)))
        : html("p", {}, text),
    ],
    colour,
    className: "sea-card",
  });
}
