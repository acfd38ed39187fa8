/** Dialogs, confirmations and passing notices. */

import { html } from "../board/dom.js";
import { icon } from "../board/icons.js";
import { closeMenu } from "../board/menu.js";
import { Problem } from "./api.js";
import { has, say } from "./wording.js";

/** @import { Child } from "../board/dom.js" */

const TOAST_TIME = 6000;

/**
 * Open a modal dialog, which leaves the page once closed.
 * @param {string} title
 * @param {Child[]} body
 */
export function dialog(title, ...body) {
  const close = html(
    "button",
    { class: "tool dialog-close", type: "button", "aria-label": say("close"), onclick: () => box.close() },
    icon("close"),
  );
  /** @type {HTMLDialogElement} */
  const box = html(
    "dialog",
    { class: "parchment", "aria-label": title },
    html("div", { class: "dialog-body", tabindex: 0, autofocus: true }, html("h2", {}, title), ...body),
    close,
  );
  box.addEventListener("close", () => {
    const toasts = box.querySelector("#toasts");
    if (toasts) document.body.append(toasts);
    box.remove();
  });
  box.addEventListener("pointerdown", (event) => event.target === box && box.close());
  closeMenu();
  document.body.append(box);
  box.showModal();
  return box;
}

/**
 * Ask a yes-or-no question. Closing the dialog says no.
 * @param {string} title
 * @param {Child} question
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirm(title, question, yes, tone = "primary") {
  const box = dialog(
    title,
    typeof question === "string" ? html("p", {}, question) : question,
    html(
      "div",
      { class: "actions" },
      button(say("cancel"), () => box.close()),
      button(yes, () => box.close("yes"), tone),
    ),
  );
  box.classList.add("question");
  return new Promise((resolve) => box.addEventListener("close", () => resolve(box.returnValue === "yes")));
}

/**
 * A button whose action may call the server: it ignores clicks until that is done, and a refusal is shown.
 * @param {Child} label
 * @param {() => unknown} action
 * @param {string} [className]
 */
export function button(label, action, className = "") {
  return html("button", { class: `button ${className}`, type: "button", onclick: guarded(action) }, label);
}

/**
 * An event listener that runs one `action` at a time and shows its refusals.
 * @param {() => unknown} action
 */
export function guarded(action) {
  let running = false;
  return async (/** @type {Event} */ event) => {
    if (event.type === "submit") event.preventDefault();
    if (running) return;
    running = true;
    try {
      await action();
    } catch (error) {
      report(error);
    } finally {
      running = false;
    }
  };
}

/**
 * @param {string} text
 * @param {"info" | "bad"} [tone]
 */
export function toast(text, tone = "info") {
  const toasts = document.getElementById("toasts");
  if (!toasts) return;
  // A modal dialog would cover the notice, and hide it from screen readers.
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (toasts.parentNode !== host) host.append(toasts);
  const note = html("div", { class: `toast ${tone}` }, tone === "bad" && icon("warning"), text);
  toasts.replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_TIME);
}

/**
 * Why the server refused, in the reader's language.
 * @param {Problem} problem
 */
export function reason({ code, message, why }) {
  if (why) return say(why);
  if (has(`error.${code}`)) return say(`error.${code}`, { detail: message });
  return has("error.other") ? say("error.other", { detail: message }) : message;
}

/**
 * Show a refusal. Anything else is a bug, and is thrown again.
 * @param {unknown} error
 */
export function report(error) {
  if (!(error instanceof Problem)) throw error;
  toast(reason(error), "bad");
}
