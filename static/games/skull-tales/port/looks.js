/** How the Port's offers and log lines are presented. */

import { entry } from "../../../board/printed.js";
import { cardPicture } from "../panels/cards.js";
import { portrait, sign } from "../pictures.js";
import { ware } from "./art/wares.js";
import { amount, costs } from "./parts.js";

/** @import { Look, Screen } from "../../../shell/contract.js" */
/** @import { Offer, Table, View, Words } from "../types.js" */

/** The sign of each verb that has its button in the bar. @type {Record<string, string>} */
const IN_THE_BAR = {
  done: "met",
  aboard: "flag",
  mend: "destiny",
  tempt_fate: "destiny",
  keep_roll: "die",
  cash: "coins",
  again: "gamble",
  share: "coins",
  keep_ally: "hire",
  dismiss: "disengage",
  walk_away: "disengage",
  no_mission: "disengage",
  suggest: "repair",
  empty: "drop",
  sail: "flag",
  sign: "flag",
};
/** Errands whose cost depends on the option. */
const PRICED = ["atone", "prosthesis"];

/** @type {(table: Table, offer: Offer) => Look} */
export function portLook(table, { verb, params, barred, target }) {
  const { t } = table;
  if (verb.startsWith("gift_")) {
    const icon = params.kind ? cardPicture(table, params.kind) : sign("coins");
    return { icon, group: t("table.group.gift"), groupIcon: sign("trade"), bar: true, rank: 1 };
  }
  if (verb in IN_THE_BAR) {
    const short = `table.port.do.${verb}`;
    const last = ["done", "aboard", "sail"].includes(verb);
    return {
      icon: ware(IN_THE_BAR[verb]),
      short: table.has(short) ? t(short) : undefined,
      bar: true,
      rank: last ? 9 : 0,
      ends: verb === "done",
    };
  }
  if (barred) return { bar: !target };
  const spent = costs(table, { time: params.time });
  switch (verb) {
    case "go":
      return { label: t("table.port.go"), note: amount(table, "time", params.time), bar: false };
    case "way":
    case "mission":
      return { bar: true };
    case "buy":
    case "sell":
    case "run":
      return { icon: cardPicture(table, params.kind), note: spent, detail: t(`card.${params.kind}.text`), bar: false };
    case "heed":
    case "replace":
      return { icon: ware("rumour"), bar: true };
    case "hire":
      return { icon: portrait(params.ally), note: spent, bar: false };
    case "learn":
      return { icon: ware("skills"), note: spent, detail: entry(table, "skills", params.skill).text, bar: false };
    case "drill":
      return { icon: sign(params.trait), note: spent, bar: false };
  }
  return params.errand ? { note: PRICED.includes(verb) && costs(table, params), bar: false } : {};
}

/** @type {Record<string, [tone: "heading" | "good" | "bad" | "minor" | undefined, sign?: string]>} */
const LOG = {
  "port.arrived": ["heading", "trust"],
  "port.round": ["heading", "time"],
  "port.sailed": ["heading", "flag"],
  "port.event": [undefined, "event"],
  "port.permanent": ["good", "objective"],
  "port.roll": ["minor", "die"],
  "port.roll.charisma": ["minor", "die"],
  "port.roll.dice": ["minor", "die"],
  "port.paid": ["minor", "coins"],
  "port.groups_paid": ["minor", "coins"],
  "port.underpaid": ["bad", "coins"],
  "port.shared": [undefined, "crew_loot"],
  "port.in_debt": ["bad", "debt"],
  "port.ally_left": ["bad", "hire"],
  "port.seized": ["bad", "captured"],
  "port.pot.lost": ["bad", "gamble"],
  "port.learnt": ["good", "skills"],
  "port.drilled": ["good", "skills"],
  "port.heard.which": [undefined, "rumour"],
  "port.mission": [undefined, "mission"],
  "port.ware": ["minor"],
  "rumour.met": ["good", "rumour"],
  "mission.met": ["good", "mission"],
  "mission.failed": ["bad", "mission"],
  deed: ["good", "deed"],
  legend: ["heading", "fame"],
  saved: ["minor", "registre"],
};

/** Also for the lines of rumours, missions and deeds. @type {NonNullable<Screen<View>["logLook"]>} */
export function portLogLook({ key, params }) {
  if (key in LOG) {
    const [tone, name] = LOG[key];
    return { tone, icon: name && ware(name) };
  }
  if (!key.startsWith("port.")) return undefined;
  const name = params.errand ?? params.what ?? params.good;
  return { tone: params.errand || !name ? undefined : "minor", icon: name && ware(name) };
}
