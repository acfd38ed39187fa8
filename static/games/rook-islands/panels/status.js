/** How the mission stands: the round and its coming events, the enemy chain, and the objectives. */

import { classes, html, picture, svg } from "../../../board/dom.js";
import { keyed } from "../../../board/keyed.js";
import { explain, tip } from "../../../board/tooltip.js";
import { missionOf, unitOf } from "../lookup.js";
import { baseMark, counted, portrait, sign, unitPortrait } from "../pictures.js";
import { unitTip } from "./tips.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Run, Table, View, Words } from "../types.js" */

/**
 * @param {HTMLElement} bar
 * @param {Table} table
 * @param {() => View} current For tooltips, which open later.
 * @param {Run} run
 */
export function drawStatus(bar, table, current, run) {
  const view = current();
  const { round, last_round: last, stage, coming, acting, chain, queue, anecdote } = run;
  const links = chain.flatMap((id) => unitOf(run, id) ?? []);
  const parts = [
    { key: "round", stamp: [round, last, stage, coming], draw: () => roundBox(table, current, run) },
    { key: "track", stamp: [round, coming, anecdote], draw: () => track(table, view, run) },
    {
      key: "chain",
      stamp: [links.map(({ id, hp }) => [id, hp]), stage === "enemies" && acting, queue],
      draw: () => [
        html("small", {}, table.t("table.chain")),
        html(
          "ol",
          { class: "ri-chain", "data-scrolls": true, tabindex: 0, "aria-label": table.t("table.chain") },
          links.map((unit) =>
            tip(
              html(
                "li",
                {
                  class: classes(stage === "enemies" && unit.id === acting && "acting"),
                  "data-unit": unit.id,
                  "aria-label": table.t(`unit.${unit.id}`),
                },
                unitPortrait(unit),
                svg("svg", { class: "ri-mark", viewBox: "-12 -12 24 24" }, baseMark(unit.colour, 0, 0)),
                html("b", {}, unit.hp),
              ),
              () => unitTip(table, current(), unit.id),
            ),
          ),
          queue.map((board) =>
            tip(html("li", { class: "queued" }, portrait(board)), table.t("table.queued", { board })),
          ),
        ),
      ],
    },
  ];
  keyed(bar, parts, { key: ({ key }) => key, stamp: ({ stamp }) => stamp, draw: ({ draw }) => draw(), inPlace: true });
}

/** The events still to come in that round. @type {(words: Words, view: View, round: number) => any[]} */
const dueIn = (words, view, round) =>
  (view.run?.coming ?? [])
    .filter((each) => each.round === round)
    .map(({ event }) => missionOf(words, view).events[event]);

/** It opens the list of rounds, and on a phone carries the track in small. @type {(table: Table, current: () => View, run: Run) => Child} */
function roundBox(table, current, { round, last_round: last, stage }) {
  const { t } = table;
  const pips = Array.from({ length: last }, (_, index) =>
    html("i", {
      class: classes(index < round && "past", dueIn(table, current(), index + 1).length > 0 && "event"),
    }),
  );
  return html(
    "button",
    {
      type: "button",
      class: classes("ri-round", stage, last - round < 2 && "late"),
      "data-action": "track",
      "aria-description": t("table.round.track"),
      onclick: () => table.dialog(t("table.round.track"), roundList(table, current())),
    },
    sign("round"),
    html("strong", {}, t("table.round", { round: Math.max(1, round), last })),
    html("small", {}, t(`table.stage.${stage}`)),
    html("span", { class: "ri-pips" }, pips),
  );
}

/** @type {(words: Words, view: View) => Child} */
function roundList(words, view) {
  const { t } = words;
  const { run } = view;
  if (!run) return null;
  /** @type {(mark: string, when: string, text: string) => HTMLElement} */
  const line = (mark, when, text) =>
    html("li", {}, sign(mark), html("span", {}, html("b", {}, when), html("br"), text));
  const { events } = missionOf(words, view);
  /** @type {{when: string, every: number | null, teams: number[]}[]} */
  const recurring = events.filter(
    (/** @type {any} */ { every, teams }) => every && teams.includes(view.playing.length),
  );
  const lines = [
    recurring.map((event) => line("event", event.when, t("table.named", event))),
    run.coming
      .toSorted((a, b) => a.round - b.round)
      .map(({ round, event }) => line("event", t("table.round.numbered", { round }), t("table.named", events[event]))),
  ];
  return html(
    "div",
    { class: "ri-rounds" },
    html("div", { class: "ri-row" }, track(words, view, run)),
    html(
      "ul",
      { class: "ri-conditions" },
      lines,
      line("down", t("table.round.numbered", { round: run.last_round }), t("table.round.last")),
    ),
  );
}

/** @type {(words: Words, view: View, run: Run) => Child} */
function track(words, view, { round, last_round: last, anecdote }) {
  const { t } = words;
  const boxes = Array.from({ length: last }, (_, index) => {
    const number = index + 1;
    const due = dueIn(words, view, number);
    const box = html(
      "li",
      { class: classes(number < round && "past", number === round && "now", number === last && "last") },
      due.length > 0 ? sign("event") : number === last && sign("down"),
      html("span", {}, number),
    );
    return tip(box, () =>
      explain(
        t("table.round.numbered", { round: number }),
        ...due.map((event) => t("table.named", event)),
        number === last && t("table.round.last"),
      ),
    );
  });
  return [
    html("ol", { class: "ri-track" }, boxes),
    anecdote && counted("anecdote", anecdote.left, t("table.anecdote.left")),
  ];
}

/**
 * @param {Words} words
 * @param {View} view
 * @param {boolean} whole Whether to add each objective's wording and pay, instead of keeping them for a tooltip.
 */
export function objectives(words, view, whole) {
  const { t } = words;
  /** @type {{name: string, text: string, xp: number, money: number}[]} */
  const printed = missionOf(words, view).objectives;
  const rows = printed.map(({ name, text, xp, money }, index) => {
    const { count = 0, needed = 1, met = false, failed = false } = view.run?.objectives[index] ?? {};
    const pay = xp > 0 && t("table.objective.pay", { xp, money });
    const state = met ? "done" : failed || view.result ? "failed" : null;
    const row = html(
      "li",
      { class: classes(index === 0 && "main", state) },
      state
        ? sign(state)
        : index === 0
          ? sign("objective")
          : picture('<circle r="16" fill="none" stroke="#654b30" stroke-width="5"/>', "-33 -33 66 66"),
      html(
        "span",
        {},
        whole ? [html("strong", {}, name), " — ", text] : text,
        state && html("span", { class: "unseen" }, ` ${t(`table.objective.${state}`)}`),
        whole && pay && html("small", {}, pay),
      ),
      needed > 1 && !state && html("b", {}, `${count}/${needed}`),
    );
    return whole
      ? row
      : tip(row, () => explain(name, t(index ? "table.objective.second" : "table.objective.main"), pay));
  });
  return html("ul", { class: "ri-objectives" }, rows);
}
