/** The animation of each event, and how long the table dwells on it. */

import { html, svg } from "../../board/dom.js";
import { animate, flash, floatText } from "../../board/effects.js";
import { numeral, placed } from "../../board/marks.js";
import { centre, ends, SQUARE, through } from "./board/geometry.js";
import { figureWith } from "./lookup.js";
import { eventCard, itemCard, spellCard } from "./panels/cards.js";
import { sign, signArt } from "./pictures.js";

/** @import { Board } from "./board/board.js" */
/** @import { Spotlight } from "./panels/spotlight.js" */
/** @import { Adventure, Point, Table } from "./types.js" */

/**
 * @typedef {object} Cue
 * @property {Table} table
 * @property {Board} board
 * @property {Spotlight} spotlight
 * @property {Adventure} adventure As it is after the event.
 * @property {Record<string, any>} params
 */
/** @typedef {(cue: Cue) => number} Flourish Returns the pause that follows it, in milliseconds. */

const STEP_TIME = 130;
/** An event with no flourish still stays long enough for its line to be seen. */
export const GLANCE = 120;

/** @type {(cue: Cue) => Point | undefined} */
function whereIs({ board, adventure, params }) {
  const figure = figureWith(adventure, params.figure);
  return figure?.square ? board.standing(adventure, figure) : params.square && centre(params.square);
}

/** @type {(cue: Cue, frames: Keyframe[], duration: number) => void} */
function glide({ board, params }, frames, duration) {
  const holder = board.holder(params.figure);
  const tempo = Number(holder && getComputedStyle(holder).getPropertyValue("--tempo")) || 1;
  holder?.animate(frames, { duration: duration * tempo, easing: "ease-in-out" });
}

/** @type {(point: Point, scale?: number) => Keyframe} */
const frame = ({ x, y }, scale = 1) => ({ transform: `translate(${x}px, ${y}px) rotate(0deg) scale(${scale})` });

/** @type {(name: string, pause: number, scale?: number) => Flourish} */
const burst =
  (name, pause, scale = 0.9) =>
  (cue) => {
    const at = whereIs(cue);
    if (at) flash(cue.board.layers.effects, { x: at.x, y: at.y - 10 }, placed(signArt(name), 0, 0, scale), "bursts");
    return pause;
  };

/** @type {(cue: Cue, name: string, text: string, colour: string) => void} */
function tally(cue, name, text, colour) {
  const at = whereIs(cue);
  const drawing = svg("g", {}, numeral(text, -13, 0, 27, colour), placed(signArt(name), 17, 0, 0.4));
  if (at) flash(cue.board.layers.effects, { x: at.x, y: at.y - 34 }, drawing, "rises");
}

/** @type {(cue: Cue, id: string, text: string) => void} */
function callOut(cue, id, text) {
  const at = whereIs({ ...cue, params: { figure: id } });
  if (at) floatText(cue.board.layers.effects, { x: at.x, y: at.y - 36 }, text, { size: 19 });
}

/** @type {Flourish} */
function walk(cue) {
  const { from, path, how } = cue.params;
  /** @type {Point[]} */
  const points = [from, ...path].filter(Boolean).map(centre);
  const [start, end] = [points[0], whereIs(cue) ?? points[0]];
  const leap = how === "jump" || how === "climb" || (how === "shifted" && path.length === 1);
  const top = frame({ x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 - 30 }, 1.25);
  const duration = leap ? 480 : 160 + path.length * STEP_TIME;
  glide(
    cue,
    [...(leap ? [frame(start), top] : points.slice(0, -1).map((point) => frame(point))), frame(end)],
    duration,
  );
  return duration + 40;
}

/** @type {Flourish} */
function strike(cue) {
  const { board, spotlight, params } = cue;
  const [from, to] = [centre(params.from), centre(params.to)];
  spotlight.clearDice();
  board.viewport.reveal(to, SQUARE);
  if (params.line) {
    const d = through(ends(params.line));
    flash(board.layers.effects, { x: 0, y: 0 }, svg("path", { d, pathLength: 1 }), "st-shot");
    flash(board.layers.effects, ends(params.line)[0], svg("circle", { r: 20, fill: "#fff3d0" }), "bursts");
  } else {
    const lunge = { x: from.x + (to.x - from.x) * 0.45, y: from.y + (to.y - from.y) * 0.45 };
    glide(cue, [frame(from), { ...frame(lunge, 1.1), offset: 0.35 }, frame(from)], 420);
    flash(board.layers.effects, to, placed(signArt("melee"), 0, -10, 0.7), "bursts");
  }
  return 420;
}

/** @type {(key: string) => Flourish} */
const oneDie =
  (key) =>
  ({ table, spotlight, adventure, params }) => {
    spotlight.clearDice();
    spotlight.roll(adventure, { ...params, caption: table.t(`table.roll.${key}`) });
    return 850;
  };

