/** The coloured dice. Beside its colour, each shows as many pips as it has faces that succeed. */

import { dieFace } from "../../board/dice.js";
import { html, svg } from "../../board/dom.js";
import { placed } from "../../board/marks.js";
import { tip } from "../../board/tooltip.js";
import { signArt } from "./pictures.js";

/** @import { Words } from "./types.js" */

/** @type {Record<string, {faces: number, colour: string, ink: string}>} */
const DICE = {
  miss: { faces: 0, colour: "#8a8a8a", ink: "#fff" },
  black: { faces: 1, colour: "#2b2b33", ink: "#fff" },
  red: { faces: 2, colour: "#d42f24", ink: "#fff" },
  orange: { faces: 3, colour: "#f08a1e", ink: "#2a1a10" },
  yellow: { faces: 4, colour: "#f5d93c", ink: "#2a1a10" },
  green: { faces: 5, colour: "#3fa84c", ink: "#fff" },
  hit: { faces: 6, colour: "#fff", ink: "#2a1a10" },
  blue: { faces: 3, colour: "#2f74d0", ink: "#fff" },
};

export const LADDER = ["black", "red", "orange", "yellow", "green"];

/** @param {string} die */
export const dieArt = (die) => dieFace(DICE[die].faces, DICE[die]);

/** @type {(words: Words, die: string) => HTMLElement} */
export function dieChip({ t }, die) {
  const label = t("table.die", { die, faces: DICE[die].faces });
  const face = svg("svg", { class: "picture", viewBox: "-22 -22 44 44" }, dieArt(die));
  return tip(html("span", { class: "ri-die", role: "img", "aria-label": label }, face), label);
}

/** The face that came up: a mark for a success, else blank. @type {(die: string, success: boolean) => SVGElement} */
export const rolledArt = (die, success) =>
  svg(
    "g",
    {},
    dieFace(0, DICE[die]),
    success
      ? placed(signArt(die === "blue" ? "cover" : "damage"), 0, 0, 0.55)
      : svg("path", { d: "M-8 0H8", stroke: DICE[die].ink, "stroke-width": 4, "stroke-linecap": "round" }),
  );
