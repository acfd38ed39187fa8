/** The cut-away ship, whose stations are clicked, and the strip that shows her hold. */

import { art, classes, fill, html, set, svg } from "../../../board/dom.js";
import { floatText } from "../../../board/effects.js";
import { inked } from "../../../board/ink.js";
import { keyed } from "../../../board/keyed.js";
import { numeral, placed, seatColour } from "../../../board/marks.js";
import { entry } from "../../../board/printed.js";
import { target } from "../../../board/target.js";
import { explain, tip } from "../../../board/tooltip.js";
import { figureArt } from "../pictures.js";
import { BERTHS, CUTAWAY, HOLES, SHIP } from "./art/cutaway.js";
import { HANDS } from "./art/vessels.js";
import { clickable, diceRow, dutyOf, groupName, groupNumber, nameOf, seaArt, seaSign } from "./pictures.js";

/** @import { Group, Point, Sailor, Sight, Table, Throw } from "./types.js" */
/** @typedef {{id: string, duty: string, sailor?: Sailor, group?: Group, secret?: boolean, thrown?: Throw}} Worker */

const SPACING = 62;

/** A station's successes, at its foot. @param {[string, number]} worked */
function result([duty, successes]) {
  const [x, y, width, height] = BERTHS[duty];
  return svg(
    "g",
    { transform: `translate(${x + width - 46} ${y + height - 16})` },
    svg("rect", { class: classes("sea-tag", successes > 0 && "good"), width: 44, height: 24, rx: 12 }),
    placed(seaArt(duty), 14, 12, 0.3),
    svg("text", { class: "sea-odds", x: 32, y: 18 }, successes),
  );
}

export class Ship {
  #table;
  #berths = svg("g");
  #holes = svg("g", { class: "sea-passive" });
  #workers = svg("g");
  #results = svg("g", { class: "sea-passive" });
  #effects = svg("g");
  #hold = html("div", { class: "sea-hold" });
  /** @type {Map<string, Point>} */
  #places = new Map();

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    const box = `0 0 ${CUTAWAY.width} ${CUTAWAY.height}`;
    const layers = [art(SHIP), this.#holes, this.#berths, this.#workers, this.#results, this.#effects];
    this.element = html(
      "div",
      { class: "sea-ship" },
      svg("svg", { viewBox: box, role: "group", "aria-label": table.t("table.sea.our_ship") }, layers),
      this.#hold,
    );
  }

