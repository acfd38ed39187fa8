/** The screen of the Voyage: the chart beside the cut-away ship, or two decks in a boarding. */

import { fill, html, set } from "../../../board/dom.js";
import { keyed } from "../../../board/keyed.js";
import { NARROW } from "../../../board/stage.js";
import { howToPlay } from "../help.js";
import { Decks } from "./boarding.js";
import { Chart } from "./chart.js";
import { Crew } from "./crew.js";
import { drawGauges } from "./gauges.js";
import { offerLook } from "./looks.js";
import { landfallPanel, mutinyPanel } from "./panels.js";
import { clickable, diceRow, eventCard, seaSign } from "./pictures.js";
import { playEvent } from "./playback.js";
import { Ship } from "./ship.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Scene, Screen } from "../../../shell/contract.js" */
/** @import { Prompt } from "../../../shell/types.js" */
/** @import { Offer, Sight, Table, Voyage } from "./types.js" */

/** Where a phone, which has room for one of the two, looks at each stage. */
const SHIP_STAGES = ["orders", "stations"];

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {(seat: number) => void} [openRegistre]
 * @returns {Screen<any>}
 */
export function mountVoyage(root, table, openRegistre) {
  const { t } = table;
  const chart = new Chart(table, NARROW.matches);
  const ship = new Ship(table);
  const decks = new Decks(table);
  const crew = new Crew(table);
  const gauges = html("div", { class: "sea-gauges" });
  const lastNight = html("div", { class: "sea-last-night" });
  const chartPane = html("div", { class: "sea-chart" }, chart.viewport.element, lastNight);
  const overlay = html("div", { class: "sea-overlay", tabindex: 0 });
  const tray = html("div", { class: "sea-tray", "aria-hidden": true });
  const flip = html("button", {
    type: "button",
    class: "button small sea-flip",
    "data-action": "flip",
    onclick: () => turnTo(pane === "ship" ? "chart" : "ship"),
  });
  const book =
    openRegistre &&
    html(
      "button",
      {
        type: "button",
        class: "tool st-book",
        "aria-label": t("table.registre"),
        onclick: () => openRegistre(scene?.seat ?? 0),
      },
      seaSign("registre"),
      html("span", {}, t("table.registre")),
    );
  const page = html(
    "div",
    { class: "sea-voyage" },
    html("div", { class: "sea-status status-bar" }, gauges, book),
    crew.element,
    html("div", { class: "sea-main" }, chartPane, ship.element, decks.element, flip, overlay, tray),
  );

  /** @type {Scene<any> | undefined} */
  let scene;
  /** @type {Voyage | null} A copy of the voyage, which playback changes event by event. */
  let unfolding = null;
  /** @type {"chart" | "ship"} */
  let pane = "chart";
  /** What the pane last followed, so that it only turns by itself when there is something new to do. */
  let moment = "";
  /** Whether the station being picked comes with a call for a mutiny. */
  let calling = false;

  /** @param {Offer} offer */
  const lit = ({ params }) => params.mutiny === undefined || params.mutiny === calling;

  /** @param {"chart" | "ship"} to */
  function turnTo(to) {
    pane = to;
    set(page, { "data-pane": pane });
    fill(
      flip,
      seaSign(pane === "ship" ? "charts" : "hull"),
      t(pane === "ship" ? "table.sea.see_chart" : "table.sea.see_ship"),
    );
  }

  /** @param {Voyage} voyage @param {Offer[]} offers */
  function paint(voyage, offers) {
    if (!scene) return;
    const { view, seat, waiting } = scene;
    /** @type {Sight} */
    const sight = {
      view,
      voyage,
      offers,
      seat,
      waiting: unfolding ? [] : waiting,
      registres: view.registres,
      secrets: view.private?.[seat ?? ""]?.voyage,
    };
    if (page.parentNode !== root) fill(root, page);
    if (crew.side.parentNode !== table.side) fill(table.side, crew.side);
    set(page, { "data-boarding": Boolean(voyage.boarding), "data-stage": voyage.stage });
    drawGauges(gauges, table, voyage);
    chart.draw(sight);
    ship.draw(sight);
    crew.draw(sight);
    keyed(lastNight, voyage.card ? [voyage.card] : [], { key: String, draw: recall });
    if (voyage.boarding) decks.draw(sight, voyage.boarding);
    const over = parchments(sight);
    keyed(overlay, over, { key: () => "top", stamp: ({ stamp }) => stamp, draw: ({ draw }) => draw() });
    // The keyboard must not wander under a parchment.
    chartPane.inert = flip.inert = over.length > 0;
  }

  /** @param {Sight} sight @returns {{stamp: unknown, draw: () => Child}[]} What lies over the chart, if anything. */
  function parchments(sight) {
    const { voyage, offers } = sight;
    const { ending, mutiny, stage, card } = voyage;
    const omens = offers.filter(({ verb }) => verb === "sea_omen").map(({ params }) => params);
    if (ending) return [{ stamp: voyage, draw: () => landfallPanel(table, sight, ending) }];
    if (omens.length)
      return [
        {
          stamp: omens,
          draw: () => omens.map(({ card, index }) => clickable(eventCard(table, card), { omen: index })),
        },
      ];
    if (stage === "dusk" && card) return [{ stamp: card, draw: () => eventCard(table, card) }];
    const read = `${voyage.tiles}/${mutiny?.day}`;
    const lingers =
      mutiny && voyage.day === mutiny.day + 1 && SHIP_STAGES.includes(stage) && table.recall("mutiny") !== read;
    if (!mutiny || !(stage === "mutiny" || lingers)) return [];
    const close = () => {
      table.remember("mutiny", read);
      table.redraw();
    };
    return [{ stamp: [mutiny, voyage.morale], draw: () => mutinyPanel(table, sight, mutiny, close) }];
  }

  /** The last event, for whoever missed it. @param {string} card */
  function recall(card) {
    const open = () =>
      table.dialog(t("table.sea.last_night"), html("div", { class: "sea-recalled" }, eventCard(table, card)));
    return html(
      "button",
      { type: "button", class: "sea-chip", onclick: open },
      seaSign("dusk"),
      t(`voyage_event.${card}`),
    );
  }

  /** @param {any} roll */
  function showRoll(roll, tumble = true) {
    const { who, purpose, successes } = roll;
    const words = html(
      "span",
      {},
      html("b", {}, table.say(who)),
      html("small", {}, table.say(purpose), " · ", t("table.sea.successes", { successes })),
    );
    fill(tray, html("div", { class: tumble ? "fades" : "" }, words, diceRow(roll, tumble)));
  }

  /** @type {(sign: string, text: string) => void} */
  const proclaim = (sign, text) => void fill(tray, html("div", { class: "fades" }, seaSign(sign), html("b", {}, text)));

  function mutinySwitch() {
    const toggle = () => {
      calling = !calling;
      table.redraw();
    };
    const attributes = {
      type: "button",
      class: "offer sea-call",
      "aria-pressed": calling,
      "data-action": "mutiny",
      "data-focus": "mutiny",
    };
    return html(
      "button",
      { ...attributes, onclick: toggle },
      seaSign("mutiny"),
      t(calling ? "table.sea.do.mutiny.on" : "table.sea.do.mutiny"),
    );
  }

  /** @param {Offer[]} amounts By the number of coins, from 0. */
  function spade(amounts) {
    const slider = html("input", {
      type: "range",
      min: 0,
      max: amounts.length - 1,
      value: 0,
      "aria-label": t("table.sea.coins"),
    });
    const slot = html("span");
    const show = () => fill(slot, table.button(amounts[slider.valueAsNumber]));
    slider.addEventListener("input", show);
    return html("span", { class: "sea-spade" }, amounts.length > 1 && slider, show());
  }

  return {
    draw(next) {
      const [prompt] = next.prompts;
      const { voyage } = next.view;
      calling &&= prompt?.id === scene?.prompts[0]?.id;
      [scene, unfolding] = [next, null];
      const aboard =
        prompt?.text.params.purpose?.key.includes(".station.") || ["sea.deck", "sea.drop"].includes(prompt?.kind);
      const now = `${voyage.day}/${voyage.stage}/${prompt?.kind}`;
      if (now !== moment) turnTo(SHIP_STAGES.includes(voyage.stage) || aboard ? "ship" : "chart");
      moment = now;
      paint(voyage, next.offers.filter(lit));
      if (prompt?.kind === "sea.destiny" && !voyage.boarding) showRoll(prompt.text.params, false);
      else if (!tray.querySelector(".fades")) fill(tray);
    },
    async play({ key, params }) {
      if (!scene || !key.startsWith("sea.")) return;
      unfolding ??= structuredClone(scene.view.voyage);
      const voyage = /** @type {Voyage} */ (unfolding);
      /** @param {"chart" | "ship"} [to] */
      const repaint = (to) => {
        moment = "";
        if (to) turnTo(to);
        paint(voyage, []);
      };
      await playEvent(
        { table, page, chart, ship, decks, voyage, paint: repaint, showRoll, proclaim },
        key.slice(4),
        params,
      );
    },
    look: (offer) => offerLook(table, offer),
    lit,
    /** @param {Prompt} prompt */
    controls({ kind, options }) {
      if (kind === "sea.ashore") return spade(scene?.offers.filter(({ verb }) => verb === "sea_bury") ?? []);
      if (kind === "sea.orders") return html("span", { class: "aside-text sea-advice" }, t("table.sea.click_group"));
      return options.some(({ label }) => label.params.mutiny) && mutinySwitch();
    },
    help: () => howToPlay(table, "voyage"),
    destroy() {
      chart.viewport.destroy();
      crew.side.remove();
    },
  };
}
