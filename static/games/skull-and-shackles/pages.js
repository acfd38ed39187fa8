/** The player aid, the spoils of a win, and the game's part of the end screen. */

import { aidSection, aidTopic } from "../../board/aid.js";
import { html } from "../../board/dom.js";
import { entry } from "../../board/printed.js";
import { DICE } from "./art/tokens.js";
import { cardChip } from "./cards.js";
import { BOON_TYPES } from "./lookup.js";
import { polyhedron, portrait, sign } from "./pictures.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Table, View } from "./types.js" */

/** @param {Table} table */
export function playerAid({ t }) {
  /** @type {(icon: string, title: string, text: string) => HTMLElement} */
  const item = (icon, title, text) => aidTopic(sign(icon), title, text);
  /** @type {(name: string, items: Child, ...more: Child[]) => HTMLElement} */
  const part = (name, items, ...more) => aidSection(t(`table.aid.${name}`), items, ...more);
  /** @type {(icons: Record<string, string>) => HTMLElement[]} */
  const topics = (icons) =>
    Object.entries(icons).map(([name, icon]) => item(icon, t(`table.aid.${name}`), t(`table.aid.${name}.text`)));
  return [
    part("winning", topics({ villain: "villain", henchmen: "henchman", guard: "close", time: "end", life: "dead" })),
    part(
      "turn",
      ["give", "move", "explore", "close", "end"].map((step) =>
        item(step, t(`table.step.${step}`), t(`table.step.${step}.help`)),
      ),
    ),
    part(
      "checks",
      topics({ skill: "goal", stage: "hand", help: "help", damage: "damage" }),
      html(
        "div",
        {},
        Object.keys(DICE).map((sides) => polyhedron(Number(sides))),
      ),
    ),
    part(
      "verbs",
      ["reveal", "display", "discard", "recharge", "bury", "banish"].map((verb) =>
        item(verb, t(`table.verb.${verb}`), t(`table.verb.${verb}.help`)),
      ),
    ),
    part("ship", topics({ command: "wheel", structural: "structural", plunder: "plunder" })),
    part("ashore", topics({ reward: "loot", rebuild: "deck" })),
    part(
      "cards",
      [...BOON_TYPES, "monster", "barrier"].map((type) => item(type, t(`type.${type}`), t(`table.aid.type.${type}`))),
    ),
  ];
}

/** @type {(table: Table, view: View) => Child} The cards that the win has just brought. */
export function spoils(table, { gains, sheets, result }) {
  const groups = ["loot", "boon", "plunder"].map((kind) => {
    const chips = gains
      .filter((gain) => gain.kind === kind)
      .map(({ card, seat }) => {
        const chip = cardChip(table, card);
        if (seat !== null) chip.append(portrait(sheets[seat].character, seat));
        return chip;
      });
    return chips.length > 0 && html("div", { class: "ss-chips" }, html("b", {}, table.t(`table.gains.${kind}`)), chips);
  });
  return result === "won" && gains.length > 0 && html("div", { class: "ss-spoils" }, groups);
}

/** @type {(table: Table, view: View) => HTMLElement} */
export function summary(table, view) {
  const { t } = table;
  const scenario = entry(table, "scenarios", view.scenario);
  const next = view.campaign && entry(table, "scenarios", view.log.next);
  const closed = view.locations.filter((place) => place.closed).length;
  const crew = view.sheets
    .filter(({ benched }) => !benched)
    .map(({ seat, character, fallen }) => {
      // In a campaign, a dead character has already left her sheet.
      const dead = view.heroes[seat]?.dead || !character;
      const who = character ?? fallen.at(-1)?.character ?? null;
      return html(
        "li",
        { class: dead && "dead" },
        portrait(who, seat),
        html("strong", {}, entry(table, "characters", who)?.name),
        html("bdi", {}, dead ? t("table.dead") : table.seatName(seat)),
      );
    });
  /** @type {(icon: string, text: string) => HTMLElement} */
  const fact = (icon, text) => html("li", {}, sign(icon), text);
  return html(
    "div",
    { class: "ss-summary" },
    scenario && html("h3", {}, scenario.name),
    html("ul", { class: "ss-survivors" }, crew),
    spoils(table, view),
    html(
      "ul",
      { class: "ss-facts" },
      view.turn && fact("end", t("table.summary.turns", { turns: view.turn.number })),
      view.locations.length > 0 && fact("close", t("table.summary.closed", { closed, all: view.locations.length })),
      view.campaign &&
        fact("flag", t("table.summary.won", { won: view.log.won.length, all: view.log.scenarios.length })),
      next && fact("ship", t("table.summary.next", { name: next.name })),
    ),
  );
}
