/** The table's own dialog: seats, standing answers, links and language. */

import { fill, html, set } from "../../board/dom.js";
import { put } from "../api.js";
import { crewButton } from "../crew.js";
import { choiceField, optionTags } from "../fields.js";
import { keepingFocus } from "../focus.js";
import { languageSwitch, reopen } from "../frame.js";
import { meButton } from "../me.js";
import { button, dialog, guarded, report, toast } from "../notices.js";
import { listingOf, packTag } from "../packs/edition.js";
import { isPresent } from "../presence.js";
import { seatList } from "../seats.js";
import { isMine, isName } from "../session.js";
import { shareField } from "../share.js";
import { has, say, seatName } from "../wording.js";

/** @import { Screen } from "../contract.js" */
/** @import { Game, Room, State } from "../types.js" */

/**
 * Open the dialog, and return the function that keeps it up to date.
 * @param {Room} room
 * @param {boolean} watching
 * @param {Pick<Screen<unknown>, "role" | "offersSetting">} screen
 * @param {() => unknown} replay
 */
export function openSettings(room, watching, screen, replay) {
  const game = listingOf(room);
  const seats = html("div", { class: "stack" });
  const watch = () => {
    box.close();
    return replay();
  };
  const box = dialog(
    say("settings.title"),
    html(
      "div",
      { class: "actions leading" },
      set(button(say("replay.open"), watch, "small"), { "data-action": "replay" }),
      !watching && [meButton("small"), crewButton(`rooms/${room.id}`, reopen)],
    ),
    optionTags(game.id, game.options, room.options),
    packTag(room),
    seats,
    room.invite &&
      shareField("invite", `#/${room.campaign ? `enlist/${room.campaign}` : `join/${room.id}`}/${room.invite}`),
    shareField("watch", `#/watch/${room.id}/${room.watch}`),
    html("div", { class: "field" }, html("span", {}, say("language")), languageSwitch()),
  );
  let drawn = "";
  return (/** @type {State} */ state) => {
    const stamp = JSON.stringify([
      state.seats,
      state.host,
      state.status,
      state.seats.map(({ holder }) => isPresent(holder?.id ?? "")),
    ]);
    if (stamp === drawn || !seats.isConnected) return;
    drawn = stamp;
    const path = watching || state.status === "finished" ? undefined : `rooms/${room.id}`;
    const own = state.seats
      .filter((seat) => path && isMine(seat))
      .map(({ seat }) => seatSettings(game, `${path}/seats/${seat}`, seat, state.settings[seat] ?? {}, screen));
    const role = (/** @type {number} */ seat) => screen.role?.(seat);
    keepingFocus(seats, () => fill(seats, seatList(state.seats, state.host, path, undefined, role), own));
  };
}

/**
 * @param {Game} game
 * @param {string} path
 * @param {number} seat
 * @param {Record<string, string>} chosen
 * @param {Pick<Screen<unknown>, "offersSetting">} screen
 */
function seatSettings(game, path, seat, chosen, screen) {
  const offered = Object.entries(game.settings).filter(([name]) => screen.offersSetting?.(name, seat) ?? true);
  const fields = offered.map(([name, setting]) => {
    const key = `${game.id}.setting.${name}`;
    const field = choiceField(
      `${seat}.${name}`,
      say(key),
      setting.choices.map((choice) => [choice, say(`${key}.${choice}`)]),
      chosen[name] ?? setting.default,
      has(`${key}.help`) && say(`${key}.help`),
    );
    field.addEventListener("change", ({ target }) => {
      const { value } = /** @type {HTMLInputElement} */ (target);
      put(`${path}/settings`, { settings: { [name]: value } }).catch(report);
    });
    return field;
  });
  if (!fields.length && !game.renames) return null;
  const title = html("h3", {}, say("settings.seat", { name: seatName(seat) }));
  return html("section", { class: "stack" }, title, game.renames && renameForm(path), fields);
}

/** @param {string} path */
function renameForm(path) {
  const input = html("input", { name: "character", required: true, "aria-label": say("settings.rename") });
  const rename = async () => {
    if (!isName(input.value)) return toast(say("name.invalid"), "bad");
    await put(`${path}/name`, { name: input.value.trim() });
    toast(say("settings.renamed"));
  };
  return html(
    "form",
    { class: "field", onsubmit: guarded(rename) },
    html("span", {}, say("settings.rename")),
    html("div", { class: "share" }, input, html("button", { class: "button", type: "submit" }, say("settings.save"))),
  );
}
