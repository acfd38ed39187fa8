/** The layer that takes clicks on zones, and says on each what a click would do. */

import { dieFace } from "../../board/dice.js";
import { classes, svg } from "../../board/dom.js";
import { keyed } from "../../board/keyed.js";
import { numeral } from "../../board/marks.js";
import { spot, target } from "../../board/target.js";
import { explain, tip } from "../../board/tooltip.js";
import { BOOT, SPLASH } from "./art/things.js";
import { prizeNote } from "./cards.js";
import { cardOf, hpLeft } from "./lookup.js";
import { placed } from "./pictures.js";
import { crewNote } from "./pieces.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Chart } from "./chart.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Offer, Scene, Table, View } from "./types.js" */

/**
 * @param {SVGElement} layer
 * @param {Scene} scene
 * @param {{table: Table, chart: Chart, selection: Selection}} parts
 */
export function drawZones(layer, scene, { table, chart, selection }) {
  const lit = scene.offers.filter((offer) => !offer.barred && offer.target?.zone && selection.lit(offer));
  const zones = [...new Set(lit.map((offer) => String(offer.target?.zone)))].sort();
  const { sides, creatures } = scene.view;
  const stamp =
    zones.length &&
    JSON.stringify([lit.map(({ id, odds }) => [id, odds]), chart.near, selection.tool, sides, creatures]);
  keyed(layer, zones, {
    key: (zone) => zone,
    stamp: () => stamp,
    inPlace: true,
    draw(zone) {
      const offers = lit.filter((offer) => offer.target?.zone === zone);
      const occupied = contents(table, scene.view, zone).length > 0;
      const { kind, mark } = purpose(table, offers, occupied);
      const node = svg(
        "g",
        { class: classes("rb-zone", kind, occupied && "occupied"), transform: chart.translate(zone) },
        halo(),
        mark,
      );
      // Whatever costs coins or risks the sea is read before it is done.
      const menu = !selection.tool && offers.some((offer) => offer.verb === "rig" || offer.params.cost > 0);
      target(node, { zone }, { name: zoneName(table, zone), menu });
      return tip(node, () => (occupied ? contents(table, scene.view, zone) : outlook(table, zone, offers)));
    },
  });
}

/** Every zone, unseen, for players to point at. @type {(table: Table, chart: Chart) => SVGElement[]} */
export const zoneSpots = (table, chart) =>
  [...chart.zones.keys()].map((zone) =>
    spot(
      svg("path", { d: "M-50-50H50V50H-50z", fill: "transparent", transform: chart.translate(zone) }),
      { zone },
      zoneName(table, zone),
    ),
  );

/** @type {(table: Table, zone: string) => string} */
function zoneName(table, zone) {
  const place = table.t(`zone.${zone}`);
  return place === zone ? table.t("table.zone", { zone }) : place[0].toUpperCase() + place.slice(1);
}

/**
 * What a click on an empty zone does; if it opens a menu, just the zone's name.
 * @type {(table: Table, zone: string, offers: Offer[]) => Child}
 */
function outlook(table, zone, [{ label, odds }, ...others]) {
  if (others.length) return explain(zoneName(table, zone));
  return explain(table.say(label), odds !== undefined && table.t("table.rig.odds", { odds: table.percent(odds) }));
}

export const halo = () => svg("rect", { class: "halo", x: -46, y: -46, width: 92, height: 92, rx: 10 });

/** @type {(table: Table, offers: Offer[], occupied: boolean) => {kind: string, mark?: Child}} */
function purpose(table, offers, occupied) {
  const attacks = offers.filter((offer) => offer.verb === "attack");
  if (attacks.length) {
    const odds = table.percent(Math.max(...attacks.map((offer) => offer.odds ?? 0)));
    const plate = svg("rect", { class: "rb-odds", x: -50, y: -60, width: 64, height: 26, rx: 13 });
    return { kind: "attack", mark: [sights(), plate, numeral(odds, -18, -47, 20)] };
  }
  if (offers.some((offer) => offer.verb === "fire")) return { kind: "attack", mark: sights() };
  if (offers.some((offer) => offer.verb === "move")) {
    return { kind: "move", mark: occupied ? placed(BOOT, -31, -30, 0.28) : placed(BOOT, 0, 2, 0.4) };
  }
  const rig = offers.find((offer) => offer.verb === "rig");
  if (!rig) return { kind: "pick" };
  if (!rig.odds) return { kind: "rig", mark: !occupied && placed(SPLASH, 0, 0, 0.5) };
  const transform = occupied ? "translate(-29 -29) scale(.8)" : "translate(-8 -11) scale(.9)";
  const die = svg("g", { transform }, dieFace(Math.max(1, rig.params.need)), numeral("+", 34, 0, 32));
  return { kind: "rig", mark: [die, !occupied && numeral(table.percent(rig.odds), 0, 27, 20, "#d5f6ff")] };
}

/** Corners only, and on the zone's very edge, so that the figures of what is aimed at stay readable. */
const CORNERS = "M-51-27v-24h24M37-51h14v14M51 31v20H31M-31 51h-20V31";
const sights = () => ["rb-sights edge", "rb-sights"].map((name) => svg("path", { class: name, d: CORNERS }));

/**
 * What stands in a zone, since a lit zone covers its pieces' own tooltips.
 * @type {(table: Table, view: View, zone: string) => Child[]}
 */
function contents(table, view, zone) {
  const notes = view.sides.flatMap((side, index) => [
    ...(side.crew[zone] ? [crewNote(table, index, side.crew[zone]).slice(0, 1)] : []),
    ...side.heroes
      .filter((hero) => hero.zone === zone)
      .map((hero) => explain(cardOf(table, hero.id).name, table.t("table.hp", { left: hpLeft(hero), hp: hero.hp }))),
    ...side.objectives.filter((one) => one.zone === zone && !one.destroyed).map((one) => prizeNote(table, one)),
  ]);
  const beasts = view.creatures.filter((one) => one.zones.includes(zone)).map((one) => prizeNote(table, one));
  return [...notes, ...beasts];
}
