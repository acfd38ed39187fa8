/** A character's sheet: skills, powers and card list with their feat boxes, then her deck. */

import { classes, html } from "../../board/dom.js";
import { signed } from "../../board/marks.js";
import { entry } from "../../board/printed.js";
import { target } from "../../board/target.js";
import { explain, tip } from "../../board/tooltip.js";
import { cardChip } from "./cards.js";
import { sorted, tallied } from "./lookup.js";
import { polyhedron, portrait, sign } from "./pictures.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Sheet, Words } from "./types.js" */
/** @typedef {Pick<Sheet, "character"> & Partial<Sheet>} Draft A sheet, or just a character as printed. */
/** @typedef {{id: string, powers: string[], boxes: string[], texts: string[]}} Row A row of power boxes. */
/** @typedef {{id: string, name: string, rows: string[], texts: Record<string, string>}} Power */

/** @type {(words: Words, sheet: Draft) => {powers: Power[], power_rows: Row[]}} A role replaces the character's. */
export const powersSection = (words, { character, role = null }) =>
  entry(words, "roles", role) ?? entry(words, "characters", character);

/**
 * Each power as it reads now. One that no ticked box has switched on reads as it first will.
 * @param {Words} words
 * @param {Draft} sheet
 */
export function powersOf(words, sheet) {
  return powersSection(words, sheet).powers.map(({ id, name, rows, texts }) => {
    const now = texts[rows.map((row) => sheet.power_feats?.[row] ?? 0).join()];
    return { id, name, active: Boolean(now), text: now || Object.values(texts).find(Boolean) || "" };
  });
}

/** @type {(words: Words, labels: string[], ticked: number, texts?: string[], firstNew?: number) => HTMLElement} */
const boxes = ({ t }, labels, ticked, texts = [], firstNew = labels.length) =>
  html(
    "span",
    { class: "ss-boxes" },
    labels.map((label, at) => {
      const state = t(at < ticked ? "table.box.ticked" : "table.box.free");
      const box = html(
        "span",
        { class: classes("ss-box", at < ticked && "ticked", at === ticked && "next") },
        html("i", { role: "img", "aria-label": state }, at < ticked && sign("tick")),
        label,
      );
      const mark = at === firstNew && html("b", { class: "ss-badge" }, t("table.sheet.new"));
      return [mark, tip(box, () => explain(state, texts[at + 1]))];
    }),
  );

/** @type {(count: number, label: (rank: number) => string) => string[]} */
const ranks = (count, label) => Array.from({ length: count }, (_, at) => label(at + 1));

/** @type {(kind: string, row: string, name: string, ...body: Child[]) => HTMLElement} */
const featRow = (kind, row, name, ...body) =>
  target(html("li", { "data-row": `${kind}:${row}` }, body), { feat: kind, row }, { name, menu: true });

/**
 * Hand size and proficiencies, then each power with its boxes.
 * @param {Words} words
 * @param {Draft} sheet
 * @param {boolean} [compared] Whether to mark the boxes that the role adds.
 */
export function powerRows(words, sheet, compared = false) {
  const { t } = words;
  /** @type {Row[]} */
  const before = entry(words, "characters", sheet.character).power_rows;
  /** @param {Row} row */
  const firstNew = (row) => (compared ? (before.find(({ id }) => id === row.id)?.boxes.length ?? 0) : undefined);
  const rows = powersSection(words, sheet).power_rows;
  /** @param {Row} row */
  const ticked = (row) => sheet.power_feats?.[row.id] ?? 0;
  /** @type {(row: Row | undefined, name: string, text: Child, active: boolean) => HTMLElement} */
  const line = (row, name, text, active) => {
    const body = html("span", { class: classes(!active && "dormant") }, text);
    if (!row) return html("li", {}, body);
    const labels = row.boxes.map((label) => (label === name ? t("table.box.learn") : label));
    return featRow("power", row.id, name, body, boxes(words, labels, ticked(row), row.texts, firstNew(row)));
  };
  /** @type {string[]} */
  const trained = entry(words, "characters", sheet.character).proficiencies;
  const general = rows
    .filter((row) => !row.powers.length)
    .map((row) =>
      line(
        row,
        t("table.sheet.powers"),
        row.texts[ticked(row)] || t("table.sheet.untrained"),
        Boolean(row.texts[ticked(row)]),
      ),
    );
  const named = powersOf(words, sheet).map(({ id, name, text, active }) => {
    const [first, ...more] = rows.filter((row) => row.powers[0] === id);
    const box = rows.find((row) => row.powers.includes(id))?.boxes[0];
    const hint = !first && !active && box && ` ${t("table.sheet.comes_with", { box })}`;
    return [
      line(first, name, [html("b", {}, `${name}. `), text, hint], active),
      more.map((row) => line(row, name, t("table.sheet.further", { name }), false)),
    ];
  });
  const proficiencies = t("table.sheet.trained", { names: trained.map((name) => t(`proficiency.${name}`)) });
  return html(
    "ul",
    { class: "ss-power-rows", role: "none" },
    general.slice(0, 1),
    trained.length > 0 && line(undefined, "", proficiencies, true),
    general.slice(1),
    named,
  );
}

