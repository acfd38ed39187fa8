/** What every screen needs in order to follow the scene, the window and the player's hand. */

/** @import { Scene } from "../shell/contract.js" */

/** Below this width the side column is a drawer. */
export const NARROW = matchMedia("(max-width: 899px)");

/**
 * The scene as playback paints it, with nothing to pick.
 * @template View
 * @param {Scene<View>} scene
 * @param {View} view
 * @returns {Scene<View>}
 */
export const duringPlayback = (scene, view) => ({ ...scene, view, prompts: [], offers: [], picked: [], hinted: [] });

/**
 * The ids of the options to preview: those under the pointer or the focus, else those of the open menu, else the hint.
 * @param {Element | null} pointed
 * @param {string[]} hinted
 * @returns {string[]}
 */
export function previewed(pointed, hinted) {
  const holder =
    pointed?.closest("[data-option], .stage [data-options]") ?? document.querySelector(".stage .menu-open");
  const one = holder?.getAttribute("data-option");
  return one ? [one] : holder ? JSON.parse(holder.getAttribute("data-options") ?? "[]") : hinted;
}

/**
 * A key that acts on the board, unless the player is typing or a dialog or a menu has taken it.
 * @param {string} key In either case.
 * @param {() => unknown} act
 * @param {AbortSignal} signal
 */
export function shortcut(key, act, signal) {
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
    if (typing || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key.toLowerCase() === key.toLowerCase() && !document.querySelector("dialog[open]")) act();
  };
  document.addEventListener("keydown", press, { signal });
}
