/** The shapes of the game's view. A hex is its axial coordinates, spelt "q,r". */

/** @typedef {import("../../shell/contract.js").Offer} Offer */
/** @typedef {import("../../shell/contract.js").Table} Table */
/** @typedef {import("../../shell/contract.js").Words} Words */
/** @typedef {import("../../shell/contract.js").Scene<View>} Scene */
/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Weapon
 * @property {string} id
 * @property {string} card
 * @property {string[]} attachments
 * @property {"hand" | "belt" | "back" | "pocket" | "stash"} place
 * @property {number | null} rounds
 * @property {number | null} capacity
 * @property {boolean} used
 * @property {boolean} lent
 */

/** @typedef {{weapons: Weapon[], items: string[], holders: string[], room: Record<string, number>}} Kit */
/** @typedef {{money: number, hides: number, leaves: Record<string, number>, weapons: Weapon[], cards: string[]}} Stash */

/**
 * @typedef {object} Sheet
 * @property {number} seat
 * @property {string | null} character
 * @property {number} xp
 * @property {number} madness
 * @property {number} max_hp
 * @property {number} max_mp
 * @property {string[]} talents
 * @property {Kit} kit
 * @property {string[]} notes Why the host corrected it.
 */

/**
 * @typedef {object} Hero
 * @property {number} seat
 * @property {boolean} impulse
 * @property {string[]} used
 * @property {string[]} spent
 * @property {string | null} stress
 * @property {number} madness
 * @property {{xp: number, money: number, madness: number, leaves: string[]}} collected
 * @property {number} ink
 * @property {string | null} commands
 */

/**
 * @typedef {object} Unit
 * @property {string} id
 * @property {string} board
 * @property {"character" | "controlled" | "autonomous" | "enemy"} side
 * @property {string | null} colour
 * @property {string | null} face
 * @property {string | null} hex
 * @property {"standing" | "caged" | "down" | "gone" | "exited" | "waiting"} status
 * @property {number} hp
 * @property {number} max_hp
 * @property {number} shield
 * @property {number} mp
 * @property {number} max_mp
 * @property {boolean} bleeding
 * @property {boolean} blocked
 * @property {boolean} prize
 * @property {string[]} tricks
 * @property {boolean} holds_trick
 * @property {{source: string}[]} boons
 * @property {string[]} zone
 * @property {string[]} targets
 * @property {Kit | null} kit
 * @property {number} bandages
 * @property {Hero | null} hero
 */

/**
 * @typedef {object} Board
 * @property {Record<string, string>} tiles
 * @property {Record<string, number>} damage
 * @property {string[]} fire
 * @property {string[]} mines
 * @property {string[]} ink
 * @property {string[]} sunk
 * @property {[string, string][]} zip_lines
 */

/**
 * @typedef {object} Run
 * @property {number} round
 * @property {number} last_round
 * @property {"start" | "events" | "players" | "enemies"} stage
 * @property {string | null} acting
 * @property {Board} board
 * @property {Record<string, number>} strength
 * @property {{hex: string, kind: string, card: string | null}[]} tokens
 * @property {Unit[]} units
 * @property {string[]} chain
 * @property {string[]} queue
 * @property {{count: number, needed: number, met: boolean, failed: boolean}[]} objectives
 * @property {{round: number, event: number}[]} coming
 * @property {{left: number} | null} anecdote
 * @property {{seat: number, unit: string, path: string[]}[]} plans
 */

/**
 * @typedef {object} Chart
 * @property {string} scenery
 * @property {Record<string, string>} ground
 * @property {string[]} starts
 * @property {string[]} supplies
 * @property {Record<string, string>} anecdote_hexes
 * @property {Record<string, string>} areas
 * @property {Record<string, number>} sinking The round in which each area sinks.
 * @property {[string, string][]} palisades
 * @property {Record<string, string>} arrows
 */

/** @typedef {{seat: number, character: string, at: string, hp: number, max_hp: number, mp: number, pick: string | null, out: boolean}} Explorer */

/**
 * @typedef {object} Exploration
 * @property {number} cycle
 * @property {number} deck
 * @property {Record<string, {card: string | null, resolved: boolean}>} cards
 * @property {Record<string, "hidden" | "open" | "closed">} secrets
 * @property {Explorer[]} explorers
 */

/**
 * @typedef {object} View
 * @property {"muster" | "exploration" | "camp" | "mission" | "over"} phase
 * @property {string} mission
 * @property {number} number
 * @property {boolean} in_campaign
 * @property {number[]} playing
 * @property {number[]} done
 * @property {Sheet[]} sheets
 * @property {Stash} stash
 * @property {{bought: string[], left: Record<string, number>} | null} camp
 * @property {Exploration | null} exploration
 * @property {Run | null} run
 * @property {{won: boolean, reason: string, objectives: boolean[], xp: number, money: number} | null} result
 */

export {};
