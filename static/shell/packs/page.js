/** Content packs: uploading one, those uploaded so far, and the built-in content to start from. */

import { fill, html, set } from "../../board/dom.js";
import { address } from "../address.js";
import { call, download, get } from "../api.js";
import { cover, framed, setTitle } from "../frame.js";
import { button, confirm } from "../notices.js";
import { gameOf, games, session } from "../session.js";
import { loadStyles } from "../styles.js";
import { language, loadLibraryWords, say } from "../wording.js";
import { packActions } from "./actions.js";
import { uploadForm } from "./upload.js";

/** @import { Game, Pack, Page } from "../types.js" */

/** @param {Pack} pack */
const previewOf = ({ id, game }) => address(`#/compendium/${game}`, { pack: id, only: "pack" });

/** @type {Page} */
export async function packsPage(root, signal) {
  const mine = html("section", { class: "my-packs", tabindex: -1 });
  const list = async () => {
    /** @type {Pack[]} */
    const packs = session.player ? await get("packs") : [];
    const rows = packs.map((pack) => packRow(pack, () => list().then(() => mine.focus())));
    fill(mine, rows.length > 0 && [html("h2", {}, say("packs.mine")), html("ul", {}, rows)]);
  };
  await Promise.all([loadLibraryWords(), loadStyles(signal, "shell/packs/packs.css")]);
  await list();
  if (signal.aborted) return;

  const steps = ["copy", "edit", "bring"].map((step) =>
    html("li", {}, html("b", {}, say(`packs.step.${step}`)), " ", say(`packs.step.${step}.text`)),
  );
  const preview = (/** @type {Pack} */ pack) => location.assign(previewOf(pack));
  setTitle(say("home.packs"));
  framed(
    root,
    html(
      "section",
      { class: "sheet parchment game-sheet workshop" },
      html(
        "div",
        { class: "about" },
        html("h1", {}, say("home.packs")),
        html("p", {}, say("packs.pitch")),
        html("ol", {}, steps),
      ),
      uploadForm(signal, preview),
    ),
    mine,
    html("section", {}, html("h2", {}, say("packs.built_in")), html("ul", { class: "starters" }, games.map(starter))),
  );
}

/** @type {(pack: Pack, removed: () => unknown) => HTMLElement} */
function packRow(pack, removed) {
  const remove = async () => {
    if (!(await confirm(say("packs.remove"), say("packs.remove.question", pack), say("packs.remove")))) return;
    await call("DELETE", `packs/${pack.id}`);
    await removed();
  };
  const date = new Date(pack.created_at).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  return html(
    "li",
    { class: "pack-row parchment", "data-pack": pack.id },
    cover(pack.game),
    html(
      "div",
      {},
      html("h3", {}, pack.name),
      html("small", {}, `${gameOf(pack.game).title} · ${date}`),
      pack.description && html("p", {}, pack.description),
    ),
    html(
      "div",
      { class: "actions" },
      packActions(pack),
      html("a", { class: "button", href: previewOf(pack), "data-action": "preview" }, say("packs.preview")),
      set(button(say("packs.remove"), remove), { "data-action": "remove" }),
    ),
  );
}

/** @param {Game} game */
function starter({ id, title }) {
  const save = button(say("packs.download"), () => download(`games/${id}/pack`), "small");
  set(save, { "data-starter": id, "aria-label": say("packs.download.game", { title }) });
  return html("li", { class: "parchment" }, cover(id), html("h3", {}, title), save);
}
