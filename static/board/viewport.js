/** A board that pans and zooms by mouse, wheel, pinch and keys. It frames everything until the player moves it. */

import { html, svg } from "./dom.js";
import { icon } from "./icons.js";
import { tip } from "./tooltip.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

const DRAG_THRESHOLD = 7;
const ZOOM_STEP = 1.3;
const SETTLE_MS = 500;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] };

export class Viewport {
  /** Draw here, in the board's own units. */
  world = svg("g", { class: "world" });
  /** Screen pixels per unit. */
  scale = 1;
  #x = 0;
  #y = 0;
  /** @type {Box} */
  #bounds = { x: 0, y: 0, width: 100, height: 100 };
  /** @type {Point | null} */
  #focus = null;
  #byHand = false;
  #dragged = false;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #canvas;
  #limits;
  #resizing = new ResizeObserver(() => this.#byHand || this.#fit(false));
  #redrawn = new MutationObserver(() => this.#markEdgesSoon());
  #settling = 0;

  /**
   * @param {{say: (key: string) => string}} table
   * @param {{smallest?: number, largest?: number}} [limits] The scales between which it frames the board by itself.
   *   Well below the smallest, `world` has the class `distant`, for a game to leave out its details.
   */
  constructor({ say }, { smallest = 0, largest = 1.5 } = {}) {
    this.#limits = { smallest, largest };
    this.#canvas = svg("svg", { class: "canvas", tabindex: 0, role: "group", "aria-label": say("board.label") });
    this.#canvas.append(this.world);
    /** @type {(name: "plus" | "minus" | "fit", onclick: () => void) => HTMLElement} */
    const control = (name, onclick) =>
      tip(
        html("button", { class: "tool", type: "button", "aria-label": say(`board.${name}`), onclick }, icon(name)),
        say(`board.${name}`),
      );
    /** Put this in the page; it fills its parent. */
    this.element = html(
      "div",
      { class: "viewport" },
      this.#canvas,
      html("div", { class: "edges" }),
      html(
        "div",
        { class: "zoom" },
        control("plus", () => this.#zoomAtCentre(ZOOM_STEP)),
        control("minus", () => this.#zoomAtCentre(1 / ZOOM_STEP)),
        control("fit", () => this.showAll()),
      ),
    );
    this.#listen();
    this.#resizing.observe(this.element);
    this.#redrawn.observe(this.world, { subtree: true, childList: true, attributeFilter: ["class"] });
  }

  /**
   * Say how far the board extends, and where to look when it does not fit at the smallest scale.
   * @param {Box} bounds
   * @param {Point} [focus]
   */
  frame(bounds, focus) {
    this.#bounds = bounds;
    this.#focus = focus ?? this.#focus;
    if (!this.#byHand) this.#fit(true);
  }

  /**
   * Pan, if needed, so that a point is on screen with `margin` units around it.
   * @param {Point} point
   */
  reveal(point, margin = 60) {
    this.#focus = point;
    const { width, height } = this.element.getBoundingClientRect();
    /** @type {(at: number, length: number) => number} */
    const shift = (at, length) => {
      const room = Math.min(margin * this.scale, length / 2);
      return clamp(at, room, length - room) - at;
    };
    this.#x += shift(point.x * this.scale + this.#x, width);
    this.#y += shift(point.y * this.scale + this.#y, height);
    this.#apply(true);
  }

  /** Show the whole board, and follow it again as it grows. */
  showAll() {
    this.#byHand = false;
    this.#fit(true, 0);
  }

  destroy() {
    this.#resizing.disconnect();
    this.#redrawn.disconnect();
    clearTimeout(this.#settling);
  }

  /** @param {boolean} smoothly */
  #fit(smoothly, smallest = this.#limits.smallest) {
    const { width, height } = this.element.getBoundingClientRect();
    if (!width || !height) return;
    const box = this.#bounds;
    this.scale = clamp(Math.min(width / box.width, height / box.height), smallest, this.#limits.largest);
    /** @type {(start: number, size: number, length: number, focus?: number) => number} */
    const offset = (start, size, length, focus = start + size / 2) => {
      const half = Math.min(length / this.scale, size) / 2;
      return length / 2 - clamp(focus, start + half, start + size - half) * this.scale;
    };
    this.#x = offset(box.x, box.width, width, this.#focus?.x);
    this.#y = offset(box.y, box.height, height, this.#focus?.y);
    this.#apply(smoothly && this.world.style.transform !== "");
  }

  /** @param {boolean} smoothly */
  #apply(smoothly) {
    this.world.classList.toggle("glides", smoothly);
    this.world.style.transform = `translate(${this.#x}px, ${this.#y}px) scale(${this.scale})`;
    this.world.classList.toggle("distant", this.scale < this.#limits.smallest * 0.8);
    this.#markEdgesSoon();
  }

  /** Light each edge beyond which something can be picked, once the board has stopped moving. */
  #markEdgesSoon() {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      const frame = this.element.getBoundingClientRect();
      const beyond = [...this.world.querySelectorAll(".legal, [data-cell]")].flatMap((node) => {
        const { left, top, width, height } = node.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        const sides = { left: x < frame.left, right: x > frame.right, top: y < frame.top, bottom: y > frame.bottom };
        return Object.entries(sides).flatMap(([side, out]) => (width && out ? [side] : []));
      });
      this.element.dataset.more = [...new Set(beyond)].join(" ");
    }, SETTLE_MS);
  }

  /** @type {(dx: number, dy: number, smoothly?: boolean) => void} */
  #pan = (dx, dy, smoothly = false) => {
    const { width, height } = this.element.getBoundingClientRect();
    const box = this.#bounds;
    const kept = 60;
    this.#byHand = true;
    this.#x = clamp(this.#x + dx, kept - (box.x + box.width) * this.scale, width - kept - box.x * this.scale);
    this.#y = clamp(this.#y + dy, kept - (box.y + box.height) * this.scale, height - kept - box.y * this.scale);
    this.#apply(smoothly);
  };

