/** Importing a campaign from its exported file. */

import { fill, html, set } from "../../board/dom.js";
import { icon } from "../../board/icons.js";
import { call, Problem } from "../api.js";
import { button, dialog, guarded, reason } from "../notices.js";
import { faultList } from "../packs/faults.js";
import { nameField, passwordField, passwordHeader, signIn } from "../session.js";
import { loadStyles } from "../styles.js";
import { loadLibraryWords, say } from "../wording.js";

/** @import { Fault } from "../types.js" */

/** @param {AbortSignal} signal */
export const importButton = (signal) =>
  set(
    button(say("campaign.import"), () => openImport(signal)),
    { "data-action": "import" },
  );

/** @param {AbortSignal} signal */
function openImport(signal) {
  const refusal = html("div", { class: "refusal", role: "alert" });
  const faults = html("section", { class: "faults" });
  const file = html("input", { type: "file", name: "file", required: true, accept: ".json,application/json" });
  const submit = html("button", { class: "button primary", type: "submit" }, say("campaign.import.submit"));

  /** @param {Problem} problem */
  const refuse = async (problem) => {
    /** @type {{faults?: Fault[], more_faults?: number}} */
    const { faults: found = [], more_faults: more = 0 } = problem.answer ?? {};
    const why = found.length ? say("campaign.import.pack") : reason(problem);
    const detail = problem.why && html("small", { lang: "en" }, problem.message);
    fill(refusal, icon("warning"), html("p", {}, html("b", {}, say("campaign.import.refused")), " ", why, detail));
    if (!found.length) return;
    await Promise.all([loadLibraryWords(), loadStyles(signal, "shell/packs/faults.css")]);
    // The lines are those of a file that the reader does not have.
    const placeless = found.map((fault) => ({ ...fault, file: null, line: null }));
    fill(faults, faultList(placeless, more));
  };
  const send = async () => {
    const entered = new FormData(form);
    fill(refusal);
    fill(faults);
    fill(submit, say("campaign.import.checking"));
    try {
      await signIn(form);
      const request = { body: entered.get("file"), headers: passwordHeader(entered) };
      location.hash = `#/campaign/${(await call("POST", "campaigns/import", request)).id}`;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      await refuse(error);
    } finally {
      fill(submit, say("campaign.import.submit"));
    }
  };
  /** @type {HTMLFormElement} */
  const form = html(
    "form",
    { class: "stack", onsubmit: guarded(send) },
    html("p", {}, say("campaign.import.help")),
    nameField(),
    html("label", { class: "field" }, html("span", {}, say("campaign.import.file")), file),
    passwordField(),
    refusal,
    faults,
    submit,
  );
  dialog(say("campaign.import"), form);
}
