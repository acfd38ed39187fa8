/** The home page's list of my campaigns. */

import { classes, html } from "../../board/dom.js";
import { cover } from "../frame.js";
import { asksMyConsent, gameOf, waitsForMe } from "../session.js";
import { join, say, seatName } from "../wording.js";
import { chapterName } from "./sections.js";

/** @import { Campaign } from "../types.js" */

/** @param {Campaign[]} campaigns */
export function campaignList(campaigns) {
  const rows = campaigns.toSorted((a, b) => Number(waitsForMe(b)) - Number(waitsForMe(a))).map(campaignRow);
  return rows.length > 0 && [html("h2", {}, say("campaign.mine")), html("ul", {}, rows)];
}

/** @param {Campaign} campaign */
function campaignRow(campaign) {
  const { id, game, name, seats, chapter } = campaign;
  const crew = new Set(
    seats.filter(({ holder, bot }) => holder || bot).map(({ seat, holder }) => holder?.name ?? seatName(seat, seats)),
  );
  return html(
    "li",
    {},
    html(
      "a",
      { class: classes("table-row", waitsForMe(campaign) && "my-move"), href: `#/campaign/${id}` },
      cover(game),
      html("strong", {}, name),
      html("span", { class: "crew" }, [gameOf(game).title, join([...crew])].filter(Boolean).join(" · ")),
      html(
        "span",
        { class: "standing" },
        html("b", {}, standing(campaign)),
        campaign.room && chapterName(game, chapter),
      ),
    ),
  );
}

/** @param {Campaign} campaign */
function standing(campaign) {
  const { outcome, room, waiting, seats, can_continue, chapter } = campaign;
  if (outcome) return say("campaign.over");
  if (asksMyConsent(campaign)) return say("home.consent");
  if (waitsForMe(campaign)) return say("title.your_move");
  if (room) return say("prompt.waiting", { names: waiting.map((seat) => seatName(seat, seats)) });
  if (seats.some(({ holder, bot, benched }) => !holder && !bot && !benched)) return say("home.lobby");
  return can_continue
    ? say("campaign.between", { chapter: chapterName(campaign.game, chapter) })
    : say("campaign.resting");
}
