/** How a game went: one small curve for each of its gauges. */

import { html, svg } from "../../board/dom.js";
import { say } from "../wording.js";

/** @import { Message } from "../types.js" */

/** @typedef {{label: Message, values: (number | null)[]}} Gauge */

const [WIDTH, HEIGHT] = [200, 52];

/** @param {Gauge[]} gauges */
export const chart = (gauges) =>
  gauges.length > 0 && [
    html("h3", {}, say("end.chart")),
    html(
      "div",
      { class: "curves" },
      gauges.map((gauge) => curve(gauge, gauges)),
    ),
  ];

/** Gauges such as `points.0` and `points.1` are of one family, and share a scale. @param {Message} label */
const familyOf = ({ key }) => key.replace(/\.\d+$/, "");

/** @type {(gauge: Gauge, all: Gauge[]) => HTMLElement} */
function curve({ label, values }, all) {
  const known = values.filter((value) => value !== null);
  const family = all.filter((other) => familyOf(other.label) === familyOf(label));
  const range = family.flatMap((other) => other.values).filter((value) => value !== null);
  const [low, high] = [Math.min(0, ...range), Math.max(1, ...range)];
  const points = known.map((value, index) => [
    (WIDTH * index) / Math.max(1, known.length - 1),
    HEIGHT * (1 - (value - low) / (high - low)),
  ]);
  const line = `M${points.join("L")}`;
  const figures = { first: known[0], last: known.at(-1), high: Math.max(...known) };
  const peaked = figures.high !== figures.first && figures.high !== figures.last;
  return html(
    "figure",
    {},
    html(
      "figcaption",
      {},
      html("b", {}, say(label)),
      html("small", {}, say(peaked ? "end.chart.figures" : "end.chart.span", figures)),
    ),
    svg(
      "svg",
      { viewBox: `0 -2 ${WIDTH} ${HEIGHT + 4}`, preserveAspectRatio: "none", "aria-hidden": true },
      svg("path", { class: "area", d: `${line}V${HEIGHT}H0z` }),
      svg("path", { class: "line", d: line }),
    ),
  );
}
