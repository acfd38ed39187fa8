/** What can be done with a pack. */

import { html, set } from "../../board/dom.js";
import { address } from "../address.js";
import { download } from "../api.js";
import { button } from "../notices.js";
import { gameOf } from "../session.js";
import { say } from "../wording.js";

/** @param {import("../types.js").Pack} pack */
export function packActions({ id, game }) {
  /** @type {(action: string, path: string, label: string, className: string) => HTMLElement} */
  const link = (action, path, label, className) =>
    html("a", { class: className, href: address(path, { pack: id }), "data-action": action }, say(label));
  const save = button(say("packs.download"), () => download(`packs/${id}/file`));
  return [
    link("play", `#/new/${game}`, "home.play", "button primary"),
    gameOf(game).campaign && link("campaign", `#/new/${game}/campaign`, "campaign.create", "button"),
    set(save, { "data-action": "download" }),
  ];
}
