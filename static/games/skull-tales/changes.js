/** What each event does to a copy of the adventure, so that playback shows one step at a time. */

import { figureWith, isCharacter } from "./lookup.js";

/** @import { Adventure, Figure } from "./types.js" */
/** @typedef {(now: Adventure, params: Record<string, any>, next: Adventure) => void} Change */

/** @type {(change: (figure: Figure, params: Record<string, any>) => unknown) => Change} */
const ofFigure = (change) => (now, params) => {
  const figure = figureWith(now, params.figure);
  if (figure) change(figure, params);
};

/** @type {(figure: Figure, state: string, on: boolean) => void} */
function setState(figure, state, on) {
  figure.states = [...figure.states.filter((other) => other !== state), ...(on ? [state] : [])];
}

/** @type {Change} */
function remove(now, { figure }) {
  now.enemies = now.enemies.filter(({ id }) => id !== figure);
  now.characters = now.characters.filter(({ id }) => id !== figure);
}

/** @type {Change} */
function fall(now, params, next) {
  const { figure: id, square, corpse } = params;
  const type = figureWith(now, id)?.type;
  if (corpse && type)
    now.corpses.push(next.corpses.find((one) => one.id === id) ?? { id, type, square, immortal: false, story: false });
  remove(now, params, next);
}

/** @type {Change} */
function appear(now, { figure: id, who: name, square, type, number, foe, life }) {
  const blank = {
    damage: 0,
    prestige: 0,
    stats: {},
    skills: [],
    states: [],
    boons: [],
    line: null,
    carries: null,
    route: null,
  };
  now.corpses = now.corpses.filter((corpse) => corpse.id !== id);
  now.enemies = [
    ...now.enemies.filter((enemy) => enemy.id !== id),
    { ...blank, id, name, square, type, number, foe, life },
  ];
}

const hurt = ofFigure((figure, { damage }) => Object.assign(figure, { damage }));
const tally = ofFigure(
  (figure, { what, total }) => isCharacter(figure) && what in figure && Object.assign(figure, { [what]: total }),
);
/** @type {Change} */
const moveFlag = (now, { flag }) => Object.assign(now, { flag });

/** @type {Record<string, Change>} */
export const CHANGES = {
  round(now, { round }) {
    Object.assign(now, { round, stage: "characters", acting: null, taunter: null });
    for (const character of now.characters) character.done = false;
  },
  "stage.enemies": (now) => Object.assign(now, { stage: "enemies", turn: null }),
  "stage.events": (now) => Object.assign(now, { stage: "events", turn: null, acting: null }),
  turn: (now, { figure, ap, actions }) => Object.assign(now, { acting: null, turn: { figure, ap, actions } }),
  "enemy.turn"(now, { figure }) {
    now.acting = figure;
    Object.assign(figureWith(now, figure) ?? {}, { line: null });
  },
  "enemy.behaviour": ofFigure((enemy, { line }) => Object.assign(enemy, { line })),
  moved: ofFigure((figure, { path }) => Object.assign(figure, { square: path.at(-1) ?? figure.square })),
  placed: ofFigure((figure, { square }) => Object.assign(figure, { square })),
  spawned(now, params, next) {
    appear(now, params, next);
    Object.assign(now.enemies.at(-1) ?? {}, { prestige: figureWith(next, params.figure)?.prestige ?? 0 });
  },
  rose: appear,
  damaged: hurt,
  healed: hurt,
  second_wind: hurt,
  gained: tally,
  lost: tally,
  "state.on": ofFigure((figure, { state }) => setState(figure, state, true)),
  "state.off": ofFigure((figure, { state }) => setState(figure, state, false)),
  ko: ofFigure((figure) => setState(figure, "ko", true)),
  revived: ofFigure((figure) => setState(Object.assign(figure, { damage: 0 }), "ko", false)),
  captured: (now, { figure, target }) => Object.assign(figureWith(now, target) ?? {}, { square: null, captor: figure }),
  left: remove,
  defeated: fall,
  felled: fall,
  looted: (now, { corpse }) => Object.assign(now, { corpses: now.corpses.filter(({ id }) => id !== corpse) }),
  cleared(now, { corpses, cards }) {
    now.corpses = now.corpses.filter(({ id }) => !corpses.includes(id));
    now.ground = now.ground.filter(({ card }) => !cards.includes(card));
  },
  "card.picked": (now, { id }) => Object.assign(now, { ground: now.ground.filter(({ card }) => card !== id) }),
  "card.dropped": (now, { id, card, square }) => now.ground.push({ square, card: id, kind: card }),
  "tile.laid"(now, { layout }, { exits, doors, places, unopened }) {
    now.tiles.push(layout);
    Object.assign(now, structuredClone({ exits, doors, places, unopened }));
  },
  "tile.flooded"(now, { tile }, next) {
    now.tiles = now.tiles.map((one) => (one.id === tile && next.tiles.find(({ id }) => id === tile)) || one);
    now.next_flood = next.next_flood;
  },
  taunt: (now, { figure }) => Object.assign(now, { taunter: figure }),
  door: (now, { door, state }) => Object.assign(now.doors.find(({ id }) => id === door) ?? {}, { state }),
  flag: moveFlag,
  "flag.back": moveFlag,
  compass: (now, { compass }) => Object.assign(now, { compass }),
  "counter.changed": (now, { counter, value }) =>
    Object.assign(now.counters.find(({ id }) => id === counter) ?? {}, { value }),
  initiative: (now, { seat }) => Object.assign(now, { initiative: seat }),
  episode: (now, { episode: id, title, text, lesson }) => now.journal.push({ id, title, text, lesson }),
};
