/** Who carries what, and what waits in the stash. */

import { classes, html } from "../../../board/dom.js";
import { seatColour } from "../../../board/marks.js";
import { target } from "../../../board/target.js";
import { explain, tip } from "../../../board/tooltip.js";
import { gearChip, talentChip, weaponChip } from "../panels/gear.js";
import { impulsePill } from "../panels/team.js";
import { counted, gearPicture, portrait, sign } from "../pictures.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Sheet, Table, View, Weapon, Words } from "../types.js" */

/**
 * @param {Words} words
 * @param {Weapon[]} weapons
 * @param {string[]} cards
 * @param {"own" | "stash"} [where] Where they are, if options may point at them.
 */
export function things(words, weapons, cards, where) {
  /** @type {(node: HTMLElement, thing: string, card: string) => HTMLElement} */
  const marked = (node, thing, card) =>
    where ? target(node, { [where]: thing }, { name: words.t(`gear.${card}`), menu: true }) : node;
  return html(
    "div",
    { class: "ri-chips" },
    weapons.map((weapon) => marked(weaponChip(words, weapon), weapon.id, weapon.card)),
    cards.map((card) => marked(gearChip(words, card), card, card)),
  );
}

/** @type {(words: Words, sheet: Sheet) => Child} */
export const sheetFigures = ({ t }, sheet) => [
  counted("hp", sheet.max_hp, t("table.hp")),
  counted("mp", sheet.max_mp, t("table.mp")),
  counted("xp", sheet.xp, t("table.xp")),
  counted("madness", sheet.madness, t("table.madness")),
];

/** How full its bag and holsters are. @type {(words: Words, kit: Sheet["kit"]) => HTMLElement} */
function room({ t }, kit) {
  const slots = Object.entries(kit.room).map(([kind, most]) => {
    const used = kind === "bag" ? kit.items.length : kit.weapons.filter(({ place }) => place === kind).length;
    const name = t(`table.room.${kind}`);
    const slot = html("span", { class: "counted" }, gearPicture({ id: kind }), `${name} ${used}/${most}`);
    return tip(slot, () => explain(name, t(`table.room.${kind}.text`)));
  });
  return html("div", { class: "ri-row wraps ri-room" }, slots);
}

/** @type {(table: Table, view: View, seat: number | null) => Child} */
export function loadout(table, view, seat) {
  const { t } = table;
  const { weapons, cards } = view.stash;
  const sheets = view.playing
    .toSorted((a, b) => Number(b === seat) - Number(a === seat))
    .map((each) => view.sheets[each]);
  const [first, ...others] = sheets.map((sheet) =>
    outfit(table, sheet, sheet.seat === seat, view.done.includes(sheet.seat)),
  );
  const stash = html(
    "section",
    { class: "ri-panel ri-stash parchment" },
    html("h3", {}, t("table.stash")),
    html("p", {}, t(weapons.length + cards.length ? "table.stash.help" : "table.stash.empty")),
    things(table, weapons, cards, "stash"),
  );
  return html("div", { class: "ri-loadout" }, first, stash, others);
}

/** @type {(table: Table, sheet: Sheet, own: boolean, ready: boolean) => Child} */
function outfit(table, sheet, own, ready) {
  const { t } = table;
  const { character, kit, seat, talents } = sheet;
  if (!character) return null;
  return html(
    "section",
    { class: classes("ri-panel parchment", own && "own") },
    html(
      "header",
      {},
      portrait(character, { ring: seatColour(seat) }),
      html(
        "h3",
        {},
        t(`unit.${character}`),
        html("small", {}, html("bdi", {}, table.seatName(seat)), ready && [" ", sign("done"), t("table.ready")]),
      ),
      html("span", { class: "ri-row" }, sheetFigures(table, sheet)),
    ),
    things(table, kit.weapons, [...kit.items, ...kit.holders], own ? "own" : undefined),
    room(table, kit),
    html(
      "div",
      { class: "ri-row wraps" },
      impulsePill(table, character),
      talents.map((talent) => talentChip(table, talent)),
    ),
  );
}
