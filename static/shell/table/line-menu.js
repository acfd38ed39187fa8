/** What can be done with a line of the log: read its rule, watch from there, or rewind to it. */

import { set } from "../../board/dom.js";
import { closeMenu, openMenu } from "../../board/menu.js";
import { button } from "../notices.js";
import { openRule } from "../rulebook.js";
import { say } from "../wording.js";

/** @import { GameEvent } from "../types.js" */

/**
 * @param {HTMLElement} line
 * @param {GameEvent} event
 * @param {{game: string, watch: () => unknown, rewind?: () => unknown}} actions
 */
export function openLineMenu(line, event, { game, watch, rewind }) {
  const { rule } = event;
  /** @type {(action: string, act: () => unknown) => HTMLElement} */
  const item = (action, act) => {
    const run = () => {
      closeMenu();
      return act();
    };
    return set(button(say(`log.${action}`, { rule }), run, "small"), { "data-action": action });
  };
  openMenu(line, undefined, [
    ...(rule ? [item("rule", () => openRule(game, event))] : []),
    item("watch", watch),
    ...(rewind ? [item("rewind", rewind)] : []),
  ]);
}
