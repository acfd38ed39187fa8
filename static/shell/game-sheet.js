/** The sheet that a form, an invite and a lobby are written on. */

import { html } from "../board/dom.js";
import { cover } from "./frame.js";
import { say } from "./wording.js";

/** @import { Child } from "../board/dom.js" */
/** @import { Game } from "./types.js" */

/**
 * A sheet with a game's cover and title on one side, and `content` on the other.
 * @param {Game} game
 * @param {HTMLElement} content
 * @param {Child} [details]
 */
export function gameSheet(game, content, details) {
  const about = [cover(game.id), html("h1", {}, game.title), html("p", {}, say(`${game.id}.tagline`)), details];
  return html("section", { class: "sheet parchment game-sheet" }, html("div", { class: "about" }, about), content);
}
