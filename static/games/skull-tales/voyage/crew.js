/** The crew's plates under the gauges, and the reader's own sheet with its secrets. */

import { classes, html } from "../../../board/dom.js";
import { keyed } from "../../../board/keyed.js";
import { seatColour } from "../../../board/marks.js";
import { entry } from "../../../board/printed.js";
import { explain, tip } from "../../../board/tooltip.js";
import { ruleLine, statRow, TRAITS } from "../panels/parts.js";
import { portrait } from "../pictures.js";
import { pursuits } from "../pursuits.js";
import { dutyOf, nameOf, seaSign, tally } from "./pictures.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Sailor, Secrets, Sight, Table } from "./types.js" */

/** @type {(table: Table, sight: Sight, sailor: Sailor) => [string, string] | null} What it is doing: a sign, and words. */
function doing(table, { voyage, waiting }, sailor) {
  const { t } = table;
  if (sailor.off_duty)
    return sailor.left ? ["captured", t("table.sea.in_irons", sailor)] : ["ko", t("table.sea.ko", sailor)];
  if (sailor.ready) return ["met", t("table.sea.ready")];
  if (sailor.station) return [dutyOf(table, sailor.station), t(`station.${sailor.station}`)];
  return voyage.stage === "stations" && waiting.includes(sailor.seat) ? ["end_turn", t("table.sea.picking")] : null;
}

/** @type {(table: Table, sight: Sight, sailor: Sailor) => Child} */
function seaSkills(table, { registres }, { role, seat }) {
  const skills =
    role === "pirate"
      ? [...registres[seat].starting_sea_skills, ...registres[seat].skills].map((id) => entry(table, "skills", id))
      : [];
  return skills.filter((skill) => skill.at_sea).map(ruleLine);
}

/** @type {(table: Table, sailor: Sailor) => Child} */
function fortunes({ t }, sailor) {
  return [
    tally("life", `${sailor.left}/${sailor.stats.life}`, t("stat.life")),
    sailor.role === "pirate" && [
      tally("trust", sailor.trust, t("table.sea.trust")),
      tally("prestige", sailor.prestige, t("table.sea.prestige")),
      tally("destiny", sailor.destiny, t("stat.destiny")),
    ],
  ];
}

/** @type {(table: Table, secrets: Secrets) => HTMLElement} */
const secretsLine = ({ t }, { plots, journal, pilfered, calling, picks }) =>
  html(
    "div",
    { class: "sea-secrets" },
    html("span", { class: "sea-secrets-title" }, seaSign("hidden"), t("table.sea.secrets")),
    tally("plot", plots, t("table.sea.plots")),
    tally("journal", journal, t("table.sea.journal")),
    tally("loot", pilfered, t("table.sea.pilfered")),
    (calling || Object.values(picks).some(({ mutiny }) => mutiny)) &&
      html("strong", {}, seaSign("mutiny"), t("table.sea.calling")),
  );

/** @type {(table: Table, sight: Sight, sailor: Sailor) => Child} */
function sheet(table, sight, sailor) {
  const own = sailor.role === "pirate" && sailor.seat === sight.seat;
  return [
    html(
      "div",
      { class: "st-heading" },
      portrait(sailor.type, { ring: seatColour(sailor.seat) }),
      html("strong", {}, nameOf(table, sight, sailor), html("small", {}, table.seatName(sailor.seat))),
    ),
    html(
      "div",
      { class: "sea-fortunes" },
      fortunes(table, sailor),
      sailor.role === "pirate" && tally("coins", sailor.coins, table.t("table.sea.coins")),
    ),
    statRow(table, sailor.stats, TRAITS),
    seaSkills(table, sight, sailor),
    own && html("ul", { class: "st-tags st-pursuits" }, pursuits(table, sight.view, sight.seat)),
    own && sight.secrets && secretsLine(table, sight.secrets),
  ];
}

export class Crew {
  element = html("ul", { class: "sea-crew" });
  side = html("div");
  #table;
  /** @type {Sight | undefined} */
  #sight;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Sight} sight */
  draw(sight) {
    const table = this.#table;
    const { voyage, seat, waiting } = sight;
    this.#sight = sight;
    const picking = voyage.stage === "stations" || voyage.stage === "boarding";
    const plates = voyage.sailors
      .toSorted((one, other) => one.seat - other.seat)
      .map((sailor) => ({
        sailor,
        name: nameOf(table, sight, sailor),
        task: doing(table, sight, sailor),
        captain: sailor.role === "pirate" && sailor.seat === voyage.captain,
        awaited: waiting.includes(sailor.seat) && !sailor.ready && (sailor.role === "pirate" || picking),
      }));
    keyed(this.element, plates, { key: ({ sailor }) => sailor.id, draw: (plate) => this.#plate(plate) });
    const own = voyage.sailors.filter((sailor) => sailor.role === "pirate" && sailor.seat === seat);
    keyed(this.side, own, {
      key: ({ id }) => id,
      stamp: (sailor) => [sailor, nameOf(table, sight, sailor), sight.view.log.mission, sight.view.private],
      draw: (sailor) => html("div", { class: "parchment sea-sheet" }, sheet(table, sight, sailor)),
    });
  }

  /** @param {{sailor: Sailor, name: string, task: [string, string] | null, captain: boolean, awaited: boolean}} plate */
  #plate({ sailor, name, task, captain, awaited }) {
    const table = this.#table;
    const open = () =>
      this.#sight &&
      table.dialog(
        table.t(`${sailor.role}.${sailor.type}`),
        html("div", { class: "sea-sheet" }, sheet(table, this.#sight, sailor)),
      );
    return html(
      "button",
      {
        type: "button",
        class: classes("sea-plate", awaited && "awaited", sailor.off_duty && "off"),
        "--seat": seatColour(sailor.seat),
        onclick: open,
      },
      html(
        "span",
        { class: "sea-face" },
        tip(portrait(sailor.type, { ring: seatColour(sailor.seat) }), () =>
          explain(name, table.t(`${sailor.role}.${sailor.type}`)),
        ),
        captain && tip(seaSign("captain", "sea-hat"), table.t("table.sea.captain")),
        task && tip(seaSign(task[0], "sea-task"), () => explain(task[1])),
      ),
      html(
        "strong",
        {},
        name,
        html("span", { class: "unseen" }, captain && `, ${table.t("table.sea.captain")}`, task && `, ${task[1]}`),
      ),
      html("span", { class: "sea-fortunes" }, fortunes(table, sailor)),
    );
  }
}
