/** What Rook Islands draws on a campaign's page. */

import { classes, html } from "../../../board/dom.js";
import { seatColour } from "../../../board/marks.js";
import { entry } from "../../../board/printed.js";
import { tip } from "../../../board/tooltip.js";
import { gearOf } from "../lookup.js";
import { talentText } from "../panels/gear.js";
import { gearPicture, portrait, sign } from "../pictures.js";
import { purse } from "./camp.js";
import { sheetFigures, things } from "./loadout.js";

/** @import { CampaignScreen } from "../../../shell/contract.js" */
/** @import { Sheet, Words } from "../types.js" */

/**
 * @param {Words} words
 * @returns {CampaignScreen<Sheet>}
 */
export function campaignScreen(words) {
  const { t } = words;
  return {
    sheetsTitle: t("table.sheets"),
    chapter(number) {
      const mission = words.content.missions.find((one) => one.number === number);
      return mission && { title: mission.name, summary: mission.briefing };
    },
    name: ({ character }) => (character ? t(`unit.${character}`) : ""),
    card: (sheet) => glance(words, sheet),
    sheet: (sheet, campaign) => wholeSheet(words, sheet, campaign.name),
    log: (view) => [trail(words, view), html("p", { class: "ri-row wraps" }, purse(words, view.stash))],
  };
}

/** @type {(words: Words, view: {mission: number, record: {mission: number, objectives: boolean[]}[]}) => HTMLElement} */
function trail({ t, content }, { mission: next, record }) {
  const missions = content.missions.filter(({ number }) => number > 0).toSorted((a, b) => a.number - b.number);
  const stops = missions.map(({ number, name }) => {
    const met = record.find(({ mission }) => mission === number)?.objectives.filter(Boolean).length;
    const label = [t("table.mission", { number }), name, met && t("table.trail.met", { count: met })]
      .filter(Boolean)
      .join(" · ");
    const stop = html(
      "li",
      { class: classes(met && "won", number === next && "next"), "aria-label": label },
      html("b", {}, number),
      html(
        "span",
        {},
        Array.from({ length: met ?? 0 }, () => sign("objective")),
      ),
    );
    return tip(stop, label);
  });
  return html("ol", { class: "ri-trail" }, stops);
}

/** @type {(words: Words, sheet: Sheet) => HTMLElement} */
function glance(words, sheet) {
  const { character, kit } = sheet;
  if (!character) return html("span", { class: "ri-glance" }, html("i", {}, words.t("table.sheet.blank")));
  return html(
    "span",
    { class: "ri-glance" },
    portrait(character, { whole: true }),
    html("strong", {}, words.t(`unit.${character}`)),
    html("span", { class: "ri-row wraps" }, sheetFigures(words, sheet)),
    html(
      "span",
      { class: "ri-row wraps" },
      kit.weapons.map(({ card }) => gearPicture(gearOf(words, card))),
    ),
  );
}

/** @type {(words: Words, sheet: Sheet, campaign: string) => HTMLElement} */
function wholeSheet(words, sheet, campaign) {
  const { t } = words;
  const { character, kit, seat, talents } = sheet;
  if (!character) return html("p", {}, t("table.sheet.blank"));
  const { name, about, impulse } = entry(words, "characters", character);
  const learnt = talents.map((id) => entry(words, "talents", id));
  return html(
    "article",
    { class: "ri-panel ri-sheet" },
    html(
      "header",
      {},
      portrait(character, { ring: seatColour(seat) }),
      html("h3", {}, name, html("small", {}, html("bdi", {}, campaign), " · ", html("bdi", {}, words.seatName(seat)))),
      html("span", { class: "ri-row" }, sheetFigures(words, sheet)),
    ),
    html("p", { class: "ri-story" }, about),
    html("h4", {}, t("table.camp.loadout")),
    things(words, kit.weapons, [...kit.items, ...kit.holders]),
    html("small", {}, t("table.room", kit.room)),
    html("h4", {}, t("table.sheet.powers")),
    html(
      "ul",
      { class: "ri-conditions" },
      html("li", {}, sign("impulse"), html("span", {}, html("b", {}, impulse.name), " — ", impulse.text)),
      learnt.map((talent) =>
        html(
          "li",
          {},
          sign(talent.tree),
          html(
            "span",
            {},
            html("b", {}, talent.name),
            " —",
            talentText(words, talent).map((line) => line && [" ", line]),
          ),
        ),
      ),
    ),
    sheet.notes.length > 0 && [
      html("h4", {}, t("table.sheet.notes")),
      sheet.notes.map((note) => html("p", {}, html("bdi", {}, note || t("table.sheet.no_note")))),
    ],
  );
}
