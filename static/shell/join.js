/** Where an invite link leads: type a name, and sit. */

import { html } from "../board/dom.js";
import { Problem, post, put } from "./api.js";
import { framed, setTitle } from "./frame.js";
import { gameSheet } from "./game-sheet.js";
import { confirm, guarded } from "./notices.js";
import { packTag } from "./packs/edition.js";
import { seatList } from "./seats.js";
import { gameOf, isMine, nameField, signIn } from "./session.js";
import { say } from "./wording.js";

/** @import { Page, Seat } from "./types.js" */

/** @type {(kind: "room" | "campaign") => Page} */
export const joinPage =
  (kind) =>
  async (root, signal, id, invite = "") => {
    const path = `${kind}s/${id}`;
    const preview = await post(`${path}/preview`, { invite });
    const enter = () => signal.aborted || location.replace(`#/${kind}/${id}`);
    if (preview.member) return void enter();

    const game = gameOf(preview.game);
    const canSit = preview.status !== "finished" && preview.seats.some(isFree);
    const accept = async () => {
      const twin = namesake(preview.seats, new FormData(form).get("name"));
      if (twin && !(await confirm(say("join.twin"), say("join.twin.question", twin), say("join.twin.yes")))) return;
      await signIn(form);
      const room = await post(`${path}/join`, { invite });
      if (canSit) await sitDown(path, room.seats);
      enter();
    };
    /** @type {HTMLFormElement} */
    const form = html(
      "form",
      { onsubmit: guarded(accept) },
      html("h2", {}, say("join.title", { host: preview.host.name })),
      preview.name && html("h3", {}, preview.name),
      nameField(),
      !canSit && html("p", {}, say("join.full")),
      html("button", { class: "button primary large", type: "submit" }, say(canSit ? "join.sit" : "join.watch")),
      seatList(preview.seats, preview.host.id),
    );
    setTitle(game.title);
    framed(root, gameSheet(game, form, packTag(preview)));
    form.querySelector("input")?.focus();
  };

/**
 * Whoever is seated under the name just typed: most likely the same person, on a new device.
 * @param {Seat[]} seats
 * @param {FormDataEntryValue | null} typed
 */
function namesake(seats, typed) {
  const name = String(typed ?? "")
    .trim()
    .toLowerCase();
  return seats.flatMap(({ holder, lender }) => [holder, lender]).find((player) => player?.name.toLowerCase() === name);
}

/** @param {Seat} seat */
const isFree = ({ holder, bot }) => !holder && !bot;

/**
 * Take the first free seat, or the next if a friend was quicker.
 * @param {string} path The room's or the campaign's.
 * @param {Seat[]} seats
 */
async function sitDown(path, seats) {
  if (seats.some(isMine)) return;
  for (const { seat } of seats.filter(isFree)) {
    try {
      return void (await put(`${path}/seats/${seat}`, { holder: "me" }));
    } catch (error) {
      if (!(error instanceof Problem && error.code === "host_only")) throw error;
    }
  }
}
