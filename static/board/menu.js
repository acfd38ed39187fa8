/** A menu of buttons that opens at the thing clicked. One is open at a time. */

import { html } from "./dom.js";
import { icon } from "./icons.js";
import { floatBeside } from "./popover.js";
import { hideTip } from "./tooltip.js";

/** @type {{box: HTMLElement, anchor: Element} | null} */
let open = null;

/**
 * @param {Element} anchor
 * @param {string | undefined} title
 * @param {HTMLElement[]} buttons
 */
export function openMenu(anchor, title, buttons) {
  closeMenu();
  hideTip();
  const box = html(
    "div",
    { class: "menu parchment", role: "group", "aria-label": title, onkeydown: press },
    title && html("div", { class: "menu-title" }, title),
    buttons,
  );
  open = { box, anchor };
  anchor.classList.add("menu-open");
  floatBeside(box, anchor);
  buttons[0]?.focus({ preventScroll: true });
}

export function closeMenu() {
  if (!open) return;
  const { box, anchor } = open;
  const hadFocus = box.contains(document.activeElement);
  open = null;
  anchor.classList.remove("menu-open");
  if (hadFocus && (anchor instanceof HTMLElement || anchor instanceof SVGElement))
    anchor.focus({ preventScroll: true });
  box.remove();
}

/**
 * The last button of a target's menu, which shows the thing's card or sheet.
 * @param {string} label
 * @param {() => unknown} show
 */
export function aboutButton(label, show) {
  const onclick = () => {
    closeMenu();
    show();
  };
  const text = html("span", { class: "offer-text" }, label);
  return html("button", { type: "button", class: "offer", "data-action": "about", onclick }, icon("eye"), text);
}

/** @param {KeyboardEvent} event */
function press(event) {
  const buttons = [...(open?.box.querySelectorAll("button") ?? [])];
  const step = { ArrowDown: 1, ArrowUp: -1, Tab: event.shiftKey ? -1 : 1 }[event.key];
  if (event.key === "Escape") closeMenu();
  else if (!step) return;
  else buttons.at((buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step) % buttons.length)?.focus();
  event.preventDefault();
}

for (const type of ["pointerdown", "wheel"]) {
  document.addEventListener(type, (event) => open?.box.contains(/** @type {Node} */ (event.target)) || closeMenu());
}
