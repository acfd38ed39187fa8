/** How offers are presented. */

import { html } from "../../board/dom.js";
import { entry } from "../../board/printed.js";
import { NARROW } from "../../board/stage.js";
import { unclaimed } from "./ashore/path.js";
import { cardIcon } from "./cards.js";
import { cardOf, characterOf, toClose } from "./lookup.js";
import { portrait, scenery, sign } from "./pictures.js";
import { paidFor, spotsOf } from "./spots.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Look } from "../../shell/contract.js" */
/** @import { Prompt } from "../../shell/types.js" */
/** @import { Offer, Sheet, Table, View } from "./types.js" */

/** @type {Record<string, string>} */
const VERB_SIGNS = {
  call: "help",
  decline: "banish",
  follow: "ship",
  seize: "flag",
  sail: "wheel",
  trade: "give",
  reopen: "deck",
  suggest: "power",
  done: "tick",
  finish: "tick",
  retract: "cross",
  unpledge: "cross",
  pledge: "discard",
  blessings: "blessing",
};

/** @type {(table: Table, id: string) => HTMLElement} */
function locationIcon(table, id) {
  const icon = scenery(entry(table, "locations", id));
  icon.classList.add("ss-icon");
  return icon;
}

/**
 * @param {Table} table
 * @param {View} view
 * @param {Offer} offer
 * @param {string | null} candidate The character whose sheet is on show at the muster.
 * @returns {Look}
 */
export function offerLook(table, view, offer, candidate) {
  const { verb, target = {} } = offer;
  if (target.spares) return { icon: sign(target.spares), bar: false };
  const icon = VERB_SIGNS[verb] ? sign(VERB_SIGNS[verb]) : target.card && cardIcon(table, target.card);
  if (verb === "character")
    return {
      icon: portrait(target.character, offer.prompt.seat),
      short: table.t("table.do.play", target),
      bar: target.character === candidate,
      tone: "primary",
    };
  return { icon, also: spotsOf(view, offer), ...particular(table, view, offer) };
}

/** @type {(table: Table, view: View, offer: Offer) => Look | undefined} */
function particular(table, view, offer) {
  const { t } = table;
  const { verb, prompt, barred, target = {} } = offer;
  const inTurn = prompt.kind === "turn";
  /** @param {string} key A phone's bar has room for a word or two. */
  const phrased = (key) => (NARROW.matches ? t(`table.do.${key}`) : undefined);
  switch (verb) {
    case "play":
      return play(table, offer);
    case "explore":
      return { icon: sign("explore"), short: t("table.step.explore"), bar: !barred, tone: "primary", rank: 2 };
    case "repair":
      return { icon: sign("repair"), short: t("table.do.repair"), bar: !barred, rank: 0 };
    case "move":
    case "start":
    case "location": {
      const id = target.location ?? target.deck;
      const moves = verb === "move" && { bar: true, group: t("table.step.move"), groupIcon: sign("move"), rank: 1 };
      return id
        ? { icon: locationIcon(table, id), detail: locationDetail(table, view, id), ...moves }
        : { icon: sign("move"), rank: 1 };
    }
    case "close":
      return { icon: sign("close"), bar: !barred, group: inTurn ? t("table.step.close") : undefined, rank: 3 };
    case "end": {
      const wasted = prompt.options.some(({ id }) => id === "explore");
      return {
        ends: true,
        short: phrased("end"),
        confirm: wasted ? t("table.do.end_early") : undefined,
      };
    }
    case "give":
      return {
        icon: cardIcon(table, target.card),
        bar: !NARROW.matches,
        group: t("table.step.give"),
        groupIcon: sign("give"),
        rank: -1,
      };
    case "roll":
      return { icon: sign("dice"), short: phrased("roll"), tone: advisedPlay(prompt) ? "plain" : "primary", rank: -1 };
    case "call":
      // A phone's bar has room for two buttons with their odds. This one is back once that play is made.
      return { short: phrased(verb), bar: !(NARROW.matches && promoted(prompt)) };
    case "decline":
    case "trade":
      return { short: phrased(verb) };
    case "suggest":
      return prompt.kind === "reward"
        ? { short: phrased("pick_for_me") }
        : { short: phrased(verb), bar: !hasSuggestedDeck(table, view.sheets[prompt.seat]) };
    case "power":
      return { icon: sign("power"), bar: true };
    case "pay":
      return { bar: true, group: t("table.do.pay"), groupIcon: sign(offer.params.verb) };
    case "role":
      return {
        icon: sign("tick"),
        label: t("table.do.role", { name: entry(table, "roles", target.role).name }),
        detail: entry(table, "roles", target.role).flavour,
      };
    case "hero":
    case "offer":
      return { icon: portrait(characterOf(view, target.seat), target.seat), bar: true };
    case "favored":
    case "type":
    case "verb":
      return { icon: sign(offer.id.split(":")[1]) };
    case "always":
    case "never":
    case "ask_again":
      // The roller is asked whatever she answers, so her bar keeps its room for the check.
      return { group: t("table.do.standing"), rank: 8, bar: prompt.kind !== "check" };
    case "feat":
      return { icon: sign("tick") };
    case "scenario":
      return prompt.default?.includes(offer.id)
        ? { icon: sign("wheel"), bar: true }
        : { detail: unclaimed(table, view.log, view.sheets, target.scenario) };
    case "ship":
      return {
        bar: true,
        group: t("table.do.ship"),
        groupIcon: sign("ship"),
        detail: cardOf(table, target.card).commanding.join(" "),
      };
    case "pass":
      return { rank: 7, tone: prompt.kind === "react" ? "plain" : undefined };
    case "accept":
      return prompt.kind === "fatal_reset"
        ? { icon: sign("dead"), short: t("table.do.die"), tone: "danger" }
        : undefined;
    case "confirm":
      return prompt.kind === "pledge" ? lastPledge(table, view, prompt.text.params.left) : undefined;
    default:
      return undefined;
  }
}

