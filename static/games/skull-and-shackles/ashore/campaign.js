/** What Skull & Shackles draws on a campaign's page. */

import { html } from "../../../board/dom.js";
import { entry } from "../../../board/printed.js";
import { portrait, sign } from "../pictures.js";
import { characterSheet } from "../sheet.js";
import { fleet, path } from "./path.js";

/** @import { CampaignScreen } from "../../../shell/contract.js" */
/** @import { Log, Sheet, Words } from "../types.js" */

/**
 * @param {Words} words
 * @returns {CampaignScreen<Sheet>}
 */
export function campaignScreen(words) {
  const { t } = words;

  return {
    sheetsTitle: t("table.sheets"),
    chapter(number, /** @type {Log} */ log) {
      const scenario = entry(words, "scenarios", log.scenarios[number - 1]);
      return scenario && { title: scenario.name, summary: scenario.briefing };
    },
    name: ({ character }) => entry(words, "characters", character)?.name ?? "",
    card: (sheet) => glance(words, sheet),
    sheet: (sheet, { name }) =>
      sheet.character
        ? characterSheet(words, sheet, {
            caption: t("table.sheet.caption", { campaign: name, seat: sheet.seat, won: sheet.won.length }),
            deck: sheet.deck,
          })
        : html("p", {}, t("table.sheet.blank")),
    log: (/** @type {Log} */ log) =>
      html(
        "div",
        { class: "ss-logbook" },
        html("h3", {}, t("table.path")),
        path(words, log),
        html("h3", {}, t("table.fleet")),
        fleet(words, log),
      ),
  };
}

/** @type {(words: Words, sheet: Sheet) => HTMLElement} */
function glance(words, sheet) {
  const { t } = words;
  const printed = entry(words, "characters", sheet.character);
  if (!printed) return html("span", { class: "ss-glance" }, portrait(null), html("i", {}, t("table.sheet.blank")));
  const feats = [sheet.skill_feats, sheet.power_feats, sheet.card_feats]
    .flatMap(Object.values)
    .reduce((sum, ticked) => sum + ticked, 0);
  return html(
    "span",
    { class: "ss-glance" },
    portrait(sheet.character),
    html("strong", {}, printed.name),
    html("small", {}, entry(words, "roles", sheet.role)?.name ?? printed.calling),
    html(
      "small",
      {},
      html("span", {}, sign("deck"), " ", t("table.cards", { count: sheet.deck.length })),
      " ",
      html("span", {}, sign("power"), " ", t("table.feats", { count: feats })),
    ),
  );
}
