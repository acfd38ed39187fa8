/** The icon buttons of the top bar, the prompt bar and the replay. */

import { html, set } from "../../board/dom.js";
import { icon } from "../../board/icons.js";
import { explain, tip } from "../../board/tooltip.js";
import { button } from "../notices.js";
import { has, say } from "../wording.js";

/**
 * An icon button whose name is shown where there is room, and always read out.
 * @param {Parameters<typeof icon>[0]} name
 * @param {string} key
 * @param {() => unknown} action
 */
export function tool(name, key, action) {
  const node = button([icon(name), html("span", { class: "tool-name" }, say(key))], action);
  tip(node, () => explain(say(key), has(`${key}.help`) && say(`${key}.help`)));
  return set(node, { class: "tool", "data-action": name, "data-focus": name, "aria-label": say(key) });
}
