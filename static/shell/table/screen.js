/** Loading a game's screen. */

import { asset } from "../frame.js";
import { loadStyles } from "../styles.js";

/** @import { CampaignScreen, Coming, Screen, Table, Words } from "../contract.js" */
/** @import { GameEvent } from "../types.js" */
/** @typedef {(root: HTMLElement, table: Table) => Screen<any>} Mount */
/** @typedef {(view: any, coming: Coming) => Promise<void>} Prepare */
/** @typedef {(view: any, events: GameEvent[]) => Promise<void>} Ready Resolves once these can be shown. */

/**
 * Fetch a game's module and its style sheet, which stays in the page until `signal` aborts.
 * @param {string} game
 * @param {AbortSignal} signal
 * @returns {Promise<{mount: Mount, prepare?: Prepare, campaignScreen?: (words: Words) => CampaignScreen<any> | Promise<CampaignScreen<any>>}>}
 */
export async function loadScreen(game, signal) {
  await loadStyles(signal, `games/${game}/style.css`);
  return import(asset(`games/${game}/index.js`));
}
