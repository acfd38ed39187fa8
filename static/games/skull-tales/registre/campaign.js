/** What Skull Tales draws on a campaign's page. */

import { html } from "../../../board/dom.js";
import { seatColour } from "../../../board/marks.js";
import { cardPicture } from "../panels/cards.js";
import { portrait, sign } from "../pictures.js";
import { ware } from "../port/art/wares.js";
import { shipPlate } from "../port/ship.js";
import { missionCard } from "../pursuits.js";
import { campaignMap } from "./map.js";
import { podium } from "./podium.js";
import { ledger, registre } from "./registre.js";

/** @import { CampaignScreen } from "../../../shell/contract.js" */
/** @import { Child } from "../../../board/dom.js" */
/** @import { CrewLog } from "../port/types.js" */
/** @import { Registre, Words } from "../types.js" */

/** @typedef {CrewLog & Pick<Registre, "ledger"> & {chapter: number, phase: string, attempt: number, captains: {name: string}[]}} ShipsLog */

/**
 * @param {Words} words
 * @returns {CampaignScreen<Registre>}
 */
export function campaignScreen(words) {
  const { t } = words;
  return {
    sheetsTitle: t("table.registres"),
    chapter(number) {
      const chapter = words.content.chapters.find((one) => one.number === number);
      return chapter && { title: chapter.name, summary: chapter.summary };
    },
    name: (sheet) => sheet.name,
    card: (sheet) => card(words, sheet),
    sheet: (sheet, campaign) => registre(words, sheet, campaign),
    log: (log) => shipsLog(words, log),
  };
}

/** @type {(words: Words, log: ShipsLog) => Child} */
function shipsLog(words, log) {
  const { t } = words;
  const { attempt, phase, crew_loot: loot, ship, captains, mission, scores } = log;
  const pages = ship && [shipPlate(words, ship), mission && missionCard(words, mission.id, mission.progress.goal ?? 0)];
  return [
    scores.length > 0 && podium(words, scores),
    campaignMap(words, log.chapter, scores.length > 0, ship?.type),
    html(
      "ul",
      { class: "st-tags" },
      ship && !scores.length && html("li", {}, sign("compass"), t("table.log.phase", { phase })),
      attempt > 1 && html("li", {}, sign("flag"), t("table.log.attempt", { attempt })),
      captains.length > 0 && html("li", {}, sign("captain"), t("table.log.captain", captains.at(-1))),
      (ship || loot > 0) && html("li", {}, ware("crew_loot"), t("table.log.loot", { loot })),
    ),
    pages &&
      html(
        "details",
        { class: "st-ships-log" },
        html("summary", {}, t("table.log.open")),
        html("div", { class: "st-registre" }, html("div", { class: "st-quay" }, pages), ledger(words, log)),
      ),
  ];
}

/** @type {(words: Words, sheet: Registre) => HTMLElement} */
function card(words, sheet) {
  const { t } = words;
  const { type, seat } = sheet;
  if (!type) return html("span", { class: "st-card blank" }, sign("registre"), html("i", {}, t("table.sheet.blank")));
  return html(
    "span",
    { class: "st-card" },
    portrait(type, { ring: seatColour(seat), whole: true }),
    html("strong", {}, sheet.name, sheet.captain && sign("captain")),
    html("small", {}, t(`pirate.${type}`)),
    html(
      "span",
      {},
      html("span", {}, sign("prestige"), t("table.card.prestige", sheet)),
      html("span", {}, sign("coins"), t("table.card.coins", sheet)),
    ),
    html(
      "span",
      {},
      [...sheet.starting_equipment, ...sheet.equipment, ...sheet.legendary].map((kind) => cardPicture(words, kind)),
      sheet.injuries.map(() => sign("wounded")),
    ),
  );
}
