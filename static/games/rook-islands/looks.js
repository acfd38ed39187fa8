/** How each offer and each line of the log looks. */

import { classes, html } from "../../board/dom.js";
import { entry } from "../../board/printed.js";
import { NARROW } from "../../board/stage.js";
import { dieChip } from "./dice.js";
import { gearOf, unitOf } from "./lookup.js";
import { cost, gearNotes } from "./panels/gear.js";
import { gearPicture, portrait, sign, unitPortrait } from "./pictures.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Look } from "../../shell/contract.js" */
/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Offer, Table, Unit, View } from "./types.js" */

/** The limited actions, in their order in the bar, with their signs. @type {Record<string, string>} */
const LIMITED = {
  reload: "reload",
  swap: "swap",
  takedown: "takedown",
  bandage: "bandage",
  item: "bag",
  impulse: "impulse",
};
const SELDOM = ["trade", "plan", "aim", "discard", "bots_first", "duel"];
/** The parts of a trade, in their order in the bar. */
const TERMS = ["give", "ask", "keep", "in_hand"];
/** @type {Record<string, string>} */
const SIGN_OF = {
  trade: "trade",
  swap: "swap",
  plan: "mp",
  aim: "attack",
  discard: "failed",
  open: "use",
  pick_up: "use",
  second_wind: "hp",
  resume: "back",
  back: "back",
  peek: "eye",
  go: "mp",
  join: "mp",
};

/** @type {(name: string, value: Child) => HTMLElement} */
const amount = (name, value) => html("span", { class: "counted" }, sign(name), value);

/** @type {(table: Table, view: View, offer: Offer) => Look} */
export function offerLook(table, view, offer) {
  const { t } = table;
  const { params, prompt, barred } = offer;
  const verb = barred ? offer.label.key.split(".")[2] : offer.verb;
  const gear = typeof params.card === "string" && gearOf(table, params.card);
  /** @type {Look} */
  const plain = { icon: gear ? gearPicture(gear) : SIGN_OF[verb] && sign(SIGN_OF[verb]), rank: 20 };

  if (verb === "stay") return { bar: false };
  if (verb === "bots_first" && prompt.kind !== "act") return { short: t("table.bar.bots_first"), rank: 30 };
  if (verb === "borrow" && NARROW.matches) return { ...plain, short: t("table.bar.borrow") };
  // A phone's bar has no room for a swap or for what is barred, so they are kept in the menu.
  if (SELDOM.includes(verb) || (NARROW.matches && verb in LIMITED && (barred || verb === "swap")))
    return { ...plain, group: t("table.bar.more"), groupIcon: sign("more"), bar: true, rank: 30 };
  if (verb === "done" || verb === "ready")
    return {
      ends: true,
      tone: verb === "ready" || isSpent(view, offer) ? "primary" : undefined,
      bar: true,
      short: t(`table.bar.${verb}`),
      confirm: verb === "done" ? forgotten(table, view, offer) : leftInStash(table, view),
    };
  if (["cancel", "pass", "no", "decline"].includes(verb)) return { rank: 50, tone: "plain" };
  if (verb === "propose" || verb === "accept") return { icon: sign("trade"), tone: "primary", rank: 40 };
  if (verb === "careful")
    return {
      icon: sign(params.on ? "attack" : "eye"),
      short: t(`table.bar.careful.${params.on}`, params),
      bar: true,
      rank: 25,
    };
  if (verb === "at") return { label: t("table.shot.here"), icon: sign("attack"), detail: caught(table, params) };
  const unit = view.run && unitOf(view.run, offer.target?.unit);
  if (verb === "command" && unit) return { icon: unitPortrait(unit), bar: true, rank: 35 };
  if (verb === "share" && unit)
    return { icon: sign("damage"), group: t(`unit.${unit.id}`), groupIcon: unitPortrait(unit), bar: true };
  if (prompt.kind === "camp") return { ...plain, ...campLook(table, view, offer, verb, gear) };
  if (prompt.kind === "explore" && verb === "go") return { ...plain, detail: promise(table, view, offer) };
  if (prompt.kind === "trade" && TERMS.includes(verb)) return termLook(table, offer);
  if (["move", "rush", "step"].includes(verb) || (verb === "go" && prompt.kind === "plan"))
    return moveLook(table, view, offer);
  if (verb === "attack") return barred ? { bar: false } : attackLook(table, offer, gear);
  if (verb === "switch" || verb === "talent") {
    const talent = entry(table, "talents", params.talent);
    const state = verb === "switch" && t(params.on ? "table.bar.on" : "table.bar.off");
    return {
      icon: sign(talent.tree),
      label: talent.name,
      note: state && html("span", { class: classes("ri-switch", params.on && "on") }, html("span", {}, state)),
      detail: talent.text,
      // One that is on stands alone in the bar, since it changes the next attack.
      group: params.on ? undefined : t("table.camp.talents"),
      groupIcon: sign("xp"),
      rank: 25,
    };
  }
  const action = verb === "throw_takedown" ? "takedown" : verb;
  if (action in LIMITED) {
    const name = t(`table.bar.${action}`);
    const impulse = action === "impulse" && !barred && entry(table, "characters", params.unit).impulse;
    const power = action === "item" ? gear : impulse;
    return {
      icon: action === "item" && gear ? gearPicture(gear) : sign(LIMITED[action]),
      short: name,
      group: name,
      groupIcon: sign(LIMITED[action]),
      note: barred?.key.endsWith("spent") && sign("done"),
      detail: power?.text,
      confirm: power && !params.aimed ? `${t("table.named", power)} ${t("table.confirm.once")}` : undefined,
      bar: true,
      rank: Object.keys(LIMITED).indexOf(action),
    };
  }
  if (verb === "hold")
    return {
      icon: params.cards.map((/** @type {string} */ card) => gearPicture(gearOf(table, card))),
      tone: params.dropping?.length ? "danger" : undefined,
    };
  if (verb === "rolls") return { ...plain, short: t("table.bar.rolls", params) };
  if (verb === "stop") return { rank: 50, confirm: t("table.confirm.stop") };
  return plain;
}

