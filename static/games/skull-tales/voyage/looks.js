/** How the Voyage's offers look as buttons, and its events as lines of the log. */

import { portLook } from "../port/looks.js";
import { actionSign, dutyOf, seaSign, tally } from "./pictures.js";

/** @import { Look } from "../../../shell/contract.js" */
/** @import { Offer, Table } from "./types.js" */

/** @type {Record<string, string>} */
const TASK_SIGNS = { journal: "journal", plot: "plot", pilfer: "loot", slander: "insulting" };

/** @type {(table: Table, offer: Offer) => Look | undefined} */
export function offerLook(table, offer) {
  const { verb, params, barred, target } = offer;
  const { t } = table;
  /** @type {(sign: string, key: string, more?: Look) => Look} */
  const brief = (sign, key, more) => ({ icon: seaSign(sign), short: t(`table.sea.do.${key}`, params), ...more });
  const dice = () => tally("die", params.dice, t("table.sea.dice", params));
  if (barred && target) return { bar: false };
  switch (verb) {
    case "sea_give_orders":
      return { icon: seaSign("captain"), rank: 9 };
    case "sea_rum":
      return brief("rum", "rum");
    case "sea_post":
      return { icon: seaSign(dutyOf(table, params.station)), label: t(`station.${params.station}`), bar: false };
    case "sea_rest":
    case "sea_drive":
    case "sea_ease":
      return { icon: seaSign(verb === "sea_rest" ? "rest" : "driven"), label: t(`table.sea.do.${verb}`), bar: false };
    case "sea_work":
    case "sea_work_mutiny":
      return { icon: seaSign(dutyOf(table, params.station)), bar: false };
    case "sea_cabin":
    case "sea_cabin_mutiny": {
      const key = `table.sea.task.${params.task}`;
      return { icon: seaSign(TASK_SIGNS[params.task]), label: t(key, params), detail: t(`${key}.help`), bar: false };
    }
    case "mutiny":
      return brief("mutiny", "mutiny");
    case "sea_wind":
      return {
        icon: seaSign(params.weather),
        label: t(`weather.${params.weather}`),
        group: t("table.sea.do.wind"),
        groupIcon: seaSign("breeze"),
      };
    case "sea_mend":
      return brief("destiny", "mend");
    case "spend":
      return { icon: seaSign("destiny") };
    case "sea_sail":
      return { bar: false };
    case "sea_stay":
      return { icon: seaSign("anchor"), rank: 8 };
    case "sea_jettison":
      return {
        icon: seaSign(params.good),
        group: t("table.sea.do.jettison"),
        groupIcon: seaSign("drop"),
        bar: true,
        rank: 7,
        short: t("table.sea.do.jettison"),
        confirm: t("table.sea.sure.jettison", params),
      };
    case "sea_drop":
    case "sea_supplies":
      return { icon: seaSign(params.good), bar: true };
    case "sea_fire":
    case "sea_fire_shot":
      return {
        icon: seaSign(params.shot ?? "cannon"),
        note: dice(),
        group: t("sea.broadside"),
        groupIcon: seaSign("cannon"),
        bar: true,
      };
    case "sea_board":
      return brief("melee", "board", { bar: true });
    case "sea_land":
      return { icon: seaSign("island"), bar: true, tone: params.hopes ? "primary" : undefined };
    case "sea_end":
      return { icon: seaSign("dusk"), rank: 9 };
    case "sea_repair":
      return { icon: seaSign(params.wood ? "repair" : "deck") };
    case "sea_explore":
      return { icon: seaSign("search") };
    case "sea_bury":
      return { icon: seaSign("coins"), bar: false };
    case "sea_act":
      return { icon: seaSign(actionSign(table, params.action)), note: dice(), bar: false };
    case "sea_surrender":
      return { icon: seaSign("flag"), tone: "danger", confirm: t("table.sea.sure.surrender") };
    case "sea_omen":
      return { bar: true };
    case "sea_back":
      // In the order of the two camps on the parchment.
      return { bar: true, rank: params.side === "mutineer" ? -1 : 0 };
    case "sea_course":
      return { short: table.say(params.course) };
  }
  return offer.prompt.kind.startsWith("sea.") ? undefined : portLook(table, offer);
}

/** @type {[RegExp, "heading" | "good" | "bad" | "minor" | undefined, string?][]} The first that fits an event's key. */
const LOG = [
  [/^dawn/, "heading", "fair"],
  [/^boarding/, "heading", "melee"],
  [/^(mutiny|rising)$/, "heading", "mutiny"],
  [/^end\./, "heading", "island"],
  [/^(roll\.secret|wrote|plotted|pilfered|slander\.|omen\.picked|mutiny\.forestalled)/, undefined, "hidden"],
  [/^(roll|destiny\.roll|forecast|total)/, "minor", "die"],
  [/^(dusk|orders|stayed|watch|dirt|bearings|worked|cargo\.down)/, "minor"],
  [/^event/, undefined, "dusk"],
  [/^(ruled_out|goal_known)/, "good", "charts"],
  [/^enemy\.(sunk|taken)/, "good", "flag"],
  [/^(captain|mutiny\.settled)/, undefined, "captain"],
  [/^(broadside|enemy\.fires)/, undefined, "cannon"],
  [/^sail\./, undefined, "lookout"],
  [/^impacts\.up/, "bad", "impact"],
  [/^(ko|caught|slandered|group\.lost|flag\.down)/, "bad"],
  [/^(prestige|trust|morale)/, "minor"],
];

/** @param {string} key Without `sea.`. */
export function logLook(key) {
  const [, tone, sign] = LOG.find(([pattern]) => pattern.test(key)) ?? [];
  return { tone, icon: sign && seaSign(sign) };
}