/** @type {(table: Table, sheet: Sheet) => boolean} */
const hasSuggestedDeck = (table, { character, deck }) =>
  deck.toSorted().join() === entry(table, "characters", character).deck.toSorted().join();

/** @param {Prompt} prompt The play that the server advises on a check. A newcomer would roll without it. */
const advisedPlay = ({ kind, default: advised, options }) =>
  options.find(({ id }) => kind === "check" && id.startsWith("play:") && advised?.includes(id));

/** @type {(prompt: Prompt) => string | undefined} It has a button, on a phone only if there is no price to spell out. */
function promoted(prompt) {
  const option = advisedPlay(prompt);
  const { verb, extra } = option?.label.params ?? {};
  return !NARROW.matches || (["", "reveal"].includes(verb) && !extra) ? option?.id : undefined;
}

/** @type {(table: Table, view: View, id: string) => string} A phone's tiles have no room for this. */
function locationDetail(table, view, id) {
  const printed = entry(table, "locations", id);
  const closing = table.t("table.location.closing", { to_close: toClose(table, view, id) });
  const closed = view.locations.find((place) => place.id === id)?.closed;
  return (closed ? printed.when_closed : [...printed.here, closing]).join(" ");
}

/** @type {(table: Table, view: View, left: number) => Look} The button that ends the pledges says what will happen. */
function lastPledge({ t }, { ship, damage }, left) {
  if (!left) return { icon: sign("repair"), short: t("table.do.spare") };
  if (ship.wrecked) return { icon: sign("end"), short: t("table.do.lose_time", { left }), tone: "danger" };
  const confirm = damage?.pledged.length ? t("table.do.in_vain") : undefined;
  return { icon: sign("structural"), short: t("table.do.wreck"), tone: "danger", confirm };
}

/** @type {(table: Table, offer: Offer) => Look} */
function play(table, offer) {
  const { params, prompt, barred, target = {} } = offer;
  const [paid] = paidFor(offer);
  const shown = target.power === undefined ? target.card : paid;
  const icon = shown ? cardIcon(table, shown) : sign("power");
  if (barred) return { icon, bar: false };
  const look = { icon, label: table.t("option.play", params), detail: table.say(params.text) };
  if (params.explores) {
    const short = table.t(NARROW.matches ? "table.do.explore_by" : "table.do.explore_with", params);
    return { ...look, short, bar: true, group: table.t("table.do.explore_again"), groupIcon: sign("explore"), rank: 2 };
  }
  // Cards in hand are in plain sight; other powers are easily missed, and so is any play out of turn.
  const bar = !target.card || prompt.kind === "react";
  const group = target.card ? cardOf(table, target.card).name : table.say(params.name);
  // A phone's bar leaves out the price only when nothing is lost.
  const short = NARROW.matches && params.verb === "reveal" && !params.extra ? group : undefined;
  if (offer.id === promoted(prompt)) return { ...look, short, bar: true, rank: -2 };
  return { ...look, short, bar, group, groupIcon: target.card ? undefined : sign("power"), rank: 4 };
}

/** @param {string} text */
const aside = (text) => html("span", { class: "aside-text pointer ss-pointer" }, text);

/**
 * What the bar says beside a prompt's buttons: where to click, or what the one power on offer does.
 * @type {(table: Table, prompt: Prompt, offers: Offer[]) => Child}
 */
export function pointer(table, { kind, max }, offers) {
  if (kind === "react") {
    // A wide hand shows its cards' text.
    const unread = offers.filter(
      ({ verb, barred, target }) => verb === "play" && !barred && (NARROW.matches || !target?.card),
    );
    const [text, ...others] = new Set(unread.map(({ params }) => table.say(params.text)));
    return text && !others.length ? aside(text) : undefined;
  }
  if (!table.has(`table.how.${kind}`)) return undefined;
  // A phone's bar has no line to spare where a button already says what to do.
  const plain = NARROW.matches && (max > 1 || ["reset", "aid", "pledge"].includes(kind));
  return plain ? [] : aside(table.t(`table.how.${kind}`));
}