/** @param {Unit} unit */
const untouched = ({ status, mp, max_mp: most, kit, hero }) =>
  status === "standing" && mp === most && !kit?.weapons.some(({ used }) => used) && !hero?.used.length;

/** It has no foe left to strike, and has done something or cannot move. @type {(view: View, offer: Offer) => boolean} */
function isSpent({ run }, { prompt: { options, text } }) {
  const unit = run && unitOf(run, text.params.unit);
  const strikes = options.some(({ id, target }) => /^(attack|takedown):/.test(id) && target?.unit);
  return !strikes && !(unit && untouched(unit) && options.some(({ id }) => id.startsWith("move:")));
}

/**
 * "Done" speaks for the character and for the allies, so it warns of those whom nobody would be left to play.
 * @type {(table: Table, view: View, offer: Offer) => string | undefined}
 */
function forgotten({ t }, { run, done }, { prompt: { seat, text } }) {
  const others = (run?.units ?? []).filter(({ id }) => id !== text.params.unit);
  const last = !others.some(
    ({ hero, status }) => hero && hero.seat !== seat && status === "standing" && !done.includes(hero.seat),
  );
  const idle = others.filter((unit) => unit.hero?.seat === seat || (last && unit.side === "controlled"));
  const units = idle.filter(untouched).map(({ id }) => id);
  return units.length ? t("table.confirm.idle", { units }) : undefined;
}

/** What was bought or crafted in this camp, and would stay behind. @type {(table: Table, view: View) => string | undefined} */
function leftInStash({ t }, { camp, stash }) {
  const lying = [...stash.cards, ...stash.weapons.map(({ card }) => card)];
  const cards = [...new Set(camp?.bought)].filter((card) => lying.includes(card));
  return cards.length ? t("table.confirm.stash", { cards }) : undefined;
}

/** What an explorer would find there. @type {(table: Table, view: View, offer: Offer) => string} */
function promise(table, { exploration }, { target }) {
  const { card, resolved } = exploration?.cards[target?.place] ?? { card: target?.place, resolved: false };
  if (resolved) return table.t("table.explore.spent");
  return card ? entry(table, "exploration", card).text : "";
}

/** @type {(table: Table, offer: Offer) => Look} */
function termLook(table, { verb, params }) {
  const thing = params.what.key.split(".").at(-1);
  const gear = gearOf(table, thing);
  return {
    icon: gear ? gearPicture(gear) : sign(thing),
    group: table.t(`table.bar.${verb}`),
    groupIcon: sign(verb === "keep" ? "back" : "trade"),
    rank: TERMS.indexOf(verb),
  };
}

/** @type {(table: Table, params: Offer["params"]) => string} */
const caught = ({ t }, { affected }) => (affected?.length ? t("table.shot.affected", { units: affected }) : "");

