/** Finding things in the view and in the catalogue. */

import { entry } from "../../board/printed.js";

/** @import { Run, Scene, Unit, View, Weapon, Words } from "./types.js" */

const GEAR = ["weapons", "attachments", "items", "holders"];

/**
 * A card that may be owned, with the `shelf` of the catalogue that it is on.
 * @type {(words: Words, id: string) => any}
 */
export function gearOf(words, id) {
  const shelf = GEAR.find((kind) => entry(words, kind, id));
  return shelf && { ...entry(words, shelf, id), shelf };
}

/** @type {(words: Words, view: View) => any} */
export const missionOf = (words, view) => entry(words, "missions", view.mission);

/** @type {(run: Run, id: string | null) => Unit | undefined} */
export const unitOf = (run, id) => run.units.find((unit) => unit.id === id);

/** @type {(run: Run, seat: number | null) => Unit | undefined} */
const characterOf = (run, seat) => run.units.find(({ hero }) => hero?.seat === seat);

/**
 * The reader's character, or the ally that it is giving orders to.
 * @type {(scene: Scene, run: Run) => Unit | undefined}
 */
export function playedUnit({ seat }, run) {
  const character = characterOf(run, seat);
  return unitOf(run, character?.hero?.commands ?? null) ?? character;
}

/** @type {(view: View, figures: number[]) => number} One of the figures that the catalogue gives by size of team. */
export const forTeam = (view, figures) => figures[view.playing.length - 1];

/** What it attacks with: a mounted gun replaces the weapons in its hands. @type {(unit: Unit) => Weapon[]} */
export function wielded({ kit }) {
  const at = (/** @type {string} */ where) => kit?.weapons.filter(({ place }) => place === where) ?? [];
  return at("mounted").length > 0 ? at("mounted") : at("hand");
}
