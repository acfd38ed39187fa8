/** The column beside the board: the game's own panel, then the log or the chat. */

import { fill, html, set } from "../../board/dom.js";
import { toast } from "../notices.js";
import { say } from "../wording.js";
import { tool } from "./tool.js";

/** @import { Chat } from "../chat.js" */

export class Side {
  #badge = html("b", { class: "unread" });
  /** @type {{name: string, tab: HTMLElement, page: HTMLElement}[]} */
  #pages;
  #chat;

  /**
   * @param {HTMLElement} table
   * @param {string} game
   * @param {HTMLElement} log
   * @param {Chat | null} chat
   */
  constructor(table, game, log, chat) {
    this.#chat = chat;
    this.panel = html("div", {
      class: `side-panel ${game}`,
      tabindex: 0,
      role: "group",
      "aria-label": say("table.panel"),
    });
    this.toggle = tool("log", "log.title", () => {
      table.classList.toggle("side-toggled");
      if (chat?.unread) this.#open("chat");
    });
    this.#pages = Object.entries(chat ? { log, chat: chat.element } : { log }).map(([name, page]) => ({
      name,
      page,
      tab: html(
        "button",
        { type: "button", "data-tab": name, onclick: () => this.#open(name) },
        say(`${name}.title`),
        name === "chat" && this.#badge,
      ),
    }));
    const tabs = html(
      "div",
      { class: "side-tabs" },
      this.#pages.map(({ tab }) => tab),
    );
    this.element = html(
      "aside",
      { class: "side" },
      this.panel,
      tabs,
      this.#pages.map(({ page }) => page),
    );
    this.#open("log");
    if (chat)
      chat.changed = (line) => {
        this.#count();
        if (line && !chat.element.checkVisibility())
          toast(say(line.team ? "chat.said_to_team" : "chat.said", { name: line.by.name, text: line.text }));
      };
  }

  /** @param {string} shown */
  #open(shown) {
    for (const { name, tab, page } of this.#pages) {
      set(tab, { "aria-pressed": name === shown });
      page.hidden = name !== shown;
    }
    this.#chat?.markRead();
    this.#count();
  }

  #count() {
    const unread = this.#chat?.unread ?? 0;
    fill(this.#badge, unread > 0 && unread);
    this.toggle.classList.toggle("has-news", unread > 0);
  }
}
