/** Showing friends something on the table: "this one". Nothing of it is stored. */

import { html, set } from "../../board/dom.js";
import { matches } from "../../board/target.js";
import { toast } from "../notices.js";
import { say } from "../wording.js";
import { tool } from "./tool.js";

/** @import { Target } from "../../board/target.js" */

const SHOWN_FOR = 2600;
const THINGS = "[data-target], [data-spot]";

/** @type {(thing: Element) => Target} */
const fieldsOf = (thing) => JSON.parse(thing.getAttribute("data-target") ?? thing.getAttribute("data-spot") ?? "");

export class Pointing {
  announcer = html("div", { class: "unseen", role: "status" });
  #armed = false;
  /** Things that the keyboard can reach only while pointing. @type {Element[]} */
  #opened = [];
  #table;
  #send;

  /**
   * @param {HTMLElement} table
   * @param {(target: Target) => void} send
   */
  constructor(table, send) {
    this.#table = table;
    this.#send = send;
    this.button = tool("pin", "point.tool", () => this.#arm(!this.#armed));
    this.#arm(false);
    table.addEventListener("click", (event) => this.#click(event), true);
    table.addEventListener("keydown", (event) => this.#press(event), true);
  }

  /**
   * Ring the thing that a friend points at. The ring follows it, since the board may be moving.
   * @param {Target} target
   * @param {string} name
   * @param {number | null} seat
   */
  show(target, name, seat) {
    const find = () =>
      this.#things().find((node) => matches(target, fieldsOf(node)) && matches(fieldsOf(node), target));
    let thing = find();
    if (!thing) return toast(say("point.unseen", { name }));
    const label = thing.getAttribute("data-name");
    this.announcer.textContent = say(label ? "point.named" : "point.unnamed", { name, thing: label });
    thing.dispatchEvent(new Event("reveal", { bubbles: true }));
    const colour = seat === null ? "var(--brass-dark)" : `var(--seat-${seat})`;
    const ring = html("div", { class: "pointed", "aria-hidden": true, "--seat": colour }, html("bdi", {}, name));
    const follow = () => {
      thing = thing?.isConnected ? thing : find();
      if (!thing || !ring.isConnected) return ring.remove();
      const { left, top, width, height } = thing.getBoundingClientRect();
      ring.style.translate = `${left + width / 2}px ${top + height / 2}px`;
      requestAnimationFrame(follow);
    };
    this.#table.append(ring);
    follow();
    setTimeout(() => ring.remove(), SHOWN_FOR);
  }

  #things() {
    return [...this.#table.querySelectorAll(THINGS)].filter((node) => node.checkVisibility());
  }

  /** @param {boolean} armed */
  #arm(armed) {
    this.#armed = armed;
    set(this.button, { "aria-pressed": armed });
    this.#table.classList.toggle("pointing", armed);
    for (const thing of this.#opened) if (!thing.matches(".legal")) thing.removeAttribute("tabindex");
    this.#opened = armed ? this.#things().filter((thing) => !thing.matches("button, [tabindex]")) : [];
    for (const thing of this.#opened) thing.setAttribute("tabindex", "0");
    if (armed) toast(say("point.help"));
  }

  /** @param {MouseEvent} event */
  #click(event) {
    if (!(this.#armed || event.altKey) || !(event.target instanceof Element)) return;
    // A figure that stands for nothing itself points at the place under it.
    const under = event.target.closest(".canvas") ? document.elementsFromPoint(event.clientX, event.clientY) : [];
    const thing = [event.target, ...under].map((node) => node.closest(THINGS)).find(Boolean);
    if (thing) this.#point(event, thing);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!this.#armed) return;
    const thing = event.target instanceof Element && event.target.closest(THINGS);
    if (event.key === "Escape") this.#arm(false);
    else if (thing && (event.key === "Enter" || event.key === " ")) {
      this.button.focus();
      this.#point(event, thing);
    }
  }

  /** @type {(event: Event, thing: Element) => void} */
  #point = (event, thing) => {
    event.stopPropagation();
    event.preventDefault();
    this.#arm(false);
    this.#send(fieldsOf(thing));
  };
}
