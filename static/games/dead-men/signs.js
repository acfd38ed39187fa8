/** What the offers look like on the board: the cost of each step, and arrows for a skeleton's ways. */

import { svg } from "../../board/dom.js";
import { keyed } from "../../board/keyed.js";
import { numeral } from "../../board/marks.js";
import { target } from "../../board/target.js";
import { tip } from "../../board/tooltip.js";
import { spot } from "./geometry.js";
import { placed } from "./pictures.js";

/** @import { Offer, Scene, View } from "./types.js" */

const STEPS = ["walk", "retreat", "run"];

/**
 * @param {SVGElement} layer
 * @param {Scene} scene
 * @param {(offer: Offer) => string} wordsFor
 */
export function drawSigns(layer, { view, offers }, wordsFor) {
  const legal = offers.filter((offer) => !offer.barred);
  const steps = legal
    .filter(({ verb }) => STEPS.includes(verb))
    .sort((a, b) => STEPS.indexOf(a.verb) - STEPS.indexOf(b.verb) || a.params.fatigue - b.params.fatigue);
  const gentlest = steps.filter((step) => steps.find(({ params }) => params.room === step.params.room) === step);
  keyed(layer, [...gentlest, ...legal.filter(({ verb }) => verb === "step")], {
    key: (offer) => offer.id,
    stamp: (offer) => offer.params,
    draw: (offer) => (offer.verb === "step" ? tip(arrow(view, offer), wordsFor(offer)) : stepCost(view, offer)),
  });
}

/** @type {(view: View, offer: Offer) => SVGElement} */
function stepCost(view, { verb, params: { room, fatigue, fatal, enemy } }) {
  const { x, y } = spot(view, room);
  const afloat = view.exits.some(({ id }) => id === room);
  const width = fatigue ? 76 : 44;
  return svg(
    "g",
    {
      class: "dm-cost",
      transform: `translate(${afloat ? x - 60 - width : x + 96 - width} ${y + (afloat ? 30 : -96)})`,
    },
    svg("rect", { class: fatal ? "fatal" : enemy ? "battle" : verb, width, height: 38, rx: 10 }),
    placed(fatal ? "skull" : enemy ? "boost" : verb === "run" ? "run" : "walk", 22, 19, 0.54),
    fatigue > 0 && [placed("fatigue", 57, 17, 0.66), numeral(fatigue, 57, 21, fatigue > 9 ? 20 : 26)],
  );
}

/** @type {(view: View, offer: Offer) => SVGElement} */
function arrow(view, { params: { origin, room, token } }) {
  const [from, to] = [spot(view, origin), spot(view, room)];
  const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const transform = `translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${turn})`;
  const shape = svg("path", { d: "M-34-12H2v-16l34 28L2 28V12h-36z" });
  return target(svg("g", { class: "dm-arrow", transform }, shape), { room, token });
}
