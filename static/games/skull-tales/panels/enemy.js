/** An enemy's sheet with its behaviour table, and what a figure on the board says of itself. */

import { die } from "../../../board/dice.js";
import { classes, html } from "../../../board/dom.js";
import { seatColour } from "../../../board/marks.js";
import { figureWith, isCharacter, lifeLeft, lifeOf, sheetOf } from "../lookup.js";
import { counted, likeness, portrait } from "../pictures.js";
import { attackPreview } from "./attack.js";
import { characterSheet } from "./character.js";
import { ruleLine, stateTags, statRow, TRAITS } from "./parts.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Enemy, Figure, Offer, Scene, Table, View } from "../types.js" */

/** @type {(table: Table, figure: Figure) => HTMLElement} */
export function figureHeading({ t, say }, figure) {
  const friend = isCharacter(figure);
  return html(
    "header",
    { class: "st-heading" },
    portrait(likeness(figure), friend ? { ring: seatColour(figure.seat) } : {}),
    html("strong", {}, say(figure.name)),
    counted("life", `${lifeLeft(figure)}/${lifeOf(figure)}`, t("stat.life")),
    !friend && counted("prestige", figure.prestige, t("table.bounty")),
  );
}

/** @type {(table: Table, enemy: Enemy) => HTMLElement} */
export function behaviourTable(table, enemy) {
  /** @type {{rolls: number[], name: string, text: string}[]} */
  const lines = sheetOf(table, enemy).behaviour;
  return html(
    "ol",
    { class: "st-behaviour", "aria-label": table.t("table.behaviour") },
    lines.map((line, index) =>
      html(
        "li",
        { class: classes(index === enemy.line && "rolled"), "aria-current": index === enemy.line || null },
        html(
          "span",
          { class: "st-faces" },
          line.rolls.map((face) => die(face)),
        ),
        ruleLine(line),
      ),
    ),
  );
}

/** @type {(table: Table, view: View, id: string) => void} */
export function openSheet(table, view, id) {
  const figure = view.adventure && figureWith(view.adventure, id);
  if (!figure) return;
  const sheet = isCharacter(figure) ? characterSheet(table, view, figure, true) : figureSheet(table, figure, []);
  table.dialog(table.say(figure.name), sheet).classList.remove("wide");
}

/** @type {(table: Table, enemy: Enemy) => Child} */
function enemyRules(table, enemy) {
  const sheet = sheetOf(table, enemy);
  /** @type {{id: string, name: string, text: string}[]} */
  const skills = [...sheet.skills, ...sheet.second_skills];
  return [
    skills.filter(({ id }) => enemy.skills.includes(id)).map(ruleLine),
    sheet.notes.map((/** @type {string} */ note) => html("p", { class: "st-rule" }, note)),
    enemy.route && html("p", { class: "st-rule" }, table.t("table.route.help")),
    behaviourTable(table, enemy),
  ];
}

/**
 * With an attack on offer the tooltip previews it; else it is the figure's sheet.
 * @type {(table: Table, scene: Scene, id: string) => Child}
 */
export function figureTip(table, { view, offers }, id) {
  const figure = view.adventure && figureWith(view.adventure, id);
  if (!figure) return null;
  const attacks = offers.filter(({ verb, target, barred }) => verb === "attack" && target?.figure === id && !barred);
  return html("div", { class: "skull-tales st-tip parchment" }, figureSheet(table, figure, attacks));
}

/** @type {(table: Table, figure: Figure, attacks: Offer[]) => Child} */
export function figureSheet(table, figure, attacks) {
  const { stats } = figure;
  const traits = isCharacter(figure)
    ? TRAITS
    : ["melee", ...(stats.ranged ? ["ranged", "range"] : []), "agi", "str", "move"];
  return [
    figureHeading(table, figure),
    stateTags(table, figure),
    statRow(table, stats, traits),
    attacks.map((offer) => attackPreview(table, offer)),
    !attacks.length &&
      !isCharacter(figure) && [
        html("p", { class: "st-rule" }, table.t(stats.ranged ? "table.deals.both" : "table.deals", stats)),
        enemyRules(table, figure),
      ],
  ];
}
