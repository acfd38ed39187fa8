/** The bar above the board: each side's score and supply, the steps of the turn, and the Kraken's stirring. */

import { classes, html } from "../../board/dom.js";
import { keyed } from "../../board/keyed.js";
import { explain, tip } from "../../board/tooltip.js";
import { COLOURS } from "./art/paint.js";
import { prize, TENTACLE } from "./art/things.js";
import { factionOf, isOwn, namesOf, nearSide, prizeEntry } from "./lookup.js";
import { stepPictures, stepTitle } from "./pages.js";
import { colours, counted, crewman, face, RANKS, thing } from "./pictures.js";

/** @import { Scene, Table, View } from "./types.js" */

/** @type {(bar: HTMLElement, table: Table, scene: Scene) => void} */
export function drawStatus(bar, table, scene) {
  const { view } = scene;
  const near = nearSide(scene);
  /** @type {(key: string, side: number) => {key: string, stamp: unknown, draw: () => HTMLElement}} */
  const scorePart = (key, side) => {
    const { points, trophies, supply, lead } = view.sides[side];
    const stamp = [side, points, trophies, supply, lead, view.active, namesOf(table, view, side)];
    return { key, stamp, draw: () => score(table, view, side) };
  };
  const parts = [
    scorePart("near", near),
    { key: "turn", stamp: [view.step, view.round, view.active, view.activation], draw: () => turn(table, view) },
    { key: "kraken", stamp: [view.kraken, view.creatures[0]?.status], draw: () => kraken(table, view) },
    scorePart("far", 1 - near),
  ];
  keyed(bar, parts, {
    key: (part) => part.key,
    stamp: (part) => part.stamp,
    inPlace: true,
    draw: (part) => part.draw(),
  });
}

/** @type {(table: Table, view: View, index: number) => HTMLElement} */
function score(table, view, index) {
  const side = view.sides[index];
  const faction = factionOf(table, index);
  const names = namesOf(table, view, index);
  const lead = side.seats.length > 1 && side.lead !== null && table.t("table.lead", { seat: side.lead });
  const tally = table.t("table.points", { points: side.points, goal: view.points_to_win });
  const missing = Math.ceil((view.points_to_win - side.points) / table.content.objectives[0].points);
  const trophies = side.trophies.map((id) => {
    const { name, bonus } = prizeEntry(table, id);
    return tip(html("span", { class: "won" }, thing(prize(id, COLOURS[1 - index]))), () => explain(name, bonus));
  });
  const supply = RANKS.map((rank) => counted(crewman(rank, index), side.supply[rank]));
  return html(
    "div",
    { class: classes("rb-score", view.active === index && "active"), "--side": COLOURS[index], "data-side": index },
    tip(colours(index), () => explain(faction.name, faction.ship)),
    tip(html("strong", {}, players(table, view, index) || faction.short_name), () =>
      explain(faction.name, names, lead),
    ),
    tip(html("span", { class: "rb-supply" }, supply), table.t("table.supply", side.supply)),
    html(
      "span",
      { class: "rb-trophies" },
      trophies,
      Array.from({ length: Math.max(0, missing) }, () => html("span")),
    ),
    tip(
      html(
        "span",
        { class: "rb-points", role: "img", "aria-label": tally },
        html("b", {}, side.points),
        `/${view.points_to_win}`,
      ),
      () => explain(tally, table.t("table.points.help")),
    ),
  );
}

/**
 * Who plays a side. In a team the reader's own name makes way for the others'.
 * @type {(table: Table, view: View, side: number) => string}
 */
function players(table, view, side) {
  const names = namesOf(table, view, side);
  if (!isOwn(table, view, side)) return names;
  const mates = view.sides[side].seats.filter((seat) => !table.mine(seat)).map((seat) => table.seatName(seat));
  return mates.length ? table.t("table.you.team", { names: mates.join(", ") }) : table.t("table.you", { names });
}

/** @type {(table: Table, view: View) => HTMLElement} */
function turn(table, view) {
  const { step, round, active, activation } = view;
  const side = active ?? 0;
  const steps = stepPictures(side).map((drawing, index) =>
    tip(
      html(
        "li",
        { class: classes(index + 1 < step && "past"), "aria-current": index + 1 === step ? "step" : null },
        thing(drawing),
        html("small", {}, index + 1),
      ),
      () => explain(stepTitle(table, index + 1), table.t(`table.step.${index + 1}`)),
    ),
  );
  const actions =
    activation &&
    html(
      "span",
      { class: "rb-actions", role: "img", "aria-label": table.t("table.actions", { count: activation.actions_left }) },
      face(table, activation.hero),
      Array.from({ length: activation.actions + activation.actions_left }, (_, index) =>
        html("i", { class: classes(index < activation.actions_left && "left") }),
      ),
    );
  if (actions)
    tip(actions, () => explain(table.t("table.actions", { count: activation.actions_left }), table.t("table.step.6")));
  const title = step
    ? [
        html("b", {}, table.t(isOwn(table, view, side) ? "table.turn.own" : "table.turn", { side, round })),
        html("span", {}, table.t(`step.${step}`)),
      ]
    : table.t("table.setup");
  return html(
    "div",
    { class: "rb-turn", "--side": COLOURS[side] },
    html("p", { class: "rb-step" }, title),
    html("ol", {}, steps),
    actions,
  );
}

/** @type {(table: Table, view: View) => HTMLElement} */
function kraken(table, { kraken: { symbols, odds }, creatures }) {
  const status = creatures.find(({ id }) => id === "kraken")?.status ?? "slain";
  const chance = table.percent(odds);
  const words =
    status === "away"
      ? [counted(TENTACLE, symbols), html("b", {}, chance)]
      : html("b", {}, table.t(`table.kraken.${status}`));
  const gauge = html(
    "div",
    { class: `rb-kraken ${status}`, "--odds": status === "here" ? 1 : odds },
    thing(prize("kraken")),
    html("span", {}, words),
  );
  return tip(gauge, () =>
    explain(
      table.t("step.7"),
      table.t("table.step.7"),
      status === "away" && table.t("table.kraken.odds", { symbols, odds: chance }),
    ),
  );
}