/** @type {(table: Table, view: View, offer: Offer) => Look} */
function moveLook({ t }, { run }, { verb, params, target, barred }) {
  if (barred) return { bar: false };
  const { cost: mp, attacks, careful, hazards, damage, confirm, ways = {} } = params;
  const warnings = [
    attacks?.length && t("table.route.attacks", { units: attacks }),
    careful?.length && t("table.route.careful", { units: careful }),
    hazards?.length && t(damage ? "table.route.damage" : "table.route.hazards", { damage }),
  ].filter(Boolean);
  const way = Object.values(ways).find((each) => each === "zip" || each === "jump");
  const standing = run?.units.find(({ hex }) => hex && hex === target?.hex);
  return {
    icon: sign(way ?? "mp"),
    label: verb === "go" ? undefined : t(`table.route.${verb}`),
    note: verb !== "go" && t("table.route.cost", { mp }),
    detail: warnings.join(" "),
    tone: attacks?.length || damage ? "danger" : verb === "go" ? "primary" : undefined,
    confirm: confirm && t(`table.confirm.${confirm}`),
    also: standing && [{ unit: standing.id }],
  };
}

/** @type {(table: Table, offer: Offer, weapon: any) => Look} */
function attackLook(table, { id, params }, weapon) {
  const { t } = table;
  const { die, damage, rounds, mp, cover } = params;
  const mode = id.split(":").at(-1);
  const notes = [cover?.length && t("table.shot.cover"), caught(table, params)];
  return {
    icon: gearPicture(weapon),
    label: mode === "single" ? weapon.name : `${weapon.name} · ${t(`mode.${mode}`)}`,
    note: [
      amount("damage", damage),
      rounds > 1 && amount("rounds", rounds),
      mp > 0 && amount("mp", mp),
      dieChip(table, die),
    ],
    detail: notes.filter(Boolean).join(" "),
  };
}

/** @type {(table: Table, view: View, offer: Offer, verb: string, gear: any) => Look} */
function campLook(table, view, { id, target = {} }, verb, gear) {
  // A fresh purchase can be taken or fitted from its shelf.
  const shelf = gear && view.camp?.bought.includes(gear.id) ? [{ card: gear.id }] : [];
  /** @type {Record<string, () => Look>} */
  const looks = {
    buy: () => ({ detail: gear && gearNotes(table, gear).join(" ") }),
    craft: () => ({ note: gear && cost(table, gear) }),
    return: () => ({ icon: sign("back"), tone: "plain" }),
    learn: () => ({ icon: sign("xp") }),
    take: () => ({ also: [{ stash: target.thing }, ...shelf] }),
    store: () => ({ also: [{ own: target.thing }] }),
    attach: () => ({ also: [{ own: target.weapon }, { stash: target.weapon }, { stash: gear.id }, ...shelf] }),
    detach: () => ({ also: [{ own: target.weapon }, { stash: target.weapon }] }),
    hold: () => ({ icon: sign("use"), also: (id.split(":")[1] ?? "").split("+").map((own) => ({ own })) }),
  };
  return looks[verb] ? { ...looks[verb](), bar: false } : {};
}

/** @type {Record<string, string[]>} */
const TONES = {
  heading: ["mission", "round", "enemy_turn", "exploration"],
  good: [
    "objective",
    "won",
    "healed",
    "revived",
    "loot",
    "learnt",
    "explore.xp",
    "explore.money",
    "explore.hides",
    "explore.leaves",
  ],
  bad: ["down", "lost", "mission_event", "free_attack", "stress", "explore.hurt", "explore.failed", "trick"],
  minor: [
    "moved",
    "roll",
    "sure",
    "damage",
    "armour",
    "shielded",
    "targets",
    "skips",
    "done",
    "resumed",
    "mp",
    "players_turn",
    "anecdote.quiet",
    "token",
    "explore.card",
    "held",
    "placed",
  ],
};
/** @type {Record<string, string>} */
const LOG_SIGNS = {
  round: "round",
  attack: "attack",
  takedown: "takedown",
  hurt: "damage",
  killed: "down",
  down: "down",
  healed: "hp",
  covered: "cover",
  objective: "objective",
  mission_event: "event",
  anecdote: "anecdote",
  madness: "madness",
  fire: "fire",
  reloaded: "reload",
  impulse: "impulse",
  bought: "money",
};

/** @type {(table: Table, event: GameEvent) => {tone?: any, icon?: Child, merges?: boolean}} */
export function logLook(table, { key, params }) {
  const tone = Object.keys(TONES).find((name) => TONES[name].includes(key));
  if (key === "moved") return { tone, merges: true };
  if (key === "roll") return { tone, icon: dieChip(table, params.die) };
  if (key !== "activates") return { tone, icon: LOG_SIGNS[key] && sign(LOG_SIGNS[key]) };
  return { icon: portrait(params.unit.replace(/-(red|blue|green|yellow)$/, "")) };
}
