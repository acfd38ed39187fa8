/** What a hex or a unit says of itself when pointed at. */

import { html } from "../../../board/dom.js";
import { entry } from "../../../board/printed.js";
import { explain } from "../../../board/tooltip.js";
import { gearOf, missionOf, unitOf } from "../lookup.js";
import { omensOf, sinksIn } from "../map/omens.js";
import { badgesOf, piecesOf } from "../map/pieces.js";
import { counted, sign } from "../pictures.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Chart, Run, Unit, View, Words } from "../types.js" */

/** @type {(words: Words, view: View, run: Run, hex: string) => Child} */
export function hexTip(words, view, run, hex) {
  const { t } = words;
  /** @type {Chart} */
  const chart = missionOf(words, view).chart;
  const sinking = sinksIn(run, chart, hex);
  const ground = run.board.sunk.includes(hex) ? "acid" : chart.ground[hex];
  /** @type {(kind: string, ...more: Child[]) => Child} */
  const about = (kind, ...more) => explain(t(`table.thing.${kind}`), t(`table.thing.${kind}.text`), ...more);
  const pieces = piecesOf(run)
    .filter((piece) => piece.hex === hex)
    .map(({ kind, card, damage = 0, strength }) => {
      const face = card && (kind === "loot" ? entry(words, "loot", card) : kind === "weapon" && gearOf(words, card));
      if (face) return explain(face.name, face.summary ?? face.text);
      return about(kind, strength && t("table.thing.damage", { damage, strength }));
    });
  const anecdote = run.anecdote && Object.values(chart.anecdote_hexes).includes(hex);
  const parts = [
    ...pieces,
    chart.supplies.includes(hex) && about("supply"),
    run.board.zip_lines.some((ends) => ends.includes(hex)) && about("zip_line"),
    anecdote && about("anecdote"),
    ground !== "floor" && about(ground),
    chart.palisades.some((side) => side.includes(hex)) && about("palisade"),
    sinking && explain(t("table.round.numbered", { round: sinking }), t("table.thing.sinking")),
    ...omensOf(words, view, run)
      .filter((omen) => omen.hex === hex)
      .map(({ round, event }) => explain(t("table.round.numbered", { round }), t("table.named", event))),
  ].filter(Boolean);
  return parts.length ? parts : about("floor");
}

/** The states, Tricks and passing effects of a unit, each with what it does. @type {(words: Words, unit: Unit) => Child} */
export function conditions({ t, has }, unit) {
  const { stress, ink } = unit.hero ?? {};
  /** @type {Record<string, () => string[]>} */
  const texts = {
    trick: () => [
      ...(unit.holds_trick ? [t("table.state.trick")] : []),
      ...unit.tricks.map((id) => t("table.named", { name: t(`trick.${id}`), text: t(`trick.${id}.text`) })),
    ],
    stress: () => [
      stress === "hidden"
        ? t("table.state.stress")
        : t("table.named", { name: t(`stress.${stress}`), text: t(`stress.${stress}.text`) }),
    ],
    ink: () => [t("table.state.ink", { ink })],
  };
  const lines = [
    ...badgesOf(unit).flatMap((name) =>
      (texts[name]?.() ?? [t(`table.state.${name}`)]).map((text) => [sign(name), text]),
    ),
    ...unit.boons.map(({ source }) => [
      sign("impulse"),
      has(`${source}.text`) ? t("table.named", { name: t(source), text: t(`${source}.text`) }) : t(source),
    ]),
  ];
  return (
    lines.length > 0 &&
    html(
      "ul",
      { class: "ri-conditions" },
      lines.map((line) => html("li", {}, line)),
    )
  );
}

/** @type {(words: Words, unit: Unit) => Child} */
export const vitals = ({ t }, { hp, max_hp: most, mp, max_mp: fullMp, shield, side }) => [
  counted("hp", `${hp}/${most}`, t("table.hp")),
  shield > 0 && counted("cover", shield, t("table.shield")),
  counted("mp", side === "character" || side === "controlled" ? `${mp}/${fullMp}` : fullMp, t("table.mp")),
];

/** A unit's weapons and script, as printed. @type {(words: Words, board: any) => Child} */
export const boardText = ({ t }, { weapons, script, notes }) => [
  weapons.map((/** @type {{name: string, text: string}} */ { name, text }) =>
    html("p", {}, t("table.named", { name, text })),
  ),
  script.length > 0 &&
    html(
      "ol",
      {},
      script.map((/** @type {string} */ step) => html("li", {}, step)),
    ),
  notes && html("p", {}, notes),
];

/** A unit's board: its figures, weapons and script. @type {(words: Words, view: View, id: string) => Child} */
export function unitTip(words, { run }, id) {
  const { t } = words;
  const unit = run && unitOf(run, id);
  if (!unit) return null;
  const board = unit.hero ? undefined : entry(words, "units", unit.board);
  return [
    html("strong", {}, t(`unit.${id}`)),
    html(
      "p",
      { class: "ri-row" },
      vitals(words, unit),
      board && html("span", {}, t("table.rank", board)),
      unit.status !== "standing" && html("em", {}, t(`table.status.${unit.status}`)),
    ),
    html("div", { class: "ri-board" }, board && boardText(words, board), conditions(words, unit)),
  ];
}
