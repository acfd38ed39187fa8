/** What a move or an attack would do, drawn before it is made. */

import { svg } from "../../../board/dom.js";
import { INK } from "../../../board/ink.js";
import { numeral, placed } from "../../../board/marks.js";
import { dieArt } from "../dice.js";
import { unitOf } from "../lookup.js";
import { signArt } from "../pictures.js";
import { bearing, centre, outlines, RADIUS } from "./geometry.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Offer, Run, Scene, Unit, Words } from "../types.js" */

/** @typedef {{path: string[], ways?: Record<string, string>, hazards?: string[], attacks?: string[], careful?: string[]}} Route */

/** @type {(name: string, hex: string, rise?: number) => SVGElement} */
const signOn = (name, hex, rise = 0) => placed(signArt(name), centre(hex).x, centre(hex).y - rise, 0.5);

/** @type {(hexes: (string | null | undefined)[], className: string) => SVGElement} */
const ringed = (hexes, className) =>
  svg("path", {
    class: className,
    d: outlines(
      hexes.filter((hex) => typeof hex === "string"),
      RADIUS - 4,
    ),
  });

/** @type {(run: Run, ids: string[]) => Unit[]} */
const onMap = (run, ids) => run.units.filter(({ id, hex }) => hex && ids.includes(id));

/**
 * A path, with an arc for each jump, and a warning on each hazard and on each enemy who would strike.
 * @param {Run} run
 * @param {string} start
 * @param {Route} route
 * @param {string} [colour]
 */
export function routeArt(run, start, { path, ways = {}, hazards = [], attacks = [], careful = [] }, colour = "#fff") {
  let from = centre(start);
  const steps = path.map((hex) => {
    const to = centre(hex);
    const arc = ways[hex] === "jump" ? `Q${(from.x + to.x) / 2} ${(from.y + to.y) / 2 - 70} ` : "L";
    from = to;
    return `${arc}${to.x} ${to.y}`;
  });
  const d = `M${centre(start).x} ${centre(start).y}${steps.join("")}`;
  return [
    svg("path", { class: "ri-route", d, stroke: INK, "stroke-width": 10 }),
    svg("path", { class: "ri-route", d, stroke: colour, "stroke-width": 5 }),
    svg("circle", { cx: from.x, cy: from.y, r: 9, fill: colour, stroke: INK, "stroke-width": 2.5 }),
    hazards.map((hex) => signOn("danger", hex, 18)),
    onMap(run, attacks).map(({ hex }) => [ringed([hex], "ri-threat"), signOn("attack", hex ?? "", 46)]),
    onMap(run, careful).map(({ hex }) => signOn("eye", hex ?? "", 46)),
  ];
}

/**
 * The line of sight, the cover that it touches, all who would be hit, the die and the chance.
 * @type {(words: Words, run: Run, start: string, offer: Offer) => Child}
 */
export function shotArt({ percent }, run, start, { params, odds, target }) {
  const hex = params.hex ?? unitOf(run, target?.unit)?.hex;
  if (!hex) return null;
  const [from, to] = [centre(params.from ?? start), centre(hex)];
  const d = `M${from.x} ${from.y}L${to.x} ${to.y}`;
  const affected = onMap(run, params.affected ?? []);
  const friends = affected.filter(({ side }) => side !== "enemy");
  return [
    ringed(params.cover ?? [], "ri-covering"),
    ringed([hex, ...affected.map((unit) => unit.hex)], "ri-threat"),
    ringed(
      friends.map((unit) => unit.hex),
      "ri-friend-hit",
    ),
    svg("path", { class: "ri-route", d, stroke: INK, "stroke-width": 7 }),
    svg("path", { class: "ri-route ri-sight", d }),
    (params.cover ?? []).map((/** @type {string} */ cover) => signOn("cover", cover)),
    friends.map((unit) => signOn("danger", unit.hex ?? "", 46)),
    odds !== undefined &&
      svg(
        "g",
        { transform: `translate(${to.x} ${to.y - 62})` },
        svg("rect", { x: -54, y: -19, width: 108, height: 38, rx: 10, fill: "#17100af0", stroke: "#e6b95c" }),
        params.die && svg("g", { transform: "translate(-33 0) scale(.7)" }, dieArt(params.die)),
        numeral(percent(odds), params.die ? 17 : 0, 0, 23),
      ),
  ];
}

/**
 * Signs on the hexes that a click would take at once: where to start, and where a push ends, with the falls that kill.
 * @type {(run: Run, scene: Scene) => Child}
 */
export function picksArt(run, { offers }) {
  return offers.map(({ verb, params, prompt, target }) => {
    if (verb === "start") return signOn("mp", target?.hex);
    const pushed = verb === "push" && unitOf(run, prompt.text.params.unit)?.hex;
    if (!pushed) return null;
    const [from, to] = [centre(pushed), centre(target?.hex)];
    const transform = `translate(${to.x} ${to.y}) rotate(${bearing(from, to)}) translate(${params.into ? -26 : 0} 0)`;
    return [
      svg("path", { d: "M-8-11L12 0-8 11z", transform, fill: "#fff", stroke: INK, "stroke-width": 2.5 }),
      params.into && signOn("down", target?.hex),
    ];
  });
}

/** An enemy's zone of control, and whom it would go for now. @type {(run: Run, unit: Unit) => Child} */
export function menaceArt(run, { hex, zone, targets }) {
  if (!hex) return null;
  const from = centre(hex);
  return [
    ringed(zone, "ri-zone"),
    onMap(run, targets).map((prey) => {
      const to = centre(prey.hex ?? "");
      return [
        svg("path", { class: "ri-route ri-menace", d: `M${from.x} ${from.y}L${to.x} ${to.y}` }),
        signOn("attack", prey.hex ?? "", 46),
      ];
    }),
  ];
}
