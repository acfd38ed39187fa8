/** The shapes of the public API. */

/** @typedef {{key: string, params: Record<string, any>}} Message */
/** @typedef {Message & {seq: number, rule?: string}} GameEvent */
/** @typedef {{id: string, name: string}} Player */
/** @typedef {{seat: number, holder: Player | null, bot: boolean, benched?: boolean, lender?: Player}} Seat */
/** @typedef {{result: "won" | "lost" | "decided", winners: number[], reason: string}} Outcome */
/** @typedef {{by: Player, target: Record<string, any> | null, plan: boolean}} Point */
/** @typedef {{id: string, by: Player, text: string, team: boolean, at: number}} ChatLine */
/** @typedef {{by: string, to: number, waiting: string[]}} UndoRequest */
/** @typedef {"lobby" | "playing" | "finished"} Status */
/** @typedef {{id: string, label: Message, target?: Record<string, any>, odds?: number}} Option */
/** @typedef {{label: Message, reason: Message, target?: Record<string, any>}} Barred */

/**
 * @typedef {object} Prompt
 * @property {string} id
 * @property {number} seat
 * @property {string} kind
 * @property {Message} text
 * @property {number} min
 * @property {number} max
 * @property {boolean} optional
 * @property {string[]} [default]
 * @property {Option[]} options
 * @property {Barred[]} [barred]
 */

/**
 * @typedef {object} State
 * @property {number} seq
 * @property {Status} status
 * @property {any} view
 * @property {Prompt[]} prompts
 * @property {number[]} waiting
 * @property {Seat[]} seats
 * @property {string} host
 * @property {Record<string, Record<string, string>>} settings
 * @property {UndoRequest | null} undo
 * @property {number} undo_floor
 * @property {{to: number, free: boolean} | null} rewind
 * @property {Outcome | null} outcome
 */

/**
 * @typedef {object} Room
 * @property {string} id
 * @property {string} game
 * @property {Status} status
 * @property {string} host
 * @property {Seat[]} seats
 * @property {string} [invite]
 * @property {string} watch
 * @property {string | null} campaign
 * @property {string | null} pack
 * @property {Record<string, unknown>} options
 * @property {string} pace
 * @property {number[]} waiting
 * @property {UndoRequest | null} undo
 * @property {Outcome | null} outcome
 * @property {string} updated_at
 */

/**
 * @typedef {object} Campaign
 * @property {string} id
 * @property {string} game
 * @property {string} name
 * @property {string} host
 * @property {Seat[]} seats
 * @property {string} [invite]
 * @property {Record<string, unknown>} options
 * @property {string | null} pack
 * @property {number} chapter
 * @property {{room: string | null, chapter: number, outcome: Outcome}[]} history
 * @property {string | null} room
 * @property {number[]} waiting
 * @property {UndoRequest | null} undo
 * @property {boolean} can_continue
 * @property {any} view
 * @property {{name: string, at: string}[]} exports
 * @property {Outcome | null} outcome
 */

/** @typedef {{seat: number, revision: number, sheet: any}} Sheet */

/**
 * @typedef {object} SheetField
 * @property {string} name
 * @property {Message} label
 * @property {boolean | number | string | string[]} value
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {{id: string, label: Message}[]} [choices]
 */

/** @typedef {{default?: any, enum?: (string | number)[], type?: string, minimum?: number, maximum?: number}} Field */
/** @typedef {{properties?: Record<string, Field>}} Schema */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} title
 * @property {{min: number, max: number}} seats
 * @property {number} usual_seats
 * @property {boolean} campaign
 * @property {Schema} options
 * @property {Schema | null} campaign_options
 * @property {Record<string, {choices: string[], default: string}>} settings
 * @property {boolean} renames
 * @property {boolean} corrections
 * @property {boolean} roster
 * @property {boolean} teams
 */

/**
 * @typedef {object} Pack
 * @property {string} id
 * @property {string} game
 * @property {string} name
 * @property {string} description
 * @property {string} created_at
 * @property {Record<string, string[]>} adds Ids, by kind.
 * @property {Record<string, string[]>} replaces
 */

/**
 * Something wrong in a pack. `fault.<code>` words it; `message` and `suggestion` are its English.
 * @typedef {object} Fault
 * @property {string | null} file
 * @property {number | null} line
 * @property {string | null} item
 * @property {string | null} key
 * @property {string} code
 * @property {Record<string, any>} params
 * @property {string} message
 * @property {string | null} suggestion
 */

/**
 * A page fills `root`, and stops whatever it started when `signal` aborts.
 * @typedef {(root: HTMLElement, signal: AbortSignal, ...path: string[]) => Promise<void>} Page
 */

export {};