/** @type {(words: Words, printed: any, sheet: Draft) => HTMLElement} */
function skillRows(words, printed, { skill_feats: feats = {} }) {
  const { t } = words;
  /** @param {{id: string, die: number, boxes: number}} skill */
  const row = ({ id, die, boxes: count }) =>
    featRow(
      "skill",
      id,
      t(`skill.${id}`),
      polyhedron(die),
      html("b", {}, t(`skill.${id}`), feats[id] ? ` ${signed(feats[id])}` : ""),
      boxes(words, ranks(count, signed), feats[id] ?? 0),
      html(
        "small",
        {},
        printed.derived
          .filter((/** @type {any} */ skill) => skill.from === id)
          .map(
            (/** @type {any} */ skill) => `${t(`skill.${skill.id}`)} d${die}${signed(skill.bonus + (feats[id] ?? 0))}`,
          )
          .join(" · "),
      ),
    );
  return html("ul", { class: "ss-skill-rows", role: "none" }, printed.skills.map(row));
}

/** @type {(words: Words, printed: any, sheet: Draft) => HTMLElement} */
function cardRows(words, printed, { card_feats: feats = {} }) {
  /** @param {{type: string, count: number, boxes: number}} listed */
  const row = ({ type, count, boxes: more }) =>
    featRow(
      "card",
      type,
      words.t(`type.${type}`),
      sign(type),
      html("span", {}, words.t(`type.${type}`)),
      html("b", {}, count + (feats[type] ?? 0)),
      boxes(
        words,
        ranks(more, (rank) => String(count + rank)),
        feats[type] ?? 0,
      ),
    );
  return html("ul", { class: "ss-card-rows", role: "none" }, printed.card_list.map(row));
}

/**
 * @param {Words} words
 * @param {Draft} sheet
 * @param {{caption?: string, deck?: string[]}} [more]
 */
export function characterSheet(words, sheet, { caption, deck = [] } = {}) {
  const { t } = words;
  const printed = entry(words, "characters", sheet.character);
  const role = entry(words, "roles", sheet.role ?? null);
  const favored =
    printed.favored.length > 2
      ? t("table.sheet.any")
      : printed.favored.map((/** @type {string} */ type) => t(`type.${type}`)).join(` ${t("table.or")} `);
  /** @type {(name: string, ...body: Child[]) => HTMLElement} */
  const part = (name, ...body) =>
    html("section", { "data-part": name }, html("h4", {}, t(`table.sheet.${name}`)), body);
  return html(
    "article",
    { class: "ss-sheet" },
    html(
      "header",
      {},
      portrait(sheet.character),
      html(
        "div",
        {},
        html("h3", {}, printed.name),
        html("strong", {}, [printed.calling, role?.name].filter(Boolean).join(" · ")),
        html("p", {}, caption ?? printed.flavour),
      ),
    ),
    html(
      "div",
      {},
      part("skills", skillRows(words, printed, sheet)),
      part("cards", cardRows(words, printed, sheet), html("small", {}, t("table.sheet.favored", { favored }))),
    ),
    html(
      "div",
      {},
      part("powers", powerRows(words, sheet)),
      deck.length > 0 &&
        part(
          "deck",
          html(
            "div",
            { class: "ss-chips" },
            tallied(sorted(words, deck)).map(([card, copies]) => cardChip(words, card, copies)),
          ),
        ),
      Boolean(sheet.fallen?.length) &&
        part(
          "fallen",
          sheet.fallen?.map((fallen) => html("p", {}, sign("bury"), " ", t("table.sheet.fell", fallen))),
        ),
    ),
  );
}
