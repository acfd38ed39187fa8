/** What is shown as each event is played back. Each returns how long to look at it, in milliseconds. */

import { art, svg } from "../../board/dom.js";
import { animate, flash, floatText } from "../../board/effects.js";
import { inked } from "../../board/ink.js";
import { placed } from "../../board/marks.js";
import { spotOf } from "./camp/exploration.js";
import { rolledArt } from "./dice.js";
import { unitOf } from "./lookup.js";
import { centre } from "./map/geometry.js";
import { signArt } from "./pictures.js";

/** @import { ExplorationPage } from "./camp/exploration.js" */
/** @import { MissionPage } from "./mission.js" */
/** @import { Exploration, Run, Table } from "./types.js" */

/** @typedef {{table: Table, page: MissionPage, run: Run, params: any}} Moment */

const BLAST = inked(
  `<path d="M0-84l18 44 42-28-12 48 44 14-42 20 20 46-48-18L0 86l-20-44-48 20 20-46-44-20 44-16-14-48 44 28z" fill="#ff7a2e"/><circle r="32" fill="#ffe36b" stroke="none"/>`,
  3,
);
/** @param {string} colour */
const cloud = (colour) =>
  `<g fill="${colour}" opacity=".8"><circle r="52"/><circle cx="-48" cy="14" r="36"/><circle cx="46" cy="-10" r="40"/><circle cx="12" cy="48" r="34"/><circle cx="-18" cy="-46" r="32"/></g>`;
const COCONUTS = inked(
  [
    [-52, 0],
    [52, 0],
    [-26, -46],
    [26, -46],
    [-26, 46],
    [26, 46],
  ]
    .map(([x, y]) => `<circle cx="${x}" cy="${y}" r="10" fill="#6b3f1c"/>`)
    .join(""),
);

/** @param {Moment} moment */
const hexOf = ({ run, params }) => params.hex ?? unitOf(run, params.unit)?.hex;

/** @type {(markup: string, pause: number) => (moment: Moment) => number} */
const bursting = (markup, pause) => (moment) => {
  if (hexOf(moment)) flash(moment.page.map.effects, centre(hexOf(moment)), art(markup), "bursts");
  return pause;
};

/** @type {(text: (moment: Moment) => string, colour?: string, pause?: number) => (moment: Moment) => number} */
const floating =
  (text, colour, pause = 450) =>
  (moment) => {
    const hex = hexOf(moment);
    if (hex)
      floatText(moment.page.map.effects, { x: centre(hex).x, y: centre(hex).y - 24 }, text(moment), {
        colour,
        size: 28,
      });
    return pause;
  };

/** @type {(text: (moment: Moment) => string, tone: string, pause: number) => (moment: Moment) => number} */
const announcing = (text, tone, pause) => (moment) => {
  moment.page.announce(text(moment), tone);
  return pause;
};

/** The eye follows the enemies, but never a friend: the reader may be aiming at the same time. @param {Moment} moment */
function follow(moment) {
  if (moment.run.stage !== "players" && hexOf(moment)) moment.page.map.reveal(hexOf(moment));
}

/** @param {Moment} moment */
function strike(moment) {
  const { page, params } = moment;
  const [from, to] = [centre(params.from), centre(params.hex)];
  follow(moment);
  animate(page.map.figure(params.unit), "pops");
  const tracer = svg("path", { d: `M0 0L${to.x - from.x} ${to.y - from.y}`, pathLength: 1 });
  flash(page.map.effects, from, tracer, "ri-tracer");
  return 380;
}

