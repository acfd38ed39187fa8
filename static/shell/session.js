/** Who is using this browser, and which games the server offers. */

import { html } from "../board/dom.js";
import { get, Problem, post } from "./api.js";
import { say } from "./wording.js";

/** @import { Campaign, Game, Player, Room, Seat, UndoRequest } from "./types.js" */

/** @type {{player: Player | null, password_required: boolean}} */
export const session = { player: null, password_required: false };

/** @type {Game[]} */
export let games = [];

/** Asks again while nobody is signed in, since another tab may have done so. */
export async function loadSession() {
  const [current, listed] = await Promise.all([
    session.player ? session : get("session"),
    games.length ? games : get("games"),
  ]);
  Object.assign(session, current);
  games = listed;
}

/** @param {string} id */
export function gameOf(id) {
  const game = games.find((other) => other.id === id);
  if (!game) throw new Problem("not_found", `No game ${id}`);
  return game;
}

/** @param {Seat | undefined} seat */
export function isMine(seat) {
  return Boolean(seat?.holder && seat.holder.id === session.player?.id);
}

/** Whether a request to undo awaits the reader's answer. @param {{undo: UndoRequest | null}} table */
export const asksMyConsent = ({ undo }) => Boolean(session.player && undo?.waiting.includes(session.player.id));

/** @param {Room | Campaign} table */
export const waitsForMe = (table) => asksMyConsent(table) || table.waiting.some((seat) => isMine(table.seats[seat]));

/** It outlives the form, which a change of tab or of language draws anew. */
let typedName = "";

/** The name field of a form, for a visitor who has no name yet. */
export function nameField() {
  if (session.player) return null;
  const input = html("input", { name: "name", required: true, autocomplete: "nickname", value: typedName });
  const check = () => {
    typedName = input.value;
    input.setCustomValidity(isName(typedName) ? "" : say("name.invalid"));
  };
  input.addEventListener("input", check);
  if (typedName) check();
  return html("label", { class: "field" }, html("span", {}, say("name.label")), input);
}

/** The field for the server's password, if it has one. @param {string} [help] */
export function passwordField(help) {
  if (!session.password_required) return null;
  const input = html("input", { type: "password", name: "password", required: true, autocomplete: "off" });
  return html(
    "label",
    { class: "field" },
    html("span", {}, say("create.password")),
    input,
    help && html("small", {}, help),
  );
}

/**
 * The header that carries the server's password, if the form asked for it. Headers hold bytes, so it goes as UTF-8.
 * @param {FormData} entered
 * @returns {Record<string, string>}
 */
export function passwordHeader(entered) {
  const bytes = new TextEncoder().encode(String(entered.get("password") ?? ""));
  return bytes.length ? { "X-Tortuga-Password": String.fromCharCode(...bytes) } : {};
}

/**
 * Become a player, under the name typed in `form`, unless that is already done.
 * @param {HTMLFormElement} form
 */
export async function signIn(form) {
  await loadSession();
  if (session.player) return;
  const { id, name } = await post("players", { name: String(new FormData(form).get("name")).trim() });
  session.player = { id, name };
}

/** @param {string} text */
export function isName(text) {
  const { length } = [...text.trim()];
  return length >= 1 && length <= 40 && !/\p{Cc}/u.test(text);
}
