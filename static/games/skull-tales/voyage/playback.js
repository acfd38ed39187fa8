/** How each event is shown as it is played back: where to look, what moves, and for how long. */

import { animate } from "../../../board/effects.js";
import { signed } from "../../../board/marks.js";
import { CHANGES } from "./changes.js";

/** @import { Decks } from "./boarding.js" */
/** @import { Chart } from "./chart.js" */
/** @import { Ship } from "./ship.js" */
/** @import { Square, Table, Voyage } from "./types.js" */

/**
 * @typedef {object} Theatre
 * @property {Table} table
 * @property {HTMLElement} page
 * @property {Chart} chart
 * @property {Ship} ship
 * @property {Decks} decks
 * @property {Voyage} voyage The copy that playback changes.
 * @property {(pane?: "chart" | "ship") => void} paint
 * @property {(params: any) => void} showRoll
 * @property {(sign: string, text: string) => void} proclaim
 */
/** @typedef {(theatre: Theatre, params: any, key: string) => Promise<number> | number} Act It returns the pause after it. */

const GLANCE = 220;
const STEP = 190;
/** The terms of a mutiny that were on show before it. */
const KNOWN_TERMS = ["cha", "trust", "morale"];
const GOOD = "#b4f5c4";
const BAD = "#ffb4a0";

/** @type {(voyage: Voyage) => Square} */
const here = ({ wake, home }) => wake.at(-1) ?? home;
/** @type {(voyage: Voyage, id: string) => Square} */
const squareOf = (voyage, id) => voyage.markers.find((marker) => marker.id === id)?.square ?? here(voyage);
/** @type {(key: string, amount: number) => number} */
const change = (key, amount) => (key.endsWith(".down") ? -amount : amount);

/** Take tonight's card off the chart, to show what it does there. @param {Voyage} voyage */
function putCardAway(voyage) {
  if (voyage.stage === "dusk") voyage.stage = "night";
}

/** @type {Act} */
async function sail({ table, voyage, chart, paint }, { path, marker }) {
  putCardAway(voyage);
  for (const square of path) {
    if (marker) Object.assign(voyage.markers.find(({ id }) => id === marker) ?? {}, { square });
    else voyage.wake.push(square);
    paint("chart");
    chart.show(square);
    await table.wait(STEP);
  }
  return 300;
}

/** @type {(sign: string, pause: number) => Act} */
const proclaimed = (sign, pause) => (theatre, params, key) => {
  theatre.proclaim(sign, theatre.table.t(`event.sea.${key}`, params));
  return pause;
};

/** @type {(sign: string) => Act} */
const onChart = (sign) => (theatre, params, key) => {
  putCardAway(theatre.voyage);
  theatre.paint("chart");
  if (params.island) theatre.chart.show(theatre.voyage.chart.islands[params.island][0]);
  return proclaimed(sign, 1200)(theatre, params, key);
};

/** @type {(gauge: string) => Act} */
const gauged =
  (gauge) =>
  ({ page }) => {
    animate(page.querySelector(`[data-gauge=${gauge}]`), "pops");
    return 380;
  };

/** @type {(what: string) => Act} */
const gained =
  (what) =>
  ({ table, ship }, { sailor, amount }, key) => {
    const by = change(key, amount);
    ship.say(sailor, `${signed(by)} ${table.t(`table.sea.gain.${what}`)}`, by > 0 ? GOOD : BAD);
    return 380;
  };

/** @type {(ours: boolean) => Act} */
const firing =
  (ours) =>
  ({ voyage, chart, paint }, { marker }) => {
    const ends = [here(voyage), squareOf(voyage, marker)];
    paint("chart");
    chart.shoot(ends[ours ? 0 : 1], ends[ours ? 1 : 0]);
    return 600;
  };

/** @type {Act} */
function rolled({ voyage, decks, showRoll }, params) {
  if (voyage.boarding) decks.stir(params.roller, "pops");
  else showRoll(params);
  return voyage.boarding || params.roller?.startsWith("group") ? 400 : 750;
}

/** @type {Act} */
function sighted({ voyage, chart, paint }, { marker }) {
  putCardAway(voyage);
  paint("chart");
  chart.show(squareOf(voyage, marker));
  chart.stir(marker, "pops");
  return 700;
}

