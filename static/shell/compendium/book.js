/** The compendium's shelves and their items, and which of them a filter leaves on show. */

import { classes, fill, html } from "../../board/dom.js";
import { icon } from "../../board/icons.js";
import { button } from "../notices.js";
import { folded, termsOf, textOf } from "../search.js";
import { say } from "../wording.js";

/** @import { Shelf } from "../../board/plate.js" */
/** @import { Words } from "../contract.js" */
/** @typedef {{q: string, kind: string, origin: string, only: string}} Filter As in the address; empty lets all by. */
/** @typedef {(kind: string, item: any) => "added" | "changed" | undefined} ChangeOf */

export const ORIGINS = ["published", "adapted", "original"];

/** @param {string} origin */
export const originTag = (origin) => html("span", { class: `origin ${origin}` }, say(`compendium.origin.${origin}`));

/** One item. It is drawn when it comes near the window, or when a search needs its words. */
class Entry {
  /** @type {string | undefined} */
  #words;
  #shelf;

  /**
   * @param {Shelf} shelf
   * @param {any} item
   * @param {ReturnType<ChangeOf>} change
   */
  constructor(shelf, item, change) {
    this.#shelf = shelf;
    this.item = item;
    this.change = change;
    const attributes = { class: classes("exhibit", change), "data-kind": shelf.kind, "data-id": item.id };
    // Until it is drawn, its name is there for a screen reader and for the browser's own search.
    this.element = html("li", attributes, html("span", { class: "undrawn" }, item.name));
  }

  /** Draw it, unless that is done, and return its words. */
  draw() {
    if (this.#words !== undefined) return this.#words;
    const { item, change } = this;
    const { draw, note, unnamed } = this.#shelf;
    const face = html("div", { class: "face" });
    const about = html("div", { class: "about-it" });
    try {
      fill(face, draw(item));
      fill(about, note?.(item));
    } catch (error) {
      // The rest of the book is still worth reading.
      reportError(error);
      fill(face, html("strong", { class: "parchment" }, item.name));
    }
    for (const image of face.querySelectorAll("img")) image.loading = "lazy";
    const marks = html(
      "div",
      { class: "marks" },
      change && html("b", { class: "change" }, say(`compendium.${change}`)),
      originTag(item.origin),
      item.copies > 1 && html("span", {}, say("compendium.copies", { count: item.copies })),
    );
    const caption = html(
      "figcaption",
      {},
      unnamed && html("strong", {}, item.name),
      note && about,
      marks,
      html("code", {}, item.id),
    );
    fill(this.element, html("figure", {}, face, caption));
    this.#words = folded(`${item.name} ${textOf(face)} ${textOf(about)}`);
    return this.#words;
  }
}

export class Section {
  #list;
  #count = html("small");
  /** @type {HTMLElement | undefined} */
  #seal;

  /**
   * @param {Shelf} shelf
   * @param {Words} words
   * @param {ChangeOf} changeOf
   * @param {() => void} unsealed
   */
  constructor(shelf, { t, content }, changeOf, unsealed) {
    this.id = shelf.id ?? shelf.kind;
    this.title = t(`compendium.${this.id}`);
    this.part = shelf.part && t(`compendium.part.${shelf.part}`);
    this.entries = content[shelf.kind]
      .filter((item) => shelf.holds?.(item) ?? true)
      .map((item) => new Entry(shelf, item, changeOf(shelf.kind, item)));
    const items = this.entries.map(({ element }) => element);
    this.#list = html("ul", { class: `exhibits ${shelf.size ?? "card"}-sized`, tabindex: -1 }, items);
    const open = () => {
      this.#seal?.replaceWith(this.#list);
      this.#seal = undefined;
      unsealed();
      this.#list.focus({ preventScroll: true });
    };
    if (shelf.sealed) {
      const opener = button([icon("eye"), say("compendium.unseal")], open);
      this.#seal = html("div", { class: "sealed" }, html("p", {}, say("compendium.sealed")), opener);
    }
    const heading = html("h2", {}, html("span", {}, this.title), this.#count);
    this.element = html("section", { class: "shelf", "data-shelf": this.id }, heading, this.#seal ?? this.#list);
  }

  /**
   * Show what passes the filter, and return how many would, whichever kind is asked for.
   * @param {Filter} filter
   */
  sift({ q, kind, origin, only }) {
    const terms = termsOf(q);
    /** Even a count of matches would tell of a sealed story. @param {Entry} entry */
    const found = (entry) => terms.every((term) => !this.#seal && entry.draw().includes(term));
    let count = 0;
    for (const entry of this.entries) {
      const passes = (!origin || entry.item.origin === origin) && (!only || Boolean(entry.change)) && found(entry);
      entry.element.hidden = !passes;
      count += Number(passes);
    }
    fill(this.#count, count);
    this.element.hidden = kind ? kind !== this.id || !(count || (this.#seal && terms.length)) : !count;
    return count;
  }

  get sealed() {
    return Boolean(this.#seal);
  }
}

/**
 * Draw each item as it comes near the window: a reader seldom turns all of several hundred.
 * @param {Section[]} sections
 * @param {AbortSignal} signal
 */
export function drawWhenNear(sections, signal) {
  /** @type {Map<Element, Entry>} */
  const entries = new Map(sections.flatMap(({ entries }) => entries.map((entry) => [entry.element, entry])));
  const nearing = new IntersectionObserver(
    (seen) => {
      for (const { target } of seen.filter(({ isIntersecting }) => isIntersecting)) {
        entries.get(target)?.draw();
        nearing.unobserve(target);
      }
    },
    { rootMargin: "60% 0px" },
  );
  for (const element of entries.keys()) nearing.observe(element);
  signal.addEventListener("abort", () => nearing.disconnect());
}