  /** @param {Sight} sight */
  draw(sight) {
    const { voyage, offers } = sight;
    set(this.element, {
      "data-weather": voyage.weather,
      "data-dusk": ["dusk", "mutiny", "night"].includes(voyage.stage),
    });
    fill(
      this.#holes,
      HOLES.slice(0, voyage.ship.impacts).map(([x, y]) => placed(seaArt("impact"), x, y, 0.55)),
    );
    const berths = this.#table.content.stations.map((station) => {
      const offer = offers.find(({ params, barred }) => !barred && params.station === station.id && "dice" in params);
      return { station, odds: offer?.odds };
    });
    keyed(this.#berths, [...berths, { station: null }], {
      key: ({ station }) => station?.id ?? "rest",
      draw: (berth) => this.#berth(berth),
    });
    this.#drawWorkers(sight);
    keyed(this.#results, Object.entries(voyage.successes), { key: ([duty]) => duty, draw: result });
    this.#drawHold(sight);
  }

  /** @param {{station: any, odds?: number}} berth */
  #berth({ station, odds }) {
    const { t, percent } = this.#table;
    const [x, y, width, height] = BERTHS[station?.duty ?? "rest"];
    const name = station?.name ?? t("table.sea.resting");
    const label = svg("text", { class: "outlined sea-berth-name", x: width / 2, y: 20 }, name);
    if (name.length * 9.6 > width) set(label, { textLength: width - 8, lengthAdjust: "spacingAndGlyphs" });
    const node = svg(
      "g",
      { class: "sea-berth", transform: `translate(${x} ${y})` },
      svg("rect", { class: "halo", width, height, rx: 10 }),
      label,
    );
    const chance =
      odds !== undefined &&
      svg(
        "g",
        { class: "sea-passive", transform: `translate(${x} ${y})` },
        svg("rect", { class: "sea-tag", x: width / 2 - 38, y: 26, width: 76, height: 25, rx: 12 }),
        placed(seaArt(station.trait), width / 2 - 24, 38, 0.34),
        svg("text", { class: "sea-odds", x: width / 2 + 11, y: 44 }, percent(odds)),
      );
    if (!station) return tip(node, () => explain(name, t("table.sea.resting.help")));
    const roll = station.trait && t("table.sea.rolls", station);
    return [
      tip(target(node, { station: station.id }, { name, menu: !station.trait }), () =>
        explain(name, roll, station.text),
      ),
      chance,
    ];
  }

  /** @param {Sight} sight */
  #drawWorkers(sight) {
    const table = this.#table;
    const { voyage, secrets } = sight;
    const thrown = (/** @type {string} */ id) => (voyage.boarding ? undefined : voyage.throws[id]);
    /** @type {Worker[]} */
    const workers = [
      ...voyage.sailors.flatMap((sailor) => {
        const picked = voyage.stage === "stations" ? secrets?.picks[sailor.id]?.choice : undefined;
        const station = sailor.station ?? picked;
        const duty = sailor.off_duty ? "rest" : station && dutyOf(table, station);
        return duty
          ? [{ id: sailor.id, duty, sailor, secret: !sailor.station && Boolean(picked), thrown: thrown(sailor.id) }]
          : [];
      }),
      ...voyage.groups.map((group) => ({
        id: group.id,
        duty: group.station ? dutyOf(table, group.station) : "rest",
        group,
        thrown: thrown(group.id),
      })),
    ];
    this.#places = new Map(
      workers.map((worker) => {
        const mates = workers.filter(({ duty }) => duty === worker.duty);
        const [x, y, width, height] = BERTHS[worker.duty];
        const step = Math.min(SPACING, (width - 50) / Math.max(1, mates.length - 1));
        return [
          worker.id,
          { x: x + width / 2 + (mates.indexOf(worker) - (mates.length - 1) / 2) * step, y: y + height - 28 },
        ];
      }),
    );
    // While stations are being picked, a click on anyone is a click on the station behind them.
    set(this.#workers, { class: voyage.stage === "stations" ? "sea-passive" : null });
    keyed(this.#workers, workers, {
      key: ({ id }) => id,
      place: ({ id }) => this.#places.get(id) ?? { x: 0, y: 0 },
      draw: (worker) => (worker.sailor ? this.#sailor(sight, worker, worker.sailor) : this.#group(worker)),
    });
  }

  /** @param {Sight} sight @param {Worker} worker @param {Sailor} sailor */
  #sailor(sight, { secret, thrown }, sailor) {
    const name = nameOf(this.#table, sight, sailor);
    const node = svg(
      "g",
      { class: classes("sea-worker", secret && "secret"), role: "img", "aria-label": name },
      svg("ellipse", { cy: 24, rx: 20, ry: 6, fill: seatColour(sailor.seat), stroke: "#1c110a", "stroke-width": 2 }),
      placed(figureArt(sailor.type), 0, -12, 0.5),
      sailor.off_duty && placed(seaArt(sailor.left ? "captured" : "ko"), 16, 12, 0.42),
      secret && placed(seaArt("hidden"), 20, -20, 0.36),
    );
    return tip(node, () => explain(name, thrown && diceRow(thrown)));
  }

  /** @param {Worker} worker */
  #group({ id, group, thrown }) {
    const { t } = this.#table;
    const name = groupName(this.#table, id);
    const state = group?.tired ? "tired" : group?.driven ? "driven" : "fresh";
    const node = svg(
      "g",
      { class: classes("sea-worker", state) },
      svg("title", {}, name),
      svg("rect", { class: "halo", x: -30, y: -26, width: 60, height: 56, rx: 10 }),
      placed(inked(HANDS), 0, 1, 0.8),
      numeral(groupNumber(id), -20, 18, 19),
      state !== "fresh" && placed(seaArt(state === "tired" ? "rest" : "driven"), 19, 14, 0.42),
    );
    return tip(target(node, { group: id }, { name, menu: true }), () =>
      explain(name, t(`table.sea.group.${state}`, { dice: group?.dice }), thrown && diceRow(thrown)),
    );
  }

  /** @param {Sight} sight */
  #drawHold({ voyage: { ship } }) {
    const table = this.#table;
    const { t } = table;
    const limits = entry(table, "ships", ship.type);
    const used = Object.values(ship.hold).reduce((sum, count) => sum + count, 0);
    /** @type {(sign: string, text: string | number, name: string, help?: string) => HTMLElement} */
    const chip = (sign, text, name, help) =>
      tip(html("span", { class: "sea-chip" }, seaSign(sign), html("span", { class: "unseen" }, `${name} `), text), () =>
        explain(name, help),
      );
    const fitting = (/** @type {string} */ kind) => (/** @type {string} */ id) =>
      chip(id, "", t(`${kind}.${id}`), t(`${kind}.${id}.text`));
    keyed(this.#hold, [ship], {
      key: () => "hold",
      draw: () => [
        set(chip("hold", `${used}/${limits.hold}`, t("table.sea.hold"), t("table.sea.hold.help")), {
          class: classes("sea-chip total", limits.hold - used <= 2 && "low"),
        }),
        Object.entries(ship.hold).map(([good, count]) =>
          clickable(chip(good, count, t(`good.${good}`)), { good }, { name: t(`good.${good}`), menu: true }),
        ),
        html("i"),
        chip("cannon", ship.cannons, t("table.sea.cannons"), t("table.sea.cannons.help")),
        ship.special_shot.map(fitting("shot")),
        ship.upgrades.map(fitting("upgrade")),
      ],
    });
  }

  /** A word that floats up from a worker, if it is in sight. @param {string} id @param {string} text @param {string} colour */
  say(id, text, colour) {
    const place = this.#places.get(id);
    if (place) floatText(this.#effects, { x: place.x, y: place.y - 20 }, text, { colour, size: 22 });
  }
}
