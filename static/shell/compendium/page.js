/** A game's compendium: every card, tile and sheet as it is drawn in play. */

import { fill, html } from "../../board/dom.js";
import { address, asked } from "../address.js";
import { get, Problem } from "../api.js";
import { asset, cover, framed, setTitle } from "../frame.js";
import { button } from "../notices.js";
import { loadContent } from "../packs/edition.js";
import { gameOf, games } from "../session.js";
import { loadStyles } from "../styles.js";
import { loadLibraryWords, loadWords, say, wordsOf } from "../wording.js";
import { drawWhenNear, ORIGINS, originTag, Section } from "./book.js";
import { bookplate, changesFrom } from "./changes.js";
import { Controls } from "./controls.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Shelf } from "../../board/plate.js" */
/** @import { Words } from "../contract.js" */
/** @import { Game, Pack, Page } from "../types.js" */
/** @typedef {{shelves: (words: Words) => Shelf[], definitions?: () => Child}} Drawings A game's `compendium.js`. */

/** @type {Page} */
export async function compendiumPage(root, signal, id) {
  const game = gameOf(id || games[0].id);
  const wanted = asked();
  const edition = { game: game.id, pack: wanted.get("pack") };
  /** @type {[Drawings, Words["content"], Words["content"] | null, Pack | null, ...unknown[]]} */
  const [drawings, content, builtIn, pack] = await Promise.all([
    import(asset(`games/${game.id}/compendium.js`)).catch(() => Promise.reject(new Problem("no_screen", game.id))),
    loadContent(edition),
    edition.pack ? loadContent({ game: game.id }) : null,
    edition.pack ? get(`packs/${encodeURIComponent(edition.pack)}`) : null,
    loadWords(game.id, edition.pack),
    loadLibraryWords(),
    loadStyles(signal, `games/${game.id}/compendium.css`, "shell/compendium/compendium.css"),
  ]);
  if (signal.aborted) return;

  const words = wordsOf(game.id, content);
  const changeOf = builtIn && pack ? changesFrom(builtIn, pack) : () => undefined;
  const sections = drawings
    .shelves(words)
    .map((shelf) => new Section(shelf, words, changeOf, () => sift()))
    .filter(({ entries }) => entries.length);
  /** @type {(name: string, known: string[]) => string} */
  const among = (name, known) => known.find((value) => value === wanted.get(name)) ?? "";
  const changed = sections.some(({ entries }) => entries.some(({ change }) => change));
  const filter = {
    q: wanted.get("q") ?? "",
    kind: among(
      "kind",
      sections.map((section) => section.id),
    ),
    origin: among("origin", ORIGINS),
    only: changed ? among("only", ["pack"]) : "",
  };
  const controls = new Controls(sections, filter, changed, narrow);
  const status = html("p", { class: "unseen", role: "status" });
  const notes = html("div", { class: "notes" });
  const shelves = sections.map(({ element }) => element);
  const leaves = html("div", { class: `leaves ${game.id}` }, drawings.definitions?.(), shelves, notes, colophon());
  const book = html("div", { class: "book" }, controls.element, status, leaves);

  function sift() {
    const { filter } = controls;
    const counts = new Map(sections.map((section) => [section.id, section.sift(filter)]));
    counts.set(
      "",
      [...counts.values()].reduce((sum, count) => sum + count, 0),
    );
    controls.show(counts);
    const count = counts.get(filter.kind);
    const unread = filter.q.trim() && !filter.kind ? sections.filter(({ sealed }) => sealed) : [];
    const everything = () => {
      controls.clear();
      narrow();
      controls.element.querySelector("input")?.focus();
    };
    fill(status, say("compendium.count", { count }));
    fill(
      notes,
      !count && [html("h2", {}, say("compendium.nothing")), button(say("compendium.clear"), everything)],
      unread.length > 0 && html("p", {}, say("compendium.unsearched", { names: unread.map(({ title }) => title) })),
    );
  }

  function narrow() {
    sift();
    history.replaceState(null, "", address(`#/compendium/${game.id}`, { pack: edition.pack, ...controls.filter }));
    if (book.getBoundingClientRect().top < 0) book.scrollIntoView();
  }

  sift();
  setTitle(say("compendium.title"), game.title);
  root.classList.add("compendium");
  const total = sections.reduce((sum, { entries }) => sum + entries.length, 0);
  framed(root, frontispiece(game, total), pack && builtIn && bookplate(pack, sections, builtIn, content), book);
  drawWhenNear(sections, signal);
}

/** @type {(game: Game, count: number) => HTMLElement} */
const frontispiece = (game, count) =>
  html(
    "header",
    { class: "frontispiece" },
    cover(game.id),
    html(
      "div",
      {},
      html("small", {}, say("compendium.title")),
      html("h1", {}, game.title),
      html("p", {}, say("compendium.pitch", { count })),
    ),
    html(
      "nav",
      { "aria-label": say("home.games"), "data-scrolls": true },
      games.map(({ id, title }) =>
        html("a", { href: `#/compendium/${id}`, "aria-current": id === game.id && "page" }, title),
      ),
      html("a", { href: "#/packs" }, say("home.packs")),
    ),
  );

const colophon = () =>
  html(
    "dl",
    { class: "colophon" },
    ORIGINS.map((origin) =>
      html("div", {}, html("dt", {}, originTag(origin)), html("dd", {}, say(`compendium.origin.${origin}.help`))),
    ),
  );