/** @type {Record<string, Act>} */
const ACTS = {
  dawn: (theatre, params, key) => proclaimed(params.weather, 900)(theatre, params, key),
  stations: ({ paint }) => {
    paint("ship");
    return 800;
  },
  roll: rolled,
  "roll.secret": rolled,
  "destiny.roll": rolled,
  ruled_out: onChart("charts"),
  goal_known: onChart("island"),
  landed: onChart("anchor"),
  caught: proclaimed("loot", 1400),
  slandered: proclaimed("insulting", 1400),
  rising: proclaimed("mutiny", 1800),
  captain: proclaimed("captain", 1300),
  parted: proclaimed("cut", 1200),
  sailed: sail,
  drifted: sail,
  "enemy.moved": sail,
  "sail.placed": sighted,
  "sail.revealed": sighted,
  broadside: firing(true),
  "broadside.shot": firing(true),
  "enemy.fires": firing(false),
  "enemy.sunk": proclaimed("skull", 1200),
  "enemy.taken": proclaimed("flag", 1400),
  "enemy.escaped": proclaimed("speed", 900),
  "enemy.battered"({ voyage, chart }, { marker, amount }) {
    chart.burst(squareOf(voyage, marker), "impact");
    chart.say(squareOf(voyage, marker), signed(-amount));
    return 700;
  },
  impacts(theatre, params, key) {
    if (key.endsWith(".up")) {
      theatre.chart.stir("us", "shakes");
      theatre.chart.say(here(theatre.voyage), signed(-params.amount), BAD);
      animate(theatre.ship.element.firstElementChild, "shakes");
    }
    return gauged("hull")(theatre, params, key);
  },
  morale: gauged("morale"),
  dirt: gauged("dirt"),
  loot: gauged("loot"),
  prestige: gained("prestige"),
  trust: gained("trust"),
  coins: gained("coins"),
  hurt({ ship, decks }, { sailor, amount }) {
    decks.stir(sailor, "shakes");
    ship.say(sailor, signed(-amount), BAD);
    return 500;
  },
  "group.tired": ({ decks }, { group }) => {
    decks.stir(group, "shakes");
    return 400;
  },
  boarding: proclaimed("melee", 1300),
  round: () => 700,
  hits: proclaimed("melee", 1300),
  event: () => 2600,
  mutiny: () => 1500,
  sided: () => 700,
  async total({ table, page, voyage: { mutiny, stage }, paint, proclaim }, params) {
    if (!mutiny || stage !== "mutiny") {
      proclaim("cha", table.t("event.sea.total", params));
      return 1200;
    }
    /** @type {{term: string, amount: number}[]} */
    const parts = params.terms.map((/** @type {any} */ part) => part.params);
    const known = parts.filter(({ term }) => KNOWN_TERMS.includes(term));
    const terms = Object.fromEntries(known.map(({ term, amount }) => [term, amount]));
    mutiny.totals = [...mutiny.totals.filter(({ seat }) => seat !== params.seat), { seat: params.seat, terms }];
    for (const part of parts) {
      terms[part.term] = part.amount;
      paint();
      const side = params.seat === mutiny.captain ? "captain" : "mutineer";
      animate(page.querySelector(`.sea-camp.${side} [data-term=${part.term}]`), "pops");
      await table.wait(420);
    }
    return 500;
  },
  tie: proclaimed("die", 1100),
  "mutiny.settled": () => 2200,
  "end.landed": () => 2200,
  "end.wrecked": () => 2600,
  "end.captured": () => 2600,
  "end.adrift": () => 2600,
  flag: () => 1500,
};

/**
 * @param {Theatre} theatre
 * @param {string} key Without `sea.`.
 * @param {any} params
 */
export async function playEvent(theatre, key, params) {
  const stem = key.replace(/\.(up|down)$/, "");
  (CHANGES[key] ?? CHANGES[stem])?.(theatre.voyage, params);
  theatre.paint();
  await theatre.table.wait((await ACTS[stem]?.(theatre, params, key)) ?? GLANCE);
}
