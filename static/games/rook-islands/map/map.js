/** A mission's map: its layers, what can be clicked on it, and the previews. */

import { fill, set, svg } from "../../../board/dom.js";
import { holderOf, keyed } from "../../../board/keyed.js";
import { numeral, placed, seatColour } from "../../../board/marks.js";
import { entry } from "../../../board/printed.js";
import { target } from "../../../board/target.js";
import { tip } from "../../../board/tooltip.js";
import { Viewport } from "../../../board/viewport.js";
import { missionOf, playedUnit, unitOf } from "../lookup.js";
import { hexTip, unitTip } from "../panels/tips.js";
import { signArt } from "../pictures.js";
import { boundsOf, centre, outline, RADIUS } from "./geometry.js";
import { ground, palisades, zipLine } from "./ground.js";
import { omensArt, omensOf, sinksIn } from "./omens.js";
import { miniature, pieceArt, piecesOf } from "./pieces.js";
import { menaceArt, picksArt, routeArt, shotArt } from "./previews.js";

/** @import { Chart, Offer, Run, Scene, Table } from "../types.js" */
/** @import { Route } from "./previews.js" */

const MOVES = ["move", "rush", "step"];
const HARMS = ["attack", "share", "include"];
const touch = matchMedia("(pointer: coarse)");

/** @param {Offer} offer */
const risky = ({ params }) => Boolean(params.hazards || params.attacks || params.damage);
const inert = () => svg("g", { class: "ri-inert" });

export class HexMap {
  effects = inert();
  #ground = inert();
  #hexes = svg("g", { class: "ri-hexes" });
  #pieces = inert();
  #fences = inert();
  #omens = inert();
  #costs = inert();
  #picks = inert();
  #plans = inert();
  #units = svg("g", { class: "ri-units" });
  #preview = inert();
  /** @type {Map<number, Route>} What other players are weighing, by seat. */
  #weighed = new Map();
  /** @type {{scene: Scene, run: Run, chart: Chart} | undefined} */
  #shown;
  #followed = "";
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.viewport = new Viewport(table, { smallest: 0.56, largest: 1 });
    const layers = [
      this.#ground,
      this.#hexes,
      this.#pieces,
      this.#fences,
      this.#omens,
      this.#plans,
      this.#costs,
      this.#units,
    ];
    this.viewport.world.append(...layers, this.#picks, this.#preview, this.effects);
  }

