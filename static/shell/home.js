/** The home page: my tables, those that wait for me first, and the games. */

import { classes, fill, html } from "../board/dom.js";
import { icon } from "../board/icons.js";
import { get, Problem } from "./api.js";
import { importButton } from "./campaign/import.js";
import { campaignList } from "./campaign/list.js";
import { asset, cover, framed, setTitle } from "./frame.js";
import { meButton } from "./me.js";
import { asksMyConsent, gameOf, games, session, waitsForMe } from "./session.js";
import { verdict } from "./table/end.js";
import { join, language, say, seatName } from "./wording.js";

/** @import { Campaign, Game, Page, Room } from "./types.js" */

const REFRESH_DELAY = 20_000;
/** Nothing expires, so older games are folded away. */
const FINISHED_SHOWN = 2;

/** @type {Page} */
export async function homePage(root, signal) {
  const tables = html("section", { class: "my-tables" });
  const sagas = html("section", { class: "my-tables my-campaigns" });
  const archive = html("details");
  let listed = "";
  const refresh = async () => {
    /** @type {[Room[], Campaign[]]} */
    const [rooms, campaigns] = session.player ? await Promise.all([get("rooms"), get("campaigns")]) : [[], []];
    if (signal.aborted || JSON.stringify([rooms, campaigns]) === listed) return;
    listed = JSON.stringify([rooms, campaigns]);
    fill(sagas, campaignList(campaigns));
    setTitle(rooms.some(waitsForMe) && say("title.your_move"));
    const single = rooms.filter((room) => !room.campaign).toSorted((a, b) => urgency(b) - urgency(a));
    const folded = single.filter(({ status }) => status === "finished").slice(FINISHED_SHOWN);
    const rows = single.filter((room) => !folded.includes(room)).map(tableRow);
    const older = html("summary", {}, say("home.finished", { count: folded.length }));
    fill(archive, older, html("ul", {}, folded.map(tableRow))).hidden = !folded.length;
    fill(tables, rows.length > 0 && [html("h2", {}, say("home.tables")), html("ul", {}, rows), archive]);
  };
  await refresh();
  const refreshQuietly = () =>
    refresh().catch((error) => {
      if (!(error instanceof Problem)) throw error;
    });
  const timer = setInterval(refreshQuietly, REFRESH_DELAY);
  signal.addEventListener("abort", () => clearInterval(timer));
  window.addEventListener("focus", refreshQuietly, { signal });

  framed(
    root,
    html(
      "section",
      { class: "hero" },
      html("img", { src: asset("shell/art/turtle.svg"), alt: "", width: 96, height: 96 }),
      html(
        "div",
        {},
        html("h1", {}, session.player ? say("home.welcome", { name: session.player.name }) : say("home.title")),
        html("p", {}, say("home.pitch")),
        session.player && meButton("small"),
      ),
    ),
    sagas,
    tables,
    html("section", {}, html("h2", {}, say("home.games")), html("ul", { class: "games" }, games.map(gameBox))),
    html(
      "div",
      { class: "import" },
      html("a", { class: "button", href: "#/packs" }, say("home.packs")),
      games.some((game) => game.campaign) && importButton(signal),
    ),
    html("p", { class: "small-print" }, say("home.notice")),
  );
}

/** @param {Game} game */
function gameBox(game) {
  return html(
    "li",
    {},
    html(
      "a",
      { class: "game-box parchment", href: `#/new/${game.id}`, "data-game": game.id },
      cover(game.id),
      html("h3", {}, game.title),
      html("p", {}, say(`${game.id}.tagline`)),
      html(
        "div",
        { class: "game-foot" },
        html(
          "span",
          {},
          icon("person"),
          " ",
          say("home.seats", game.seats),
          game.campaign && html("small", {}, say("home.campaign")),
        ),
        html("span", { class: "button primary" }, say("home.play")),
      ),
    ),
    html(
      "a",
      { class: "bookmark", href: `#/compendium/${game.id}`, "aria-label": `${say("home.compendium")}, ${game.title}` },
      icon("log"),
      say("home.compendium"),
    ),
  );
}

/** @param {Room} room */
function tableRow(room) {
  const crew = room.seats.filter(({ holder, bot }) => holder || bot);
  const names = new Set(crew.map(({ seat, holder }) => holder?.name ?? seatName(seat, room.seats)));
  return html(
    "li",
    {},
    html(
      "a",
      { class: classes("table-row", waitsForMe(room) && "my-move"), href: `#/room/${room.id}` },
      cover(room.game),
      html("strong", {}, gameOf(room.game).title),
      html("span", { class: "crew" }, join([...names])),
      html("span", { class: "standing" }, html("b", {}, standing(room)), " ", ago(room.updated_at)),
    ),
  );
}

/** @param {Room} room */
const urgency = (room) => Number(waitsForMe(room)) + Number(room.status !== "finished");

/** @param {Room} room */
function standing(room) {
  if (room.outcome) return verdict(room.outcome, room.seats).title;
  if (room.status === "lobby") return say("home.lobby");
  if (asksMyConsent(room)) return say("home.consent");
  if (waitsForMe(room)) return say("title.your_move");
  return say("prompt.waiting", { names: room.waiting.map((seat) => seatName(seat, room.seats)) });
}

/** @param {string} time */
function ago(time) {
  const minutes = Math.max(0, Math.round((Date.now() - Date.parse(time)) / 60_000));
  const format = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  if (minutes < 60) return minutes ? format.format(-minutes, "minute") : format.format(0, "second");
  const hours = Math.round(minutes / 60);
  return hours < 24 ? format.format(-hours, "hour") : format.format(-Math.round(hours / 24), "day");
}
