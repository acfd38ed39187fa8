/** The screen of the Port: Tortuga above, and below it a desk with whatever is being decided. */

import { fill, html } from "../../../board/dom.js";
import { keyed } from "../../../board/keyed.js";
import { howToPlay } from "../help.js";
import { pursuits } from "../pursuits.js";
import { PLACES } from "./art/town.js";
import { ware } from "./art/wares.js";
import { basketPage } from "./basket.js";
import { portLook } from "./looks.js";
import { crewMate, ownSheet, statusBar } from "./panels.js";
import { overview, placePage } from "./places.js";
import { arrivalPage, missionsPage, shipPage } from "./quay.js";
import { skillTree } from "./skills.js";
import { Town } from "./town.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Screen } from "../../../shell/contract.js" */
/** @import { Scene, Table, View } from "../types.js" */
/** @import { Visit } from "./types.js" */

/** Milliseconds of playback. Others' doings go by quickly, since the reader may be waiting to act. */
const PAUSES = { glance: 90, walk: 350, ownRoll: 1100, roll: 450, ownCard: 2200 };

/** @type {(visit: Visit) => string} */
function usualPage({ port, stay }) {
  if (port.stage === "acting") return stay?.place ?? "overview";
  const pages = { picking: "overview", mission: "missions", fitting: "basket", sailed: "ship" };
  return pages[/** @type {keyof typeof pages} */ (port.stage)] ?? "arrival";
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {(seat: number) => void} openRegistre
 * @returns {Screen<View>}
 */
export function mountPort(root, table, openRegistre) {
  const status = html("div", { class: "st-port-status status-bar" });
  const crew = html("div", { class: "st-shore-crew" });
  const goals = html("ul", { class: "st-tags st-pursuits" });
  const desk = html("div", { class: "st-desk parchment" });
  const town = new Town(table, browse);
  const margin = html("div", { class: "st-shore-margin stage-margin" }, crew, goals);
  const screen = html("div", { class: "st-port" }, status, margin, town.element, desk);
  fill(root, screen);

  /** @type {Scene} */
  let scene;
  /** @type {View | null} A copy of the view, which playback changes event by event. */
  let unfolding = null;
  /** @type {string | null} A page that the reader has turned to, until it is next asked something. */
  let browsed = null;

  /** @param {string | null} page */
  function browse(page) {
    browsed = page;
    table.redraw();
  }

  /** @type {(visit: Visit, page: string) => Child} */
  function pageOf(visit, page) {
    const { port, sheet, own } = visit;
    if (page === "tree" && sheet && own) return skillTree(visit, sheet, own.lessons);
    if (page === "basket" && port.basket) return basketPage(visit, port.basket);
    if (page in PLACES) return placePage(visit, page, () => browse("tree"));
    if (page === "overview") return overview(visit, browse);
    if (page === "missions") return missionsPage(visit);
    return page === "arrival" ? arrivalPage(visit) : shipPage(visit);
  }

  /** @param {Scene} shown */
  function paint({ view, seat, offers, hinted }) {
    const { port } = view;
    const { ship } = view.log;
    if (!port || !ship) return;
    const stay = port.stays.find((one) => one.seat === seat);
    const sheet = stay && view.registres[stay.seat];
    /** @type {Visit} */
    const visit = { table, view, port, ship, offers, stay, sheet, own: view.private?.[seat ?? -1]?.port ?? undefined };
    const page = browsed ?? usualPage(visit);
    const open = { tree: () => browse(page === "tree" ? null : "tree"), registre: () => openRegistre(seat ?? 0) };

    // Whatever interrupts a visit is at the top of its page.
    const interrupted = offers.length > 0 && page in PLACES && offers[0].prompt.kind !== "port.act";
    if (screen.dataset.page !== page || interrupted) desk.scrollTop = screen.scrollTop = 0;
    screen.dataset.page = page;
    keyed(status, [0], {
      key: String,
      stamp: () => [port.stage, port.round, view.log, page === "tree", seat],
      draw: () => statusBar(visit, open, page === "tree"),
    });
    keyed(crew, port.stays, {
      key: (one) => one.seat,
      stamp: (one) => [one, view.registres[one.seat], view.earned[one.seat], port.active, port.waiting],
      draw: (one) => crewMate(visit, one, openRegistre),
    });
    fill(goals, pursuits(table, view, seat));
    keyed(table.side, sheet ? [sheet] : [], { key: () => "port", draw: (one) => ownSheet(visit, one) });
    town.draw(visit, page);
    // What happens at the other places must not rebuild the page under the reader's finger.
    const asked = offers.map(({ prompt, id, barred }) => [prompt.id, id, barred]);
    const shared = [port.stage, port.stall, port.for_hire, port.basket, port.missions, page in PLACES || view.log];
    const back = { type: "button", class: "button small st-back", "data-action": "back", onclick: () => browse(null) };
    keyed(desk, [page], {
      key: String,
      stamp: () => [asked, hinted, stay, sheet, visit.own, shared, browsed],
      draw: () => [page !== usualPage(visit) && html("button", back, table.t("table.port.back")), pageOf(visit, page)],
    });
  }

  return {
    draw(next) {
      const [asked, before] = [next, scene].map((one) => one?.prompts[0]?.id);
      if (asked && asked !== before) browsed = null;
      scene = next;
      unfolding = null;
      town.clearRoll();
      paint(scene);
    },
    async play({ key, params }) {
      if (!key.startsWith("port.")) return;
      unfolding ??= structuredClone(scene.view);
      const { port, registres } = unfolding;
      const stay = port?.stays.find(({ seat }) => seat === params.seat);
      if (!port || !stay) return;
      const own = stay.seat === scene.seat;
      let pause = PAUSES.glance;
      if (key === "port.went" || key === "port.stayed" || key === "port.aboard") {
        Object.assign(stay, { place: params.place ?? null, aboard: !params.place, card: null, throw: null });
        stay.time = params.time ?? 0;
        if (params.place) port.stage = "acting";
        pause = PAUSES.walk;
      } else if (key === "port.event" || key === "port.permanent") {
        Object.assign(stay, { card: params.card, way: null });
        const choice = table.content.port_events.find(({ id }) => id === params.card)?.ways.length > 1;
        if (own && !choice) pause = PAUSES.ownCard;
      } else if (key.startsWith("port.roll")) {
        town.showRoll(registres[stay.seat].type ?? "", stay.seat, /** @type {any} */ (params));
        pause = own ? PAUSES.ownRoll : PAUSES.roll;
      } else if (key === "port.gained" || key === "port.lost") {
        const more = key === "port.gained";
        const text = table.t(`table.port.float.${params.what}`, { signed: `${more ? "+" : "−"}${params.amount}` });
        town.float(port, stay.seat, text, more !== (params.what === "damage"));
        pause = own ? PAUSES.walk : pause;
      }
      // While it is another's move, the reader's own buttons stay where they are.
      paint({ ...scene, view: unfolding, offers: own ? [] : scene.offers });
      await table.wait(pause);
    },
    look: (offer) => portLook(table, offer),
    controls({ kind }) {
      const onclick = () => desk.querySelector(".st-business")?.scrollIntoView({ block: "start" });
      const attributes = { type: "button", class: "offer st-to-errands", "data-action": "errands", onclick };
      return kind === "port.act" && html("button", attributes, ware("time"), table.t("table.port.errands"));
    },
    closer({ kind }, picks) {
      if (kind !== "port.sale") return undefined;
      const coins = scene.offers.reduce((sum, { id, params }) => sum + (picks.includes(id) ? params.coins : 0), 0);
      return table.t(picks.length ? "table.port.sell_cargo" : "table.port.keep_cargo", { coins });
    },
    help: () => howToPlay(table, "port"),
  };
}
