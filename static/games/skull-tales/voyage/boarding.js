/** A boarding: two decks lashed together, the parties with their hits, and the actions to pick from. */

import { classes, html, picture } from "../../../board/dom.js";
import { animate } from "../../../board/effects.js";
import { inked, line, rod } from "../../../board/ink.js";
import { holderOf, keyed } from "../../../board/keyed.js";
import { seatColour } from "../../../board/marks.js";
import { entry } from "../../../board/printed.js";
import { explain, tip } from "../../../board/tooltip.js";
import { portrait } from "../pictures.js";
import { DECK_GEAR } from "./art/cutaway.js";
import { HANDS, PARTIES } from "./art/vessels.js";
import { enemySheet } from "./chart.js";
import { actionSign, clickable, diceRow, groupName, nameOf, seaSign, tally, vessel } from "./pictures.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Boarding, Marker, Sight, Table, Throw } from "./types.js" */

const ROUNDS = 3;
const HITS_PER_PARTY = 3;
const THREE_MEN = "-36 -30 72 68";
const GRAPPLE = inked(
  `${rod("M-44 0Q0 16 44 0", "#e0c48c", 2.5)}${rod("M44 0h8M52 0q4-10-5-12M52 0q4 10-5 12", "#aab2bb", 2.5)}${line("M-44-6v12", "#1c110a", 5)}`,
);

/** @type {(drawing: Child, name: string, thrown: Throw | undefined, state: unknown, ...below: Child[]) => HTMLElement} */
const fighter = (drawing, name, thrown, state, ...below) =>
  html(
    "div",
    { class: classes("sea-fighter", state) },
    html("span", { class: "sea-thrown" }, thrown && diceRow(thrown)),
    drawing,
    html("strong", {}, name),
    html("span", { class: "sea-fortunes" }, below),
  );

const gear = () => picture(DECK_GEAR, "0 0 420 70", "sea-gear");

