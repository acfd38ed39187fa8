/** Watching the game again from any move, while the live one goes on underneath. */

import { fill, html, set } from "../../board/dom.js";
import { icon } from "../../board/icons.js";
import { get } from "../api.js";
import { button, report } from "../notices.js";
import { say } from "../wording.js";
import { tool } from "./tool.js";

/** @import { GameEvent, State } from "../types.js" */

/**
 * @typedef {object} Projector
 * @property {(state: State, events: GameEvent[]) => Promise<void>} play Resolves once the move has been played back.
 * @property {() => void} skip
 * @property {() => void} leave Go back to the live game.
 */

const BETWEEN_MOVES = 350;

/** @type {(picture: "previous" | "next", way: string, act: () => unknown) => HTMLElement} */
const stepper = (picture, way, act) =>
  set(tool(picture, `replay.${way}`, act), { "data-action": way, "data-focus": way });

export class Replay {
  active = false;
  #seq = 0;
  #last = 0;
  /** Counts requests, so that only the latest is shown. */
  #wanted = 0;
  #playing = false;
  #slider = html("input", { type: "range", "aria-label": say("replay.scrub"), "data-action": "scrub" });
  #toggle = html("span");
  #count = html("span", { class: "replay-count" });
  #source;
  #projector;

  /**
   * @param {{room: string, token?: string}} source
   * @param {Projector} projector
   */
  constructor(source, projector) {
    this.#source = source;
    this.#projector = projector;
    this.#slider.addEventListener("input", () => this.#jump(this.#slider.valueAsNumber).catch(report));
    const leave = set(
      button(say("replay.leave"), () => this.close(), "primary"),
      { "data-action": "leave-replay" },
    );
    this.element = html(
      "section",
      { class: "replay-bar", "aria-label": say("replay.title"), hidden: true },
      html("b", {}, say("replay.title")),
      this.#count,
      this.#slider,
      stepper("previous", "back", () => this.#stepBack()),
      this.#toggle,
      stepper("next", "forward", () => this.#step(this.#stop())),
      leave,
    );
  }

  /** @param {number} seq The live game's. */
  reach(seq) {
    this.#last = seq;
    this.#label();
  }

  /**
   * Play from just after `seq`. With `rejoin`, go back to the live game on catching up with it.
   * @param {number} seq
   */
  async open(seq, rejoin = false) {
    const { events } = await this.#get("events?after=0&limit=1");
    set(this.#slider, { min: events[0].seq });
    this.active = true;
    this.element.hidden = false;
    await this.#jump(Math.max(seq, events[0].seq));
    this.#play(rejoin).catch(report);
    this.#toggle.querySelector("button")?.focus();
  }

  close() {
    this.#stop();
    this.active = false;
    this.element.hidden = true;
    this.#projector.leave();
  }

  /** @param {string} path */
  #get(path) {
    return get(`rooms/${this.#source.room}/${path}`, this.#source.token);
  }

  #stop() {
    this.#setPlaying(false);
    this.#projector.skip();
    return ++this.#wanted;
  }

  /** @param {number} seq */
  async #jump(seq) {
    const turn = this.#stop();
    await this.#show(turn, seq, []);
  }

  async #stepBack() {
    const { events } = await this.#get(`events?before=${this.#seq}&limit=1`);
    if (events.length) await this.#jump(events[0].seq);
  }

  /** Play the next move that has anything to show. False if there is none. @param {number} turn */
  async #step(turn) {
    const { events } = await this.#get(`events?after=${this.#seq}&limit=1`);
    await this.#show(turn, events[0]?.seq ?? this.#last, events);
    return events.length > 0;
  }

  /** @param {boolean} [rejoin] */
  async #play(rejoin) {
    const turn = this.#stop();
    this.#setPlaying(true);
    while (turn === this.#wanted && (await this.#step(turn)))
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_MOVES));
    if (turn === this.#wanted && rejoin) this.close();
    else if (turn === this.#wanted) this.#setPlaying(false);
  }

  /** @type {(turn: number, seq: number, events: GameEvent[]) => Promise<void>} */
  #show = async (turn, seq, events) => {
    const state = await this.#get(`state?at=${seq}`);
    if (turn !== this.#wanted) return;
    this.#seq = seq;
    this.#label();
    this.#slider.valueAsNumber = seq;
    await this.#projector.play(state, events);
  };

  /** @param {boolean} playing */
  #setPlaying(playing) {
    if (playing === this.#playing && this.#toggle.firstChild) return;
    this.#playing = playing;
    const focused = this.#toggle.contains(document.activeElement);
    const name = playing ? "pause" : "play";
    const act = () => void (playing ? this.#stop() : this.#play().catch(report));
    const node = set(button(icon(name), act), {
      class: "tool",
      "data-action": name,
      "aria-label": say(`replay.${name}`),
    });
    fill(this.#toggle, node);
    if (focused) node.focus();
  }

  #label() {
    set(this.#slider, { max: this.#last });
    fill(this.#count, say("replay.count", { seq: this.#seq, last: this.#last }));
  }
}
