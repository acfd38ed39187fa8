/** Taking a move back, with everyone's consent where it showed something or others have moved since. */

import { html, set } from "../../board/dom.js";
import { mend } from "../../board/mend.js";
import { newKey, post } from "../api.js";
import { button, confirm, dialog, toast } from "../notices.js";
import { isPresent } from "../presence.js";
import { isMine, session } from "../session.js";
import { say } from "../wording.js";
import { tool } from "./tool.js";

/** @import { State } from "../types.js" */

const LINES_QUOTED = 4;

export class Undo {
  banner = html("div", { class: "undo-banner", role: "status" });
  button = tool("undo", "undo.button", () => this.#ask());
  /** @type {State | null} */
  #state = null;
  /** @type {HTMLDialogElement | null} */
  #question = null;
  #request = "";
  #path;
  #watching;
  #linesSince;

  /**
   * @param {string} room
   * @param {boolean} watching
   * @param {(seq: number) => string[]} linesSince
   */
  constructor(room, watching, linesSince) {
    this.#linesSince = linesSince;
    this.#path = `rooms/${room}/undo`;
    this.#watching = watching;
    this.button.hidden = watching;
  }

  /** @param {State} state */
  update(state) {
    const replaced = state.undo?.to !== this.#state?.undo?.to;
    this.#state = state;
    set(this.button, { disabled: !state.rewind || Boolean(state.undo) });
    const changed = JSON.stringify(state.undo) !== this.#request;
    this.#request = JSON.stringify(state.undo);
    const me = this.#watching ? "" : (session.player?.id ?? "");
    const { by = "", waiting = [] } = state.undo ?? {};
    const asked = waiting.includes(me);
    const name = this.#name(by);
    const names = waiting.map((id) =>
      isPresent(id) === false ? say("seat.away", { name: this.#name(id) }) : this.#name(id),
    );
    mend(
      this.banner,
      state.undo && [
        html("span", {}, say(by === me ? "undo.asked" : asked ? "undo.wanted" : "undo.pending", { name, names })),
        by === me && this.#reply("undo.withdraw", false, "small"),
        asked && button(say("undo.answer"), () => this.#putQuestion(name), "small"),
      ],
    );
    if (!asked || replaced) this.#question?.close();
    if (asked && changed && !this.#question?.open) this.#putQuestion(name);
  }

  /** @param {string} name */
  #putQuestion(name) {
    this.#question = dialog(
      say("undo.title"),
      html("p", {}, say("undo.question", { name })),
      this.#quote(this.#state?.undo?.to ?? 0),
      html("div", { class: "actions" }, this.#reply("undo.refuse", false), this.#reply("undo.accept", true, "primary")),
    );
    this.#question.classList.add("question");
  }

  /** The first of the lines that an undo to `seq` takes back. @param {number} seq */
  #quote(seq) {
    const lines = this.#linesSince(seq);
    const count = lines.length - LINES_QUOTED;
    const quoted = count > 0 ? [...lines.slice(0, LINES_QUOTED), say("undo.rest", { count })] : lines;
    return (
      lines.length > 0 &&
      html(
        "ul",
        { class: "quoted" },
        quoted.map((line) => html("li", {}, line)),
      )
    );
  }

  /** @type {(key: string, accept: boolean, className?: string) => HTMLElement} */
  #reply = (key, accept, className) =>
    button(say(key), () => post(`${this.#path}/consent`, { accept, to: this.#state?.undo?.to }), className);

  /** @param {string} id */
  #name(id) {
    return this.#state?.seats.find(({ holder }) => holder?.id === id)?.holder?.name ?? say("undo.someone");
  }

  /** Whether the reader may ask to go back to `seq`. @param {number} seq */
  reaches(seq) {
    const { status, undo, undo_floor: floor = 0, seats = [] } = this.#state ?? {};
    return status === "playing" && !undo && seq >= floor && !this.#watching && seats.some(isMine);
  }

  /** @param {number} to */
  async rewind(to) {
    const company = this.#state?.seats.some((seat) => seat.holder && !isMine(seat));
    const question = say(company ? "undo.rewind.consent" : "undo.rewind.alone", { count: this.#linesSince(to).length });
    if (await confirm(say("log.rewind"), question, say(company ? "undo.ask" : "undo.button")))
      await post(this.#path, { key: newKey(), to, ask: true });
  }

  async #ask() {
    const { rewind, seats = [] } = this.#state ?? {};
    if (!rewind) return;
    const company = seats.some(({ holder }) => holder && holder.id !== session.player?.id);
    const question = [html("p", {}, say(company ? "undo.needs_consent" : "undo.revealed")), this.#quote(rewind.to)];
    if (!rewind.free && !(await confirm(say("undo.title"), question, say(company ? "undo.ask" : "undo.button"))))
      return;
    if (this.#state?.rewind?.to !== rewind.to) return toast(say("error.stale_prompt"), "bad");
    await post(this.#path, { key: newKey(), to: rewind.to, ask: !rewind.free });
  }
}
