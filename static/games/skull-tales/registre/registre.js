/** The Registre: a pirate's campaign sheet, on one page of parchment. */

import { classes, html } from "../../../board/dom.js";
import { seatColour, signed } from "../../../board/marks.js";
import { entry } from "../../../board/printed.js";
import { explain, tip } from "../../../board/tooltip.js";
import { cardPicture, itemCard } from "../panels/cards.js";
import { statRow, TRAITS } from "../panels/parts.js";
import { pips, portrait, sign } from "../pictures.js";
import { ware } from "../port/art/wares.js";
import { tally } from "../pursuits.js";
import { bodySketch } from "./body.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Registre, Table, View, Words } from "../types.js" */

/** The latest lines of the ledger that fit on the printed page, under a sheet with every box filled. */
const PRINTED_LINES = 24;

/** A room's view holds the ledger of the phase being played, and no earlier line. @type {(table: Table, view: View, seat: number) => void} */
export function openRegistres(table, { registres, adventure, in_campaign: inCampaign, private: own }, seat) {
  const notes = [adventure && !adventure.ending && "pending", inCampaign && "shelved"].filter(Boolean);
  const pages = registres.map((sheet) => ({
    name: sheet.name || table.seatName(sheet.seat),
    draw: () => [
      notes.length > 0 &&
        html("p", { class: "st-pending" }, notes.map((key) => table.t(`table.sheet.${key}`)).join(" ")),
      registre(table, withRumours(sheet, own?.[sheet.seat]?.rumours), table.campaign),
    ],
  }));
  table.sheets(table.t("table.registre"), pages, seat);
}

/** @type {(sheet: Registre, leads?: Record<string, number>) => Registre} */
const withRumours = (sheet, leads) => (leads ? { ...sheet, rumours: Object.keys(leads), leads } : sheet);

/**
 * @param {Words} words
 * @param {Registre} sheet
 * @param {{name: string} | null} campaign
 */
export function registre(words, sheet, campaign) {
  const { t } = words;
  const { seat, type } = sheet;
  if (!type) return html("article", { class: "st-registre" }, html("p", { class: "st-blank" }, t("table.sheet.blank")));
  return html(
    "article",
    { class: "st-registre", "data-seat": seat },
    html(
      "header",
      {},
      portrait(type, { ring: seatColour(seat) }),
      html(
        "div",
        {},
        html("small", {}, [t("table.registre"), campaign?.name].filter(Boolean).join(" · ")),
        html("h3", {}, sheet.name),
        html("p", {}, `${t(`pirate.${type}`)} · ${t(`class.${sheet.class}`)}`),
        html("p", {}, t("table.sheet.signed", { player: words.seatName(seat), chapter: sheet.joined })),
      ),
      sheet.captain && html("div", { class: "st-seal" }, sign("captain"), t("table.captain")),
    ),
    fortune(words, sheet),
    statRow(words, sheet.stats, ["life", "ap", "destiny", ...TRAITS], true),
    html("div", { class: "st-boxes" }, body(words, sheet), kit(words, sheet), standing(words, sheet)),
    record(words, sheet),
    ledger(words, sheet),
  );
}

/** @type {(words: Words, name: string, ...content: Child[]) => HTMLElement} */
const box = ({ t }, name, ...content) =>
  html("section", { "data-part": name }, html("h4", {}, t(`table.sheet.${name}`)), content);

/** @type {(words: Words, name: string, items: Child[]) => HTMLElement} */
const listing = ({ t }, name, items) =>
  html(
    "div",
    { class: "st-listing", "data-field": name },
    html("h5", {}, t(`table.sheet.${name}`)),
    items.length
      ? html(
          "ul",
          {},
          items.map((item) => html("li", {}, item)),
        )
      : html("i", {}, t("table.sheet.none")),
  );

/** @type {(words: Words, key: string, id: string) => string} */
const named = ({ t, has }, key, id) => (has(`${key}.${id}`) ? t(`${key}.${id}`) : id);

/** @type {(words: Words, sheet: Registre) => HTMLElement} */
function fortune({ t }, sheet) {
  const signs = /** @type {const} */ ({ fame: "fame", prestige: "prestige", coins: "coins", buried: "explore" });
  return html(
    "ul",
    { class: "st-fortune" },
    Object.entries(signs).map(([field, name]) =>
      html(
        "li",
        {},
        sign(name),
        html("b", { "data-field": field }, sheet[/** @type {keyof typeof signs} */ (field)]),
        html("span", {}, t(`table.sheet.${field}`)),
      ),
    ),
  );
}

/** @type {(words: Words, sheet: Registre) => HTMLElement} */
function body(words, sheet) {
  const { t } = words;
  const { stats, destiny, prostheses } = sheet;
  const life = Math.max(0, stats.life - sheet.damage);
  const injuries = sheet.injuries.map((id) =>
    prostheses.includes(id) ? t("table.sheet.prosthesis", { injury: id }) : t(`injury.${id}`),
  );
  return box(
    words,
    "body",
    bodySketch(words, sheet),
    html("p", {}, pips("life", life, stats.life, t("table.life", { left: life, of: stats.life }))),
    html("p", {}, pips("destiny", destiny, stats.destiny, t("table.destiny", { left: destiny }))),
    sheet.strong_hand && html("p", {}, t(`table.sheet.handed.${sheet.strong_hand}`)),
    sheet.cursed && html("p", { class: "st-cursed" }, sign("cursed"), " ", t("state.cursed")),
    listing(words, "injuries", injuries),
    sheet.spared && html("p", {}, t("table.sheet.spared")),
    sheet.trained.length > 0 &&
      listing(
        words,
        "trained",
        sheet.trained.map((stat) => named(words, "stat", stat)),
      ),
  );
}

