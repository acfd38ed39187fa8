/** How offers are presented. */

import { die } from "../../board/dice.js";
import { html } from "../../board/dom.js";
import { signed } from "../../board/marks.js";
import { entry } from "../../board/printed.js";
import { BOOT, CANNON, COIN, HOOK, SKILLS, SWORDS } from "./art/things.js";
import { tideThumb } from "./cards.js";
import { cardOf, heroOf, skillOf } from "./lookup.js";
import { colours, counted, face, thing } from "./pictures.js";
import { toolOf } from "./selection.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Look } from "../../shell/contract.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Offer, Table, View } from "./types.js" */

/** @type {(table: Table, selection: Selection, view: View, offer: Offer) => Look | undefined} */
export function offerLook(table, selection, view, offer) {
  if (offer.barred) return { bar: false };
  const { params, prompt } = offer;
  const held = selection.tool !== null && selection.tool === toolOf(offer);
  const hero = () => params.hero && face(table, params.hero);
  const heroName = () => cardOf(table, params.hero).short_name;
  const price = () => params.cost > 0 && counted(COIN, params.cost);
  switch (offer.verb) {
    case "join":
      return { icon: colours(params.side), bar: true };
    case "hire":
      return { radio: params.replaces, bar: false };
    case "muster":
      return { bar: false };
    case "discard": {
      // A lone card would go at the first tap, which on a phone is also how one tries to read it.
      const lone = prompt.max === 1;
      return {
        bar: false,
        confirm: lone ? table.t("table.discard.sure", entry(table, "cards", params.card)) : undefined,
      };
    }
    case "fire":
      return { icon: thing(CANNON), detail: forecast(table, params) };
    case "deploy":
      return { icon: hero(), detail: table.t(`role.${cardOf(table, params.hero).role}`), bar: false };
    case "activate":
      return { icon: hero(), short: heroName(), note: teammate(table, view, params.hero), bar: !selection.tool };
    case "move":
      return { icon: thing(BOOT), bar: false };
    case "rig":
      return { icon: thing(HOOK), bar: false, confirm: offer.odds ? undefined : table.t("table.rig.hopeless", params) };
    case "attack": {
      const { name, text } = skillOf(table, params.skill);
      return {
        icon: thing(SWORDS),
        label: name,
        detail: `${forecast(table, params)} ${text}`,
        note: price(),
        bar: false,
      };
    }
    case "use":
    case "play":
      return powerLook(table, offer, held);
    case "react":
      return {
        icon: hero(),
        short: skillOf(table, params.skill).name,
        note: effectOf(skillOf(table, params.skill).text, price()),
        bar: true,
      };
    case "end":
      return {
        ends: true,
        short: table.t("table.end"),
        tone: isSpent(offer) ? "primary" : undefined,
      };
    case "buy":
      return {
        short: table.t("table.dice", params),
        note: effectOf(
          table.t("table.average", { average: decimal(params.average) }),
          params.coins > 0 && counted(COIN, params.coins),
        ),
      };
    case "reroll":
      return { icon: die(params.face), short: table.t("table.reroll"), bar: prompt.default?.includes(offer.id) };
    case "keep":
      return { rank: 1 };
    case "send":
      return { short: String(params.count), bar: isHandy(offer) };
    case "share":
      return { icon: shares(table, params), rank: prompt.default?.includes(offer.id) ? -1 : 0 };
    case "coin": {
      const several = prompt.options.some((option) => option.id.startsWith("purse"));
      return {
        icon: hero(),
        groupIcon: thing(COIN),
        rank: 1,
        group: several ? table.t("table.one_coin") : undefined,
        bar: true,
      };
    }
    case "purse":
      return { icon: hero(), short: heroName(), note: counted(COIN, signed(params.coins)) };
    case "mark":
    case "pick":
      return { icon: hero(), bar: !params.zone };
  }
}

/**
 * Whether ending is all that is left, cards aside.
 * @param {Offer} offer
 */
const isSpent = ({ prompt }) => prompt.text.params.actions === 0;

/**
 * A big stack has more splits than the bar has room for: it keeps none, all, and those nearest the suggestion.
 * @param {Offer} offer
 */
function isHandy({ params: { count }, prompt }) {
  const suggested = prompt.options.findIndex(({ id }) => prompt.default?.includes(id));
  const all = prompt.options.length - 1;
  const first = Math.max(1, Math.min(suggested - 4, all - 9));
  return count === 0 || count === all || (count >= first && count < first + 9);
}

/**
 * The face of each hero who is hit. On a phone, the number beside it stands for the button's words.
 * @type {(table: Table, params: Record<string, any>) => Child}
 */
const shares = (table, { heroes, hits }) =>
  heroes.map(
    (/** @type {string} */ hero, /** @type {number} */ index) =>
      hits[index] > 0 && [face(table, hero), html("b", { class: "rb-share", "aria-hidden": true }, hits[index])],
  );

/**
 * Who plays a hero, if it is not the reader.
 * @type {(table: Table, view: View, hero: string) => string | false}
 */
function teammate(table, view, hero) {
  const seat = heroOf(view, hero)?.seat ?? null;
  return seat !== null && !table.mine(seat) && table.seatName(seat);
}

/** @type {(text: string, price?: HTMLElement | false) => HTMLElement} */
const effectOf = (text, price) => html("span", { class: "rb-effect" }, price, html("small", {}, text));

/**
 * An ability or a card: aimed on the board once it is in hand, or else confirmed in the bar.
 * @type {(table: Table, offer: Offer, held: boolean) => Look}
 */
function powerLook(table, { params, prompt }, held) {
  const { card, hero, zone, taken } = params;
  if (prompt.kind === "react") {
    const { name, text } = entry(table, "cards", card);
    return { icon: tideThumb(table, card), short: name, note: effectOf(text), bar: true };
  }
  if (hero) return { icon: face(table, hero), short: cardOf(table, hero).short_name, bar: held };
  if (taken) {
    const { name, text } = entry(table, "cards", taken);
    const label = table.t("option.pick.taken", params);
    return { icon: tideThumb(table, taken), short: name, label, detail: text, group: table.t("table.take"), bar: held };
  }
  const picture = card ? tideThumb(table, card) : thing(SKILLS.ability);
  return { icon: picture, short: table.t(card ? "table.play" : "table.use"), tone: "primary", bar: held && !zone };
}

/** @param {number} value */
const decimal = (value) => Number(value).toLocaleString(document.documentElement.lang, { maximumFractionDigits: 1 });

/** @type {(table: Table, roll: Record<string, any>) => string} */
export function forecast(table, { dice, hit_on, modifier, average }) {
  const mean = decimal(average);
  return table.t("table.forecast", { dice, hit_on, modifier: modifier ? ` (${signed(modifier)})` : "", average: mean });
}
