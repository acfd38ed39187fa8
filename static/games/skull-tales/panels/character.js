/** A pirate's or an ally's sheet during the adventure. */

import { classes, html } from "../../../board/dom.js";
import { seatColour } from "../../../board/marks.js";
import { entry } from "../../../board/printed.js";
import { target } from "../../../board/target.js";
import { explain, tip } from "../../../board/tooltip.js";
import { lifeLeft, secretCards } from "../lookup.js";
import { counted, pips, portrait, sign } from "../pictures.js";
import { cardPicture, DECK_COLOURS, itemCard, spellCard, spellPicture } from "./cards.js";
import { skillLine, stateTags, statRow, TRAITS } from "./parts.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Card, Character, Table, View } from "../types.js" */

/** @type {(table: Table, character: Character) => string} */
export const roleOf = ({ t }, { role, type }) =>
  role === "pirate" ? t(`pirate.${type}`) : t(`table.role.${role}`, { type });

/**
 * @param {Table} table
 * @param {View} view
 * @param {Character} character
 * @param {boolean} [full] Spell the skills out, where there is room.
 */
export function characterSheet(table, view, character, full = false) {
  const { t, say } = table;
  const { stats, seat } = character;
  const pirate = character.role === "pirate";
  const life = lifeLeft(character);
  return html(
    "section",
    { class: classes("st-sheet", !full && "parchment"), "--ring": seatColour(seat), "aria-label": say(character.name) },
    html(
      "header",
      {},
      portrait(character.type, { ring: seatColour(seat) }),
      html("strong", {}, say(character.name)),
      html("small", {}, `${roleOf(table, character)} · ${table.seatName(seat)}`),
      html(
        "div",
        { class: "st-vitals" },
        pips("life", life, stats.life, t("table.life", { left: life, of: stats.life })),
        pirate &&
          pips(
            "destiny",
            character.destiny,
            stats.destiny,
            t(character.destiny_spent ? "table.destiny.spent" : "table.destiny", { left: character.destiny }),
          ),
      ),
    ),
    statRow(table, stats, [pirate ? "ap" : "move", ...TRAITS]),
    stateTags(table, character),
    kit(table, view, character),
    html(
      "div",
      { class: "st-purse" },
      pirate && counted("prestige", character.prestige, t("table.prestige.help")),
      counted("coins", character.coins, t("table.coins.help")),
      html("span", { class: "spacer" }),
      slots(table, character),
    ),
    full ? character.skills.map((id) => skillLine(table, id)) : null,
    marks(table, view, character, !full),
    character.spells.length > 0 &&
      html(
        "ul",
        { class: "st-spells", role: "none" },
        character.spells.map((spell) => spellToken(table, spell)),
      ),
  );
}

/** @type {(table: Table, view: View, character: Character, withSkills: boolean) => HTMLElement} */
function marks(table, { adventure }, { skills, injuries, objectives }, withSkills) {
  const held = adventure?.objectives.filter(({ id }) => objectives.includes(id)) ?? [];
  return html(
    "ul",
    { class: "st-tags", role: "none" },
    (withSkills ? skills : []).map((id) => {
      const { name, text } = entry(table, "skills", id);
      return tip(target(html("li", {}, name), { skill: id }, { name, menu: true }), () => explain(name, text));
    }),
    injuries.map((id) => html("li", { class: "state" }, sign("wounded"), table.t(`injury.${id}`))),
    held.map(({ name }) => html("li", {}, sign("objective"), table.say(name))),
  );
}

/** @type {(table: Table, view: View, character: Character) => HTMLElement} */
function kit(table, view, character) {
  const { t } = table;
  const { hands, strong_hand: strong, cards } = character;
  const secrets = secretCards(view, character);
  /** @type {("left" | "right")[]} */
  const sides = character.role === "pirate" ? [strong, strong === "left" ? "right" : "left"] : [];
  const twoHanded = Boolean(hands.left) && hands.left === hands.right;
  const held = sides.slice(0, twoHanded ? 1 : 2).map((side) => {
    const caption = t(`table.hand.${twoHanded ? "both" : side === strong ? "strong" : "weak"}`);
    const card = [...cards, ...secrets].find(({ id }) => id === hands[side]);
    const lost = character.injuries.includes(`${side}_hand`);
    return slot(
      card ? smallCard(table, card) : html("div", { class: "st-small-card empty" }, sign(lost ? "wounded" : "push")),
      caption,
    );
  });
  /** @type {(card: Card) => boolean} */
  const stowed = ({ id }) => !Object.values(hands).includes(id);
  const unseen = Array.from({ length: Math.max(0, character.secret_cards - secrets.length) }, () =>
    slot(html("div", { class: "st-small-card back" }, sign("secret")), t("table.secret")),
  );
  return html(
    "ul",
    { class: "st-kit" },
    held,
    cards
      .filter(stowed)
      .map((card) =>
        slot(
          smallCard(table, card),
          t(entry(table, "cards", card.kind).worn ? "table.worn" : card.starting ? "table.own" : "table.stowed"),
        ),
      ),
    secrets.filter(stowed).map((card) => slot(smallCard(table, card), t("table.secret"))),
    unseen,
  );
}

/** @type {(table: Table, character: Character) => HTMLElement} */
function slots({ t }, { slots_used: used, slots: halves }) {
  const label = t("table.slots", { used: (used / 2).toLocaleString(document.documentElement.lang), of: halves / 2 });
  const boxes = Array.from({ length: halves / 2 }, (_, index) =>
    html("i", { "--filled": Math.max(0, Math.min(1, used / 2 - index)) }),
  );
  return tip(html("small", { class: "st-slots" }, label, boxes), t("table.slots.help"));
}

/** @type {(card: Child, caption: string) => HTMLElement} */
const slot = (card, caption) => html("li", {}, card, html("small", {}, caption));

/** @type {(table: Table, card: Card) => HTMLElement} */
function smallCard(table, { id, kind, loaded, exhausted }) {
  const { name, deck } = entry(table, "cards", kind);
  const mark = exhausted ? "exhausted" : loaded === false ? "unloaded" : loaded && "loaded";
  const node = html(
    "div",
    { class: classes("st-small-card", mark), "--card-colour": DECK_COLOURS[deck] },
    cardPicture(table, kind),
    html("span", {}, name),
    mark && html("em", {}, table.t(`table.${mark}`)),
  );
  return tip(target(node, { card: id }, { name, menu: true }), () => itemCard(table, kind));
}

/** @type {(table: Table, spell: Character["spells"][number]) => HTMLElement} */
function spellToken(table, { id, track, active, ready }) {
  const { name } = entry(table, "spells", id);
  const node = html(
    "li",
    { class: classes(active && "active", !ready && !active && "resting") },
    spellPicture(id),
    html("span", { class: "unseen" }, name),
    track !== null && html("b", { "aria-label": table.t("table.track", { track }) }, track),
  );
  return tip(target(node, { spell: id }, { name, menu: true }), () => spellCard(table, id));
}
