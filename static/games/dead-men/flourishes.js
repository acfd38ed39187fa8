/** How each event looks as it is played back, and for how long. */

import { svg } from "../../board/dom.js";
import { animate, flash, floatText } from "../../board/effects.js";
import { spot } from "./geometry.js";
import { placed } from "./pictures.js";
import { SQUARE } from "./room.js";

/** @import { Ship } from "./ship.js" */
/** @import { View } from "./types.js" */

const TIRING = "#9fdcf2";
const RELIEF = "#b4f5c4";

/** @type {Record<string, number>} Milliseconds; events that are not listed take `USUAL_PAUSE`. */
const PAUSES = {
  turn: 350,
  "tile.revealed": 450,
  "revenge.foreseen": 700,
  "revenge.card": 1200,
  "fire.rose": 480,
  "keg.exploded": 950,
  "room.exploded": 1200,
  "battle.rolled": 900,
  "battle.won": 750,
  "battle.lost": 950,
  "battle.table": 1200,
  "treasure.delivered": 900,
  "treasure.enough": 1200,
  "deckhands.added": 650,
  "deckhands.spread": 650,
  died: 1300,
  "actions.passed": 150,
  "fire.none": 250,
};
const USUAL_PAUSE = 400;

/** @param {string} key */
export const pauseAfter = (key) => PAUSES[key] ?? USUAL_PAUSE;

/**
 * Decorate an event whose change has just been drawn.
 * @param {Ship} ship
 * @param {View} view
 * @param {string} key
 * @param {Record<string, any>} facts
 */
export function flourish(ship, view, key, facts) {
  const { effects, viewport } = ship;
  const here = facts.room ? spot(view, facts.room) : undefined;
  const pawn = `pirate-${facts.pirate}`;
  const token = `token-${facts.token}`;
  /** @type {(room: string, art: string, size: number) => void} */
  const burst = (room, art, size) => flash(effects, spot(view, room), placed(art, 0, 0, size), "bursts");
  /** @type {(room: string, colour: string) => void} */
  const light = (room, colour) =>
    flash(effects, spot(view, room), svg("rect", { ...SQUARE, fill: colour }), "dm-fades");
  /** @type {(text: string, colour: string) => void} */
  const overhead = (text, colour) => {
    const at = ship.placeOf(pawn);
    if (at) floatText(effects, { x: at.x, y: at.y - 56 }, text, { colour, size: 38 });
  };
  if (here) viewport.reveal(here, 100);

  switch (key) {
    case "tile.placed":
      return animate(ship.node(facts.room), "dm-lands");
    case "enemy.drawn":
    case "loot.revealed":
    case "dropped":
      return animate(ship.node(token), "dm-flips");
    case "moved":
    case "fire.tired":
      return facts.gained && overhead(`+${facts.gained}`, TIRING);
    case "rested":
    case "drank":
    case "breather":
      return facts.was > facts.fatigue && overhead(`−${facts.was - facts.fatigue}`, RELIEF);
    case "battle.lost":
      animate(ship.node(pawn), "shakes");
      return overhead(`+${facts.by}`, TIRING);
    case "battle.rolled":
      return burst(facts.room, "boost", 2);
    case "battle.won":
      return animate(ship.node(token), "shakes");
    case "track.raised":
    case "picked_up":
    case "swapped":
    case "replaced":
    case "turn":
      return animate(ship.node(pawn), "pops");
    case "fire.fought":
      light(facts.room, "#6cc3ea");
      return burst(facts.room, "bucket", 1.6);
    case "fire.rose":
      light(facts.room, "#ff9d23");
      return burst(facts.room, "flame", 2.4);
    case "keg.exploded":
    case "room.exploded":
      animate(viewport.element, "shakes");
      return burst(facts.room, "blast", key === "room.exploded" ? 7 : 4);
    case "deckhands.added":
    case "deckhands.spread":
    case "deckhands.eliminated":
      for (const room of new Set(facts.rooms)) {
        light(room, key === "deckhands.eliminated" ? "#fff" : "#3fdc8a");
        burst(room, key === "deckhands.eliminated" ? "cutlass" : "deckhand", 1.8);
      }
      return;
    case "treasure.delivered":
      return burst(view.pirates[facts.seat].exit ?? "boat", "treasure", 3.5);
  }
}
