/** The reader's prompts: which seat is being played, what is picked so far, the hint, and sending the answer. */

import { closeMenu } from "../../board/menu.js";
import { get } from "../api.js";
import { confirm, report } from "../notices.js";
import { say } from "../wording.js";

/** @import { Connection } from "../connection.js" */
/** @import { Look, Offer } from "../contract.js" */
/** @import { Prompt } from "../types.js" */

export class Choices {
  /** @type {Prompt[]} The prompts of all the reader's seats. */
  all = [];
  /** @type {Prompt[]} Those of the seat being played, the one that holds the table up first. */
  prompts = [];
  /** @type {Offer[]} */
  offers = [];
  /** @type {number | null} */
  seat = null;
  /** @type {{prompt: string, choice: string[]} | null} */
  hint = null;
  /** Whether an answer is on its way to the server. */
  sending = false;
  /** @type {Map<string, string[]>} */
  #picks = new Map();
  #table;

  /**
   * @param {object} table
   * @param {string} table.room
   * @param {Connection} table.connection
   * @param {(offer: Offer) => Look} table.look
   * @param {() => void} table.changed
   */
  constructor(table) {
    this.#table = table;
    this.look = table.look;
  }

  /**
   * @param {Prompt[]} all
   * @param {number[]} mine The reader's seats.
   */
  update(all, mine) {
    const pressing = all.filter((prompt) => !prompt.optional).map((prompt) => prompt.seat);
    const wasPressed = this.prompts.some((prompt) => !prompt.optional);
    const hasNews = all.some((prompt) => !prompt.optional && !this.all.some(({ id }) => id === prompt.id));
    const candidates = [pressing, all.map((prompt) => prompt.seat), mine].find((seats) => seats.length) ?? [];
    const stays = this.seat !== null && (wasPressed || hasNews ? candidates : mine).includes(this.seat);
    this.all = all;
    for (const [id, picks] of this.#picks) {
      const options = all.find((prompt) => prompt.id === id)?.options;
      const left = picks.filter((pick) => options?.some((option) => option.id === pick));
      if (left.length) this.#picks.set(id, left);
      else this.#picks.delete(id);
    }
    this.#sit(stays ? this.seat : (candidates[0] ?? null));
  }

  /** @param {number} seat */
  playSeat(seat) {
    this.#sit(seat);
    this.#table.changed();
  }

  /** @param {Prompt} prompt */
  picks(prompt) {
    return this.#picks.get(prompt.id) ?? [];
  }

  /** @param {Offer} offer */
  isPicked(offer) {
    return this.picks(offer.prompt).includes(offer.id);
  }

  /** @param {Offer} offer */
  isHinted(offer) {
    return this.hint?.prompt === offer.prompt.id && this.hint.choice.includes(offer.id);
  }

  /**
   * Answer with an offer, or toggle it where the prompt takes several.
   * @param {Offer} offer
   */
  pick(offer) {
    const { prompt, id } = offer;
    closeMenu();
    if (offer.barred || this.sending) return;
    if (prompt.max === 1) return void this.answer(prompt, [id]);
    const { radio } = this.look(offer);
    const rivals = radio === undefined ? [] : this.offers.filter((other) => this.look(other).radio === radio);
    const picks = this.picks(prompt).filter((pick) => pick === id || !rivals.some((rival) => rival.id === pick));
    if (picks.includes(id)) this.#picks.set(prompt.id, picks.toSpliced(picks.indexOf(id), 1));
    else if (picks.length < prompt.max) this.#picks.set(prompt.id, [...picks, id]);
    this.#table.changed();
  }

  /**
   * @param {Prompt} prompt
   * @param {string[]} choice
   */
  async answer(prompt, choice) {
    const chosen = this.offers.filter((offer) => offer.prompt.id === prompt.id && choice.includes(offer.id));
    const warning = chosen.map((offer) => this.look(offer).confirm).find(Boolean);
    if (warning && !(await confirm(say("prompt.sure"), warning, say("prompt.do_it")))) return;
    if (this.sending) return;
    this.sending = true;
    this.hint = null;
    this.#table.changed();
    await this.#table.connection.move(prompt.id, choice).catch(report);
    this.sending = false;
    this.#table.changed();
  }

  async askHint() {
    const [prompt] = this.prompts;
    if (!prompt || this.sending) return;
    const { choice } = await get(`rooms/${this.#table.room}/hint?prompt=${encodeURIComponent(prompt.id)}`);
    if (!this.prompts.includes(prompt)) return;
    this.hint = { prompt: prompt.id, choice };
    this.#table.changed();
  }

  dropHint() {
    this.hint = null;
    this.#table.changed();
  }

  /** @param {number | null} seat */
  #sit(seat) {
    this.seat = seat;
    const prompts = this.all
      .filter((prompt) => prompt.seat === seat)
      .sort((a, b) => Number(a.optional) - Number(b.optional));
    if (prompts.length === this.prompts.length && prompts.every((prompt, at) => prompt === this.prompts[at])) return;
    if (JSON.stringify(prompts) === JSON.stringify(this.prompts)) return;
    // In simultaneous play a friend's move changes the options, and must not shut the menu that is being read.
    if (prompts.length !== this.prompts.length || prompts.some(({ id }, at) => id !== this.prompts[at].id)) closeMenu();
    this.hint = null;
    this.prompts = prompts;
    this.offers = [...prompts.flatMap(optionsOf), ...prompts.flatMap(barredOf)];
  }
}

/** @type {(prompt: Prompt) => Offer[]} */
const optionsOf = (prompt) =>
  prompt.options.map((option) => ({ ...option, prompt, verb: option.id.split(":")[0], params: option.label.params }));

/** @type {(prompt: Prompt) => Offer[]} */
const barredOf = (prompt) =>
  (prompt.barred ?? []).map(({ label, reason, target }) => {
    const verb = label.key.split(".").at(-1) ?? "";
    return { prompt, id: "", verb, label, params: label.params, target, barred: reason };
  });
