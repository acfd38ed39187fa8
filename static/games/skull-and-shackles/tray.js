/** The check tray: skills to choose from, each die and bonus with its source, the difficulty, the odds, the roll. */

import { classes, fill, html, set } from "../../board/dom.js";
import { keyed } from "../../board/keyed.js";
import { signed } from "../../board/marks.js";
import { target } from "../../board/target.js";
import { explain, tip } from "../../board/tooltip.js";
import { cardIcon, zoomed } from "./cards.js";
import { characterOf, heroName, sourceCard, sourceName } from "./lookup.js";
import { polyhedron, portrait, sign } from "./pictures.js";
import { powersOf } from "./sheet.js";

/** @import { Check, Pool, Scene, Sourced, Table, View } from "./types.js" */
/** @typedef {Sourced & {dice: {sides: number, index: number}[], amount: number, change: number, staged: boolean}} Share */

export class Tray {
  #head = html("header");
  #skills = html("div", { class: "ss-skills" });
  #pool = html("div", { class: "ss-pool" });
  #verdict = html("div", { class: "ss-verdict" });
  #foot = html("footer");
  element = html(
    "section",
    { class: "ss-tray" },
    this.#head,
    this.#skills,
    html("div", { class: "ss-felt" }, this.#pool),
    this.#verdict,
    this.#foot,
  );
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * @param {Scene} scene
   * @param {boolean} rolling Whether the dice are still in the air.
   */
  draw(scene, rolling) {
    const table = this.#table;
    const { view } = scene;
    const { check } = view;
    this.element.hidden = !check;
    if (!check) return keyed(this.#pool, [], { key: String, draw: String });
    const { pool, seat, faces } = check;
    const source = check.against ? `card:${check.against}` : check.source;
    const purpose = source ? check.purpose : "plain";
    const against = source && sourceName(table, source);
    fill(
      this.#head,
      portrait(characterOf(view, seat), seat),
      html("h3", {}, table.t(`table.check.${purpose}`, { name: heroName(table, view, seat), against })),
      html("small", {}, pool.traits.map((trait) => table.t(`trait.${trait}`)).join(" · ")),
    );
    fill(this.#skills, this.#skillChoices(scene, check));
    keyed(this.#pool, sharesOf(check), {
      key: (share) => `${share.source}/${share.seat}`,
      stamp: (share) => [share, share.dice.map(({ index }) => faces[index])],
      draw: (share) => this.#share(view, check, share, rolling),
    });
    this.#drawVerdict(check, rolling);
    fill(this.#foot, this.#helpers(view, check));
  }

  /** @type {(scene: Scene, check: Check) => import("../../board/dom.js").Child} */
  #skillChoices({ offers }, { pool, faces }) {
    const { t, percent } = this.#table;
    const others = offers.filter((offer) => offer.verb === "skill" && !offer.barred);
    if (!others.length || faces.length) return null;
    const skill =
      pool.skill &&
      html(
        "span",
        { class: "ss-skill chosen" },
        sign("tick"),
        t(`skill.${pool.skill}`),
        html("b", { class: "ss-circle" }, pool.base),
      );
    return [
      skill,
      others.map(({ id, params, odds }) =>
        target(
          html(
            "span",
            { class: "ss-skill" },
            t(`skill.${params.skill}`),
            params.difficulty !== undefined && html("b", { class: "ss-circle" }, params.difficulty),
            odds !== undefined && html("small", {}, percent(odds)),
          ),
          { option: id },
        ),
      ),
    ];
  }

  /** @type {(view: View, check: Check, share: Share, rolling: boolean) => HTMLElement} */
  #share(view, check, { source, seat, dice, amount, change, staged }, rolling) {
    const table = this.#table;
    const card = sourceCard(source);
    const helper = seat !== null && seat !== check.seat;
    const used = check.staged.filter((play) => play.source === source && source.startsWith("character:"));
    const powers = used.flatMap((play) =>
      powersOf(table, view.sheets[play.seat ?? 0]).filter(({ id }) => id === play.power),
    );
    const name = powers.map((power) => power.name).join(", ") || sourceName(table, source);
    const thrown = dice.map(({ sides, index }) =>
      target(polyhedron(sides, { value: check.faces[index], tumble: rolling }), { die: index }),
    );
    const node = html(
      "div",
      {
        class: classes("ss-share", helper && "help"),
        "--seat": helper ? `var(--seat-${seat})` : null,
        "data-source": source,
      },
      html(
        "div",
        {},
        thrown,
        amount !== 0 && html("b", { class: "ss-bonus" }, signed(amount)),
        change !== 0 &&
          html(
            "span",
            { class: "ss-change" },
            html("b", { class: "ss-circle" }, signed(change)),
            table.t("table.difficulty"),
          ),
        !dice.length && !amount && !change && (card ? cardIcon(table, card) : sign("power")),
      ),
      html("small", {}, helper && portrait(characterOf(view, seat), seat), html("span", {}, name)),
    );
    if (card) zoomed(table, card, node);
    else tip(node, () => explain(name, ...powers.map(({ text }) => text)));
    return staged ? target(node, { staged: source, by: seat }, { name, menu: true }) : node;
  }

  /** @type {(check: Check, rolling: boolean) => void} */
  #drawVerdict({ pool, faces, total, passed }, rolling) {
    const { t, percent } = this.#table;
    const landed = faces.length > 0 && !rolling;
    const success = passed ?? (pool.sure || total >= pool.difficulty);
    const odds = pool.odds ?? undefined;
    const changes = pool.changes.map(({ source, amount }) => `${sourceName(this.#table, source)} ${signed(amount)}`);
    const difficulty = html(
      "div",
      { class: "ss-difficulty" },
      html("b", { class: "ss-circle" }, pool.difficulty),
      html("small", {}, t("table.difficulty")),
    );
    const chance =
      odds !== undefined &&
      html(
        "div",
        { class: "ss-odds", role: "status" },
        html("b", {}, percent(odds)),
        html("small", {}, t("table.odds")),
      );
    set(this.#verdict, { "data-mood": landed ? (success ? "good" : "bad") : moodOf(odds) });
    fill(
      this.#verdict,
      tip(difficulty, () => explain(t("table.difficulty"), t("table.difficulty.base", pool), ...changes)),
      tip(spread(pool, landed ? total : null), t("table.spread")),
      landed
        ? html(
            "div",
            { class: "ss-total" },
            html("b", {}, total),
            html("small", {}, t(success ? "table.success" : "table.short", { by: pool.difficulty - total })),
          )
        : chance && tip(chance, t("table.odds.help")),
    );
  }

  /** @type {(view: View, check: Check) => import("../../board/dom.js").Child} */
  #helpers(view, { deciding }) {
    return (
      deciding.length > 0 && [
        sign("help"),
        this.#table.t("table.deciding"),
        deciding.map((seat) =>
          html("span", {}, portrait(characterOf(view, seat), seat), heroName(this.#table, view, seat)),
        ),
      ]
    );
  }
}

/** @param {number | undefined} odds */
const moodOf = (odds = 0.5) => (odds >= 0.75 ? "good" : odds >= 0.45 ? "fair" : "bad");

/**
 * What each source brings to the check, a staged card that adds no number included.
 * @param {Check} check
 */
function sharesOf({ pool, staged }) {
  /** @type {Map<string, Share>} */
  const shares = new Map();
  /** @param {Sourced} part */
  const shareOf = ({ source, seat }) => {
    const key = `${source}/${seat}`;
    const share = shares.get(key) ?? { source, seat, dice: [], amount: 0, change: 0, staged: false };
    shares.set(key, share);
    return share;
  };
  for (const [index, die] of pool.dice.entries()) shareOf(die).dice.push({ sides: die.sides, index });
  for (const bonus of pool.bonuses) if (bonus.amount) shareOf(bonus).amount += bonus.amount;
  for (const change of pool.changes) if (change.amount) shareOf(change).change += change.amount;
  for (const play of staged) shareOf(play).staged = true;
  return [...shares.values()];
}

/**
 * A bar for each total that the pool can roll, as high as it is likely.
 * @type {(pool: Pool, rolled: number | null) => HTMLElement}
 */
function spread({ dice, bonuses, difficulty, sure }, rolled) {
  let ways = [1];
  for (const { sides } of dice)
    ways = Array.from({ length: ways.length + sides - 1 }, (_, at) =>
      ways.slice(Math.max(0, at - sides + 1), at + 1).reduce((sum, count) => sum + count, 0),
    );
  const least = dice.length + bonuses.reduce((sum, { amount }) => sum + amount, 0);
  const most = Math.max(...ways);
  const bars = ways.map((count, at) =>
    html("i", {
      class: classes((sure || least + at >= difficulty) && "enough", least + at === rolled && "rolled"),
      "--height": count / most,
    }),
  );
  return html(
    "div",
    { class: "ss-spread", "aria-hidden": true },
    html("small", {}, Math.max(0, least)),
    html("div", { "--bars": bars.length }, bars),
    html("small", {}, Math.max(0, least + ways.length - 1)),
  );
}
