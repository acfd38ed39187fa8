/** The skill tree: each class by tier, with the reader's prices, and the traits that training raises. */

import { classes, html } from "../../../board/dom.js";
import { seatColour } from "../../../board/marks.js";
import { target } from "../../../board/target.js";
import { explain, tip } from "../../../board/tooltip.js";
import { portrait, sign } from "../pictures.js";
import { amount } from "./parts.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Registre } from "../types.js" */
/** @import { Lesson, Visit } from "./types.js" */

const CLASSES = { brawler: "str", rogue: "agi", officer: "ranged", sage: "int" };
const TIERS = ["I", "II", "III"];
const TRAITS = ["melee", "ranged", "str", "agi", "int", "per"];

/** @type {(visit: Visit, id: string, name: Child, title: string, text: string, lesson?: Lesson) => HTMLElement} */
function node({ table, view, sheet }, id, name, title, text, lesson) {
  const { t } = table;
  const why = lesson?.barred && t(`port.barred.${lesson.barred}`);
  const teacher = lesson?.teacher === undefined ? undefined : view.registres[lesson.teacher];
  const state = !lesson ? "known" : !lesson.barred ? "open" : lesson.barred === "prestige" ? "dear" : "locked";
  const mark = { known: sign("met"), locked: sign("locked"), open: null, dear: null }[state];
  const notes = [why, teacher && t("table.port.taught_by", teacher), !lesson && t("table.port.known")];
  const item = html(
    "div",
    { class: classes("st-lesson", state), "data-lesson": id },
    html(
      "header",
      {},
      html("b", {}, name),
      teacher && portrait(teacher.type ?? "", { ring: seatColour(teacher.seat) }),
      mark,
      lesson &&
        html("span", { class: "counted" }, sign("prestige"), state === "dear" && `${sheet?.prestige}/`, lesson.price),
    ),
    text && html("small", {}, text),
  );
  tip(item, () => explain(title, ...[text, ...notes].filter(Boolean)));
  return target(item, { lesson: id }, { name: title, menu: true });
}

/** @type {(visit: Visit, sheet: Registre, lessons: Record<string, Lesson>) => Child} */
export function skillTree(visit, sheet, lessons) {
  const { table } = visit;
  const { t } = table;
  const branches = Object.entries(CLASSES).map(([calling, emblem]) => {
    const skills = table.content.skills.filter((skill) => skill.class === calling);
    const known = skills.filter(({ id }) => !(id in lessons)).length;
    const tiers = TIERS.map((numeral, index) => [
      html("h4", {}, t("table.port.tier", { numeral })),
      html(
        "div",
        {},
        skills
          .filter(({ tier }) => tier === index + 1)
          .map(({ id, name, text }) => node(visit, id, name, name, text, lessons[id])),
      ),
    ]);
    return html(
      "section",
      { class: classes("st-branch", calling, calling === sheet.class && "own") },
      html("h3", {}, sign(emblem), t(`class.${calling}`), html("small", {}, t("table.port.known_count", { known }))),
      tiers,
    );
  });
  const traits = TRAITS.map((trait) => {
    const name = t(`stat.${trait}`);
    return node(visit, trait, [sign(trait), ` ${name} ${sheet.stats[trait]}`], `+1 ${name}`, "", lessons[trait]);
  });
  return html(
    "div",
    { class: "st-tree" },
    html(
      "h2",
      {},
      t("table.port.tree", sheet),
      amount(table, "prestige", sheet.prestige),
      html("small", {}, t("table.port.tree.help")),
    ),
    html("div", { class: "st-branches" }, branches),
    html("div", { class: "st-traits", role: "group", "aria-label": t("table.sheet.trained") }, traits),
  );
}
