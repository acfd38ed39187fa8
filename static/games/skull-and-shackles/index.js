/** The screen of Skull & Shackles. */

import { fill, html, set } from "../../board/dom.js";
import { aboutButton } from "../../board/menu.js";
import { entry } from "../../board/printed.js";
import { duringPlayback, NARROW } from "../../board/stage.js";
import { Arena } from "./arena.js";
import { Ashore } from "./ashore/ashore.js";
import { briefing } from "./briefing.js";
import { cardFace, locationFace } from "./cards.js";
import { unfold } from "./changes.js";
import { Chart } from "./chart.js";
import { Hand } from "./hand.js";
import { Herald } from "./herald.js";
import { logLook } from "./log.js";
import { offerLook, pointer } from "./looks.js";
import { characterOf } from "./lookup.js";
import { playerAid, summary } from "./pages.js";
import { Party } from "./party.js";
import { drawStatus } from "./status.js";

export { campaignScreen } from "./ashore/campaign.js";

/** @import { Screen } from "../../shell/contract.js" */
/** @import { Scene, Table, View } from "./types.js" */

const TUMBLE = 750;
const VERDICT = 950;

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Screen<View>}
 */
export function mount(root, table) {
  const status = html("div", { class: "ss-status" });
  const orders = html("div", { class: "ss-orders parchment", tabindex: 0 });
  const chart = new Chart(table);
  const arena = new Arena(table);
  const hand = new Hand(table);
  const party = new Party(table);
  const herald = new Herald(table, chart);
  const ashore = new Ashore(table);
  const middle = html("div", { class: "ss-middle" }, chart.element, arena.element, herald.lastRoll, herald.element);
  const afloat = html("div", { class: "ss-afloat" }, status, party.row, middle, hand.element, orders);
  root.append(afloat, ashore.element);

  const mounted = new AbortController();
  NARROW.addEventListener("change", () => table.redraw(), { signal: mounted.signal });

  /** @type {Scene | undefined} */
  let scene;
  /** @type {Scene | null} A copy of the scene, which playback changes event by event. */
  let unfolding = null;

  /** @param {Scene} shown */
  function paint(shown, rolling = false) {
    const { view, offers } = shown;
    ashore.draw(shown);
    afloat.hidden = !ashore.element.hidden;
    party.draw(shown);
    if (afloat.hidden) return;
    drawStatus(status, table, view);
    arena.draw(shown, rolling);
    const choosesPlace = offers.some(({ verb, barred }) => verb === "location" && !barred);
    set(middle, { "data-arena": !arena.element.hidden, "data-chooses-place": choosesPlace });
    chart.draw(shown);
    hand.draw(shown);
    if (view.phase !== "placing") fill(orders);
    else if (!orders.hasChildNodes()) fill(orders, briefing(table, view, true));
  }

  return {
    draw(next) {
      scene = next;
      unfolding = null;
      paint(scene);
      herald.rest(scene.view);
    },
    async play({ key, params }, next) {
      if (scene?.view.phase !== "playing" || unfolding?.view.result) return;
      unfolding ??= duringPlayback(scene, structuredClone(scene.view));
      const { view } = unfolding;
      unfold(view, key, params, next);
      if (key === "check" || key === "rerolled") {
        paint(unfolding, true);
        await table.wait(TUMBLE);
        paint(unfolding);
        await table.wait(VERDICT);
      } else paint(unfolding);
      await herald.announce(key, params, view);
      if (key === "won" || key === "lost") view.result = key;
    },
    look: (offer) => scene && offerLook(table, scene.view, offer, ashore.muster.shown),
    controls: (prompt) => pointer(table, prompt, scene?.offers ?? []),

    closer(prompt, picks) {
      const count = picks.length;
      if (prompt.kind === "damage") return table.t("table.close.damage", { count, all: prompt.min });
      if (prompt.kind === "reroll") return table.t("table.close.reroll", { count });
      if (prompt.kind !== "reset" || !scene) return undefined;
      const { hand_size: size, deck, bonus = 0 } = prompt.text.params;
      const drawn = Math.max(0, size + bonus * count - (scene.view.heroes[prompt.seat].hand.length - count));
      return table.t(drawn > deck ? "table.close.fatal" : count ? "table.close.reset" : "table.close.keep", {
        count,
        drawn,
      });
    },
    about(fields) {
      const offered = scene?.offers.find(({ id }) => id === fields.option)?.target?.card;
      const card =
        fields.hand ??
        fields.displayed ??
        fields.card ??
        fields.pool ??
        fields.box ??
        offered ??
        (fields.ship && scene?.view.ship.id);
      if (!card && !fields.location) return undefined;
      const read = () => {
        const face = card ? cardFace(table, card) : locationFace(table, fields.location);
        table.dialog(table.t("table.read"), face).classList.add("ss-reading");
      };
      return aboutButton(table.t("table.read"), read);
    },
    logLook: (event) => logLook(table, event),
    role: (seat) => scene && entry(table, "characters", characterOf(scene.view, seat))?.name,
    summary: (view) => summary(table, view),
    help: () => playerAid(table),
    destroy: () => mounted.abort(),
  };
}
