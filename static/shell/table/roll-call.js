/** Who is at the table, in the top bar. */

import { classes, html } from "../../board/dom.js";
import { icon } from "../../board/icons.js";
import { mend } from "../../board/mend.js";
import { isPresent } from "../presence.js";
import { isMine } from "../session.js";
import { say } from "../wording.js";

/** @import { Seat } from "../types.js" */

export class RollCall {
  /** @param {() => unknown} openSeats */
  constructor(openSeats) {
    this.element = html("button", { class: "tool roll-call", type: "button", hidden: true, onclick: openSeats });
  }

  /** @param {Seat[]} seats */
  draw(seats) {
    const people = new Map(
      seats
        .toReversed()
        .filter((seat) => !seat.benched && !isMine(seat))
        .flatMap(({ seat, holder }) => (holder ? [[holder.id, { seat, ...holder }]] : [])),
    );
    const friends = [...people.values()]
      .sort((a, b) => a.seat - b.seat)
      .map(({ seat, id, name }) => {
        const away = isPresent(id) === false;
        return html(
          "span",
          { class: classes("friend", away && "away"), "--seat": `var(--seat-${seat})` },
          icon(away ? "chair" : "person"),
          html("bdi", {}, name),
          html("small", { class: !away && "unseen" }, say(away ? "seats.away" : "seats.here")),
        );
      });
    mend(this.element, friends).hidden = !friends.length;
  }
}
