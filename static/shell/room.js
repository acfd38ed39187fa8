/** A room's page: its lobby, then its table, live over one socket. */

import { fill, html } from "../board/dom.js";
import { icon } from "../board/icons.js";
import { get, Problem } from "./api.js";
import { Chat } from "./chat.js";
import { Connection } from "./connection.js";
import { lobby } from "./lobby.js";
import { reason } from "./notices.js";
import { loadListing } from "./packs/edition.js";
import { setPresent } from "./presence.js";
import { session } from "./session.js";
import { partsOf } from "./table/parts.js";
import { loadScreen } from "./table/screen.js";
import { TablePage } from "./table/table.js";
import { say, setSeats } from "./wording.js";

/** @import { Ready } from "./table/screen.js" */
/** @import { GameEvent, Room, State } from "./types.js" */

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {string} id
 * @param {string} [token] A spectator's.
 */
export async function roomPage(root, signal, id, token) {
  if (!token && !session.player) throw new Problem("not_found", "Not signed in");
  /** @type {Room} */
  const room = await get(`rooms/${id}`, token);
  const parts = partsOf(room);
  const [{ mount, prepare }, campaign] = await Promise.all([
    loadScreen(room.game, signal),
    room.campaign ? get(`campaigns/${room.campaign}`, token) : null,
    parts.load("core"),
    loadListing(room),
  ]);
  if (signal.aborted) return;

  const body = html("div", { class: "page" });
  const notice = html("div", { class: "offline", role: "status" });
  fill(root, body, notice);
  /** @type {((state: State) => void) | undefined} */
  let showLobby;
  /** @type {TablePage | undefined} */
  let table;
  /** @type {State | undefined} */
  let latest;
  const chat = token ? null : new Chat(`rooms/${id}`, room.campaign ?? id);
  signal.addEventListener("abort", () => setPresent(null));
  /** States are shown in order, though one may wait for a part of the screen to load. @type {Promise<unknown>} */
  let inTurn = Promise.resolve();
  /** @type {Ready} */
  const ready = async (view, events) =>
    prepare?.(view, { events, load: parts.load }).catch((error) => {
      throw error instanceof Problem ? error : new Problem("no_screen", String(error));
    });
  /** @param {unknown} error */
  const stumble = (error) =>
    error instanceof Problem ? fill(notice, icon("warning"), reason(error)) : reportError(error);
  /** @type {(state: State, events: GameEvent[], afterGap: boolean) => void} */
  const show = (state, events, afterGap) => {
    latest = state;
    setSeats(state.seats);
    if (afterGap) chat?.load();
    if (state.status === "lobby") {
      showLobby ??= lobby(body, room, chat);
      showLobby(state);
    } else if (table) table.receive(state, events, afterGap);
    else table = new TablePage(body, signal, { room, campaign, token, parts, mount, ready, connection, chat, state });
  };
  const connection = new Connection(
    id,
    token,
    {
      state(state, events, afterGap) {
        inTurn = inTurn
          .then(() => state.view && ready(state.view, events))
          .then(() => signal.aborted || show(state, events, afterGap))
          .catch(stumble);
      },
      point: (point) => table?.pointed(point),
      chat: (line) => chat?.add(line),
      presence(players) {
        setPresent(players);
        if (table) table.refresh();
        else if (latest) showLobby?.(latest);
      },
      online: (online) => fill(notice, !online && [icon("anchor"), say("connection.lost")]),
      shut: stumble,
    },
    signal,
  );
}
