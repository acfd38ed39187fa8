/** Anything can explain itself on hover, on keyboard focus, on a long press, or on a tap that does nothing else. */

import { html } from "./dom.js";
import { floatBeside } from "./popover.js";

/** @import { Child } from "./dom.js" */

const HOVER_DELAY = 400;
const PRESS_DELAY = 450;

/** @type {WeakMap<Element, string | (() => Child)>} */
export const tips = new WeakMap();
/** @type {HTMLElement | null} */
let box = null;
/** @type {Element | null} */
let anchor = null;
let timer = 0;
let pressedAt = { x: 0, y: 0, time: 0 };
let longPressed = false;

/**
 * Give `node` a tooltip: a text, or a function that builds it when it is shown.
 * @template {Element} Thing
 * @param {Thing} node
 * @param {string | (() => Child)} content
 */
export function tip(node, content) {
  node.setAttribute("data-tip", "");
  tips.set(node, content);
  return node;
}

/**
 * A tooltip's usual content: a bold title, then a paragraph for each line.
 * @param {string} title
 * @param {Child[]} lines
 */
export function explain(title, ...lines) {
  return [html("strong", {}, title), ...lines.filter(Boolean).map((line) => html("p", {}, line))];
}

export function hideTip() {
  clearTimeout(timer);
  box?.remove();
  box = anchor = null;
}

/** @param {Element | null} node */
function show(node) {
  hideTip();
  const content = node?.isConnected && tips.get(node);
  if (!node || !content || node.closest(".menu-open")) return;
  anchor = node;
  box = html("div", { class: "tooltip", role: "tooltip" }, typeof content === "string" ? content : content());
  floatBeside(box, node);
}

/** @param {Event} event */
const tipped = ({ target }) => (target instanceof Element ? target.closest("[data-tip]") : null);

document.addEventListener("pointerover", (event) => {
  const node = tipped(event);
  if (event.pointerType === "touch" || (node && node === anchor)) return;
  hideTip();
  anchor = node;
  if (node && !event.buttons) timer = setTimeout(() => show(node), HOVER_DELAY);
});

document.addEventListener("pointerdown", (event) => {
  hideTip();
  longPressed = false;
  pressedAt = { x: event.clientX, y: event.clientY, time: event.timeStamp };
  const node = tipped(event);
  if (!node || event.pointerType !== "touch" || !event.isPrimary) return;
  timer = setTimeout(() => {
    longPressed = true;
    show(node);
  }, PRESS_DELAY);
});

document.addEventListener("pointermove", (event) => {
  if (event.buttons && Math.hypot(event.clientX - pressedAt.x, event.clientY - pressedAt.y) > 8) hideTip();
});

document.addEventListener("pointerup", (event) => {
  clearTimeout(timer);
  // On a busy page the timer can fire during a short tap.
  longPressed &&= event.timeStamp - pressedAt.time >= PRESS_DELAY;
});

document.addEventListener(
  "click",
  (event) => {
    if (longPressed) {
      longPressed = false;
      event.stopPropagation();
      event.preventDefault();
    } else if (event.target instanceof Element && !event.target.closest("button, a, [role=button], .refused")) {
      show(tipped(event));
    }
  },
  true,
);

document.addEventListener("contextmenu", (event) => longPressed && event.preventDefault());
document.addEventListener("focusin", (event) => tipped(event)?.matches(":focus-visible") && show(tipped(event)));
document.addEventListener("focusout", () => longPressed || hideTip());
document.addEventListener("keydown", (event) => event.key === "Escape" && hideTip());
document.addEventListener("wheel", hideTip, { passive: true });
