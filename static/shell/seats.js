/** The list of seats, with the changes that the reader may make. */

import { classes, html, set } from "../board/dom.js";
import { icon } from "../board/icons.js";
import { call, get, put } from "./api.js";
import { button, dialog, report } from "./notices.js";
import { isPresent } from "./presence.js";
import { isMine, session } from "./session.js";
import { say, seatName } from "./wording.js";

/** @import { Child } from "../board/dom.js" */
/** @import { Player, Seat } from "./types.js" */

/**
 * @param {Seat[]} seats
 * @param {string} host
 * @param {string} [path] The room's or the campaign's; without it the list is only for reading.
 * @param {() => unknown} [changed]
 * @param {(seat: number) => string | undefined} [role] What each seat plays.
 * @param {(seat: Seat) => Child} [more] Further buttons for a seat.
 */
export function seatList(seats, host, path, changed, role, more) {
  const rows = seats.map((seat) => {
    const free = !seat.holder && !seat.bot;
    /** @type {(action: string, holder: "me" | "bot" | null, wording?: string) => HTMLElement} */
    const change = (action, holder, wording = action) =>
      set(
        button(say(`seats.${wording}`), () => put(`${path}/seats/${seat.seat}`, { holder }).then(changed), "small"),
        { "data-action": action, "data-focus": `seat-${seat.seat}` },
      );
    const hosting = host === session.player?.id;
    const mine = isMine(seat);
    const lentByMe = Boolean(seat.lender && seat.lender.id === session.player?.id);
    /** @type {(action: string, act: () => unknown) => HTMLElement} */
    const loan = (action, act) =>
      set(button(say(`seats.${action}`), act, "small"), { "data-action": action, "data-focus": `seat-${seat.seat}` });
    const giveBack = () => call("DELETE", `${path}/seats/${seat.seat}/loan`).then(changed);
    const changes = path && [
      seat.lender
        ? (lentByMe || mine || hosting) && loan(lentByMe ? "take_back" : "give_back", giveBack)
        : [
            (free || (hosting && seat.bot)) && change("take", "me", seats.some(isMine) ? "take_too" : "take"),
            hosting && free && change("bot", "bot"),
            seat.holder && (mine || hosting) && loan("lend", () => openLending(path, seat, changed)),
            !free && (mine || hosting) && change(mine ? "leave" : "free", null),
          ],
      more?.(seat),
    ];
    const present = seat.holder ? isPresent(seat.holder.id) : undefined;
    const roles = [
      role?.(seat.seat),
      seat.benched && say("seats.benched"),
      seat.lender && say("seats.lent", seat.lender),
      !mine && present !== undefined && say(present ? "seats.here" : "seats.away"),
      mine && say("seats.you"),
      seat.holder?.id === host && say("seats.host"),
    ].filter(Boolean);
    return html(
      "li",
      {
        class: classes("seat", free && "free", seat.benched && "benched", present && "here"),
        "data-seat": seat.seat,
        "--seat": `var(--seat-${seat.seat})`,
      },
      html("span", { class: "seat-flag" }, icon(seat.holder ? "person" : seat.bot ? "bot" : "chair")),
      html(
        "span",
        { class: "seat-name" },
        html("bdi", {}, free ? say("seats.empty") : (seat.holder?.name ?? seatName(seat.seat, seats))),
        roles.length > 0 && html("small", {}, roles.join(", ")),
      ),
      html("span", { class: "seat-changes" }, changes),
    );
  });
  return html("ol", { class: "seats" }, rows);
}

/** @type {(id: string, name: string) => string} */
const lendTo = (id, name) =>
  say("seats.lend.to", { name: isPresent(id) === false ? say("seat.away", { name }) : name });

/**
 * Ask who is to play a seat for a while.
 * @param {string} path
 * @param {Seat} seat
 * @param {() => unknown} [changed]
 */
async function openLending(path, { seat, holder }, changed) {
  /** @type {Player[]} */
  const members = await get(`${path}/members`);
  /** @type {(to: string, label: Child) => HTMLElement} */
  const choice = (to, label) =>
    set(
      button(label, () =>
        put(`${path}/seats/${seat}/loan`, { to })
          .then(() => box.close())
          .then(changed, report),
      ),
      { "data-to": to },
    );
  const box = dialog(
    say("seats.lend"),
    html("p", {}, say(holder?.id === session.player?.id ? "seats.lend.help.own" : "seats.lend.help", holder ?? {})),
    html(
      "div",
      { class: "all-choices" },
      choice("bot", [icon("bot"), say("seats.lend.bot")]),
      members
        .filter(({ id }) => id !== holder?.id)
        .map(({ id, name }) => choice(id, [icon("person"), lendTo(id, name)])),
    ),
  );
  box.classList.add("question");
}
