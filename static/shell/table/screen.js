/** Loading a game's screen. */

import { asset } from "../frame.js";
import { loadStyles } from "../styles.js";

/** @import { CampaignScreen, Screen, Table, Words } from "../contract.js" */
/** @typedef {(root: HTMLElement, table: Table) => Screen<any>} Mount */
/** @typedef {(view: any) => Promise<void>} Prepare */

/**
 * Fetch a game's module and its style sheet, which stays in the page until `signal` aborts.
 * @param {string} game
 * @param {AbortSignal} signal
 * @returns {Promise<{mount: Mount, prepare?: Prepare, campaignScreen?: (words: Words) => CampaignScreen<any>}>}
 */
export async function loadScreen(game, signal) {
  await loadStyles(signal, `games/${game}/style.css`);
  return import(asset(`games/${game}/index.js`));
}
