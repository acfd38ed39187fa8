/** Shows the page that the address's fragment names. */

import { fill, html } from "../board/dom.js";
import { closeMenu } from "../board/menu.js";
import { hideTip } from "../board/tooltip.js";
import { get, Problem } from "./api.js";
import { framed, setTitle } from "./frame.js";
import { reason } from "./notices.js";
import { loadSession } from "./session.js";
import { has, loadWords, say } from "./wording.js";

/** @import { Page } from "./types.js" */

const RETRY_DELAY = 2000;
/** The page that the browser opened on. If its own code is missing, reloading would go on for ever. */
const FIRST_PAGE = location.hash;

/** Each page's code is fetched when it is first shown. @type {Map<string, () => Promise<Page>>} */
const ROUTES = new Map([
  ["", async () => (await import("./home.js")).homePage],
  ["new", async () => (await import("./create.js")).createPage],
  ["join", async () => (await import("./join.js")).joinPage("room")],
  ["enlist", async () => (await import("./join.js")).joinPage("campaign")],
  ["campaign", async () => (await import("./campaign/page.js")).campaignPage],
  [
    "room",
    () =>
      import("./room.js").then(
        ({ roomPage }) =>
          (root, signal, id) =>
            roomPage(root, signal, id),
      ),
  ],
  ["watch", async () => (await import("./room.js")).roomPage],
  ["sign-in", async () => (await import("./sign-in.js")).signInPage],
  ["compendium", async () => (await import("./compendium/page.js")).compendiumPage],
  ["packs", async () => (await import("./packs/page.js")).packsPage],
]);

let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [name = "", ...path] = location.hash.split("?")[0].split("/").slice(1).map(encodeURIComponent);
  const root = html("div", { class: "page" });
  closeMenu();
  hideTip();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.getElementById("page")?.replaceChildren(root);
  scrollTo(0, 0);
  setTitle();
  try {
    const [page] = await Promise.all([ROUTES.get(name)?.().catch(unfetched), loadWords(), loadSession()]);
    if (!page) throw new Problem("not_found", location.hash);
    if (!signal.aborted) await page(root, signal, ...path);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (!signal.aborted) showProblem(root, signal, error);
  }
}

/**
 * A page's code did not come: the server is away, or has a newer build. A browser never asks twice for a module, so
 * the remedy for both is to reload, once the server answers.
 * @param {unknown} error
 * @returns {Promise<never>}
 */
async function unfetched(error) {
  await get("session");
  if (location.hash === FIRST_PAGE) throw new Problem("no_screen", String(error));
  location.reload();
  return new Promise(() => {});
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {Problem} problem
 */
function showProblem(root, signal, problem) {
  const passing = problem.code === "offline" || problem.code === "unavailable";
  if (passing) setTimeout(() => signal.aborted || route(), RETRY_DELAY);
  if (!has("lost.title")) {
    fill(root, html("p", { class: "sheet parchment" }, "The server is not answering. Le serveur ne répond pas."));
    return;
  }
  framed(
    root,
    html(
      "section",
      { class: "sheet parchment narrow" },
      html("h1", {}, say("lost.title")),
      html("p", {}, passing ? say("connection.lost") : reason(problem)),
      html("a", { class: "button primary", href: "#/" }, say("home.back")),
    ),
  );
}

window.addEventListener("hashchange", route);
window.addEventListener("tortuga:language", route);
route();
