/** The end screen. */

import { fill, html, set } from "../../board/dom.js";
import { address } from "../address.js";
import { get } from "../api.js";
import { cover } from "../frame.js";
import { button, dialog, report } from "../notices.js";
import { isMine, session } from "../session.js";
import { say, seatName } from "../wording.js";
import { chart } from "./chart.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Outcome, Room, Seat } from "../types.js" */

/**
 * How the game ended for the reader.
 * @param {Outcome} outcome
 * @param {Seat[]} seats
 */
export function verdict({ result, winners }, seats) {
  if (result !== "decided") return { won: result === "won", title: say(`end.${result}`) };
  const names = winners.map((seat) => seatName(seat, seats));
  const mine = seats.filter(isMine).map(({ seat }) => winners.includes(seat));
  const title = names.length ? say("end.winners", { names, count: names.length }) : say("end.draw");
  return { won: !mine.length || mine.includes(true), title };
}

/**
 * @param {Room} room
 * @param {Outcome} outcome
 * @param {Seat[]} seats
 * @param {Child} summary The game's own part.
 * @param {{headline?: string, token?: string, replay: () => unknown}} more
 */
export function endScreen(room, outcome, seats, summary, { headline, token, replay }) {
  const curves = html("section", { class: "chart" });
  get(`rooms/${room.id}/chart`, token).then(({ gauges }) => fill(curves, chart(gauges)), report);
  const watch = () => {
    box.close();
    return replay();
  };
  const { won, title } = verdict(outcome, seats);
  const box = dialog(
    headline ?? title,
    html("p", { class: "end-reason" }, say(`${room.game}.outcome.${outcome.reason}`)),
    summary,
    curves,
    html(
      "div",
      { class: "actions" },
      button(say("end.look"), () => box.close()),
      set(button(say("replay.title"), watch), { "data-action": "replay" }),
      !room.campaign && html("a", { class: "button", href: "#/" }, say("home.back")),
      room.campaign && session.player
        ? html("a", { class: "button primary", href: `#/campaign/${room.campaign}` }, say("campaign.back"))
        : html("a", { class: "button primary", href: rematch(room, seats.length) }, say("end.again")),
    ),
  );
  box.classList.add("end-screen", won ? "won" : "lost");
  box.dataset.result = outcome.result;
  box.querySelector(".dialog-body")?.prepend(cover(room.game));
  return box;
}

/** The form for a new table, filled in like this one. @type {(room: Room, seats: number) => string} */
function rematch({ game, pack, options }, seats) {
  const chosen = Object.entries(options).map(([name, value]) => [`option.${name}`, String(value)]);
  return address(`#/new/${game}`, { pack, seats: String(seats), ...Object.fromEntries(chosen) });
}
