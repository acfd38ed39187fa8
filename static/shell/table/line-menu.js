/** What can be done with a line of the log: read its rule, watch from there, or rewind to it. */

import { html, set } from "../../board/dom.js";
import { closeMenu, openMenu } from "../../board/menu.js";
import { get } from "../api.js";
import { button, dialog } from "../notices.js";
import { language, say } from "../wording.js";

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
  const read = async () => {
    const rules = await get(`games/${game}/rules?lang=${language}`);
    const box = dialog(
      say("log.rule", { rule }),
      html("p", { class: "quoted" }, say(event)),
      html("p", { class: "rule-text" }, rules[rule ?? ""]),
    );
    box.classList.add("question");
  };
  openMenu(line, undefined, [
    ...(rule ? [item("rule", read)] : []),
    item("watch", watch),
    ...(rewind ? [item("rewind", rewind)] : []),
  ]);
}
