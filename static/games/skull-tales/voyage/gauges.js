/** The bar of gauges: the day, the weather, and how the ship fares. */

import { classes, html } from "../../../board/dom.js";
import { keyed } from "../../../board/keyed.js";
import { signed } from "../../../board/marks.js";
import { entry } from "../../../board/printed.js";
import { explain, tip } from "../../../board/tooltip.js";
import { seaSign } from "./pictures.js";

/** @import { Table, Voyage } from "./types.js" */

/**
 * @typedef {object} Gauge
 * @property {string} id
 * @property {string} sign
 * @property {string | number} value
 * @property {string} help
 * @property {[number, number]} [track] How many notches are lit, of how many.
 * @property {boolean} [low]
 */

const LAST_DAY = 10;

/** @type {(table: Table, voyage: Voyage) => Gauge[]} */
function gaugesOf(table, voyage) {
  const { t } = table;
  const { day, morale, dirt, ship, crew_loot } = voyage;
  const { hull } = entry(table, "ships", ship.type);
  const sound = hull - ship.impacts;
  const provisions = ship.hold.provision ?? 0;
  const terms = Object.entries(voyage.speed_terms).map(([term, by]) => `${t(`table.sea.speed.${term}`)} ${signed(by)}`);
  /** @type {(id: string, weather: string) => Gauge} */
  const sky = (id, weather) => {
    const { name, text } = entry(table, "weathers", weather);
    return { id, sign: weather, value: name, help: `${name}. ${text}` };
  };
  /** @type {(id: string, sign: string, value: string | number, more?: Partial<Gauge>, params?: object) => Gauge} */
  const gauge = (id, sign, value, more, params) => ({
    id,
    sign,
    value,
    help: t(`table.sea.${id}.help`, params),
    ...more,
  });
  return [
    gauge("day", "end_turn", day, { track: [day, LAST_DAY], low: voyage.flag < 0 }, { flag: signed(voyage.flag) }),
    sky("today", voyage.weather),
    sky("tomorrow", voyage.tomorrow),
    gauge("speed", "speed", voyage.speed, {}, { terms }),
    gauge("morale", morale <= 3 ? "low_morale" : "morale", morale, { track: [morale, 10], low: morale <= 3 }),
    gauge("hull", "hull", `${sound}/${hull}`, { track: [sound, hull], low: sound <= 2 }, { impacts: ship.impacts }),
    gauge("dirt", "dirt", dirt, { track: [dirt, 6], low: dirt >= 4 }),
    gauge("provisions", "provision", provisions, { low: provisions <= 1 }),
    gauge("loot", "crew_loot", crew_loot),
  ];
}

/** @type {(parent: HTMLElement, table: Table, voyage: Voyage) => void} */
export function drawGauges(parent, table, voyage) {
  keyed(parent, gaugesOf(table, voyage), {
    key: ({ id }) => id,
    draw({ id, sign, value, help, track, low }) {
      const name = table.t(`table.sea.${id}`);
      const notches =
        track && Array.from({ length: track[1] }, (_, at) => html("i", { class: at < track[0] && "lit" }));
      return tip(
        html(
          "div",
          { class: classes("sea-gauge", low && "low"), "data-gauge": id },
          seaSign(sign),
          html("small", {}, name),
          html("b", {}, value),
          notches && html("span", { class: "sea-notches" }, notches),
        ),
        () => explain(name, help),
      );
    },
  });
}
