/** A figure on its base, with its life and its states. */

import { classes, svg } from "../../../board/dom.js";
import { INK } from "../../../board/ink.js";
import { numeral, placed, seatColour } from "../../../board/marks.js";
import { isCharacter, lifeLeft, lifeOf } from "../lookup.js";
import { ENEMY_COLOUR, figureArt, likeness, signArt } from "../pictures.js";

/** @import { Figure } from "../types.js" */

/** States that the life bar and the figure's place already show. */
const PLAIN_TO_SEE = ["wounded", "engaged"];
const BAR_WIDTH = 46;
/** With so much life, a figure is drawn larger, and its bar has a number in place of notches. */
const GIANT = 16;

/**
 * @param {Figure} figure
 * @param {{active: boolean, captives: Figure[], title: string | null, followers: string[], burdens: string[], hunted: boolean}} how
 *   `followers` are drawings of people, and `burdens` the art of the objects that it carries.
 */
export function miniature(figure, { active, captives, title, followers, burdens, hunted }) {
  const friend = isCharacter(figure);
  const { states } = figure;
  const down = states.includes("ko") || states.includes("prone");
  const starred = friend ? figure.objectives.length > followers.length : Boolean(figure.foe || figure.carries);
  const badges = [...states.filter((state) => !PLAIN_TO_SEE.includes(state)), ...(starred ? ["objective"] : [])];
  if (hunted) badges.push("insulting");
  const scale = friend
    ? figure.role === "pirate"
      ? 0.57
      : 0.5
    : figure.foe
      ? figure.life >= GIANT
        ? 0.74
        : 0.62
      : 0.55;
  return svg(
    "g",
    {
      class: classes(
        "st-figure",
        friend ? "friend" : "foe",
        active && "active",
        down && "down",
        ...states.map((state) => `is-${state}`),
      ),
    },
    svg("rect", { class: "halo", x: -30, y: -30, width: 60, height: 60, rx: 11 }),
    svg(
      "g",
      { class: "st-inert" },
      active && svg("rect", { class: "st-active-square", x: -30, y: -30, width: 60, height: 60, rx: 11 }),
      svg("ellipse", { cy: 20, rx: 24, ry: 10, fill: INK }),
      svg("ellipse", {
        cy: 17,
        rx: 23,
        ry: 9.5,
        fill: friend ? seatColour(figure.seat) : ENEMY_COLOUR,
        stroke: friend ? "#fff3d6" : "#8d8490",
        "stroke-width": 1.6,
      }),
      followers.map((person, rank) => placed(figureArt(person), -24 + rank * 9, -14 - rank * 5, 0.38)),
      svg("g", { class: "st-body" }, placed(figureArt(likeness(figure)), 0, 19 - 73 * scale, scale)),
      burdens.map((thing, rank) => placed(thing, -19 + rank * 12, 9, 0.48)),
      lifeBar(figure),
      !friend && !figure.foe && numeral(figure.number, -23, 11, 18, "#ffd9c9"),
      badges.map((name, index) => placed(signArt(name), 24, -22 + index * 16, 0.31)),
      captives.map(({ type }) => [placed(figureArt(type), -20, -16, 0.3), placed(signArt("captured"), -20, -4, 0.35)]),
      title && numeral(title, 0, -58, 15, "#ffc4b4"),
    ),
  );
}

/** @param {Figure} figure */
export function lifeBar(figure) {
  const [left, life] = [lifeLeft(figure), lifeOf(figure)];
  const step = BAR_WIDTH / life;
  const colour = !isCharacter(figure) ? "#ff5a44" : left * 3 <= life ? "#ffb229" : "#6fe08a";
  const frame = svg("rect", { x: -BAR_WIDTH / 2 - 1, y: 24, width: BAR_WIDTH + 2, height: 7.5, rx: 2.5, fill: INK });
  if (life >= GIANT) {
    const bar = svg("rect", { x: -BAR_WIDTH / 2, y: 25.5, width: left * step, height: 4.5, fill: colour });
    return [frame, bar, numeral(left, 0, 27, 15)];
  }
  return [
    frame,
    ...Array.from({ length: life }, (_, index) =>
      svg("rect", {
        x: -BAR_WIDTH / 2 + index * step + 0.5,
        y: 25.5,
        width: step - 1,
        height: 4.5,
        fill: index < left ? colour : "#54463c",
      }),
    ),
  ];
}
