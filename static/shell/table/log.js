/** The ship's log: every event in words, with undone lines struck out. */

import { classes, fill, html } from "../../board/dom.js";
import { get } from "../api.js";
import { button, report } from "../notices.js";
import { say } from "../wording.js";

/** @import { Screen } from "../contract.js" */
/** @import { GameEvent } from "../types.js" */

const PAGE = 150;

export class Log {
  /** The latest line, for screens where the log is folded away. It also reads each line out. */
  ticker = html("div", { class: "ticker", "aria-live": "polite" });
  /** @type {{event: GameEvent, line: HTMLElement}[]} */
  #lines = [];
  #list = html("ol");
  #earlier = html("div", { class: "log-earlier" });
  #following = true;
  #scrolling = 0;
  #source;
  #look;
  #ready;

  /**
   * @param {{room: string, token?: string}} source
   * @param {NonNullable<Screen<any>["logLook"]>} look
   * @param {(line: HTMLElement, event: GameEvent) => void} chosen
   * @param {(events: GameEvent[]) => Promise<void>} ready Resolves once these can be worded.
   */
  constructor(source, look, chosen, ready) {
    this.#ready = ready;
    this.#source = source;
    this.#look = look;
    const attributes = { class: "log", tabindex: 0, "aria-label": say("log.title") };
    const box = html("section", attributes, this.#earlier, this.#list);
    box.addEventListener("scroll", () => {
      if (!this.#scrolling) this.#following = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
    });
    /** @param {Event} event */
    const choose = ({ target }) => {
      const found = this.#lines.find(({ line }) => line.contains(/** @type {Node} */ (target)));
      if (found && !getSelection()?.toString()) chosen(found.line, found.event);
    };
    box.addEventListener("click", choose);
    box.addEventListener("keydown", (event) => {
      const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      const shown = this.#lines.filter(({ line }) => !line.hidden);
      const index = shown.findIndex(({ line }) => line === event.target);
      if (step) shown[index < 0 ? shown.length - 1 : index + step]?.line.focus();
      else if (event.key === "Enter" && index >= 0) choose(event);
      else return;
      event.preventDefault();
    });
    new ResizeObserver(() => this.#follow()).observe(box);
    this.element = box;
  }

  /** The events of the latest move that has any. */
  get latest() {
    const seq = this.#lines.at(-1)?.event.seq;
    return this.#lines.slice(this.#lines.findLastIndex(({ event }) => event.seq !== seq) + 1).map(({ event }) => event);
  }

  /** @param {GameEvent} event */
  add(event) {
    const line = this.#line(event);
    this.#lines.push({ event, line });
    this.#merge(this.#lines.length - 1);
    this.#list.append(line);
    if (event.key === "undo") this.#strike();
    this.#showLatest();
  }

  /**
   * Fetch the latest lines up to `seq`, after joining or after a gap. Lines told meanwhile are kept.
   * @param {number} seq
   */
  async load(seq) {
    const page = await this.#fetch(seq + 1).catch(report);
    if (!page) return;
    this.#lines = this.#lines.filter(({ event }) => event.seq > seq);
    this.#prepend(page);
    this.#showLatest();
  }

  /**
   * The lines that an undo to `seq` would strike out.
   * @param {number} seq
   */
  since(seq) {
    return this.#lines
      .filter(({ event, line }) => event.seq > seq && !line.matches(".aside, .undone, [hidden]"))
      .map(({ event }) => say(event));
  }

  /** @param {number} before */
  async #fetch(before) {
    const page = await get(`rooms/${this.#source.room}/events?before=${before}&limit=${PAGE}`, this.#source.token);
    await this.#ready(page.events);
    return page;
  }

  /** @param {{events: GameEvent[], previous: number | null}} page */
  #prepend({ events, previous }) {
    this.#lines.unshift(...events.map((event) => ({ event, line: this.#line(event) })));
    for (const index of this.#lines.keys()) this.#merge(index);
    this.#list.replaceChildren(...this.#lines.map(({ line }) => line));
    this.#strike();
    const more = async () => {
      const page = await this.#fetch(previous ?? 0);
      const fromEnd = this.element.scrollHeight - this.element.scrollTop;
      this.#prepend(page);
      this.element.scrollTop = this.element.scrollHeight - fromEnd;
    };
    fill(this.#earlier, previous ? button(say("log.earlier"), more, "small") : null);
  }

  /** @param {GameEvent} event */
  #line(event) {
    const { tone, icon, merges } = (isRoomEvent(event) ? undefined : this.#look(event)) ?? {};
    return html(
      "li",
      {
        class: classes(tone, isRoomEvent(event) && "aside", merges && "merges"),
        "data-rule": event.rule,
        "data-seq": event.seq,
        tabindex: -1,
      },
      icon,
      html("span", {}, say(event)),
    );
  }

  /** A line that only repeats the last one of its move, such as each step of a walk, is left out. @param {number} index */
  #merge(index) {
    const [before, { event, line }] = [this.#lines[index - 1], this.#lines[index]];
    line.hidden =
      line.matches(".merges") && before?.event.seq === event.seq && before.line.textContent === line.textContent;
  }

  /** Walks back from the end, since an undo can itself be undone. */
  #strike() {
    let standing = Number.POSITIVE_INFINITY;
    for (const { event, line } of this.#lines.toReversed()) {
      const undone = event.seq > standing;
      line.classList.toggle("undone", undone && !isRoomEvent(event));
      if (!undone && event.key === "undo") standing = event.params.to;
    }
  }

  #showLatest() {
    this.tick(this.#lines.at(-1)?.line.textContent ?? "");
    this.#follow();
  }

  /** Put the last line told by `seq` in the ticker, if it is loaded. @param {number} seq */
  tickAt(seq) {
    const text = this.#lines.findLast(({ event }) => event.seq <= seq)?.line.textContent;
    fill(this.ticker, text && html("span", {}, text));
  }

  /** @param {string} text */
  tick(text) {
    this.ticker.append(html("span", {}, text));
    // Screen readers need the lines of a whole move to stay; the eye is shown only the last.
    while (this.ticker.childElementCount > 30) this.ticker.firstElementChild?.remove();
  }

  #follow() {
    if (!this.#following) return;
    this.#scrolling ||= requestAnimationFrame(() => {
      this.#scrolling = 0;
      this.element.scrollTop = this.element.scrollHeight;
    });
  }
}

/** @param {GameEvent} event */
export const isRoomEvent = ({ key }) => key === "undo" || key.startsWith("room.");
