/** A short tip, the first time that each kind of decision comes up in this browser. */

import { fill, html, set } from "../../board/dom.js";
import { icon } from "../../board/icons.js";
import { NARROW } from "../../board/stage.js";
import { tip } from "../../board/tooltip.js";
import { button } from "../notices.js";
import { recall, remember } from "../storage.js";
import { has, say } from "../wording.js";

export const TIPS = "tips";

export class Tips {
  element = html("div", { class: "prompt-tip", role: "status" });
  #key = "";
  #game;

  /** @param {string} game */
  constructor(game) {
    this.#game = game;
  }

  /** @param {string | undefined} kind That of the prompt in the bar. */
  show(kind) {
    // Kinds such as `trade.offer` and `trade.answer` may share the tip of their family.
    const key = (kind && [kind, kind.split(".")[0]].map((name) => `${this.#game}.tip.${name}`).find(has)) || "";
    if (key === this.#key) return;
    this.#key = key;
    const due = has(key) && !recall(key) && recall(TIPS) !== "off";
    const close = set(
      button([icon("check"), html("span", { class: "tool-name" }, say("tip.close"))], () => this.read(), "small"),
      { "data-action": "close-tip", "aria-label": say("tip.close") },
    );
    const text = html("span", {}, due && say(key));
    // A phone shows two lines of it, and the whole on a tap.
    if (due && NARROW.matches) tip(text, say(key));
    fill(this.element, due && [icon("help"), text, close]);
  }

  /** The reader has answered or dismissed it, so has had the chance to read it. */
  read() {
    if (this.#key) remember(this.#key, "read");
    fill(this.element);
  }
}
