/** How lines of the log are presented. */

import { BURST, CANNON, prize, SPLASH, TENTACLE } from "./art/things.js";
import { tideThumb } from "./cards.js";
import { sideOf } from "./lookup.js";
import { colours, face, thing } from "./pictures.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Table } from "./types.js" */
/** @typedef {"heading" | "good" | "bad" | "minor"} Tone */

const MINOR =
  /^(income|token\.|coins\.|crew\.(deployed|advanced)|cards\.(drawn|seen)|deck\.|kraken\.quiet|condition\.ended)/;

/**
 * Good and bad news are told from `own`, the reader's side.
 * @type {(table: Table, event: GameEvent, own: number | null) => {tone?: Tone, icon?: Child} | undefined}
 */
export function logLook(table, { key, params }, own) {
  /** @type {(winner: number) => Tone} */
  const news = (winner) => (own === null || winner === own ? "good" : "bad");
  switch (key) {
    case "turn.began":
      return { tone: "heading", icon: colours(params.side) };
    case "objective.destroyed":
    case "creature.slain":
      return { tone: news(params.side), icon: thing(prize(params.prize)) };
    case "victory":
      return { tone: news(params.side), icon: colours(params.side) };
    case "hero.ko":
    case "hero.overboard":
      return { tone: news(1 - sideOf(params.hero)), icon: thing(key === "hero.ko" ? BURST : SPLASH) };
    case "hero.activated":
    case "hero.deployed":
    case "reaction.used":
      return { icon: face(table, params.hero) };
    case "card.played":
      return { icon: tideThumb(table, params.card) };
    case "attack.gun":
      return { icon: thing(CANNON) };
    case "creature.arrived":
    case "kraken.roused":
      return { tone: "bad", icon: thing(TENTACLE) };
  }
  return MINOR.test(key) ? { tone: "minor" } : undefined;
}
