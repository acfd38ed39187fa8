/** What narrows the compendium: the search, the table of contents and the origins. */

import { fill, html, picture } from "../../board/dom.js";
import { say } from "../wording.js";
import { ORIGINS, originTag } from "./book.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Filter, Section } from "./book.js" */

const WIDE = matchMedia("(min-width: 900px)");
const LENS = '<path d="M10 3.5a6.5 6.5 0 1 0 .01 0zM15 15l6 6"/>';

export class Controls {
  /** @type {Map<string, HTMLElement>} By shelf; "" is the whole book. */
  #counts = new Map();
  #current = html("span");
  #sections;

  /**
   * @param {Section[]} sections
   * @param {Filter} filter What to start with.
   * @param {boolean} packed Whether a pack is on show.
   * @param {() => void} changed
   */
  constructor(sections, filter, packed, changed) {
    this.#sections = sections;
    /** @type {(name: "kind" | "origin", value: string, ...label: Child[]) => HTMLElement} */
    const radio = (name, value, ...label) =>
      html("label", {}, html("input", { type: "radio", name, value, checked: filter[name] === value }), label);
    /** @type {(id: string, title: string) => HTMLElement} */
    const line = (id, title) => {
      const count = html("small");
      this.#counts.set(id, count);
      return radio("kind", id, html("span", {}, title), html("i"), count);
    };
    const contents = html(
      "details",
      { class: "contents parchment", open: WIDE.matches },
      html("summary", {}, say("compendium.contents"), this.#current),
      html(
        "div",
        { role: "radiogroup", "aria-label": say("compendium.contents") },
        line("", say("compendium.everything")),
        sections.map(({ id, title, part }, at) => [
          part !== sections[at - 1]?.part && html("b", {}, part),
          line(id, title),
        ]),
      ),
      html("label", { class: "ids" }, html("input", { type: "checkbox", name: "ids" }), say("compendium.ids")),
    );
    // A tap is a choice made; an arrow key, whose click has no `detail`, is only a step through the list.
    contents.querySelector("div")?.addEventListener("click", (event) => {
      if (!WIDE.matches && /** @type {MouseEvent} */ (event).detail) contents.open = false;
    });
    const label = say("compendium.search");
    const search = { type: "search", name: "q", value: filter.q, placeholder: label, "aria-label": label };
    /** @type {HTMLFormElement} */
    this.element = html(
      "form",
      { class: "finder", role: "search", oninput: changed, onsubmit: (event) => event.preventDefault() },
      html("label", { class: "seek" }, picture(LENS, "0 0 24 24", "icon"), html("input", search)),
      html(
        "div",
        { class: "origins", role: "radiogroup", "aria-label": say("compendium.origin") },
        radio("origin", "", say("compendium.origin.any")),
        ORIGINS.map((origin) => radio("origin", origin, originTag(origin))),
      ),
      packed &&
        html(
          "label",
          { class: "only" },
          html("input", { type: "checkbox", name: "only", value: "pack", checked: Boolean(filter.only) }),
          say("compendium.only"),
        ),
      contents,
    );
  }

  /** @returns {Filter} */
  get filter() {
    const entered = new FormData(this.element);
    const [q, kind, origin, only] = ["q", "kind", "origin", "only"].map((name) => String(entered.get(name) ?? ""));
    return { q, kind, origin, only };
  }

  /** Let everything by. */
  clear() {
    for (const input of this.element.querySelectorAll("input")) {
      if (input.type === "search") input.value = "";
      else input.checked = !input.value;
    }
  }

  /** @param {Map<string, number>} counts By shelf; "" is the whole book. */
  show(counts) {
    for (const [id, node] of this.#counts) {
      fill(node, counts.get(id));
      node.parentElement?.classList.toggle("bare", !counts.get(id));
    }
    const { kind } = this.filter;
    fill(this.#current, this.#sections.find(({ id }) => id === kind)?.title);
  }
}
