/** The bar under the board: what to do now, or whom the table waits for. It can answer any prompt of any game. */

import { classes, fill, html, set } from "../../board/dom.js";
import { icon } from "../../board/icons.js";
import { mend } from "../../board/mend.js";
import { keepingFocus } from "../focus.js";
import { button, dialog } from "../notices.js";
import { join, say, seatName } from "../wording.js";
import { barButtons, offerButton } from "./buttons.js";
import { tool } from "./tool.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Offer } from "../contract.js" */
/** @import { Prompt } from "../types.js" */
/** @import { Choices } from "./choices.js" */

/** Beyond this many, options are left to the list of all choices. */
const MOST_BUTTONS = 12;
/** On a phone, a text longer than this takes the room of "Your move". */
const LONG_TEXT = 60;

export class PromptBar {
  #text = html("p", { class: "prompt-text", "aria-live": "polite", "aria-atomic": true });
  #seats = html("div", { class: "prompt-seats" });
  #buttons = html("div", { class: "prompt-buttons" });
  #tools = html("div", { class: "prompt-tools" });
  #hint = html("div", { class: "prompt-hint", role: "status" });
  /** @type {{box: HTMLDialogElement, body: HTMLElement, prompt: string} | null} */
  #list = null;
  #choices;
  #closerText;
  #role;

  /**
   * @param {Choices} choices
   * @param {(prompt: Prompt, picks: string[]) => string | undefined} closerText
   * @param {(seat: number) => string | undefined} role
   */
  constructor(choices, closerText, role) {
    this.#role = role;
    this.#choices = choices;
    this.#closerText = closerText;
    this.element = html(
      "section",
      { class: "prompt-bar", "aria-label": say("prompt.label") },
      this.#hint,
      html(
        "div",
        { class: "prompt-head" },
        this.#seats,
        html("b", { class: "prompt-mine" }, say("prompt.mine")),
        this.#text,
        this.#tools,
      ),
      this.#buttons,
    );
  }

