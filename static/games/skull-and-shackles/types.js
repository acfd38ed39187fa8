/** The shapes of the view (app/games/skull_and_shackles/view.py) and of the catalogue. */

/** @typedef {import("../../shell/contract.js").Table} Table */
/** @typedef {import("../../shell/contract.js").Words} Words */
/** @typedef {import("../../shell/contract.js").Offer} Offer */
/** @typedef {import("../../shell/contract.js").Scene<View>} Scene */

/** @typedef {{at: number, card: string}} Known A card of a deck that the party has seen, 0 being the top. */

/**
 * @typedef {object} Sheet
 * @property {number} seat
 * @property {string | null} character
 * @property {string | null} role
 * @property {boolean} benched
 * @property {Record<string, number>} skill_feats
 * @property {Record<string, number>} power_feats
 * @property {Record<string, number>} card_feats
 * @property {Record<string, {die: number, plus: number}>} skills
 * @property {number} hand_size
 * @property {string[]} proficiencies
 * @property {Record<string, number>} card_list
 * @property {string[]} deck
 * @property {string[]} won
 * @property {{character: string, scenario: string}[]} fallen
 */

/**
 * @typedef {object} Hero
 * @property {number} seat
 * @property {string} character
 * @property {string | null} location
 * @property {boolean} dead
 * @property {string[]} hand
 * @property {number} deck
 * @property {Known[]} known
 * @property {string[]} discards
 * @property {string[]} buried
 * @property {string[]} displayed
 * @property {string[]} waiting
 * @property {number} hand_size
 * @property {boolean} peril
 */

/**
 * @typedef {object} Place
 * @property {string} id
 * @property {boolean} closed
 * @property {boolean} guarded
 * @property {number} count
 * @property {string[]} faceup
 * @property {Known[]} known
 * @property {boolean} suspect
 */

/**
 * @typedef {object} Encounter
 * @property {string} card
 * @property {number} seat
 * @property {string} location
 * @property {boolean} summoned
 * @property {string} step
 * @property {boolean[]} passed
 * @property {string | null} result
 */

/** @typedef {{source: string, seat: number | null}} Sourced */
/** @typedef {Sourced & {power: string, verb: string, paid: string[], extra: string, extra_paid: string[]}} Play */

/**
 * @typedef {object} Pool
 * @property {string | null} skill
 * @property {boolean} combat
 * @property {string[]} traits
 * @property {(Sourced & {sides: number})[]} dice
 * @property {(Sourced & {amount: number})[]} bonuses
 * @property {number} base
 * @property {(Sourced & {amount: number})[]} changes
 * @property {number} difficulty
 * @property {boolean} sure
 * @property {number | null} odds
 */

/**
 * @typedef {object} Check
 * @property {number} seat
 * @property {string} purpose
 * @property {string | null} against
 * @property {string} source
 * @property {Play[]} staged
 * @property {number[]} deciding
 * @property {number[]} faces
 * @property {number} total
 * @property {boolean | null} passed
 * @property {Pool} pool
 */

/**
 * @typedef {object} Damage
 * @property {number} seat
 * @property {number} amount
 * @property {string} type
 * @property {string} source
 * @property {boolean} irreducible
 * @property {boolean} buries
 * @property {[seat: number, card: string][]} pledged
 */

/** @typedef {{won: string[], fleet: string[], next: string | null, scenarios: string[]}} Log */

/**
 * @typedef {object} View
 * @property {"chart" | "muster" | "rewards" | "decks" | "voyage" | "placing" | "playing" | "over"} phase
 * @property {boolean} campaign
 * @property {string | null} scenario
 * @property {number} adventure
 * @property {"won" | "lost" | null} result
 * @property {Log} log
 * @property {Sheet[]} sheets
 * @property {number[]} order
 * @property {Record<number, string[]>} owed
 * @property {{kind: "boon" | "loot" | "plunder", card: string, seat: number | null}[]} gains
 * @property {{pool: string[], done: number[], claims: {seat: number, card: string, holder: number}[]} | null} yard
 * @property {Record<number, Hero>} heroes
 * @property {Place[]} locations
 * @property {{left: number, top: string | null, known: Known[]}} blessings
 * @property {{id: string, wrecked: boolean, anchor: string | null, commander: number | null, aboard: number[], plunder: string[]}} ship
 * @property {{counter: number, progress: {kind: string, have: number, need: number}[]}} goal
 * @property {{seat: number, number: number, step: string, explored?: number, again: boolean} | null} turn
 * @property {Encounter[]} encounters
 * @property {Check | null} check
 * @property {Damage | null} damage
 * @property {string[]} examined
 */

export {};
