/** A campaign's page: what comes next, the sheets, the crew, the history and the export. */

import { fill, html } from "../../board/dom.js";
import { get, Problem } from "../api.js";
import { Chat } from "../chat.js";
import { crewButton } from "../crew.js";
import { optionTags } from "../fields.js";
import { keepingFocus } from "../focus.js";
import { cover, framed, reopen, setTitle } from "../frame.js";
import { meButton } from "../me.js";
import { loadContent, packTag } from "../packs/edition.js";
import { seatList } from "../seats.js";
import { gameOf, session } from "../session.js";
import { shareField } from "../share.js";
import { loadScreen } from "../table/screen.js";
import { loadWords, say, seatName, setSeats, wordsOf } from "../wording.js";
import { addSeatButton, benchButton, correctButton } from "./amendments.js";
import { history, keeping, nextStep } from "./sections.js";
import { openSheets } from "./sheets.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { CampaignScreen } from "../contract.js" */
/** @import { Campaign, Page, Sheet } from "../types.js" */

/** A campaign has no socket: its page asks again this often, while it is in view. */
const REFRESH_DELAY = 3000;

/** @type {Page} */
export async function campaignPage(root, signal, id) {
  if (!session.player) throw new Problem("not_found", "Not signed in");
  const path = `campaigns/${id}`;
  /** @type {Campaign} */
  const first = await get(path);
  const game = gameOf(first.game);
  const [module, content] = await Promise.all([
    loadScreen(game.id, signal),
    loadContent(first),
    loadWords(game.id, first.pack),
  ]);
  const screen = await module.campaignScreen?.(wordsOf(game.id, content));
  if (!screen) throw new Problem("no_screen", game.id);

  const [next, sheets, story, crew, safe] = ["next", "sheets", "history", "crew", "keeping"].map((name) =>
    html("section", { class: "stack", "data-section": name }),
  );
  const chat = new Chat(path, id);
  const page = html(
    "div",
    { class: `campaign parchment ${game.id}` },
    html(
      "header",
      {},
      cover(game.id),
      html(
        "div",
        {},
        html("p", {}, game.title),
        html("h1", {}, first.name),
        optionTags(game.id, game.campaign_options ?? {}, first.options),
        packTag(first),
      ),
    ),
    html("div", { class: "stack" }, next, sheets, story),
    html(
      "div",
      { class: "stack" },
      html("h2", {}, say("campaign.crew")),
      first.invite && shareField("invite", `#/enlist/${id}/${first.invite}`, say("campaign.invite.help")),
      crew,
      chat.element,
      html("div", { class: "actions" }, meButton("small"), crewButton(path, reopen)),
      safe,
    ),
  );

  let drawn = "";
  let asked = 0;
  /** @param {Campaign} [known] */
  const refresh = async (known) => {
    const turn = ++asked;
    /** @type {Campaign} */
    const campaign = known ?? (await get(path));
    if (JSON.stringify(campaign) === drawn) return;
    /** @type {Sheet[]} */
    const written = await get(`${path}/sheets`);
    if (signal.aborted || turn !== asked) return;
    drawn = JSON.stringify(campaign);
    setSeats(campaign.seats);
    keepingFocus(page, () => {
      page.classList.toggle("fresh", !written.some(({ sheet }) => screen.name(sheet)) && !campaign.history.length);
      fill(next, nextStep(campaign, screen));
      fill(
        sheets,
        sheetCards(campaign, screen, written),
        correctButton(campaign, screen, written, () => refresh()),
      );
      fill(story, history(campaign, screen));
      fill(
        crew,
        seatList(
          campaign.seats,
          campaign.host,
          campaign.outcome ? undefined : path,
          () => refresh(),
          (seat) => screen.name(written[seat].sheet),
          (seat) => benchButton(campaign, seat, () => refresh()),
        ),
        addSeatButton(campaign, () => refresh()),
      );
      fill(
        safe,
        keeping(campaign, () => refresh()),
      );
    });
  };
  await refresh(first);
  if (signal.aborted) return;

  let timer = setTimeout(poll, REFRESH_DELAY);
  async function poll() {
    try {
      if (!document.hidden) await Promise.all([refresh(), chat.poll()]);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
    if (!signal.aborted) timer = setTimeout(poll, REFRESH_DELAY);
  }
  signal.addEventListener("abort", () => clearTimeout(timer));
  setTitle(first.name);
  framed(root, page);
  await chat.load();
}

/** @type {(campaign: Campaign, screen: CampaignScreen<any>, sheets: Sheet[]) => Child} */
function sheetCards(campaign, screen, sheets) {
  const pages = sheets.map(({ seat, sheet }) => ({
    name: screen.name(sheet) || seatName(seat),
    draw: () => screen.sheet(sheet, campaign),
  }));
  const cards = sheets.map(({ seat, sheet }, index) =>
    html(
      "button",
      {
        type: "button",
        class: "sheet-card",
        "data-sheet": seat,
        "data-focus": `sheet-${seat}`,
        "--seat": `var(--seat-${seat})`,
        onclick: () => openSheets(campaign.game, screen.sheetsTitle, pages, index),
      },
      html("bdi", {}, seatName(seat)),
      screen.card(sheet),
    ),
  );
  return [html("h2", {}, screen.sheetsTitle), html("div", { class: "sheet-cards" }, cards)];
}
