/** What the prompt bar says and offers while nothing is asked of the reader. */

import { set } from "../../board/dom.js";
import { icon } from "../../board/icons.js";
import { call } from "../api.js";
import { button } from "../notices.js";
import { isPresent } from "../presence.js";
import { session } from "../session.js";
import { remember } from "../storage.js";
import { say, seatName } from "../wording.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Seat, State } from "../types.js" */
/** @import { Playback } from "./playback.js" */
/** @typedef {{status: string, actions: Child[]}} Status */

/** @type {(playback: Playback, redraw: () => void) => Status} */
export function whilePlaying(playback, redraw) {
  const toggle = () => {
    playback.brisk = !playback.brisk;
    remember("brisk", playback.brisk ? "on" : "off");
    redraw();
  };
  const faster = button(say("prompt.faster"), toggle);
  const skip = button([icon("skip"), say("prompt.skip")], () => playback.skip());
  set(faster, { "data-action": "faster", "data-focus": "faster", "aria-pressed": playback.brisk });
  set(skip, { "data-action": "skip", "data-focus": "skip" });
  return { status: say("prompt.playing"), actions: [faster, skip] };
}

/**
 * @param {State} state
 * @param {(seat: number) => string | undefined} role
 * @param {(() => unknown) | null} openSeats Offered when the table waits for somebody who is not there.
 * @returns {Status}
 */
export function whileWaiting({ waiting, seats }, role, openSeats) {
  const awaited = waiting.map((seat) => seats[seat]);
  const names = awaited.map((seat) => {
    const part = role(seat.seat);
    const usual = seatName(seat.seat);
    const name = part ? say("seat.role", { name: seat.holder?.name ?? usual, role: part }) : usual;
    return isAway(seat) ? say("seat.away", { name }) : name;
  });
  const vacant = awaited.some(({ holder, bot }) => !holder && !bot);
  const manage = openSeats && (vacant || awaited.some(isAway)) && button(say("prompt.seats"), openSeats, "primary");
  return { status: say(vacant ? "prompt.vacant" : "prompt.waiting", { names }), actions: [manage] };
}

/** @param {Seat} seat */
const isAway = ({ holder }) => Boolean(holder && isPresent(holder.id) === false);

/**
 * A button for a reader who has come back to a seat that is lent.
 * @type {(room: string, state: State) => Child}
 */
export function reclaimButton(room, { seats, outcome }) {
  const lent = seats.filter(({ lender }) => lender && lender.id === session.player?.id);
  if (!lent.length || outcome) return null;
  const take = async () => {
    for (const { seat } of lent) await call("DELETE", `rooms/${room}/seats/${seat}/loan`);
  };
  return set(button(say("seats.take_mine_back"), take, "primary"), {
    "data-action": "reclaim",
    "data-focus": "reclaim",
  });
}