/** @type {(face: (table: Table, id: string) => HTMLElement, pause: number) => Flourish} */
const reveal =
  (face, pause) =>
  ({ table, spotlight, params }) => {
    spotlight.show(face(table, params.card ?? params.spell));
    return pause;
  };

/** @type {(key: string, tone: string, pause: number) => Flourish} */
const banner =
  (key, tone, pause) =>
  ({ table, spotlight, params }) => {
    spotlight.clearDice();
    spotlight.announce(table.t(key, params), tone);
    return pause;
  };

/** @type {Flourish} */
function flagMoves({ table, spotlight, params }) {
  spotlight.show(html("p", { class: "st-alarm" }, sign("flag"), html("b", {}, params.flag), table.say(params.why)));
  return 650;
}

/** @type {Record<string, Flourish>} */
export const FLOURISHES = {
  round: banner("table.round", "", 800),
  "stage.enemies": (cue) => (cue.adventure.enemies.length ? banner("table.stage.enemies", "bad", 800)(cue) : 0),
  turn({ spotlight }) {
    spotlight.clearDice();
    return 300;
  },
  "enemy.turn"({ spotlight }) {
    spotlight.clearDice();
    return 420;
  },
  "enemy.behaviour"({ table, spotlight, adventure, params }) {
    spotlight.roll(adventure, { ...params, caption: table.say(params.name) });
    return 1000;
  },
  moved: walk,
  attack: strike,
  bombard(cue) {
    flash(cue.board.layers.effects, centre(cue.params.to), placed(signArt("damage"), 0, 0, 2.6), "bursts");
    return strike(cue);
  },
  roll({ spotlight, adventure, params }) {
    spotlight.roll(adventure, params);
    return 820;
  },
  "destiny.roll"(cue) {
    cue.spotlight.roll(cue.adventure, cue.params, true);
    return burst("destiny", 700)(cue);
  },
  "roll.spawn": oneDie("spawn"),
  "roll.ko": oneDie("ko"),
  "roll.charisma": oneDie("charisma"),
  "roll.damage": oneDie("damage"),
  "injury.rolled": oneDie("injury"),
  "attack.missed"(cue) {
    callOut(cue, cue.params.target, cue.table.t("table.missed"));
    return 850;
  },
  damaged(cue) {
    animate(cue.board.holder(cue.params.figure)?.firstElementChild, "shakes");
    burst("damage", 0, 0.8)(cue);
    tally(cue, "life", `−${cue.params.amount}`, "#ff8f78");
    return 600;
  },
  healed(cue) {
    tally(cue, "life", `+${cue.params.amount}`, "#8ff0a8");
    return 500;
  },
  gained(cue) {
    tally(cue, cue.params.what, `+${cue.params.amount}`, "#ffe9a8");
    return 450;
  },
  "state.on": (cue) => burst(cue.params.state, 450)(cue),
  ko: burst("ko", 850, 1.4),
  revived: burst("revive", 600),
  defeated: burst("skull", 550, 1.2),
  felled: burst("skull", 550, 1.2),
  objective: burst("objective", 750, 1.5),
  insult(cue) {
    const { table, params } = cue;
    cue.spotlight.show(html("p", { class: "st-alarm" }, sign("insulting"), table.t(`insult.${params.words}`)));
    return burst("insulting", 1100)(cue);
  },
  "card.secret": burst("secret", 600),
  reloaded: burst("reload", 450),
  rests: burst("rest", 600),
  push: burst("push", 400),
  spawned(cue) {
    cue.board.viewport.reveal(centre(cue.params.square), SQUARE);
    animate(cue.board.holder(cue.params.figure)?.firstElementChild, "st-arrives");
    return 420;
  },
  "tile.laid"({ board }) {
    for (const layer of [board.layers.ground, board.layers.relief]) animate(layer.lastElementChild, "st-unveils");
    return 650;
  },
  "tile.flooded": ({ table, spotlight, params }) => {
    spotlight.show(html("p", { class: "st-alarm" }, table.t("event.tile.flooded", params)));
    return 1100;
  },
  "counter.changed": () => 450,
  second_wind: burst("life", 700, 1.3),
  fury: burst("melee", 500, 1.3),
  taunt: burst("insulting", 600, 1.3),
  door: () => 350,
  flag: flagMoves,
  "flag.back": flagMoves,
  compass: banner("table.compass", "bad", 900),
  "card.found": reveal(itemCard, 1500),
  "card.bad": reveal(itemCard, 2000),
  "card.used": reveal(itemCard, 900),
  cast: reveal(spellCard, 1100),
  event: reveal(eventCard, 2300),
};
