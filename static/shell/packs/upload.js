/** Bringing a pack aboard: a file picked or dropped, and its faults if it is refused. */

import { fill, html, picture } from "../../board/dom.js";
import { inked, line } from "../../board/ink.js";
import { address } from "../address.js";
import { call, Problem } from "../api.js";
import { guarded } from "../notices.js";
import { nameField, passwordField, passwordHeader, signIn } from "../session.js";
import { say } from "../wording.js";
import { faultReport } from "./faults.js";

/** @import { Pack } from "../types.js" */

const CHEST = inked(`<path d="M-38-4l5-26q33-12 66 0l5 26z" fill="#5a2f12"/>
  <path d="M-13-24h22v32h-22z" fill="#f6ecd4" transform="rotate(-24)"/><path d="M-9-24h22V8H-9z" fill="#f0dcab" transform="rotate(22)"/>
  <path d="M-11-30h22V4h-22z" fill="#fffaea"/><path d="M-7-26H7v12H-7z" fill="#14505e"/>${line("M-6-9H6", "#7a6444", 2)}
  <path d="M-38-4h76v38h-76z" fill="#96602e"/>${line("M-38 9h76M-38 22h76", "#5a3418", 1.5)}
  <path d="M-30-4h8v38h-8zM22-4h8v38h-8zM-7-4H7v16H-7z" fill="#e6b95c"/>${line("M0 2v5", "#1c110a", 3)}`);

/**
 * @param {AbortSignal} signal
 * @param {(pack: Pack) => void} accepted
 */
export function uploadForm(signal, accepted) {
  /** @type {File | undefined} */
  let file;
  const status = html("p", { class: "checking", role: "status" });
  const report = html("section", { class: "faults", tabindex: -1 });
  const input = html("input", { type: "file", name: "file", accept: ".toml,.zip", class: "unseen" });
  const again = html("button", { class: "button primary", type: "submit", hidden: true });

  /** @param {File | undefined} given */
  const take = (given) => {
    if (!given) return;
    file = given;
    // Otherwise picking the same file, once it is corrected, would be no change.
    input.value = "";
    fill(again, say("packs.send", { name: file.name })).hidden = false;
    form.requestSubmit();
  };
  const send = async () => {
    if (!file) return;
    const { name } = file;
    const headers = passwordHeader(new FormData(form));
    again.hidden = true;
    fill(report);
    fill(status, say("packs.checking", { name }));
    try {
      const body = new Blob([await file.arrayBuffer().catch(unreadable)]);
      await signIn(form);
      const pack = await call("POST", address("packs", { filename: name }), { body, headers });
      if (!signal.aborted) accepted(pack);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      // A file at fault must be picked anew; with a wrong password or no answer, the same one may go again.
      again.hidden = ["invalid_request", "too_large", "unreadable"].includes(error.code);
      fill(report, faultReport(name, error)).focus();
    } finally {
      fill(status);
    }
  };

  const zone = html(
    "label",
    { class: "drop-zone" },
    picture(CHEST, "-44 -42 88 82"),
    html("strong", {}, say("packs.drop")),
    html("span", { class: "button" }, say("packs.pick")),
    html("small", {}, say("packs.formats")),
    input,
  );
  /** @type {HTMLFormElement} */
  const form = html("form", { onsubmit: guarded(send) }, nameField(), passwordField(), zone, again, status, report);
  input.addEventListener("change", () => take(input.files?.[0]));

  // The whole window takes the drop: beside the zone, the browser would leave the page to show the file.
  /** @param {DragEvent} event */
  const drag = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.toggle("over", event.type === "dragover");
    if (event.type !== "drop") return;
    const { files } = event.dataTransfer;
    if (files.length > 1) fill(status, say("packs.one_file"));
    else take(files[0]);
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    window.addEventListener(type, drag, { signal });
  return form;
}

/** A folder that was dropped, or a file that has changed since it was picked. @returns {never} */
function unreadable() {
  throw new Problem("unreadable", "", { key: "packs.unreadable", params: {} });
}
