/** Opening a table: its seats, its pack and its options. */

import { fill, html } from "../board/dom.js";
import { address, asked } from "./address.js";
import { call, put } from "./api.js";
import { campaignNameField, modeField } from "./campaign/founding.js";
import { choiceField, optionFields, range, readOptions } from "./fields.js";
import { framed, setTitle } from "./frame.js";
import { gameSheet } from "./game-sheet.js";
import { guarded } from "./notices.js";
import { loadListing } from "./packs/edition.js";
import { packField } from "./packs/field.js";
import { gameOf, nameField, passwordField, passwordHeader, signIn } from "./session.js";
import { loadWords, say } from "./wording.js";

/** @import { Game, Page } from "./types.js" */

/** @type {(game: Game, campaign: boolean) => Game["options"]} */
const schemaOf = (game, campaign) => (campaign && game.campaign_options) || game.options;

/** @type {Page} */
export async function createPage(root, signal, id, mode) {
  let game = gameOf(id);
  const campaign = game.campaign && mode === "campaign";
  const { min, max } = game.seats;
  const given = asked();
  const seats = range(min, max).find((count) => String(count) === given.get("seats")) ?? game.usual_seats;
  const [modes, choices, variants] = [0, 1, 2].map(() => html("div", { class: "fields" }));
  /** The options follow the pack, which may bring chapters of its own. @param {string | null} pack */
  const follow = async (pack) => {
    const [listing] = await Promise.all([loadListing({ game: id, pack }), loadWords(id, pack)]);
    if (signal.aborted) return;
    game = listing;
    const drawn = choices.closest("form");
    const entered = drawn ? new FormData(drawn) : given;
    const options = optionFields(id, schemaOf(game, campaign), entered);
    const isVariant = (/** @type {HTMLElement} */ field) => field.classList.contains("inline");
    fill(modes, game.campaign && modeField(game, campaign, pack));
    fill(
      choices,
      options.filter((field) => !isVariant(field)),
    );
    fill(variants, options.filter(isVariant));
    history.replaceState(null, "", address(location.hash.split("?")[0], { pack }));
  };
  const wanted = given.get("pack");
  const [packs] = await Promise.all([packField(id, wanted, follow), follow(wanted)]);
  /** @type {HTMLFormElement} */
  const form = html(
    "form",
    { onsubmit: guarded(() => openTable(game, form, campaign)) },
    html("h2", {}, say(campaign ? "campaign.create" : "create.title")),
    modes,
    nameField(),
    campaign && campaignNameField(),
    choiceField(
      "seats",
      say("create.seats"),
      range(min, max).map((count) => [count, String(count)]),
      seats,
      say("create.seats.help"),
    ),
    packs,
    choices,
    html(
      "details",
      {},
      html("summary", {}, say("create.more")),
      variants,
      html(
        "label",
        { class: "field inline" },
        html("span", {}, say("create.instant")),
        html("input", { type: "checkbox", name: "instant" }),
        html("small", {}, say("create.instant.help")),
      ),
      textField("seed", { maxlength: 100, autocomplete: "off" }),
    ),
    passwordField(say("create.password.help")),
    html(
      "button",
      { class: "button primary large", type: "submit" },
      say(campaign ? "campaign.create.submit" : "create.submit"),
    ),
  );
  setTitle(game.title);
  framed(root, gameSheet(game, form));
}

/** @type {(name: string, attributes: import("../board/dom.js").Attributes) => HTMLElement} */
const textField = (name, attributes) =>
  html(
    "label",
    { class: "field" },
    html("span", {}, say(`create.${name}`)),
    html("input", { name, ...attributes }),
    html("small", {}, say(`create.${name}.help`)),
  );

/**
 * @param {Game} game
 * @param {HTMLFormElement} form
 * @param {boolean} campaign
 */
async function openTable(game, form, campaign) {
  const kind = campaign ? "campaign" : "room";
  const entered = new FormData(form);
  await signIn(form);
  const body = {
    game: game.id,
    seats: Number(entered.get("seats")),
    options: readOptions(entered, schemaOf(game, campaign)),
    name: campaign ? String(entered.get("campaign")).trim() : undefined,
    pack: entered.get("pack") || undefined,
    seed: entered.get("seed") || undefined,
    pace: entered.has("instant") ? "instant" : undefined,
  };
  const { id } = await call("POST", `${kind}s`, { body, headers: passwordHeader(entered) });
  try {
    await put(`${kind}s/${id}/seats/0`, { holder: "me" });
  } finally {
    location.hash = `#/${kind}/${id}`;
  }
}
