/** The parchment that covers the stage before and after a scenario: one page for each phase. */

import { fill, html } from "../../../board/dom.js";
import { entry } from "../../../board/printed.js";
import { NARROW } from "../../../board/stage.js";
import { target } from "../../../board/target.js";
import { tip } from "../../../board/tooltip.js";
import { keepingFocus } from "../../../shell/focus.js";
import { briefing } from "../briefing.js";
import { cardChip } from "../cards.js";
import { heroName, shownSeat, tallied } from "../lookup.js";
import { spoils } from "../pages.js";
import { portrait, sign } from "../pictures.js";
import { characterSheet, powerRows } from "../sheet.js";
import { Muster } from "./muster.js";
import { fleet, latecomers, path } from "./path.js";
import { yard } from "./yard.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Scene, Table } from "../types.js" */

export class Ashore {
  element = html("div", { class: "ss-ashore parchment" });
  #drawn = "";
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.muster = new Muster(table);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const table = this.#table;
    const { view, seat, waiting, offers } = scene;
    /** @type {Record<string, (table: Table, scene: Scene) => Child>} */
    const pages = {
      chart: () => path(table, view.log, view.sheets),
      muster: () => this.muster.draw(scene),
      rewards,
      decks: yard,
      voyage,
      // Once a campaign's decks are rebuilt, the scenario's table has been cleared.
      ...(view.campaign && { over: () => [path(table, view.log, view.sheets), fleet(table, view.log)] }),
    };
    const page = pages[view.phase];
    this.element.hidden = !page;
    if (!page) return;
    this.muster.update(scene);
    const stamp = JSON.stringify([view, seat, waiting, offers.length, this.muster.shown, NARROW.matches]);
    if (stamp === this.#drawn) return;
    this.#drawn = stamp;
    if (this.element.dataset.phase !== view.phase) this.element.scrollTop = 0;
    this.element.dataset.phase = view.phase;
    keepingFocus(this.element, () =>
      fill(this.element, heading(table, scene), spoils(table, view), page(table, scene)),
    );
    const feat = offers.find(({ verb }) => verb === "feat")?.target?.feat;
    const owed = feat && this.element.querySelector(`section:has([data-row^="${feat}:"])`);
    if (owed && NARROW.matches) this.element.scrollTop = owed.offsetTop - 8;
    // The rows grow once they are lit, which is after this.
    else if (owed) requestAnimationFrame(() => owed.scrollIntoView({ block: "nearest" }));
  }
}

/** @type {(table: Table, scene: Scene) => HTMLElement} */
function heading(table, scene) {
  const { t } = table;
  const { view, waiting } = scene;
  const [owed] = view.phase === "rewards" ? (view.owed[shownSeat(scene)] ?? []) : [];
  const behind =
    view.phase === "chart" && view.log.scenarios.some((id) => latecomers(view.log, view.sheets, id).length);
  const help = owed ? `table.owed.${owed}.help` : behind ? "table.path.catch_up" : `table.phase.${view.phase}.help`;
  const whose = view.phase === "decks" && ` · ${heroName(table, view, shownSeat(scene))}`;
  const crew = view.order.map((seat, rank) => {
    const name = heroName(table, view, seat);
    // Bots pick their characters last, so they are not yet waited for.
    const busy = waiting.includes(seat) || (view.phase === "muster" && !view.sheets[seat].character);
    const node = html(
      "li",
      {},
      portrait(view.sheets[seat].character, seat),
      view.phase === "voyage" ? html("b", {}, rank + 1) : sign(busy ? "end" : "tick"),
    );
    const note =
      view.phase === "voyage"
        ? t("table.crew.rank", { name, rank: rank + 1 })
        : t(busy ? "table.crew.busy" : "table.crew.ready", { seat });
    return target(tip(node, note), { hero: seat }, { name, menu: true });
  });
  return html(
    "header",
    {},
    html(
      "div",
      {},
      view.result &&
        html("b", { class: `ss-result ${view.result}` }, t(`table.result.${view.result}`, { scenario: view.scenario })),
      html("h2", {}, t(`table.phase.${view.phase}`), whose),
      html("p", {}, t(help)),
    ),
    html("ol", { class: "ss-mates", role: "none" }, crew),
  );
}

/** @type {(table: Table, scene: Scene) => Child} */
function rewards(table, scene) {
  const { t } = table;
  const { view, prompts, offers } = scene;
  const sheet = view.sheets[shownSeat(scene)];
  if (prompts[0]?.kind === "fleet" || !sheet.character) return fleet(table, view.log);
  const owed = view.owed[sheet.seat] ?? [];
  const list = html(
    "ul",
    { class: "ss-owed" },
    tallied(owed).map(([kind, count]) =>
      html(
        "li",
        { "aria-current": kind === owed[0] ? "step" : null },
        sign("loot"),
        t(`table.owed.${kind}`),
        count > 1 && ` ×${count}`,
      ),
    ),
  );
  const ships = prompts.some(({ kind }) => kind === "fleet") && fleet(table, view.log);
  // The server lists its advice first.
  const advised = offers.find(({ verb }) => verb === "role" || verb === "feat")?.target ?? {};
  const badge = html("b", { class: "ss-badge advised" }, t("table.advised"));
  if (!advised.role) {
    const page = characterSheet(table, sheet);
    const row = [...page.querySelectorAll("li")].find(
      ({ dataset }) => dataset.row === `${advised.feat}:${advised.row}`,
    );
    row?.append(badge);
    return [list, page, ships];
  }
  const roles = entry(table, "characters", sheet.character).roles.map((/** @type {string} */ role) => {
    const { name, flavour } = entry(table, "roles", role);
    const node = html(
      "div",
      { class: "ss-role" },
      html("h3", {}, portrait(sheet.character, sheet.seat), name, role === advised.role && badge),
      flavour && html("p", {}, flavour),
      powerRows(table, { ...sheet, role }, true),
    );
    return target(node, { role }, { name, menu: true });
  });
  return [list, html("div", { class: "ss-roles", "data-scrolls": true }, roles), ships];
}

/** @type {(table: Table, scene: Scene) => Child} */
const voyage = (table, { view }) => [
  briefing(table, view),
  view.log.fleet.length > 1
    ? fleet(table, view.log, view.ship.id)
    : html("div", { class: "ss-chips" }, table.t("table.voyage.ship"), cardChip(table, view.ship.id)),
];