/** @type {Record<string, (moment: Moment) => number>} */
export const FLOURISHES = {
  round: announcing(({ table, params }) => table.t("table.round.numbered", params), "neutral", 800),
  enemy_turn: announcing(({ table }) => table.t("table.stage.enemies"), "bad", 800),
  players_turn({ page }) {
    page.map.comeBack();
    return 0;
  },
  mission_event: announcing(({ table, params }) => table.say(params.event), "bad", 1000),
  anecdote: announcing(({ table, params }) => table.t(`anecdote.${params.what}`), "neutral", 1000),
  objective: announcing(({ table, params }) => table.t("table.objective.met", params), "good", 1100),
  activates(moment) {
    follow(moment);
    return 320;
  },
  enters(moment) {
    follow(moment);
    return bursting(`<g transform="scale(.6)">${cloud("#fff")}</g>`, 500)(moment);
  },
  moved(moment) {
    const { page, params } = moment;
    follow(moment);
    if (params.way === "jump") animate(page.map.figure(params.unit), "ri-leaps");
    return params.way === "step" ? 150 : 420;
  },
  pushed: () => 380,
  attack: strike,
  takedown: strike,
  free_attack: floating(({ table }) => table.t("table.free_attack"), "#ffb49a"),
  acts: floating(({ table, params }) => table.say(params.act), "#ffc4f0", 700),
  roll(moment) {
    const hex = hexOf(moment);
    if (!hex) return 200;
    const { x, y } = centre(hex);
    const { die, success } = moment.params;
    flash(
      moment.page.map.effects,
      { x: x + (die === "blue" ? 46 : 0), y: y - 62 },
      rolledArt(die, success),
      "ri-rolls",
    );
    return 650;
  },
  covered: bursting(signArt("cover"), 450),
  hurt(moment) {
    animate(moment.page.map.figure(moment.params.unit), "shakes");
    return floating(({ params }) => `−${params.amount}`, "#ff8f78")(moment);
  },
  healed: floating(({ params }) => `+${params.amount}`, "#7fd69a"),
  killed: bursting(signArt("down"), 480),
  down: bursting(signArt("down"), 700),
  blast: bursting(BLAST, 650),
  mine: bursting(`<g transform="scale(.55)">${BLAST}</g>`, 550),
  collapse: bursting(cloud("#cfc7ae"), 650),
  amanita: bursting(cloud("#d98af0"), 600),
  coconuts: bursting(COCONUTS, 500),
  fire: () => 350,
  puddles: () => 500,
  sunk: () => 800,
  loot: floating(({ table, params }) => table.t(`loot.${params.card}`), "#ffdc7a", 600),
  leaf: floating(({ table, params }) => table.t(`leaf.${params.card}`), "#b9f09a", 500),
  madness: bursting(signArt("madness"), 350),
  reloaded: bursting(signArt("reload"), 350),
  impulse: bursting(signArt("impulse"), 500),
  stress: floating(({ table, params }) => table.t(`stress.${params.effect}`), "#ffb49a", 800),
  trick: floating(({ table, params }) => table.t(`trick.${params.trick}`), "#ffc4f0", 900),
};

/**
 * An event of the exploration: it is applied to the copy, and shown.
 * @param {ExplorationPage} page
 * @param {Exploration} exploration
 * @param {string} key
 * @param {any} params
 */
export function explored(page, exploration, key, params) {
  const explorer = exploration.explorers.find(({ character }) => character === params.unit);
  if (params.place && params.card !== undefined && !(params.place in exploration.secrets))
    exploration.cards[params.place] = {
      card: params.card,
      resolved: Boolean(exploration.cards[params.place]?.resolved),
    };
  if (!explorer) return key === "explore.card" ? 120 : 250;
  if (["explore.move", "explore.join", "explore.flee"].includes(key))
    Object.assign(explorer, { at: params.place, pick: null });
  const at = spotOf(explorer.at);
  if (key === "roll") flash(page.effects, at, rolledArt(params.die, params.success), "ri-rolls");
  if (key === "explore.xp") flash(page.effects, at, placed(signArt("xp"), 0, 0), "rises");
  if (key === "explore.hurt") floatText(page.effects, at, `−${params.amount}`, { colour: "#ff8f78", size: 40 });
  return key === "roll" ? 750 : 380;
}
