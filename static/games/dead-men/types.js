/** The view, as app/games/dead_men/view.py sends it. */

/** @typedef {import("../../shell/contract.js").Table} Table */
/** @typedef {import("../../shell/contract.js").Offer} Offer */
/** @typedef {import("../../shell/contract.js").Scene<View>} Scene */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{id: number, kind: string, strength?: number, value?: number}} Token */
/** @typedef {{fire: number, door: string, spent?: boolean}} Keg */
/** @typedef {{id: string, room: string, door: string, x: number, y: number, usable: boolean}} Exit */
/** @typedef {{total: number, won: boolean, fatigue: number, fatal: boolean}} Result */

/**
 * @typedef {object} Room
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {string} place
 * @property {string} doors
 * @property {string} colour
 * @property {number} fire
 * @property {Keg | null} keg
 * @property {boolean} [trapdoor]
 * @property {number} deckhands
 * @property {Token[]} tokens
 * @property {boolean} [exploded]
 * @property {boolean} [sealed]
 * @property {boolean} [about_to_explode]
 * @property {boolean} [keg_primed]
 */

/**
 * @typedef {object} Pirate
 * @property {number} seat
 * @property {string} character
 * @property {string | null} item
 * @property {boolean} item_used
 * @property {string | null} room
 * @property {string | null} exit
 * @property {boolean} dead
 * @property {number} fatigue
 * @property {number} too_hot_from
 * @property {boolean} overheated
 * @property {boolean} swarmed
 * @property {number} track
 * @property {number} track_floor
 * @property {number} cutlasses
 * @property {number[]} grogs
 * @property {boolean} looting
 * @property {number} allowance
 * @property {number} actions
 * @property {number} passed
 */

/**
 * @typedef {object} Battle
 * @property {number} seat
 * @property {string} room
 * @property {Token} enemy
 * @property {number} die
 * @property {number} bonus
 * @property {number} track
 * @property {boolean | null} track_used
 * @property {Result} [without_track] Playback knows the die before it knows the results.
 * @property {Result} [with_track]
 */

/**
 * @typedef {object} View
 * @property {{number: number, seat: number, phase: string}} turn
 * @property {Room[]} rooms
 * @property {Exit[]} exits
 * @property {Pirate[]} pirates
 * @property {string[]} spare_items
 * @property {string[]} used_items
 * @property {number} spare_characters
 * @property {string[]} fallen
 * @property {{deadly: number, thresholds: {fatigue: number, fire: number}[]}} fatigue_dial
 * @property {number} most_track
 * @property {{count: number, limit: number}} explosions
 * @property {{supply: number, next_add: number, next_spread: number, at_risk: boolean}} deckhands
 * @property {{delivered: number, needed: number, destroyed: number, total: number}} treasures
 * @property {boolean} must_defeat_skeletons
 * @property {number} skeletons_left
 * @property {boolean} captain_aboard
 * @property {number} tiles_left
 * @property {string | null} tile
 * @property {Record<string, number>} bag
 * @property {{deck: number, discards: string[], fives: number, fives_limit: number, card: string | null,
 *   choices: string[], next: string | null}} revenge
 * @property {Battle | null} battle
 */

export {};
