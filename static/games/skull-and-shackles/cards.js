/** Card faces: whole, in hand, as a line of a list, and as a thumbnail. All but the first zoom. */

import { classes, html } from "../../board/dom.js";
import { entry } from "../../board/printed.js";
import { tip } from "../../board/tooltip.js";
import { TYPE_COLOURS } from "./art/tokens.js";
import { BOON_TYPES, cardOf } from "./lookup.js";
import { counted, scenery, sign } from "./pictures.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Words } from "./types.js" */

/** A paragraph's opening words, up to a colon, say when it applies. */
const WINDOW = /^([^:.;]{3,60}:)(.*)$/s;

/** @type {(card: {type: keyof typeof TYPE_COLOURS}) => string} */
const colourOf = (card) => TYPE_COLOURS[card.type];

/** @param {string} name A narrow card shrinks its title until this fits. */
const longestWord = (name) => Math.max(...name.split(/[ -]/).map((word) => word.length));

/** @type {(paragraphs: string[]) => HTMLElement[]} */
export const prose = (paragraphs) =>
  paragraphs.map((text) => {
    const [, when, rest] = text.match(WINDOW) ?? [];
    return html("p", {}, when ? [html("b", {}, when), rest] : text);
  });

/** @type {(title: string, body: Child[]) => Child} */
const titled = (title, body) => body.length > 0 && html("section", {}, html("h4", {}, title), body);

/**
 * "Or" options and "then" stages, each with its difficulty in a circle.
 * @param {Words} words
 * @param {{skills: string[], difficulty: number}[][]} stages
 * @param {boolean[]} [passed] How the stages made so far went.
 */
export function checkCircles({ t }, stages, passed = []) {
  const rows = stages.map((ways, stage) => [
    stage > 0 && html("i", { class: "ss-then" }, t("table.then")),
    ways.map(({ skills, difficulty }, at) =>
      html(
        "span",
        { class: "ss-way" },
        at > 0 && html("i", {}, t("table.or")),
        html("span", {}, skills.map((skill) => t(`skill.${skill}`)).join(", ")),
        html("b", { class: "ss-circle" }, difficulty),
        at === 0 && stage < passed.length && sign(passed[stage] ? "tick" : "cross"),
      ),
    ),
  ]);
  return html("div", { class: "ss-ways" }, rows.length ? rows : html("i", {}, t("table.no_check")));
}

/** @type {(card: any, className: string, ...body: Child[]) => HTMLElement} */
const frame = (card, className, ...body) =>
  html(
    "div",
    { class: classes("card ss-card", className, card.loot && "loot"), "--type": colourOf(card), "data-card": card.id },
    html("strong", { class: "ss-name", "--longest-word": longestWord(card.name) }, card.name),
    html("div", { class: "ss-plate" }, scenery(card.loot ? { ...card, type: "loot" } : card), sign(card.type)),
    body,
  );

/** @type {(words: Words, card: any) => HTMLElement} */
function typeLine({ t }, card) {
  const kinds = [...new Set([card.type, card.counts_as ?? card.type])].map((type) => t(`type.${type}`));
  const traits = card.traits.map((/** @type {string} */ trait) => t(`trait.${trait}`));
  const rank = card.type === "ship" && t("table.ship.class", { number: card.class });
  return html(
    "div",
    { class: "ss-kind" },
    html("b", {}, [card.loot && t("table.loot"), ...kinds, rank].filter(Boolean).join(" · ")),
    " ",
    traits.join(", "),
  );
}

/**
 * A whole card.
 * @param {Words} words
 * @param {string} id
 * @param {boolean[]} [passed]
 * @param {string} [side] The only one of a ship's three powers to show.
 */
