/** The show that goes with each event: dice, arrows, splashes and banners. Each says how long to pause after it. */

import { html, set, svg } from "../../board/dom.js";
import { animate, flash, floatText } from "../../board/effects.js";
import { numeral, signed } from "../../board/marks.js";
import { COLOURS } from "./art/paint.js";
import {
  BURST,
  CANNON,
  CARDS,
  COIN,
  CONDITIONS,
  HOOK,
  prize,
  SHIELD,
  SKILLS,
  SPLASH,
  STAR,
  TENTACLE,
} from "./art/things.js";
import { tideCard } from "./cards.js";
import { cardOf, heroOf, isOwn, namesOf, prizeEntry, sideOf, skillOf } from "./lookup.js";
import { colours, crewman, face, placed, thing } from "./pictures.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Board } from "./board.js" */
/** @import { Spotlight } from "./spotlight.js" */
/** @import { Table, View } from "./types.js" */
/** @typedef {Record<string, any>} Params */

const ORIGIN = { x: 0, y: 0 };
const DEEP = "#5d2a82";

/**
 * @param {Table} table
 * @param {Board} board
 * @param {Spotlight} spotlight
 * @returns {Record<string, (params: Params, view: View) => number>}
 */
export function flourishes(table, board, spotlight) {
  const { chart, effects } = board;
  let skill = "";

  /** @type {(zone: string, drawing: string, scale?: number) => void} */
  const burst = (zone, drawing, scale = 1) => flash(effects, chart.at(zone), placed(drawing, 0, 0, scale), "bursts");
  /** @type {(from: string, to: string, kind?: "attack" | "rig") => void} */
  const point = (from, to, kind = "attack") => flash(effects, ORIGIN, board.arrow(from, to, kind), "rb-points-at");
  /** @type {(colour: string, picture: Child, title: string, line?: string) => void} */
  const banner = (colour, picture, title, line) =>
    spotlight.announce("banner", colour, picture, html("strong", {}, title), line && html("span", {}, line));

  /** @type {(view: View, hero: string, drawing: string, text?: string) => number} */
  function over(view, hero, drawing, text) {
    const zone = heroOf(view, hero)?.zone;
    if (!zone) return 0;
    const sign = svg("g", {}, placed(drawing, text ? -20 : 0, -30, 0.5), text && numeral(text, 24, -30, 36));
    flash(effects, chart.at(zone), sign, "rises");
    return 300;
  }

  /** @type {(zone: string, amount: number, piece?: string) => number} */
  function wound(zone, amount, piece) {
    burst(zone, BURST, 0.9);
    floatText(effects, chart.at(zone), signed(-amount), { size: 52 });
    if (piece) animate(board.piece(piece), "shakes");
    return 380;
  }

  /** @type {(roll: Params, who: Child, title: string, origin?: string) => void} */
  function attack({ faces, hits, zone, hit_on, modifier, dice }, who, title, origin) {
    if (origin) point(origin, zone);
    const result = table.t("table.hits", { hits });
    spotlight.throw({ who, title, faces, result, zone, hit_on, modifier, tumbling: dice });
  }

  /** @type {(roll: Params, view: View) => number} */
  function heroAttack(roll, view) {
    const title = skill ? skillOf(table, skill).name : cardOf(table, roll.hero).short_name;
    attack(roll, face(table, roll.hero), title, heroOf(view, roll.hero)?.zone ?? undefined);
    return 900;
  }

  /** @type {(outcome: string) => (test: Params) => number} */
  const swing = (outcome) => (test) => {
    const { hero, range, modifier, zone } = test;
    const [title, result] = [table.t("table.rig"), table.t(`table.rig.${outcome}`)];
    spotlight.throw({ who: face(table, hero), title, faces: [test.face], hit_on: range, modifier, zone, result });
    return 950;
  };

  /** @type {(outcome: string) => (roll: Params) => number} */
  const lure = (outcome) => (roll) => {
    const [title, result] = [table.t("table.kraken.roll", roll), table.t(`table.kraken.${outcome}`)];
    spotlight.throw({ who: thing(TENTACLE), title, faces: roll.faces, result });
    return 900;
  };

  /** @param {Params} params */
  function power({ hero, skill }) {
    const { name, text } = skillOf(table, skill);
    banner(COLOURS[sideOf(hero)], face(table, hero), name, text);
    return 1300;
  }

  /** @param {Params} params */
  function triumph({ side, prize: id, zone, amount }) {
    burst(zone, BURST, 2.4);
    const title = table.t("table.triumph", { side, points: amount });
    banner(
      COLOURS[side],
      thing(prize(id, COLOURS[1 - side])),
      title,
      `${prizeEntry(table, id).name}. ${prizeEntry(table, id).bonus}`,
    );
    return 1700;
  }

  /** @type {(zone: string, drawing: string, pause: number) => number} */
  function vanish(zone, drawing, pause) {
    burst(zone, drawing, 1.4);
    return pause;
  }

  /** @type {(piece: string) => number} */
  function enter(piece) {
    animate(board.piece(piece), "pops");
    return 320;
  }

  return {
    "turn.began"({ side, round }, view) {
      const mine = isOwn(table, view, side);
      const title = table.t("table.turn", { side, round });
      banner(
        COLOURS[side],
        colours(side),
        mine ? table.t("table.your_turn") : title,
        mine ? title : namesOf(table, view, side),
      );
      return 900;
    },
    "attack.gun"(roll) {
      burst(roll.origin, BURST, 0.8);
      attack(roll, thing(CANNON), table.t("step.2"), roll.origin);
      return 850;
    },
    "attack.crew"(roll) {
      attack(roll, thing(crewman("deckhands", roll.side)), table.t("table.crew", roll), roll.origin);
      return 520;
    },
    "attack.card"(roll) {
      attack(roll, thing(CARDS), table.t("table.volley"), roll.zone);
      return 850;
    },
    "attack.creature"(roll) {
      burst(roll.zone, TENTACLE, 1.1);
      attack(roll, thing(prize(roll.creature)), prizeEntry(table, roll.creature).name);
      return 600;
    },
    "attack.declared"(params) {
      skill = params.skill;
      return 0;
    },
    "attack.rolled": heroAttack,
    "attack.rerolled": heroAttack,
    "attack.blast": ({ zone }) => vanish(zone, BURST, 400),
    "crew.killed": ({ zone, side, crew }) => wound(zone, crew.deckhands + crew.bosuns, `${zone}.${side}`) - 80,
    "hero.damaged": ({ zone, amount, hero }) => wound(zone, amount, hero),
    "hero.bled": ({ hero, amount }, view) => over(view, hero, CONDITIONS.bleed, signed(-amount)),
    "objective.damaged": ({ zone, amount }) => wound(zone, amount),
    "creature.damaged": ({ zone, amount }) => wound(zone, amount),
    "objective.destroyed": triumph,
    "creature.slain": triumph,
    "hero.ko"({ hero, zone }) {
      banner(COLOURS[1 - sideOf(hero)], face(table, hero), table.t("event.hero.ko", { hero }));
      return vanish(zone, BURST, 1000);
    },
    "hero.overboard": ({ zone }) => vanish(zone, SPLASH, 800),
    "crew.overboard": ({ zone }) => vanish(zone, SPLASH, 450),
    "crew.deployed"({ side, arrivals }) {
      for (const { zone } of arrivals) enter(`${zone}.${side}`);
      return 320;
    },
    "crew.advanced"({ side, moves }) {
      for (const { from, to } of moves) {
        const counter = board.piece(`${to}.${side}`);
        if (counter) animate(set(counter, { "--from": `${chart.at(from).y - chart.at(to).y}px` }), "rb-marches");
      }
      return 480;
    },
    "hero.deployed": ({ hero }) => enter(hero),
    "hero.returned": ({ hero }) => enter(hero),
    "hero.activated": ({ hero }) => enter(hero),
    "hero.moved": () => 420,
    "hero.pushed": () => 420,
    "hero.pulled": () => 420,
    "rig.declared"({ hero, origin, zone }, view) {
      point(origin, zone, "rig");
      return over(view, hero, HOOK) + 150;
    },
    "rig.landed": swing("landed"),
    "rig.missed": swing("missed"),
    "hero.healed"({ hero, amount }, view) {
      const zone = heroOf(view, hero)?.zone;
      if (zone) floatText(effects, chart.at(zone), signed(amount), { size: 48, colour: "#8df0a8" });
      return 380;
    },
    "hero.shielded": ({ hero }, view) => over(view, hero, SHIELD),
    "hero.boosted": ({ hero }, view) => over(view, hero, STAR),
    "roll.modified": ({ hero, by }, view) => over(view, hero, SKILLS.attack, signed(by)),
    "condition.gained": ({ hero, conditions }, view) => over(view, hero, CONDITIONS[conditions[0]]),
    "coins.gained": ({ hero, amount }, view) => over(view, hero, COIN, signed(amount)),
    "coins.taken": ({ hero, amount }, view) => over(view, hero, COIN, signed(amount)),
    "skill.used": power,
    "reaction.used": power,
    "card.played"({ side, seat, card }) {
      spotlight.announce("played", COLOURS[side], html("strong", {}, table.seatName(seat)), tideCard(table, card));
      return table.mine(seat) ? 700 : 1700;
    },
    "kraken.quiet": lure("quiet"),
    "kraken.roused": lure("roused"),
    "creature.arrived"({ creature, zones }) {
      for (const zone of zones) burst(zone, SPLASH, 1.8);
      banner(DEEP, thing(prize(creature)), table.t("event.creature.arrived", { creature }));
      return 1500;
    },
  };
}
