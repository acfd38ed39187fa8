/** How the adventure's offers are presented. */

import { html } from "../../board/dom.js";
import { SIGNS } from "./art/signs.js";
import { secretCards } from "./lookup.js";
import { attackLook } from "./panels/attack.js";
import { cardPicture, heldPicture, spellPicture } from "./panels/cards.js";
import { likeness, portrait, sign } from "./pictures.js";

/** @import { Look } from "../../shell/contract.js" */
/** @import { Offer, Table, View } from "./types.js" */

/** The sign of each verb that has none of its own name. @type {Record<string, string>} */
const VERB_SIGNS = {
  bombard: "damage",
  storm: "push",
  fury: "melee",
  hold: "end_turn",
  rob: "loot",
  pick_up: "push",
  insult: "insulting",
  double_move: "run",
  shake_off: "stunned",
  destiny_heal: "destiny",
  destiny_action: "destiny",
  spend: "destiny",
  task: "objective",
  use: "equip",
  lots: "die",
  lay: "met",
  strong_hand: "push",
  give_coins: "coins",
  ask_coins: "coins",
  gift_coins: "coins",
  sign: "registre",
};
/** What is done to something close by: it is lit on the board, and has a button in case that is missed. */
const NEARBY = ["open", "explore", "loot", "pick_up", "revive"];
/** What shares a button, so that the bar stays short. @type {Record<string, string>} */
const GROUPS = {
  cast: "spells",
  use: "use",
  reload: "reload",
  equip: "more",
  drop: "more",
  rest: "more",
  insult: "more",
  destiny_heal: "destiny",
  destiny_action: "destiny",
};
/** @type {Record<string, string>} */
const NARROW_GROUPS = { ...GROUPS, run: "more", double_move: "more", destiny_heal: "more", destiny_action: "more" };

/** @type {Record<string, string>} */
const GROUP_SIGNS = { spells: "cast", use: "equip" };

/**
 * @param {Table} table
 * @param {View} view
 * @param {Offer} offer
 * @param {{narrow: boolean, ghost?: Offer}} screen
 * @returns {Look}
 */
export function offerLook(table, view, offer, { narrow, ghost }) {
  const { t } = table;
  const { verb, prompt, barred } = offer;
  /** @type {Look} */
  const look = { icon: iconOf(table, view, offer), also: standIns(view, offer) };
  if (verb === "lay") return { ...look, short: t("table.lay"), bar: offer === ghost, tone: "primary" };
  if (verb === "lots" || prompt.kind === "destiny") return { ...look, tone: "plain" };
  if (verb.startsWith("gift_")) return { ...look, group: t("table.group.gift"), groupIcon: sign("trade"), rank: 1 };
  if (verb === "grip")
    return prompt.default?.includes(offer.id)
      ? look
      : { ...look, group: t("table.group.grips"), groupIcon: sign("equip") };
  if (verb === "pick") return { ...look, bar: false };
  if (verb === "figure" || verb === "leave" || prompt.kind.startsWith("trade")) return { ...look, bar: true };
  if (verb === "cast" && prompt.optional) return { ...look, bar: true, group: t("table.group.spells") };
  if ((verb === "attack" || verb === "bombard") && !barred) {
    return { ...look, ...attackLook(table, offer), note: costOf(table, offer), bar: false };
  }
  return prompt.kind === "act" ? { ...look, ...actionLook(table, offer, narrow) } : look;
}

/**
 * The board shows no coordinates, so a label that is read on its own square says "here".
 * @type {(table: Table, label: Offer["label"]) => Offer["label"]}
 */
export function onTheSpot(table, label) {
  const key = label.key.replace("skull-tales.option.", "table.here.");
  return table.has(key) ? { ...label, key: `skull-tales.${key}` } : label;
}

/** @type {(table: Table, offer: Offer, narrow: boolean) => Look} */
function actionLook(table, offer, narrow) {
  const { t } = table;
  const { verb, params, target, barred } = offer;
  /** @type {Look} */
  const look = { rank: 1, ends: verb === "end_turn" };
  const key = `table.do.${verb}`;
  if (table.has(key) && !(barred && target)) look.label = t(key, params);
  // The cost is shown as a note, so the label is worded without it.
  else if (!barred) look.label = table.say(onTheSpot(table, offer.label).key, { ...offer.label.params, pay: "free" });
  look.short = look.label;
  look.note = costOf(table, offer);
  if (verb === "pick_up" && !barred) look.label = t(`card.${params.kind}`);
  if (table.has(`${key}.help`)) look.detail = t(`${key}.help`);
  if ((verb === "move" || verb === "disengage") && params.damage) look.detail = t(`table.risk.${verb}`, params);
  if (verb === "use" && !barred) look.detail = table.say(`${params.source.key}.text`);
  if (params.spell) look.detail = t(`spell.${params.spell}.text`);
  if (verb === "rest") look.confirm = t("table.do.rest.help");
  if (verb === "task" && !barred) return { ...look, rank: 0, group: t("table.group.task"), bar: true, tone: "primary" };
  if (NEARBY.includes(verb)) return { ...look, rank: 0, group: t(`table.group.${verb}`), bar: !barred };
  const group = (narrow ? NARROW_GROUPS : GROUPS)[verb];
  if (!group) return look;
  const shared = { group: t(`table.group.${group}`), groupIcon: sign(GROUP_SIGNS[group] ?? group) };
  return { ...look, ...shared, rank: group === "more" ? 5 : 2, bar: !(barred && target) };
}

/**
 * A lit square or a figure covers what lies on its square, so it answers for that too.
 * @type {(view: View, offer: Offer) => Record<string, unknown>[]}
 */
function standIns({ adventure }, offer) {
  const { target, barred } = offer;
  if (!adventure || !target || barred || target.side) return [];
  const { characters, enemies, corpses } = adventure;
  const square = target.square ?? corpses.find(({ id }) => id === target.corpse)?.square;
  if (!square) return [];
  const figures = [...characters, ...enemies].filter((one) => one.square === square).map(({ id }) => ({ figure: id }));
  return [{ spot: square }, ...figures];
}

/** @type {(table: Table, view: View, offer: Offer) => Look["icon"]} */
function iconOf(table, view, { verb, params, target }) {
  const { characters = [], enemies = [] } = view.adventure ?? {};
  if (verb === "grip") return [...new Set([params.strong, params.weak])].map((held) => heldPicture(table, held));
  const id = verb === "use" && target?.card;
  const held =
    id && characters.flatMap((one) => [...one.cards, ...secretCards(view, one)]).find((card) => card.id === id);
  const kind = held ? held.kind : params.kind;
  if (kind && table.has(`card.${kind}`)) return cardPicture(table, kind);
  if (verb === "cast" && params.spell) return spellPicture(params.spell);
  const figure = verb === "figure" && [...characters, ...enemies].find((one) => one.id === target?.figure);
  if (figure) return portrait(likeness(figure));
  if (verb === "attack") return sign("melee");
  const name = VERB_SIGNS[verb] ?? verb;
  return name in SIGNS ? sign(name) : null;
}

/** @type {(table: Table, offer: Offer) => Look["note"]} */
function costOf({ t }, { params: { cost, pay } }) {
  if (!pay || pay === "free") return null;
  const [name, amount] = { ap: ["ap", cost], action: ["ap", 1], destiny: ["destiny", 1] }[String(pay)] ?? [
    "move",
    cost,
  ];
  return html(
    "span",
    { class: "st-cost", role: "img", "aria-label": t(`table.pay.${pay}`, { cost }) },
    amount,
    sign(name),
  );
}
