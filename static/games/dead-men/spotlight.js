/** What lies over the board while it matters: the battle box, the Revenge cards, the tile that someone is placing. */

import { die } from "../../board/dice.js";
import { classes, html, svg } from "../../board/dom.js";
import { keyed } from "../../board/keyed.js";
import { entry } from "../../board/printed.js";
import { NARROW } from "../../board/stage.js";
import { target } from "../../board/target.js";
import { tip } from "../../board/tooltip.js";
import { itemCard, revengeCard } from "./cards.js";
import { limitOn } from "./crew.js";
import { counted, portrait, thing } from "./pictures.js";
import { tokenArt, tokenTip } from "./pieces.js";
import { roomArt } from "./room.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Battle, Result, Scene, Table, View } from "./types.js" */

export class Spotlight {
  element = html("div", { class: "dm-spotlight" });
  /** The die that playback has just rolled, which tumbles once. */
  rolled = false;
  /** @type {{die: number, result: string} | null} The roll that says what follows a loss, during playback. */
  aftermath = null;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Scene} scene */
  draw({ view, prompts, outcome }) {
    const table = this.#table;
    const { battle, tile, revenge } = view;
    const placing = prompts.some(({ kind }) => kind === "place");
    const advice = prompts[0]?.kind === "action" && adviceFor(view);
    /** @type {[key: string, facts: unknown, draw: () => Child][]} */
    const shown = [];
    if (battle) shown.push(["battle", [battle, this.aftermath], () => this.#battle(view, battle)]);
    else if (revenge.choices.length) {
      const pickable = (/** @type {string} */ card) => target(revengeCard(table, card), { card });
      shown.push(["choices", revenge.choices, () => revenge.choices.map(pickable)]);
    } else if (revenge.card && !prompts.length) {
      const { card } = revenge;
      shown.push([`card-${card}`, card, () => revengeCard(table, card)]);
    } else if (tile && !placing) shown.push([`tile-${tile}`, tile, () => tileInHand(table, tile)]);
    else if (advice) {
      const text = table.t(`table.${advice}`, view.pirates[view.turn.seat]);
      shown.push([advice, text, () => html("p", { class: "dm-advice parchment", "data-advice": advice }, text)]);
    }
    keyed(this.element, outcome ? [] : shown, {
      key: ([key]) => key,
      stamp: ([, facts]) => facts,
      draw: ([, , draw]) => draw(),
    });
    this.rolled = false;
  }

  /**
   * @param {View} view
   * @param {Battle} battle
   */
  #battle(view, battle) {
    const { t } = this.#table;
    const { die: roll, bonus, track, track_used: used, enemy } = battle;
    const { aftermath } = this;
    const pirate = view.pirates[battle.seat];
    /** @type {(key: string, result?: Result) => Child} */
    const row = (key, result) =>
      result &&
      html(
        "p",
        { class: classes("dm-result", result.won ? "won" : "lost") },
        html("span", {}, t(key, { track, total: result.total })),
        html(
          "b",
          {},
          t(result.won ? "table.battle.won" : result.fatal ? "table.battle.fatal" : "table.battle.lost", result),
        ),
      );
    const deciding = used === null && track > 0;
    return html(
      "section",
      { class: "dm-battle parchment", "aria-label": t("table.battle") },
      html(
        "div",
        { class: "dm-duel" },
        tip(portrait(pirate.character), t(`character.${pirate.character}`)),
        die(roll, { tumble: this.rolled && !aftermath }),
        bonus > 0 &&
          tip(counted(pirate.item ?? "sword", `+${bonus}`), () => itemCard(this.#table, pirate.item ?? "sword", false)),
        used && tip(counted("boost", `+${track}`), t("table.track", { track })),
        html("em", {}, t("table.battle.against")),
        tip(
          svg(
            "svg",
            { class: "dm-foe", viewBox: "-34 -34 74 74", role: "img", "aria-label": t(`a_token.${enemy.kind}`, enemy) },
            tokenArt(enemy),
          ),
          () => tokenTip(this.#table, enemy),
        ),
      ),
      deciding
        ? [row("table.battle.without", battle.without_track), row("table.battle.with", battle.with_track)]
        : row("table.battle.total", used ? battle.with_track : battle.without_track),
      aftermath &&
        html(
          "p",
          { class: "dm-aftermath" },
          die(aftermath.die, { tumble: this.rolled, colour: "#bfe6e0" }),
          t("table.battle.then", aftermath),
        ),
    );
  }
}

/**
 * What the active pirate most needs to know, if anything. On a narrow screen his panel, with his limits, is out of sight.
 * @param {View} view
 */
function adviceFor({ turn, pirates, treasures, captain_aboard, must_defeat_skeletons, skeletons_left }) {
  const pirate = pirates[turn.seat];
  const limit = NARROW.matches && limitOn(pirate);
  const hunting = captain_aboard || (must_defeat_skeletons && skeletons_left > 0);
  if (limit) return `limit.${limit}`;
  if (treasures.delivered >= treasures.needed && !hunting) return "homeward";
  return turn.number <= pirates.length && !pirate.room && "first_turn";
}

/** @type {(table: Table, place: string) => HTMLElement} */
function tileInHand(table, place) {
  const { doors, colour, fire, keg } = entry(table, "tiles", place);
  const room = roomArt(table, { place, doors, colour, fire, keg, deckhands: 0 });
  return html(
    "figure",
    { class: "dm-in-hand parchment" },
    svg("svg", { viewBox: "-100 -100 200 200", "aria-hidden": true }, room),
    html("figcaption", {}, thing("tiles"), table.t("table.in_hand")),
  );
}