export class Decks {
  #table;
  #head = html("div", { class: "sea-rounds" });
  #sailors = html("div", { class: "sea-rank" });
  #groups = html("div", { class: "sea-rank groups" });
  #parties = html("div", { class: "sea-rank" });
  #flags = [html("div", { class: "sea-flag" }), html("div", { class: "sea-flag" })];
  #lines = html("div", { class: "sea-lines" });
  #actions = html("div", { class: "sea-actions" });
  element = html(
    "div",
    { class: "sea-boarding" },
    this.#head,
    html("div", { class: "sea-deck ours" }, this.#flags[0], this.#sailors, this.#groups, gear()),
    this.#lines,
    html("div", { class: "sea-deck theirs" }, this.#flags[1], this.#parties, gear()),
    this.#actions,
  );

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Sight} sight @param {Boarding} fight */
  draw(sight, fight) {
    const table = this.#table;
    const { t } = table;
    const { voyage } = sight;
    const enemy = voyage.markers.find(({ id }) => id === fight.marker);
    if (!enemy?.kind) return;
    const needed = fight.parties * HITS_PER_PARTY - fight.hits;
    keyed(this.#head, [{ round: fight.round, needed }], {
      key: () => "head",
      draw: () => [
        html("h2", {}, t("table.sea.round", { round: fight.round, rounds: ROUNDS })),
        html("span", {}, t("table.sea.needed", { hits: needed })),
      ],
    });
    const ours = { id: "us", kind: voyage.ship.type, name: voyage.ship.name || t(`ship.${voyage.ship.type}`) };
    [ours, { ...enemy, name: t(`sea_enemy.${enemy.kind}`) }].forEach((ship, side) => {
      keyed(this.#flags[side], [ship], {
        key: () => "ship",
        draw: () => [
          side ? tip(vessel(table, ship.kind), () => enemySheet(table, enemy)) : vessel(table, ship.kind),
          html("h3", {}, ship.name),
        ],
      });
    });
    keyed(
      this.#lines,
      [0, 1].map((index) => ({ index, cut: index < fight.cuts })),
      {
        key: ({ index }) => index,
        draw: ({ cut }) =>
          tip(picture(GRAPPLE, "-48 -18 108 36", cut ? "cut" : ""), t(cut ? "table.sea.line.cut" : "table.sea.line")),
      },
    );
    this.#drawCrew(sight, fight);
    this.#drawParties(sight, fight, enemy);
    this.#drawActions(sight);
  }

  /** @param {Sight} sight @param {Boarding} fight */
  #drawCrew(sight, fight) {
    const table = this.#table;
    const { t } = table;
    const { sailors, groups, throws } = sight.voyage;
    const asked = sight.offers[0]?.prompt.text.params.sailor;
    const crew = sailors.map((sailor) => ({
      sailor,
      thrown: throws[sailor.id],
      action: sight.secrets?.picks[sailor.id]?.choice || (sailor.ready ? undefined : fight.actions[sailor.id]),
      asked: sailor.id === asked,
    }));
    keyed(this.#sailors, crew, {
      key: ({ sailor }) => sailor.id,
      draw: ({ sailor, thrown, action, asked }) => {
        const node = fighter(
          portrait(sailor.type, { whole: true }),
          nameOf(table, sight, sailor),
          thrown,
          classes(sailor.off_duty && "off", asked && "asked"),
          tally(sailor.left ? "life" : "ko", sailor.left, t("stat.life")),
          action
            ? tally(actionSign(table, action), "", t(`boarding_action.${action}`))
            : sailor.ready && tally("met", "", t("table.sea.ready")),
        );
        node.style.setProperty("--seat", seatColour(sailor.seat));
        return node;
      },
    });
    keyed(this.#groups, groups, {
      key: ({ id }) => id,
      stamp: ({ id, tired }) => [tired, throws[id]],
      draw: ({ id, tired }) =>
        fighter(
          picture(inked(HANDS), THREE_MEN),
          groupName(table, id),
          throws[id],
          tired && "off",
          tired && tally("rest", "", t("table.sea.tired")),
        ),
    });
  }

  /** @param {Sight} sight @param {Boarding} fight @param {Marker} enemy */
  #drawParties({ voyage: { throws } }, fight, enemy) {
    const table = this.#table;
    const { colours } = entry(table, "sea_enemies", enemy.kind ?? "");
    const parties = Array.from({ length: fight.parties }, (_, index) => ({
      number: index + 1,
      hits: index === fight.parties - 1 ? fight.hits : 0,
      thrown: throws[`party-${index + 1}`],
    }));
    keyed(this.#parties, parties, {
      key: ({ number }) => `party-${number}`,
      stamp: (party) => [party, colours],
      draw: ({ number, hits, thrown }) => {
        const label = table.t("table.sea.party_hits", { hits, of: HITS_PER_PARTY });
        const pips = Array.from({ length: HITS_PER_PARTY }, (_, pip) =>
          seaSign("life", pip < HITS_PER_PARTY - hits ? "" : "spent"),
        );
        const drawing = picture(inked(PARTIES[colours]), THREE_MEN);
        const row = tip(html("span", { class: "st-pips", role: "img", "aria-label": label }, pips), label);
        return fighter(drawing, table.t("table.sea.party", { number }), thrown, "", row);
      },
    });
  }

  /** @param {Sight} sight */
  #drawActions({ offers }) {
    const table = this.#table;
    const { t } = table;
    const actions = table.content.boarding_actions.map((action) => {
      const offer = offers.find(({ verb, params }) => verb === "sea_act" && params.action === action.id);
      return { action, dice: offer?.params.dice, odds: offer?.odds };
    });
    keyed(this.#actions, actions, {
      key: ({ action }) => action.id,
      draw: ({ action, dice, odds }) => {
        const cover = t(action.exposed ? "table.sea.exposed" : "table.sea.covered");
        const node = html(
          "div",
          { class: classes("sea-action", odds === undefined && "idle") },
          seaSign(actionSign(table, action.id)),
          html("strong", {}, action.name),
          html("small", {}, action.text),
          html(
            "span",
            { class: "sea-action-odds" },
            html(
              "span",
              { class: classes("sea-cover", action.exposed && "exposed") },
              seaSign(action.exposed ? "wounded" : "shield"),
              html("span", {}, cover),
            ),
            odds !== undefined &&
              html("span", { class: "counted" }, seaSign("die"), `${dice} · ${table.percent(odds)}`),
          ),
        );
        return tip(clickable(node, { action: action.id }, { name: action.name }), () =>
          explain(
            action.name,
            action.trait && t("table.sea.rolls", action),
            action.text,
            t(`table.sea.${action.exposed ? "exposed" : "covered"}.help`),
          ),
        );
      },
    });
  }

  /** @param {string} id @param {string} animation */
  stir(id, animation) {
    for (const rank of [this.#sailors, this.#groups, this.#parties]) animate(holderOf(rank, id), animation);
  }
}
