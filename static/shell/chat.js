/** The crew's chat, in the lobby, at the table and on a campaign's page. */

import { classes, fill, html } from "../board/dom.js";
import { get, post } from "./api.js";
import { button, guarded, report } from "./notices.js";
import { session } from "./session.js";
import { recall, remember } from "./storage.js";
import { language, say } from "./wording.js";

/** @import { ChatLine } from "./types.js" */

const PAGE = 100;

export class Chat {
  /** Told when lines come in, with the line if a friend has just said it. @type {(line?: ChatLine) => void} */
  changed = () => {};
  /** @type {Map<string, ChatLine>} */
  #lines = new Map();
  #earlier = html("div", { class: "log-earlier" });
  #list = html("ol");
  #scroller = html(
    "div",
    { class: "chat-lines", role: "log", tabindex: 0, "aria-label": say("chat.title") },
    this.#earlier,
    this.#list,
  );
  #team = html("input", { type: "checkbox", name: "team" });
  #channel = html("label", { hidden: true }, this.#team, say("chat.team"));
  #path;
  #bookmark;
  #lastRead;

  /**
   * @param {string} path The room's or the campaign's.
   * @param {string} crew What is read is kept under this id, which a campaign shares with its rooms.
   */
  constructor(path, crew) {
    this.#path = `${path}/chat`;
    this.#bookmark = `${crew}.chat`;
    this.#lastRead = recall(this.#bookmark) ?? "";
    const input = html("input", {
      name: "chat",
      maxlength: 500,
      autocomplete: "off",
      placeholder: say("chat.write"),
      "aria-label": say("chat.write"),
    });
    const send = async () => {
      const text = input.value;
      if (!text.trim()) return;
      this.add(await post(this.#path, { text, team: this.#team.checked && !this.#channel.hidden }));
      if (input.value === text) input.value = "";
    };
    const submit = html("button", { class: "button small", type: "submit" }, say("chat.send"));
    const form = html("form", { onsubmit: guarded(send) }, input, submit, this.#channel);
    this.element = html("section", { class: "chat" }, this.#scroller, form);
    new ResizeObserver(() => this.#follow()).observe(this.#scroller);
  }

  get unread() {
    return [...this.#lines.keys()].filter((id) => id > this.#lastRead).length;
  }

  /** A line is read once this browser has shown it, or the reader has spoken after it. */
  markRead() {
    const showing = this.element.checkVisibility();
    for (const { id, by } of this.#lines.values())
      if (id > this.#lastRead && (showing || by.id === session.player?.id)) this.#lastRead = id;
    remember(this.#bookmark, this.#lastRead);
  }

  /** @param {boolean} offered */
  offerTeam(offered) {
    this.#channel.hidden = !offered;
  }

  /** Fetch the latest lines, after joining or after a gap. */
  load() {
    return this.#fetch("").then(() => this.#follow(), report);
  }

  /** Ask for new lines, on a page that has no socket. */
  async poll() {
    for (const line of await get(this.#path)) this.add(line);
  }

  /** @param {ChatLine} line */
  add(line) {
    if (this.#lines.has(line.id)) return;
    this.#lines.set(line.id, line);
    this.#list.append(drawLine(line));
    this.#follow();
    this.#arrived(line.by.id === session.player?.id ? undefined : line);
  }

  /** @param {string} before */
  async #fetch(before) {
    /** @type {ChatLine[]} */
    const page = await get(before ? `${this.#path}?before=${before}` : this.#path);
    for (const line of page) this.#lines.set(line.id, line);
    const lines = [...this.#lines.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
    fill(this.#list, lines.map(drawLine));
    fill(this.#earlier, page.length === PAGE && button(say("log.earlier"), () => this.#fetch(page[0].id), "small"));
    this.#arrived();
  }

  /** @param {ChatLine} [line] */
  #arrived(line) {
    this.markRead();
    this.changed(line);
  }

  #follow() {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }
}

/** @param {ChatLine} line */
function drawLine({ by, text, team, at }) {
  const today = new Date(at).toDateString() === new Date().toDateString();
  const when = new Date(at).toLocaleString(language, { timeStyle: "short", dateStyle: today ? undefined : "short" });
  return html(
    "li",
    { class: classes(team && "team", by.id === session.player?.id && "own") },
    html("small", {}, html("bdi", {}, by.name), team && ` · ${say("chat.team")}`, ` · ${when}`),
    html("bdi", {}, text),
  );
}
