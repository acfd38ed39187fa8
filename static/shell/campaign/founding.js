/** The fields that start a campaign. */

import { html } from "../../board/dom.js";
import { address } from "../address.js";
import { isName } from "../session.js";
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