  /** @type {(factor: number, at: Point, smoothly?: boolean) => void} */
  #zoom = (factor, at, smoothly = false) => {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const whole = Math.min(width / this.#bounds.width, height / this.#bounds.height, this.#limits.largest);
    const scale = clamp(this.scale * factor, whole / 2, this.#limits.largest * 2.5);
    const shrink = 1 - scale / this.scale;
    this.scale = scale;
    this.#pan((at.x - left - this.#x) * shrink, (at.y - top - this.#y) * shrink, smoothly);
  };

  /** @param {number} factor */
  #zoomAtCentre(factor) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    this.#zoom(factor, { x: left + width / 2, y: top + height / 2 }, true);
  }

  #listen() {
    const canvas = this.#canvas;
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      if (event.isPrimary) this.#pointers.clear();
      this.#dragged = !event.isPrimary;
      this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    canvas.addEventListener("pointermove", (event) => this.#drag(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
      canvas.addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    }
    // The click that ends a drag must not pick what lies under it.
    canvas.addEventListener("click", (event) => this.#dragged && event.detail > 0 && event.stopPropagation(), true);
    canvas.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
        this.#zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0015)), { x: event.clientX, y: event.clientY });
      },
      { passive: false },
    );
    canvas.addEventListener("keydown", (event) => this.#press(event));
    canvas.addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && target !== canvas && target.matches(":focus-visible")) this.#bringIn(target);
    });
    canvas.addEventListener("reveal", ({ target }) => target instanceof Element && this.#bringIn(target));
  }

  /** @param {Element} node */
  #bringIn(node) {
    const box = node.getBoundingClientRect();
    const { left, top } = this.element.getBoundingClientRect();
    const x = (box.left + box.width / 2 - left - this.#x) / this.scale;
    this.reveal({ x, y: (box.top + box.height / 2 - top - this.#y) / this.scale });
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    const to = { x: event.clientX, y: event.clientY };
    if (!this.#dragged && distance(from, to) < DRAG_THRESHOLD) return;
    this.#dragged = true;
    this.#canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, to);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) this.#zoom(distance(to, other) / Math.max(1, distance(from, other)), other);
    else this.#pan(to.x - from.x, to.y - from.y);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) this.#pan(...arrow, true);
    else if (event.key === "+" || event.key === "=") this.#zoomAtCentre(ZOOM_STEP);
    else if (event.key === "-") this.#zoomAtCentre(1 / ZOOM_STEP);
    else if (event.key === "0") this.showAll();
    else return;
    event.preventDefault();
  }
}

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
