/** Finding things in the view and in the catalogue. */

import { entry } from "../../board/printed.js";

/** @import { Hero, Scene, Skill, Table, View } from "./types.js" */

/**
 * An objective or a creature.
 * @type {(table: Table, id: string) => any}
 */
export const prizeEntry = (table, id) => entry(table, "objectives", id) ?? entry(table, "creatures", id);

/** @type {(table: Table, side: number) => any} */
export const factionOf = (table, side) => table.content.factions.find((faction) => faction.side === side);

/**
 * A hero's id is his card's, a dot and his side.
 * @param {string} hero
 */
export const sideOf = (hero) => Number(hero.split(".").at(-1));

/** @type {(table: Table, hero: string) => any} */
export const cardOf = (table, hero) => entry(table, "heroes", hero.split(".")[0]);

/** @type {(table: Table, id: string) => Skill} */
export const skillOf = (table, id) => table.content.heroes.flatMap((hero) => hero.skills).find((one) => one.id === id);

/** @type {(view: View, id: string) => Hero | undefined} */
export const heroOf = (view, id) => view.sides[sideOf(id)].heroes.find((hero) => hero.id === id);

/**
 * A KO clears a hero's damage, but he has no HP until he recovers.
 * @param {{hp: number, damage: number, status?: string}} target
 */
export const hpLeft = ({ hp, damage, status }) => (status === "ko" ? 0 : Math.max(0, hp - damage));

/**
 * What only the reader's side sees; nothing for a spectator.
 * @param {Scene} scene
 */
export const secretsOf = ({ view, seat }) => (seat === null ? undefined : view.private?.[seat]);

/**
 * The side whose ship is at the bottom.
 * @param {Scene} scene
 */
export const nearSide = (scene) => secretsOf(scene)?.side ?? 0;

/** @type {(table: Table, view: View, side: number) => string} */
export const namesOf = (table, view, side) => view.sides[side].seats.map((seat) => table.seatName(seat)).join(", ");

/**
 * Whether a side is the reader's, and the other is not.
 * @type {(table: Table, view: View, side: number) => boolean}
 */
export const isOwn = (table, { sides }, side) =>
  sides[side].seats.some(table.mine) && !sides[1 - side].seats.some(table.mine);
