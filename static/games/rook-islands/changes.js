/** What each event changes on the map, so that playback can show a move unfold. The view that follows is the truth. */

import { unitOf } from "./lookup.js";

/** @import { Run, Unit } from "./types.js" */

/** @typedef {(run: Run, params: any, next: Run) => unknown} Change */

/** @type {(values: (params: any) => Partial<Unit>) => Change} */
const ofUnit = (values) => (run, params) => Object.assign(unitOf(run, params.unit) ?? {}, values(params));

/** @type {(hexes: string[], gone: string) => string[]} */
const without = (hexes, gone) => hexes.filter((hex) => hex !== gone);

/** @type {(kind: string) => Change} */
const lifted =
  (kind) =>
  (run, { hex }) => {
    const index = run.tokens.findIndex((token) => token.hex === hex && (!kind || token.kind === kind));
    if (index >= 0) run.tokens.splice(index, 1);
  };

const placed = ofUnit(({ hex }) => ({ hex, status: "standing" }));

/** @type {Record<string, Change>} */
export const CHANGES = {
  round: (run, { round }) => Object.assign(run, { round, stage: "events", acting: null }),
  players_turn: (run) => Object.assign(run, { stage: "players", acting: null }),
  enemy_turn: (run) => Object.assign(run, { stage: "enemies", acting: null }),
  activates: (run, { unit }) => Object.assign(run, { acting: unit }),

  placed,
  freed: placed,
  pushed: ofUnit(({ hex }) => ({ hex })),
  moved: ofUnit(({ hex, mp }) => ({ hex, mp })),
  enters(run, { unit: id, ...arriving }, next) {
    const blank = {
      face: null,
      shield: 0,
      mp: 0,
      max_mp: 0,
      tricks: [],
      boons: [],
      zone: [],
      targets: [],
      kit: null,
      hero: null,
    };
    run.units = [...run.units.filter((unit) => unit.id !== id), { ...blank, ...unitOf(next, id), id, ...arriving }];
  },
  exited: ofUnit(() => ({ hex: null, status: "exited" })),
  killed: ofUnit(() => ({ hex: null, status: "gone" })),
  knocked_out: ofUnit(() => ({ status: "down" })),
  down: ofUnit(({ body }) => ({ status: body ? "down" : "gone" })),
  revived: ofUnit(({ hp }) => ({ hp, status: "standing" })),
  hurt: ofUnit(({ hp, shield }) => ({ hp, shield })),
  healed: ofUnit(({ hp }) => ({ hp })),
  mp: ofUnit(({ mp }) => ({ mp })),
  status: ofUnit(({ status, on }) => (status === "bleed" ? { bleeding: on } : { blocked: on })),

  "tile.hit": ({ board }, { hex, damage }) => Object.assign(board.damage, { [hex]: damage }),
  "tile.gone": ({ board }, { hex, becomes }) => {
    delete board.damage[hex];
    if (becomes) board.tiles[hex] = becomes;
    else delete board.tiles[hex];
  },
  collapse: ({ board }, { hexes }) => {
    for (const hex of hexes) board.tiles[hex] = "rubble";
  },
  fire: ({ board }, { hexes }) => Object.assign(board, { fire: [...new Set([...board.fire, ...hexes])] }),
  puddles: ({ board }, { hexes }) => board.ink.push(...hexes),
  sunk: ({ board }, { hexes }) => board.sunk.push(...hexes),
  mine: ({ board }, { hex }) => Object.assign(board, { mines: without(board.mines, hex) }),
  token(run, { hex, token, card }) {
    if (token === "mine") run.board.mines.push(hex);
    else run.tokens.push({ hex, kind: token, card });
  },
  "token.gone": (run, params, next) => lifted(params.token)(run, params, next),
  loot: lifted("loot"),
  leaf: lifted("leaf"),
  picked_up: lifted(""),
  progress: (run, { index, count }) => Object.assign(run.objectives[index], { count }),
  objective: (run, { index }) => Object.assign(run.objectives[index], { met: true }),
};
