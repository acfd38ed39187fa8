/** The ways into a campaign: the fields that start one, and the import of one. */

import { fill, html } from "../../board/dom.js";
import { icon } from "../../board/icons.js";
import { address } from "../address.js";
import { call, Problem } from "../api.js";
import { button, dialog, guarded, reason } from "../notices.js";
import { isName, nameField, session, signIn } from "../session.js";
import { say } from "../wording.js";

/** @import { Game } from "../types.js" */

/**
 * The switch between a campaign and a single game.
 * @param {Game} game
 * @param {boolean} campaign
 * @param {string | null} pack
 */
export function modeField(game, campaign, pack) {
  /** @type {(mode: string, href: string, current: boolean) => HTMLElement} */
  const link = (mode, href, current) =>
    html(
      "a",
      { href: address(href, { pack }), "data-mode": mode, "aria-current": current && "page" },
      say(`campaign.mode.${mode}`),
    );
  return html(
    "nav",
    { class: "field", "aria-label": say("campaign.mode") },
    html(
      "div",
      { class: "modes" },
      link("campaign", `#/new/${game.id}/campaign`, campaign),
      link("table", `#/new/${game.id}`, !campaign),
    ),
    html("small", {}, say("campaign.mode.help")),
  );
}

export function campaignNameField() {
  const input = html("input", { name: "campaign", required: true, autocomplete: "off" });
  input.addEventListener("input", () => input.setCustomValidity(isName(input.value) ? "" : say("name.invalid")));
  return html("label", { class: "field" }, html("span", {}, say("campaign.create.name")), input);
}

/** @param {(entered: FormData) => Record<string, string>} passwordHeader */
export function importButton(passwordHeader) {
  const node = button(say("campaign.import"), () => openImport(passwordHeader));
  node.dataset.action = "import";
  return node;
}

/** @param {(entered: FormData) => Record<string, string>} passwordHeader */
function openImport(passwordHeader) {
  const refusal = html("div", { class: "refusal", role: "alert" });
  const send = async () => {
    const entered = new FormData(form);
    fill(refusal);
    try {
      await signIn(form);
      const { id } = await call("POST", "campaigns/import", {
        body: entered.get("file"),
        headers: passwordHeader(entered),
      });
      location.hash = `#/campaign/${id}`;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      fill(
        refusal,
        icon("warning"),
        html(
          "p",
          {},
          html("b", {}, say("campaign.import.refused")),
          " ",
          reason(error),
          error.why && html("small", { lang: "en" }, error.message),
        ),
      );
    }
  };
  /** @type {(key: string, input: HTMLElement) => HTMLElement} */
  const field = (key, input) => html("label", { class: "field" }, html("span", {}, say(key)), input);
  /** @type {HTMLFormElement} */
  const form = html(
    "form",
    { class: "stack", onsubmit: guarded(send) },
    html("p", {}, say("campaign.import.help")),
    nameField(),
    field(
      "campaign.import.file",
      html("input", { type: "file", name: "file", required: true, accept: ".json,application/json" }),
    ),
    session.password_required &&
      field("create.password", html("input", { type: "password", name: "password", required: true })),
    refusal,
    html("button", { class: "button primary", type: "submit" }, say("campaign.import.submit")),
  );
  dialog(say("campaign.import"), form);
}
