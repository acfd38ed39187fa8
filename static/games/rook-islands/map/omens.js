/** Where the events still to come will strike. */

import { svg } from "../../../board/dom.js";
import { numeral, placed } from "../../../board/marks.js";
import { missionOf } from "../lookup.js";
import { signArt } from "../pictures.js";
import { centre, outlines, RADIUS } from "./geometry.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Chart, Point, Run, View, Words } from "../types.js" */

/** @typedef {{hex: string, round: number, event: {name: string, text: string}}} Omen */

/** Soonest first. @type {(words: Words, view: View, run: Run) => Omen[]} */
export function omensOf(words, view, run) {
  const { events } = missionOf(words, view);
  return run.coming
    .toSorted((a, b) => a.round - b.round)
    .flatMap(({ round, event }) =>
      events[event].hexes.map((/** @type {string} */ hex) => ({ hex, round, event: events[event] })),
    );
}

/** The round in which a hex will sink, if it has yet to. @type {(run: Run, chart: Chart, hex: string) => number | undefined} */
export const sinksIn = (run, chart, hex) =>
  run.board.sunk.includes(hex) ? undefined : chart.sinking[chart.areas[hex]];

/** Each marked hex shows its next round, and ground that sinks before the next turn is ringed. @type {(run: Run, chart: Chart, omens: Omen[]) => Child} */
export function omensArt(run, chart, omens) {
  const doomed = Object.keys(chart.areas).filter((hex) => sinksIn(run, chart, hex) === run.round + 1);
  const next = omens.filter((omen) => omens.find(({ hex }) => hex === omen.hex) === omen);
  return [
    doomed.length > 0 && svg("path", { class: "ri-sinking", d: outlines(doomed, RADIUS - 8) }),
    next.map(({ hex, round }) => omenArt(centre(hex), round)),
  ];
}

/** @type {(at: Point, round: number) => Child} */
export const omenArt = ({ x, y }, round) => [
  placed(signArt("event"), x + 12, y + 20, 0.36),
  numeral(round, x + 28, y + 22, 17, "#ffd24a"),
];