export function cardFace(words, id, passed, side) {
  const { t } = words;
  const card = cardOf(words, id);
  const purpose = BOON_TYPES.includes(card.type) ? "acquire" : "defeat";
  const text =
    card.type === "ship"
      ? Object.entries({
          encountering: card.encountering,
          commanding: card.commanding,
          when_wrecked: [...card.wrecked, t("table.ship.repair", { check: card.repair_text })],
        }).map(([name, lines]) => name === (side ?? name) && titled(t(`table.ship.${name}`), prose(lines)))
      : prose(card.text);
  return frame(
    card,
    "whole",
    typeLine(words, card),
    !card.loot &&
      (side ?? "encountering") === "encountering" &&
      html(
        "div",
        { class: "ss-to" },
        html("h4", {}, t(`table.to.${purpose}`)),
        checkCircles(words, card.check, passed),
      ),
    html("div", { class: "ss-text" }, text, card.flavour && html("p", { class: "ss-flavour" }, card.flavour)),
    html("small", { class: "ss-set" }, t("table.deck_number", { deck: card.deck })),
  );
}

/** @type {<Thing extends Element>(words: Words, id: string, node: Thing) => Thing} */
export const zoomed = (words, id, node) => tip(node, () => cardFace(words, id));

/** @type {(words: Words, id: string) => HTMLElement} A card of fixed size, which leaves out a boon's check. */
export function handCard(words, id) {
  const card = cardOf(words, id);
  const text = card.text ?? card.commanding;
  const bane = !BOON_TYPES.includes(card.type);
  const length = text.join("").length + (bane ? card.check_text.length * 4 : 0);
  const size = length > 220 ? "wordy" : length > 130 ? "talkative" : "";
  return zoomed(
    words,
    id,
    frame(
      card,
      `held ${size}`,
      typeLine(words, card),
      html("div", { class: "ss-text" }, bane && checkCircles(words, card.check), prose(text)),
    ),
  );
}

/** @type {(words: Words, id: string, copies?: number) => HTMLElement} */
export function cardChip(words, id, copies = 1) {
  const card = cardOf(words, id);
  return zoomed(
    words,
    id,
    html(
      "div",
      { class: "ss-chip", "--type": colourOf(card), "data-card": id },
      scenery(card),
      html("span", {}, card.name),
      copies > 1 && html("b", {}, `×${copies}`),
    ),
  );
}

/** @type {(words: Words, id: string) => HTMLElement} A picture alone, for a button or a line of the log. */
export function cardIcon(words, id) {
  const icon = scenery(cardOf(words, id));
  icon.classList.add("ss-icon");
  return icon;
}

/** @type {(words: Words, id: string) => HTMLElement} */
export function cardThumb(words, id) {
  const card = cardOf(words, id);
  const attributes = { class: "ss-thumb", "--type": colourOf(card) };
  return zoomed(words, id, html("span", attributes, scenery(card), html("span", { class: "unseen" }, card.name)));
}

/** @type {(words: Words, location: any) => HTMLElement} What a location's deck was dealt. */
export const makeUp = ({ t }, location) =>
  html(
    "div",
    { class: "ss-make-up" },
    Object.entries(location.list)
      .filter(([, count]) => count)
      .map(([type, count]) => counted(type, count, t("table.dealt", { kind: t(`type.${type}`), count }))),
  );

/** @type {(words: Words, id: string) => HTMLElement} */
export function locationFace(words, id) {
  const { t } = words;
  const location = { ...entry(words, "locations", id), type: "location" };
  return frame(
    location,
    "whole",
    makeUp(words, location),
    html(
      "div",
      { class: "ss-text" },
      titled(t("table.location.here"), prose(location.here)),
      titled(t("table.location.to_close"), prose([location.to_close])),
      titled(t("table.location.when_closed"), prose(location.when_closed)),
      location.flavour && html("p", { class: "ss-flavour" }, location.flavour),
    ),
  );
}

/** @type {(words: Words, id: string) => HTMLElement} */
export function locationChip(words, id) {
  const location = entry(words, "locations", id);
  const chip = html(
    "div",
    { class: "ss-chip", "--type": TYPE_COLOURS.location },
    scenery(location),
    html("span", {}, location.name),
  );
  return tip(chip, () => locationFace(words, id));
}
