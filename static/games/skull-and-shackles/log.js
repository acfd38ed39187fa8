/** How the lines of the log are presented. */

import { cardIcon } from "./cards.js";
import { portrait, sign } from "./pictures.js";

/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Table } from "./types.js" */

/** @type {Record<string, [tone: "heading" | "good" | "bad" | "minor" | undefined, icon?: string]>} */
const LOG_LOOKS = {
  scenario: ["heading", "scroll"],
  won: ["heading", "flag"],
  lost: ["heading", "dead"],
  defeated: ["good", "tick"],
  acquired: ["good", "tick"],
  closed: ["good", "close"],
  guarded: ["good", "close"],
  cornered: ["good", "shackles"],
  repaired: ["good", "repair"],
  seized: ["good", "flag"],
  revived: ["good", "blessing"],
  feat: ["good", "loot"],
  role: ["good", "loot"],
  undefeated: ["bad", "cross"],
  damage: ["bad", "damage"],
  structural: ["bad", "structural"],
  beyond_saving: ["bad"],
  wrecked: ["bad", "structural"],
  time_lost: ["bad", "end"],
  escaped: ["bad", "villain"],
  died: ["bad", "dead"],
  fallen: ["bad", "bury"],
  stashed: [undefined, "plunder"],
  moved: [undefined, "move"],
  evaded: [undefined, "evade"],
  called: ["minor", "help"],
  drew: ["minor"],
  added: ["minor"],
  shuffled: ["minor"],
  explored: ["minor"],
  power: ["minor"],
  difficulty: ["minor"],
  redraw: ["minor"],
};

/** @type {(table: Table, event: GameEvent) => {tone?: "heading" | "good" | "bad" | "minor", icon?: HTMLElement, merges?: boolean}} */
export function logLook(table, { key, params }) {
  if (key === "turn") return { tone: "heading", icon: portrait(params.hero, params.seat) };
  if (key === "card") return { tone: "minor", merges: true };
  if (key === "damage" && !params.amount) return { tone: "minor" };
  if (key === "check" || key === "rerolled") return { icon: sign("goal") };
  const [tone, icon] = LOG_LOOKS[key] ?? [];
  if (icon) return { tone, icon: sign(icon) };
  return { tone, icon: !tone && typeof params.card === "string" ? cardIcon(table, params.card) : undefined };
}
