/** How the adventure's lines of the log are presented. */

import { SIGNS } from "./art/signs.js";
import { likeness, portrait, sign } from "./pictures.js";

/** @import { GameEvent } from "../../shell/types.js" */
/** @import { View } from "./types.js" */

/** @type {Record<string, [tone: "heading" | "good" | "bad" | "minor" | undefined, sign?: string]>} */
const LOG = {
  round: ["heading", "flag"],
  "stage.enemies": ["heading", "melee"],
  "stage.events": ["heading", "event"],
  "adventure.ended": ["heading", "flag"],
  moved: ["minor"],
  placed: ["minor"],
  hands: ["minor"],
  "enemy.turn": ["minor"],
  "state.off": ["minor"],
  cleared: ["minor"],
  boon: ["minor"],
  "area.opened": ["minor"],
  "event.void": ["minor"],
  wounded: ["minor"],
  mended: ["minor"],
  roll: ["minor", "die"],
  "roll.spawn": ["minor", "die"],
  "roll.ko": ["minor", "die"],
  "roll.charisma": ["minor", "die"],
  "enemy.behaviour": [undefined, "die"],
  "destiny.roll": [undefined, "destiny"],
  attack: [undefined, "melee"],
  bombard: [undefined, "damage"],
  cast: [undefined, "cast"],
  event: [undefined, "event"],
  episode: [undefined, "journal"],
  "tile.laid": [undefined, "explore"],
  looted: [undefined, "loot"],
  initiative: [undefined, "initiative"],
  captain: ["good", "captain"],
  defeated: ["good", "skull"],
  felled: ["good", "skull"],
  healed: ["good", "life"],
  second_wind: ["good", "life"],
  fury: [undefined, "melee"],
  task: [undefined, "objective"],
  taunt: [undefined, "insulting"],
  "tile.flooded": ["bad", "compass"],
  revived: ["good", "revive"],
  objective: ["good", "objective"],
  "card.found": ["good", "search"],
  "flag.back": ["good", "flag"],
  flag: ["bad", "flag"],
  compass: ["bad", "compass"],
  ko: ["bad", "ko"],
  captured: ["bad", "captured"],
  "card.bad": ["bad", "search"],
  "injury.rolled": ["bad", "wounded"],
};

/** @type {(view: View | undefined, event: GameEvent) => ReturnType<NonNullable<import("../../shell/contract.js").Screen<View>["logLook"]>>} */
export function logLook(view, { key, params }) {
  const character = view?.adventure?.characters.find(({ id }) => id === params.figure);
  if (key === "turn") return { tone: "heading", icon: character && portrait(character.type) };
  if (key === "spawned" || key === "rose") return { tone: "bad", icon: portrait(likeness(params)) };
  if (key === "damaged") return { tone: character ? "bad" : undefined, icon: sign("wounded") };
  if (key === "gained" || key === "lost") return { icon: sign(params.what in SIGNS ? params.what : "ap") };
  if (key === "state.on") return { icon: sign(params.state) };
  const [tone, name] = LOG[key] ?? [];
  return { tone, icon: name && sign(name) };
}
