/** The art, ready to put among HTML. */

import { art, classes, html, set, svg } from "../../board/dom.js";
import { at, INK, inked, line } from "../../board/ink.js";
import { tip } from "../../board/tooltip.js";
import { form, slab } from "./art/paint.js";
import { CHARACTERS } from "./art/people.js";
import { illustration } from "./art/subjects.js";
import { THINGS } from "./art/things.js";
import { DICE, SIGNS } from "./art/tokens.js";

/** @import { Child } from "../../board/dom.js" */

/** @type {Map<string, string>} */
const addresses = new Map();

/**
 * A drawing as an image. A table shows hundreds: inline, their shapes would make every redraw slow.
 * @type {(markup: string, viewBox: string, className: string) => HTMLImageElement}
 */
function picture(markup, viewBox, className) {
  const file = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${markup}</svg>`;
  if (!addresses.has(file)) addresses.set(file, `data:image/svg+xml,${encodeURIComponent(file)}`);
  return html("img", { class: `picture ${className}`, src: addresses.get(file), alt: "" });
}

/** @param {string} name */
export const sign = (name) => picture(inked(SIGNS[name] ?? SIGNS.power, 4), "-52 -52 104 104", "ss-sign");

/** @type {(name: string, figure: Child, label: string) => HTMLElement} A sign and a figure that explain themselves. */
export const counted = (name, figure, label) =>
  tip(html("span", { class: "counted", role: "img", "aria-label": label }, sign(name), figure), label);

/**
 * The picture of a card, a location, a ship or a scenario. It fills its box.
 * @param {Parameters<typeof illustration>[0]} item
 */
export const scenery = (item) => picture(illustration(item), "-120 -50 240 100", "ss-scenery");

/**
 * A character's likeness. With a seat, it is her token: round, and ringed with that seat's colour.
 * @param {string | null} character
 * @param {number} [seat]
 */
export function portrait(character, seat) {
  const [sky, drawing] = Object.hasOwn(CHARACTERS, character ?? "")
    ? CHARACTERS[character ?? ""]
    : ["#d9c08a", at(THINGS.tricorne(), 0, -4, 0.62)];
  const markup = slab(-90, -60, 180, 120, sky, 0, 0) + inked(drawing, 1.8);
  if (seat === undefined) return picture(markup, "-50 -50 100 100", "ss-portrait");
  return set(picture(markup, "-38 -42 76 76", "ss-token"), { "--seat": `var(--seat-${seat})` });
}

/**
 * A die of any size: it names its size until it has a value, and may tumble in through other faces.
 * @param {number} sides
 * @param {{value?: number, tumble?: boolean}} [roll]
 */
export function polyhedron(sides, { value, tumble = false } = {}) {
  const [colour, outline, facets, baseline] = DICE[sides] ?? DICE[12];
  const body = inked(form(outline, colour) + line(facets, "#ffffff70", 1.2) + line(outline, INK, 2));
  /** @type {(text: string | number, size: number) => SVGElement} */
  const face = (text, size) =>
    svg(
      "g",
      {},
      art(body),
      svg("text", { class: "outlined", y: baseline - (20 - size) / 3, "font-size": size, fill: "#fff" }, text),
    );
  const passing = tumble && value ? [3, 1, 2] : [];
  return html(
    "span",
    {
      class: classes("die ss-die", tumble && "tumbles"),
      role: "img",
      "aria-label": value ? `d${sides}: ${value}` : `d${sides}`,
    },
    svg(
      "svg",
      { viewBox: "-26 -26 52 52" },
      value ? face(value, 20) : face(`d${sides}`, 15),
      passing.map((step, order) =>
        svg("g", { class: "passing", "--order": 3 - order }, face((((value ?? 0) + step) % sides) + 1, 20)),
      ),
    ),
  );
}