  /**
   * @param {object} what
   * @param {string} what.status What to say when no prompt holds the table up.
   * @param {Child} what.actions Buttons to go with the status.
   * @param {Set<Offer>} what.lit The offers that can be picked on the board.
   * @param {(prompt: Prompt) => Child} what.controls
   */
  draw({ status, actions, lit, controls }) {
    const { prompts, sending } = this.#choices;
    const main = prompts.find((prompt) => !prompt.optional);
    set(this.element, {
      class: classes("prompt-bar", main && "my-move", sending && "sending"),
      "data-prompt": sending ? null : main?.id,
      "data-kind": main?.kind,
    });
    const text = main ? say(main.text) : status;
    this.#text.classList.toggle("long", text.length > LONG_TEXT);
    if (this.#text.textContent !== text) this.#text.textContent = text;
    keepingFocus(this.element, () => {
      fill(this.#seats, this.#seatTabs());
      mend(this.#tools, prompts.length > 0 && this.#toolButtons());
      fill(this.#hint, this.#hintLine());
      const rows = prompts.map((prompt) =>
        html(
          "div",
          { class: classes("prompt-row", prompt !== main && "aside"), role: "group", "aria-label": say(prompt.text) },
          prompt !== main && html("span", { class: "aside-text" }, say(prompt.text)),
          this.#options(prompt, lit, controls(prompt)),
          this.#closers(prompt),
        ),
      );
      fill(this.#buttons, rows, !main && html("div", { class: "prompt-row" }, actions));
    });
    this.#drawList();
  }

  #seatTabs() {
    const { all, seat: current } = this.#choices;
    const seats = [...new Set(all.map((prompt) => prompt.seat))];
    if (seats.length < 2 && (!seats.length || seats[0] === current)) return null;
    const roles = seats.map(this.#role);
    const telling = roles.every(Boolean) && new Set(roles).size === roles.length;
    return seats.map((seat, index) =>
      set(
        button(telling ? roles[index] : seatName(seat), () => this.#choices.playSeat(seat), "small"),
        { "aria-pressed": seat === current, "data-focus": `seat-${seat}` },
      ),
    );
  }

  #toolButtons() {
    return [tool("hint", "prompt.hint", () => this.#choices.askHint()), tool("list", "prompt.all", () => this.#open())];
  }

  /**
   * @param {Prompt} prompt
   * @param {Set<Offer>} lit
   * @param {Child} controls The screen's own.
   */
  #options(prompt, lit, controls) {
    const choices = this.#choices;
    const own = choices.offers.filter((offer) => offer.prompt === prompt);
    const shown = own
      .map((offer) => ({ offer, ...choices.look(offer) }))
      .filter(({ offer, bar }) => bar ?? !(lit.has(offer) || (offer.barred && offer.target)))
      .sort((a, b) => Number(a.ends ?? 0) - Number(b.ends ?? 0) || (a.rank ?? 0) - (b.rank ?? 0));
    const buttons = barButtons(
      choices,
      shown.map(({ offer }) => offer),
    );
    const legal = buttons.filter((node) => !node.hasAttribute("aria-disabled"));
    if (legal.length > MOST_BUTTONS) {
      const more = say("prompt.more", { count: legal.length - MOST_BUTTONS + 1 });
      return [controls, legal.slice(0, MOST_BUTTONS - 1), button(more, () => this.#open())];
    }
    const onBoard = !controls && !legal.length && own.some((offer) => lit.has(offer) && !offer.barred);
    const pointer = onBoard && html("span", { class: "aside-text pointer" }, say("prompt.on_board"));
    return [controls, pointer, buttons.length > MOST_BUTTONS ? legal : buttons];
  }

  /**
   * The buttons that end a prompt which a single pick does not: confirm, pick nothing, or take the suggestion.
   * @param {Prompt} prompt
   */
  #closers(prompt) {
    const choices = this.#choices;
    const picks = choices.picks(prompt);
    /** @type {(name: string, text: string, choice: string[], tone?: string) => HTMLElement} */
    const closer = (name, text, choice, tone) =>
      set(
        button(text, () => choices.answer(prompt, choice), tone),
        { "data-action": name, "data-focus": name },
      );
    const { min, max } = prompt;
    if (max === 1 && min === 1) return null;
    const worded = this.#closerText(prompt, picks);
    if (max === 1) return closer("confirm", worded ?? say("prompt.none"), []);
    const counted = say(min === max ? "prompt.confirm" : "prompt.confirm_range", { count: picks.length, min, max });
    return [
      Boolean(prompt.default?.length) && closer("default", say("prompt.default"), prompt.default ?? []),
      set(closer("confirm", worded ?? (picks.length || min ? counted : say("prompt.none")), picks, "primary"), {
        disabled: picks.length < min,
      }),
    ];
  }

  #hintLine() {
    const choices = this.#choices;
    const { hint } = choices;
    const prompt = choices.prompts.find(({ id }) => id === hint?.prompt);
    if (!hint || !prompt) return null;
    const labels = choices.offers
      .filter((offer) => choices.isHinted(offer))
      .map((offer) => choices.look(offer).label ?? say(offer.label));
    return [
      icon("hint"),
      html("span", {}, say("prompt.hinted", { choice: join(labels) || say("prompt.none") })),
      set(
        button(say("prompt.do_it"), () => choices.answer(prompt, hint.choice), "small"),
        { "data-action": "follow-hint", "data-choice": JSON.stringify(hint.choice) },
      ),
      set(
        button(icon("close"), () => choices.dropHint()),
        { class: "tool", "data-action": "drop-hint", "aria-label": say("prompt.hint.close") },
      ),
    ];
  }

  #open() {
    const body = html("div", { class: "all-choices" });
    this.#list = { box: dialog(say("prompt.all"), body), body, prompt: this.#choices.prompts[0].id };
    this.#drawList();
  }

  /** Every option as a labelled button: the way to play by keyboard or screen reader. */
  #drawList() {
    const choices = this.#choices;
    const list = this.#list;
    if (!list?.box.open) return;
    if (choices.sending || choices.prompts[0]?.id !== list.prompt) return list.box.close();
    const sections = choices.prompts.map((prompt) => [
      html("h3", {}, say(prompt.text)),
      ...choices.offers.filter((offer) => offer.prompt === prompt).map((offer) => offerButton(choices, offer, "list")),
      html("div", { class: "actions" }, this.#closers(prompt)),
    ]);
    keepingFocus(list.body, () => fill(list.body, sections));
  }
}
