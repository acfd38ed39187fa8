/** A table before it starts: who sits where, and the invite. */

import { fill, html, set } from "../board/dom.js";
import { post, put } from "./api.js";
import { crewButton } from "./crew.js";
import { optionTags } from "./fields.js";
import { keepingFocus } from "./focus.js";
import { framed, reopen, setTitle } from "./frame.js";
import { gameSheet } from "./game-sheet.js";
import { meButton } from "./me.js";
import { button } from "./notices.js";
import { packTag } from "./packs/edition.js";
import { furtherReading } from "./rulebook.js";
import { seatList } from "./seats.js";
import { gameOf, session } from "./session.js";
import { shareField } from "./share.js";
import { say } from "./wording.js";

/** @import { Chat } from "./chat.js" */
/** @import { Room, State } from "./types.js" */

/**
 * Draw the lobby, and return the function that keeps it up to date.
 * @param {HTMLElement} root
 * @param {Room} room
 * @param {Chat | null} chat A spectator has none.
 */
export function lobby(root, room, chat) {
  const watching = !chat;
  const game = gameOf(room.game);
  const path = `rooms/${room.id}`;
  const crew = html("div", { class: "stack" });
  const invite = room.invite && shareField("invite", `#/join/${room.id}/${room.invite}`);
  const content = html(
    "div",
    { class: "lobby stack" },
    html("h2", {}, say("lobby.title")),
    invite,
    crew,
    chat && [chat.element, html("div", { class: "actions" }, meButton("small"), crewButton(path, reopen))],
  );
  setTitle(game.title);
  framed(
    root,
    gameSheet(game, content, [optionTags(game.id, game.options, room.options), packTag(room), furtherReading(room)]),
  );

  return (/** @type {State} */ { seats, host }) => {
    const free = seats.filter(({ holder, bot }) => !holder && !bot);
    const start = async () => {
      for (const { seat } of free) await put(`${path}/seats/${seat}`, { holder: "bot" });
      await post(`${path}/start`);
    };
    const label = say(free.length ? "lobby.start_with_bots" : "lobby.start", { count: free.length });
    const next =
      !watching && host === session.player?.id
        ? set(button(label, start, "large primary"), { "data-action": "start" })
        : html("p", { class: "awaiting", role: "status" }, say("lobby.waiting"));
    keepingFocus(crew, () => fill(crew, seatList(seats, host, watching ? undefined : path), next));
  };
}
