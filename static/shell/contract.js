/** What the shell and a game's screen (`static/games/<id>/index.js`) promise each other. */

/** @import { Child } from "../board/dom.js" */
/** @import { GameEvent, Message, Outcome, Prompt, Seat } from "./types.js" */

/**
 * One option of a prompt, or one barred action.
 * @typedef {object} Offer
 * @property {Prompt} prompt
 * @property {string} id Empty for a barred action.
 * @property {string} verb
 * @property {Message} label
 * @property {Record<string, any>} params The label's parameters: the option's facts.
 * @property {Record<string, any>} [target]
 * @property {number} [odds]
 * @property {Message} [barred] Why it is not on offer.
 */

/**
 * How an offer is presented. Every field is optional.
 * @typedef {object} Look
 * @property {Child} [icon]
 * @property {string} [short] The button's text in the prompt bar, instead of the whole label.
 * @property {string} [label] The button's text in a menu.
 * @property {Child} [note] A cost or a preview, after the text.
 * @property {string} [detail] A second line, in menus and in the list of all choices.
 * @property {Record<string, unknown>[]} [also] More targets for it, beside the option's own.
 * @property {string | number} [radio] In a prompt that takes several, picking it drops the pick with the same `radio`.
 * @property {string} [group] Offers with the same group share one button of that name, which opens a menu.
 * @property {Child} [groupIcon]
 * @property {boolean} [bar] Whether it has a button in the bar. By default it has, unless it is lit on the board.
 * @property {number} [rank] Buttons in the bar are sorted by it, so that they keep their places.
 * @property {boolean} [ends] It ends the turn. It then has the hourglass, and stands apart at the end of the bar.
 * @property {"primary" | "danger" | "plain"} [tone]
 * @property {string} [confirm] A warning that the player must accept first.
 */

/**
 * What to draw. Treat it as read-only: parts that did not change keep their identity from one scene to the next.
 * @template View
 * @typedef {object} Scene
 * @property {View} view
 * @property {number | null} seat The viewer's seat that is being played, else their first; null for a spectator.
 * @property {Prompt[]} prompts That seat's prompts.
 * @property {Offer[]} offers Their options, then their barred actions.
 * @property {string[]} picked The ids picked so far, in a prompt that takes several.
 * @property {string[]} hinted The ids that the hint suggests.
 * @property {number[]} waiting
 * @property {Outcome | null} outcome
 */

/**
 * What a game needs in order to speak, at a table or on a campaign's page.
 * @typedef {object} Words
 * @property {(key: string, params?: Record<string, any>) => string} t Word one of the game's keys, without its prefix.
 * @property {(key: string) => boolean} has Whether the game has that key.
 * @property {(message: Message | string, params?: Record<string, any>) => string} say Word a message or a full key.
 * @property {(odds: number) => string} percent
 * @property {Record<string, any[]>} content The game's catalogue, in the reader's language.
 * @property {(seat: number) => string} seatName
 */

/** @typedef {{name: string, draw: () => Child}} SheetPage */

/**
 * What a game's `prepare` gets besides the view.
 * @typedef {object} Coming
 * @property {GameEvent[]} events Those about to be worded, with their whole keys.
 * @property {(...parts: string[]) => Promise<void>} load Fetch parts of the game's words and content.
 */

/** @typedef {Words & Lent} Table What the shell lends to a screen. */

/**
 * @typedef {object} Lent
 * @property {{id: string, name: string} | null} campaign
 * @property {() => GameEvent[]} lastEvents Those of the latest move, whether or not they were played.
 * @property {(name: string) => string | undefined} recall What `remember` kept for this table, in this browser.
 * @property {(name: string, value: string) => void} remember
 * @property {Record<string, unknown>} options The table's options.
 * @property {HTMLElement} side A place above the log: a column on wide screens, in the log's drawer on narrow ones.
 * @property {() => Seat[]} seats
 * @property {(seat: number) => boolean} mine
 * @property {(offer: Offer) => void} pick Answer with it, or toggle it in a prompt that takes several.
 * @property {(anchor: Element, offers: Offer[], title?: string) => void} menu Offer these at a node.
 * @property {(offer: Offer) => HTMLElement} button The shell's button for an offer, to put in a panel.
 * @property {(plan: Record<string, any> | null) => void} plan Show the others a move being weighed, or null for none.
 * @property {() => void} redraw Draw the scene again, after a change in the screen's own selection.
 * @property {(milliseconds: number) => Promise<void>} wait A pause in playback, shortened when behind or skipped.
 * @property {() => boolean} quiet Whether motion is unwanted, or would not be seen.
 * @property {(title: string, ...body: Child[]) => HTMLDialogElement} dialog
 * @property {(title: string, pages: SheetPage[], first: number) => HTMLDialogElement} sheets Printable sheets, a tab each.
 * @property {(...parts: string[]) => Promise<boolean | void>} load Fetch parts of the words and content; true once done.
 * @property {(seat: number, name: string) => Promise<boolean | void>} rename Name a seat's character; true once done.
 */

/**
 * What `mount(root, table)` returns. Only `draw` is required.
 * @template View
 * @typedef {object} Screen
 * @property {(scene: Scene<View>) => void} draw Show the scene, whatever was shown before. Never called during `play`.
 * @property {(event: GameEvent, next: View) => Promise<void> | void} [play] Animate one of the game's events, whose
 *   key comes without the game's prefix. `next` is the view that will be drawn after the move.
 * @property {(offer: Offer) => Look | undefined} [look]
 * @property {(offer: Offer) => boolean} [lit] Whether the board answers to this offer now; all do by default.
 * @property {(prompt: Prompt) => Child} [controls] Controls of the screen's own, first in the prompt bar.
 * @property {(prompt: Prompt, picks: string[]) => string | undefined} [closer] The text of the button that confirms
 *   these picks.
 * @property {(event: GameEvent) => {tone?: "heading" | "good" | "bad" | "minor", icon?: Child, merges?: boolean} | undefined} [logLook]
 * @property {(view: View) => string | undefined} [headline] The end screen's title, where "Victory!" or "Defeat" would mislead.
 * @property {(view: View, outcome: Outcome) => Child} [summary] The game's part of the end screen.
 * @property {(fields: Record<string, any>) => HTMLElement | undefined} [about] One more button for the menu of the
 *   target with these fields, such as "see its sheet".
 * @property {(seat: number) => string | undefined} [role] What a seat plays: a character's name, or a side's.
 * @property {(name: string, seat: number) => boolean} [offersSetting] Whether a standing answer concerns a seat.
 * @property {(seat: number, plan: Record<string, any> | null) => void} [planned] Another player has called `plan`. Trust
 *   nothing in it.
 * @property {() => Child} [help] A player aid, opened from the top bar.
 * @property {() => void} [destroy]
 */

/**
 * What a campaign game's `campaignScreen(words)` returns: its part of the campaign's page.
 * @template Sheet
 * @typedef {object} CampaignScreen
 * @property {string} sheetsTitle
 * @property {(number: number, view: any) => {title: string, summary?: string} | undefined} chapter
 * @property {(sheet: Sheet) => string} name Whose sheet it is; empty until it has a character.
 * @property {(sheet: Sheet) => Child} card The sheet at a glance, inside a button.
 * @property {(sheet: Sheet, campaign: {name: string}) => Child} sheet The whole sheet, which must print on one page.
 * @property {(view: any) => Child} [log] What the crew shares, from the Campaign's `view`.
 */

export {};
