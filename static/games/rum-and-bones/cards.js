/** Hero cards, Tide cards, and the notes that explain objectives and creatures. */

import { card as parchmentCard } from "../../board/card.js";
import { die } from "../../board/dice.js";
import { classes, html, picture } from "../../board/dom.js";
import { signed } from "../../board/marks.js";
import { entry } from "../../board/printed.js";
import { explain, tip } from "../../board/tooltip.js";
import { COLOURS } from "./art/paint.js";
import { COIN, CONDITIONS, HEART, RANGE, ROLES, SKILLS, STAR, TENTACLE } from "./art/things.js";
import { tidePicture } from "./art/tide.js";
import { hpLeft, prizeEntry, sideOf } from "./lookup.js";
import { counted, likeness, thing } from "./pictures.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Hero, Skill, Table } from "./types.js" */

const NEUTRAL = "#1d6068";

/** @type {(table: Table, faction: string) => string} */
const colourOf = (table, faction) => COLOURS[entry(table, "factions", faction)?.side] ?? NEUTRAL;

/**
 * A card's text, in which each condition explains itself.
 * @type {(table: Table, text: string) => Child[]}
 */
export function glossed(table, text) {
  const conditions = new Map(Object.keys(CONDITIONS).map((id) => [table.t(`condition.${id}`), id]));
  return text.split(new RegExp(`(${[...conditions.keys()].join("|")})(?!\\p{L})`, "u")).map((words) => {
    const id = conditions.get(words);
    if (!id) return words;
    return tip(html("span", { class: "rb-term" }, words), () =>
      explain(words, table.t(`condition.${id}.help`), table.t("table.condition.ends")),
    );
  });
}

/**
 * Dice, hit value, range and cost.
 * @type {(table: Table, skill: Skill) => HTMLElement}
 */
export function skillFigures(table, { dice, hit_on, range, cost }) {
  /** @type {(node: HTMLElement, label: string) => HTMLElement} */
  const named = (node, label) => tip(html("span", { role: "img", "aria-label": label }, node), label);
  const roll = html("span", { class: "counted" }, dice, die(5), `${hit_on}+`);
  return html(
    "span",
    { class: "rb-figures" },
    dice !== null && named(roll, table.t("table.skill.roll", { dice, hit_on })),
    range !== null && named(counted(RANGE, range), table.t("table.skill.range", { range })),
    cost > 0 && named(counted(COIN, cost), table.t("table.skill.cost", { cost })),
  );
}

/**
 * @param {Table} table
 * @param {any} card The catalogue's entry.
 * @param {Hero} [hero] His state, once he is in a roster.
 */
export function heroCard(table, card, hero) {
  const colour = hero ? COLOURS[sideOf(hero.id)] : colourOf(table, card.faction);
  const role = table.t(`role.${card.role}`);
  const head = html(
    "div",
    { class: "rb-card-head" },
    likeness(card),
    html("strong", {}, card.name),
    counted(ROLES[card.role], card.faction === "mercenary" ? table.t("table.mercenary", { role }) : role),
    html(
      "span",
      { class: "rb-figures" },
      tip(counted(HEART, hero ? `${hpLeft(hero)}/${hero.hp}` : card.hp), () =>
        table.t("table.hp", { left: hero ? hpLeft(hero) : card.hp, hp: hero?.hp ?? card.hp }),
      ),
      hero &&
        tip(counted(COIN, hero.coins), () => explain(table.t("table.aid.coins"), table.t("table.aid.coins.text"))),
    ),
  );
  const skills = card.skills.map((/** @type {Skill} */ skill) =>
    html(
      "div",
      { class: "rb-skill" },
      html("b", {}, thing(SKILLS[skill.kind]), skill.name),
      skillFigures(table, skill),
      html(
        "p",
        {},
        skill.kind !== "attack" && html("i", {}, `${table.t(`kind.${skill.kind}`)}. `),
        glossed(table, skill.text),
      ),
    ),
  );
  return html(
    "div",
    { class: "card rb-hero-card", "--card-colour": colour },
    head,
    hero && standing(table, hero),
    skills,
  );
}

/**
 * Where a hero is, who plays him, and what ails or helps him.
 * @type {(table: Table, hero: Hero) => HTMLElement}
 */
function standing(table, hero) {
  const where = hero.death_token ? `table.token.${hero.death_token}` : `status.${hero.status}`;
  const boosts = hero.boosts.flatMap(Object.entries).filter(([name, by]) => by && table.has(`table.boost.${name}`));
  return html(
    "div",
    { class: "rb-standing" },
    html("p", {}, table.t(where), hero.seat !== null && ` · ${table.seatName(hero.seat)}`),
    hero.conditions.map((name) =>
      html(
        "p",
        {},
        thing(CONDITIONS[name]),
        html("b", {}, ` ${table.t(`condition.${name}`)} `),
        table.t(`condition.${name}.help`),
      ),
    ),
    boosts.map(([name, by]) => html("p", {}, thing(STAR), " ", table.t(`table.boost.${name}`, { by: signed(by) }))),
  );
}

/** @type {(table: Table, id: string) => HTMLElement} */
export function tideCard(table, id) {
  const card = entry(table, "cards", id);
  const symbols = html(
    "span",
    { class: "rb-symbols", role: "img", "aria-label": table.t("table.symbols", { count: card.symbols }) },
    Array.from({ length: card.symbols }, () => thing(TENTACLE)),
  );
  const outOfTurn = card.when === "enemy_rigs" || card.when === "friend_falls";
  return parchmentCard({
    title: card.name,
    picture: [tideThumb(table, id), card.symbols > 0 && symbols],
    kind: card.condition,
    text: glossed(table, card.text),
    colour: colourOf(table, card.deck),
    className: classes("rb-tide", outOfTurn && "answers"),
  });
}

/** @type {(table: Table, id: string) => SVGElement} */
export function tideThumb(table, id) {
  const thumb = picture(tidePicture(entry(table, "cards", id)), "-80 -50 160 100", "rb-thumb");
  thumb.setAttribute("preserveAspectRatio", "xMidYMid slice");
  return thumb;
}

/** @type {(table: Table, state: {id: string, hp: number, damage: number}) => HTMLElement[]} */
export function prizeNote(table, state) {
  const { name, points, coins, bonus, attack } = prizeEntry(table, state.id);
  const left = hpLeft(state);
  return explain(
    name,
    left ? table.t(state.damage ? "table.hp" : "table.hp.whole", { left, hp: state.hp }) : table.t("table.prize.gone"),
    attack && table.t(attack.range === null ? "table.prize.fires" : "table.prize.strikes", attack),
    table.t("table.prize.reward", { points, coins }),
    bonus && table.t("table.prize.bonus", { bonus: bonus[0].toLowerCase() + bonus.slice(1) }),
  );
}