/** @type {(words: Words, sheet: Registre) => HTMLElement} */
function kit(words, sheet) {
  /** @param {string} kind */
  const item = (kind) =>
    tip(html("span", {}, cardPicture(words, kind), words.t(`card.${kind}`)), () => itemCard(words, kind));
  /** @type {(kind: string, id: string, progress?: number) => HTMLElement} */
  const explained = (kind, id, progress) => {
    const { name, text, times } = entry(words, kind, id);
    return tip(html("span", {}, name, tally(progress, times)), () => explain(name, text));
  };
  const hidden = sheet.rumour_count ? [words.t("table.sheet.secret_rumours", { count: sheet.rumour_count })] : [];
  return box(
    words,
    "kit",
    listing(words, "starting", sheet.starting_equipment.map(item)),
    listing(words, "equipment", sheet.equipment.map(item)),
    listing(words, "legendary", sheet.legendary.map(item)),
    listing(
      words,
      "skills",
      [...sheet.starting_sea_skills, ...sheet.skills].map((id) => explained("skills", id)),
    ),
    listing(
      words,
      "permanents",
      sheet.permanents.map((id) => explained("permanents", id)),
    ),
    listing(words, "rumours", sheet.rumours?.map((id) => explained("rumours", id, sheet.leads?.[id] ?? 0)) ?? hidden),
  );
}

/** @type {(words: Words, sheet: Registre) => HTMLElement} */
function standing(words, sheet) {
  const { t } = words;
  /** @type {(label: string, value: string | number) => HTMLElement} */
  const dotted = (label, value) => html("p", { class: "st-dotted" }, html("span", {}, label), html("b", {}, value));
  return box(
    words,
    "standing",
    dotted(t("table.sheet.trust"), sheet.trust),
    Object.entries(sheet.standing).map(([place, value]) =>
      dotted(named(words, "port_place", place), value ? signed(value) : 0),
    ),
    listing(
      words,
      "debts",
      sheet.debts.map((debt) => t(debt.to === null ? "table.sheet.debt" : "table.sheet.debt_to", debt)),
    ),
    listing(
      words,
      "allies",
      sheet.allies.map(({ type, damage }) => [
        portrait(type),
        t(damage ? "table.sheet.hurt_ally" : `ally.${type}`, { type, damage }),
      ]),
    ),
  );
}

/** @type {(words: Words, sheet: Registre) => HTMLElement} */
function record(words, sheet) {
  const { t } = words;
  const columns = ["chapter", "result", "attempts", "prestige", "coins", "kills", "kos"];
  const rows = sheet.chapters.map(({ chapter, result, attempts, earned, kills, kos }) => {
    const phases = ["port", "voyage", "adventure"].filter((phase) => phase in earned);
    /** @param {"prestige" | "coins"} what */
    const byPhase = (what) =>
      tip(
        html("span", {}, phases.map((phase) => earned[phase][what]).join(" + ") || 0),
        phases.map((phase) => t(`table.sheet.phase.${phase}`)).join(" + "),
      );
    const title = words.content.chapters.find(({ number }) => number === chapter)?.name;
    const cells = [
      title ? `${chapter}. ${title}` : chapter,
      t(attempts ? `result.${result}` : "table.sheet.under_way"),
      attempts,
      byPhase("prestige"),
      byPhase("coins"),
      kills,
      kos,
    ];
    return html(
      "tr",
      {},
      cells.map((cell) => html("td", {}, cell)),
    );
  });
  const deeds = words.content.deeds.map(({ id, name, text, times }) => {
    const done = sheet.deeds.includes(id);
    const item = html(
      "li",
      { class: done && "done" },
      ware("deed"),
      name,
      !done && tally(sheet.counters[id] ?? 0, times),
    );
    return tip(item, () => explain(name, text));
  });
  return box(
    words,
    "record",
    rows.length > 0 &&
      html(
        "table",
        {},
        html(
          "thead",
          {},
          html(
            "tr",
            {},
            columns.map((name) => html("th", { scope: "col" }, t(`table.sheet.column.${name}`))),
          ),
        ),
        html("tbody", {}, rows),
      ),
    html("ul", { class: "st-deeds", "data-field": "deeds", "aria-label": t("table.sheet.deeds") }, deeds),
    sheet.retired.length > 0 &&
      listing(
        words,
        "retired",
        sheet.retired.map((pirate) => t("table.sheet.retiree", pirate)),
      ),
  );
}

/** @type {(words: Words, book: Pick<Registre, "ledger">) => HTMLElement} */
export function ledger(words, { ledger: lines }) {
  const { t, say } = words;
  const older = Math.max(0, lines.length - PRINTED_LINES);
  return box(
    words,
    "ledger",
    older > 0 && html("p", { class: "st-earlier" }, t("table.sheet.earlier", { count: older })),
    html(
      "ol",
      { class: "st-ledger" },
      lines.map(({ chapter, phase, change, text, cause, note }, index) =>
        html(
          "li",
          { class: classes(index < older && "older", change < 0 && "loss") },
          html("small", {}, t("table.sheet.dated", { chapter }), " ", t(`table.sheet.phase.${phase}`)),
          html("span", {}, say(text), " · ", html("i", {}, say(cause), note && ` (${note})`)),
        ),
      ),
    ),
  );
}
