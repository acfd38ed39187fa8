/** Three parts of a campaign's page: the next step, the history and the export. */

import { html, set } from "../../board/dom.js";
import { icon } from "../../board/icons.js";
import { download, get, post, put } from "../api.js";
import { button } from "../notices.js";
import { asksMyConsent, session } from "../session.js";
import { verdict } from "../table/end.js";
import { has, language, say, seatName } from "../wording.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { CampaignScreen } from "../contract.js" */
/** @import { Campaign } from "../types.js" */

/** @param {Campaign} campaign */
const freeSeats = ({ seats }) => seats.filter(({ holder, bot, benched }) => !holder && !bot && !benched);

/** @param {Campaign} campaign */
export const isHost = ({ host }) => host === session.player?.id;

/** @type {(game: string, number: number) => string} In the game's own word for a chapter, if it has one. */
export const chapterName = (game, number) =>
  say(has(`${game}.chapter_name`) ? `${game}.chapter_name` : "campaign.chapter", { number });

/** @type {(campaign: Campaign, screen: CampaignScreen<any>, number: number) => string} */
function chapterTitle({ game, view }, screen, number) {
  const [chapter, title] = [chapterName(game, number), screen.chapter(number, view)?.title];
  return title ? say("campaign.chapter.titled", { chapter, title }) : chapter;
}

/** @type {(campaign: Campaign, screen: CampaignScreen<any>) => Child} */
export function nextStep(campaign, screen) {
  const { outcome, seats, room, chapter, waiting } = campaign;
  const log = screen.log?.(campaign.view);
  if (outcome) return [html("small", {}, say("campaign.over")), html("h2", {}, verdict(outcome, seats).title), log];
  if (!campaign.can_continue)
    return [
      html("h2", {}, say("campaign.resting")),
      html("p", { "data-notice": "no-next-chapter" }, say("campaign.no_next", { number: chapter })),
      log,
    ];
  const summary = screen.chapter(chapter, campaign.view)?.summary;
  return [
    html("small", {}, say(room ? "campaign.under_way" : "campaign.next")),
    html("h2", {}, chapterTitle(campaign, screen, chapter)),
    summary && html("p", { class: "summary" }, summary),
    waiting.length > 0 && html("p", {}, say("prompt.waiting", { names: waiting.map((seat) => seatName(seat)) })),
    asksMyConsent(campaign) && html("p", {}, html("b", {}, say("home.consent"))),
    continueButton(campaign),
    log,
  ];
}

/** @param {Campaign} campaign */
function continueButton(campaign) {
  const { id, room, history: past, chapter } = campaign;
  const free = room ? [] : freeSeats(campaign);
  if (free.length && !isHost(campaign)) return html("p", { class: "awaiting" }, say("campaign.needs_crew"));
  const sail = async () => {
    // A friend may have sat down since the page last asked.
    /** @type {Campaign} */
    const now = await get(`campaigns/${id}`);
    for (const { seat } of free.length ? freeSeats(now) : [])
      await put(`campaigns/${id}/seats/${seat}`, { holder: "bot" });
    location.hash = `#/room/${(await post(`campaigns/${id}/rooms`)).id}`;
  };
  const last = past.at(-1);
  const again = last?.chapter === chapter && last.outcome.result === "lost";
  const step = room ? "resume" : !last ? "begin" : again ? "retry" : "continue";
  const label = free.length ? say("lobby.start_with_bots", { count: free.length }) : say(`campaign.${step}`);
  return set(button(label, sail, "large primary"), {
    "data-action": free.length ? "continue-with-bots" : "continue",
    "data-focus": "continue",
  });
}

/** @type {(campaign: Campaign, screen: CampaignScreen<any>) => Child} */
export function history(campaign, screen) {
  const { history: past, game } = campaign;
  const rows = past.map(({ room, chapter, outcome }) =>
    html(
      "li",
      { class: outcome.result },
      html("b", {}, say(`campaign.result.${outcome.result}`)),
      html(
        "span",
        {},
        html("strong", {}, chapterTitle(campaign, screen, chapter)),
        html("small", {}, say(`${game}.outcome.${outcome.reason}`)),
      ),
      room
        ? html("a", { class: "button small", href: `#/room/${room}` }, say("campaign.history.look"))
        : html("small", {}, say("campaign.history.imported")),
    ),
  );
  return [
    html("h2", {}, say("campaign.history")),
    rows.length ? html("ol", { class: "history" }, rows) : html("p", {}, say("campaign.history.none")),
  ];
}

/** @type {(campaign: Campaign, exported: () => unknown) => Child} */
export function keeping(campaign, exported) {
  const save = () => download(`campaigns/${campaign.id}/export`).then(exported);
  const lines = campaign.exports.toReversed().map(({ name, at }) => {
    const when = new Date(at).toLocaleString(language, { dateStyle: "long", timeStyle: "short" });
    return html("li", {}, icon("eye"), " ", say("campaign.exported", { name, when }));
  });
  return [
    html("h2", {}, say("campaign.keeping")),
    html("small", {}, say("campaign.export.help"), !isHost(campaign) && ` ${say("campaign.export.host_only")}`),
    isHost(campaign) && set(button(say("campaign.export"), save), { "data-action": "export", "data-focus": "export" }),
    lines.length > 0 && html("ul", { class: "exports", tabindex: 0 }, lines),
  ];
}
