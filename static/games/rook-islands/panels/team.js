/** The team beside the map, and the whole panel of one of its members. */

import { classes, html } from "../../../board/dom.js";
import { keyed } from "../../../board/keyed.js";
import { entry } from "../../../board/printed.js";
import { explain, tip } from "../../../board/tooltip.js";
import { playedUnit, wielded } from "../lookup.js";
import { badgesOf } from "../map/pieces.js";
import { baseColour, counted, leafSign, sign, unitPortrait } from "../pictures.js";
import { gearChip, talentChip, weaponChip } from "./gear.js";
import { conditions, vitals } from "./tips.js";

/** @import { Run, Scene, Table, Unit, View } from "../types.js" */

/**
 * @param {HTMLElement} list
 * @param {Table} table
 * @param {Scene} scene
 * @param {Run} run
 */
export function drawTeam(list, table, scene, run) {
  const { view } = scene;
  const played = playedUnit(scene, run);
  const members = run.units
    .filter(({ side }) => side !== "enemy")
    .map((unit) => ({
      unit,
      mine: unit === played,
      done: run.stage === "players" && Boolean(unit.hero && view.done.includes(unit.hero.seat)),
      player: unit.hero ? table.seatName(unit.hero.seat) : table.t("table.ally"),
    }));
  keyed(list, members, {
    key: ({ unit }) => unit.id,
    inPlace: true,
    draw: ({ unit, mine, done, player }) =>
      html(
        "button",
        {
          type: "button",
          class: classes("ri-member", mine && "mine", unit.status),
          "--seat": baseColour(unit),
          "data-member": unit.id,
          onclick: () => table.dialog(table.t(`unit.${unit.id}`), panel(table, view, unit)),
        },
        unitPortrait(unit),
        html("strong", {}, table.t(`unit.${unit.id}`)),
        html("small", {}, html("bdi", {}, player), standing(table, unit, done)),
        html(
          "span",
          { class: "ri-row" },
          vitals(table, unit),
          badgesOf(unit).map((name) => tip(sign(name), () => conditions(table, unit))),
        ),
        done && sign("done", "ri-tick"),
      ),
  });
  keyed(table.side, played ? [played] : [], {
    key: ({ id }) => id,
    draw: (unit) => panel(table, view, unit),
    inPlace: true,
  });
}

/** @type {(table: Table, unit: Unit, done: boolean) => string} */
function standing({ t }, { status }, done) {
  if (status !== "standing" && status !== "waiting") return ` · ${t(`table.status.${status}`)}`;
  return done ? ` · ${t("table.status.done")}` : "";
}

/** @type {(table: Table, view: View, unit: Unit) => HTMLElement} */
function panel(table, view, unit) {
  const { t } = table;
  const { hero, kit } = unit;
  const talents = hero ? view.sheets[hero.seat].talents : [];
  const weapons = [...new Set([...wielded(unit), ...(kit?.weapons ?? [])])];
  return html(
    "section",
    { class: "ri-panel parchment" },
    html(
      "header",
      {},
      unitPortrait(unit),
      html("h3", {}, t(`unit.${unit.id}`)),
      html(
        "span",
        { class: "ri-row" },
        vitals(table, unit),
        counted("bandage", unit.bandages, t("table.bandages")),
        hero && counted("madness", withGain(hero.madness, hero.collected.madness), t("table.madness.both")),
      ),
    ),
    html(
      "div",
      { class: "ri-chips" },
      weapons.map((weapon) => weaponChip(table, weapon)),
      kit?.items.map((item) => gearChip(table, item)),
    ),
    html(
      "div",
      { class: "ri-row wraps" },
      hero && impulsePill(table, unit.board, !hero.impulse),
      talents.map((talent) => talentChip(table, talent, hero?.spent.includes(talent))),
      kit && counted("bag", `${kit.items.length}/${kit.room.bag}`, t("table.bag")),
      hero && haul(table, hero.collected),
    ),
    conditions(table, unit),
  );
}

/** @type {(banked: number, gained: number) => string} */
const withGain = (banked, gained) => (gained ? `${banked} +${gained}` : String(banked));

/** @type {(table: import("../types.js").Words, character: string, spent?: boolean) => HTMLElement} */
export function impulsePill(words, character, spent) {
  const { name, text } = entry(words, "characters", character).impulse;
  const pill = html("span", { class: classes("ri-pill", spent && "spent") }, sign("impulse"), name);
  return tip(pill, () => explain(name, text, words.t(spent ? "table.spent" : "table.impulse.once")));
}

/** What is banked if the mission is won. @type {(table: Table, collected: {xp: number, money: number, leaves: string[]}) => import("../../../board/dom.js").Child} */
const haul = ({ t }, { xp, money, leaves }) => [
  xp > 0 && counted("xp", `+${xp}`, t("table.collected", { what: t("table.xp") })),
  money > 0 && counted("money", `+${money}`, t("table.collected", { what: t("table.money") })),
  [...new Set(leaves)].map((colour) =>
    counted(
      leafSign(colour),
      `+${leaves.filter((leaf) => leaf === colour).length}`,
      t("table.collected", { what: t(`leaf.${colour}`) }),
    ),
  ),
];