  /**
   * @param {Scene} scene
   * @param {Run} run
   */
  draw(scene, run) {
    const { view, offers } = scene;
    /** @type {{chart: Chart, anecdotes: boolean}} */
    const { chart, anecdotes } = missionOf(this.#table, view);
    this.#shown = { scene, run, chart };
    keyed(this.#ground, [run.board.sunk], { key: () => 0, draw: (sunk) => ground(chart, sunk, anecdotes) });
    keyed(this.#fences, [run.board.zip_lines], {
      key: () => 0,
      draw: (lines) => [palisades(chart), lines.map(zipLine)],
    });
    keyed(this.#pieces, piecesOf(run), {
      key: ({ hex, kind, card }) => `${kind} ${card} ${hex}`,
      place: ({ hex }) => centre(hex),
      draw: (piece) => pieceArt(this.#table, piece),
    });
    const omens = omensOf(this.#table, view, run);
    keyed(this.#omens, [run.round], { key: () => 0, draw: () => omensArt(run, chart, omens) });
    this.#drawHexes(run, chart, offers, new Set([...omens.map(({ hex }) => hex), ...chart.palisades.flat()]));
    this.#drawUnits(scene, run);
    this.#drawPlans();
    fill(this.#picks, picksArt(run, scene));

    const played = playedUnit(scene, run)?.hex ?? offers.find(({ verb }) => verb === "start")?.target?.hex;
    this.#keepInSight(played);
    if (!this.#followed) this.viewport.frame(boundsOf(Object.keys(chart.ground)), played ? centre(played) : undefined);
    else if (played && played !== this.#followed) this.reveal(played);
    this.#followed = played ?? "nobody";
  }

  /** @param {string} hex */
  reveal(hex) {
    this.viewport.reveal(centre(hex), RADIUS * 3.2);
  }

  /** Bring the reader's figure back into view, after the enemies have drawn the eye away. */
  comeBack() {
    this.#followed &&= "elsewhere";
  }

  /** @param {string} id */
  figure(id) {
    return holderOf(this.#units, id)?.querySelector(".ri-body");
  }

  /**
   * Show what an offer would do, and what a unit threatens.
   * @param {Offer | undefined} offer
   * @param {string | undefined} unit
   */
  preview(offer, unit) {
    if (!this.#shown) return;
    const { scene, run } = this.#shown;
    const start = unitOf(run, scene.prompts[0]?.text.params.unit)?.hex ?? playedUnit(scene, run)?.hex;
    const pointed = unitOf(run, unit ?? null);
    const route = offer?.params.path && /** @type {Route} */ (offer.params);
    const aimed = offer && !route && (offer.odds !== undefined || offer.params.affected);
    fill(
      this.#preview,
      pointed && menaceArt(run, pointed),
      start && route && routeArt(run, start, route),
      start && aimed && shotArt(this.#table, run, start, offer),
    );
  }

  /**
   * @param {number} seat
   * @param {Record<string, any> | null} plan From another player's browser, so anything but a path on this map is dropped.
   */
  planned(seat, plan) {
    /** @param {unknown} hex */
    const onMap = (hex) => typeof hex === "string" && Object.hasOwn(this.#shown?.chart.ground ?? {}, hex);
    if (Array.isArray(plan?.path) && plan.path.every(onMap)) this.#weighed.set(seat, { path: plan.path });
    else this.#weighed.delete(seat);
    this.#drawPlans();
  }

  /** A menu or a tooltip opens away from the reader's figure, so that the path or the shot stays in view. @param {string | undefined} played */
  #keepInSight(played) {
    if (!played || !this.#shown) return;
    const own = centre(played);
    /** @type {(holder: Element | undefined, hex: string | null) => void} */
    const turn = (holder, hex) => {
      const { x, y } = centre(hex ?? played);
      const [upright, across] = [y > own.y ? ["below", "above"] : ["above", "below"], x < own.x ? "left" : "right"];
      holder?.setAttribute("data-sides", `${upright[0]} ${across} ${upright[1]}`);
    };
    for (const { target: aim } of this.#shown.scene.offers) if (aim?.hex) turn(holderOf(this.#hexes, aim.hex), aim.hex);
    for (const { id, hex } of this.#shown.run.units) turn(holderOf(this.#units, id), hex);
  }

  #drawPlans() {
    if (!this.#shown) return;
    const { scene, run } = this.#shown;
    const own = scene.prompts.find(({ kind }) => kind === "plan")?.text.params;
    const routes = new Map([...this.#weighed, ...run.plans.map((plan) => /** @type {const} */ ([plan.seat, plan]))]);
    if (own && scene.seat !== null) routes.set(scene.seat, /** @type {Route} */ (own));
    const drawn = [...routes].map(([seat, route]) => {
      const start = playedUnit({ ...scene, seat }, run)?.hex;
      return start && run.stage === "players" && routeArt(run, start, route, seatColour(seat));
    });
    fill(this.#plans, drawn);
  }

  /** @type {(run: Run, chart: Chart, offers: Offer[], marked: Set<string>) => void} */
  #drawHexes = (run, chart, offers, marked) => {
    const moves = offers.filter(({ verb, barred }) => MOVES.includes(verb) && !barred);
    const safest = moves.filter((offer) => moves.find((one) => one.target?.hex === offer.target?.hex) === offer);
    const plain = new Set(safest.filter((offer) => !risky(offer)).map((offer) => offer.target?.hex));
    const direct = ["start", "step", "push", "place", "cover"];
    const atOnce = new Set(offers.filter(({ verb }) => direct.includes(verb)).map((offer) => offer.target?.hex));
    const aimed = new Set(offers.filter(({ verb }) => verb === "attack").map((offer) => offer.target?.hex));
    const laden = new Set([...piecesOf(run).map(({ hex }) => hex), ...chart.supplies, ...run.board.zip_lines.flat()]);
    const hexes = Object.entries(chart.ground).map(([hex, kind]) => ({
      hex,
      // A finger cannot hover, so a tap shows the path first.
      menu: !atOnce.has(hex) && (touch.matches || !plain.has(hex)),
      tone: safest.some((offer) => offer.target?.hex === hex)
        ? plain.has(hex)
          ? "reach"
          : "risk"
        : aimed.has(hex)
          ? "aim"
          : atOnce.has(hex)
            ? "reach"
            : "other",
      tip:
        laden.has(hex) ||
        marked.has(hex) ||
        Boolean(sinksIn(run, chart, hex)) ||
        kind !== "floor" ||
        Object.values(chart.anecdote_hexes).includes(hex),
    }));
    keyed(this.#hexes, hexes, {
      key: ({ hex }) => hex,
      draw: ({ hex, menu, tone, tip: explained }, holder) => {
        target(set(holder, { "data-tone": tone }), { hex }, { menu });
        if (explained)
          tip(holder, () => this.#shown && hexTip(this.#table, this.#shown.scene.view, this.#shown.run, hex));
        else holder.removeAttribute("data-tip");
        return svg("path", { class: "halo", d: outline(centre(hex), RADIUS - 3) });
      },
    });
    keyed(this.#costs, safest, {
      key: (offer) => offer.target?.hex,
      stamp: (offer) => [offer.params.cost, risky(offer), offer.params.ways?.[offer.target?.hex]],
      place: (offer) => centre(offer.target?.hex),
      draw: (offer) => {
        const way = offer.params.ways?.[offer.target?.hex];
        const name = risky(offer) ? "danger" : way === "jump" || way === "zip" ? way : null;
        const [x, y] = laden.has(offer.target?.hex) ? [-19, -15] : [0, 0];
        return [numeral(offer.params.cost, x, y, 22), name && placed(signArt(name), 18, -15, 0.3)];
      },
    });
  };

  /** @type {(scene: Scene, run: Run) => void} */
  #drawUnits = (scene, run) => {
    const active = run.stage === "enemies" ? run.acting : playedUnit(scene, run)?.id;
    const figures = run.units
      .filter(({ hex, status }) => hex && ["standing", "caged", "down"].includes(status))
      .map((unit) => ({
        endangered: scene.offers.some(({ verb, target: aim }) => HARMS.includes(verb) && aim?.unit === unit.id),
        unit: { ...unit, zone: [], targets: [], kit: null },
        at: centre(unit.hex ?? ""),
        active: unit.id === active,
        boss: Boolean(!unit.hero && entry(this.#table, "units", unit.board)?.boss),
        done: run.stage === "players" && Boolean(unit.hero && scene.view.done.includes(unit.hero.seat)),
        tile: run.board.tiles[unit.hex ?? ""],
      }));
    keyed(this.#units, figures, {
      key: ({ unit }) => unit.id,
      stamp: ({ unit, at: _, ...how }) => [{ ...unit, hex: null, mp: null }, how],
      place: ({ at }) => at,
      draw: ({ unit, endangered, ...how }, holder) => {
        const { id, side } = unit;
        set(holder, { "data-side": side, "data-unit": id, "data-endangered": endangered || null });
        target(holder, { unit: id }, { name: this.#table.t(`unit.${id}`), menu: true });
        tip(holder, () => this.#shown && unitTip(this.#table, this.#shown.scene.view, id));
        return miniature(unit, how);
      },
    });
  };
}
