/** The foot of the stage: the reader's character, her piles and powers, and her hand. */

import { fill, html, set } from "../../board/dom.js";
import { keyed } from "../../board/keyed.js";
import { entry } from "../../board/printed.js";
import { NARROW } from "../../board/stage.js";
import { target } from "../../board/target.js";
import { tip } from "../../board/tooltip.js";
import { cardChip, handCard } from "./cards.js";
import { cardOf, heroName, numbered, shownSeat, sorted, sourceCard } from "./lookup.js";
import { openHero, piles } from "./party.js";
import { portrait, sign } from "./pictures.js";
import { powersOf } from "./sheet.js";
import { spotsOf } from "./spots.js";

/** @import { Hero, Scene, Table, View } from "./types.js" */

/** In these prompts a click can be taken back, so it needs no menu. */
const RETRACTABLE = ["check", "chip_in", "aid", "pledge"];

export class Hand {
  #plate = html("div", { class: "ss-own" });
  #laid = html("div", { class: "ss-laid" });
  #warning = html("p", { class: "ss-peril" });
  #cards = html("div", { class: "ss-cards" });
  element = html(
    "div",
    { class: "ss-hand" },
    this.#plate,
    html("div", { class: "ss-holding" }, this.#warning, this.#laid, this.#cards),
  );
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Scene} scene */
  draw(scene) {
    const table = this.#table;
    const { view, prompts } = scene;
    const hero = view.heroes[shownSeat(scene)];
    this.element.hidden = !hero || view.phase === "placing";
    if (!hero) return;
    const { seat } = hero;
    set(this.element, { "--seat": `var(--seat-${seat})`, "data-crowded": hero.hand.length > 6 });
    keyed(this.#plate, [hero], {
      key: () => seat,
      stamp: () => [hero, view.sheets[seat]],
      draw: () => this.#own(view, hero),
    });
    fill(
      this.#laid,
      hero.displayed.map((card) =>
        target(
          this.#laidCard(card, "display", "displayed"),
          { displayed: card, of: seat },
          { name: cardOf(table, card).name, menu: true },
        ),
      ),
      hero.waiting.map((card) => this.#laidCard(card, "recharge", "waiting")),
    );

    const [prompt] = prompts;
    // A phone does not show the plate, where this warning stands otherwise.
    this.#warning.hidden = !(NARROW.matches && hero.peril && !hero.dead && !view.check);
    fill(this.#warning, sign("dead"), table.t("table.peril"));
    const direct = prompt && (prompt.max > 1 || (RETRACTABLE.includes(prompt.kind) && !NARROW.matches));
    // A card that can only be given away stays unlit, so that those worth playing stand out.
    const usable = scene.offers
      .filter(({ verb, barred }) => verb !== "give" && !barred)
      .flatMap((offer) => spotsOf(view, offer).flatMap((spot) => spot.hand ?? []));
    const committed = commitments(view, seat);
    const cards = numbered(sorted(table, hero.hand)).map((held) => ({
      ...held,
      verb: committed.filter(({ card }) => card === held.card)[held.copy]?.verb,
      odds: bestOdds(scene, held.card),
      idle: !usable.includes(held.card),
    }));
    keyed(this.#cards, cards, {
      key: ({ card, copy }) => `${seat}/${card}/${copy}`,
      stamp: (held) => [held, direct],
      draw: ({ card, copy, verb, odds, idle }) => {
        const face = handCard(table, card);
        face.classList.toggle("staged", Boolean(verb));
        face.classList.toggle("idle", idle);
        if (verb) face.append(html("span", { class: "ss-flag" }, sign(verb), table.t(`table.verb.${verb}`)));
        else if (odds !== undefined) face.append(html("span", { class: "ss-flag odds" }, table.percent(odds)));
        return target(face, { hand: card, of: seat, rank: copy }, { name: cardOf(table, card).name, menu: !direct });
      },
    });
    set(this.#cards, {
      "data-choosing": usable.length > 0 && Boolean(view.encounters.length || view.check || view.damage),
      "data-empty":
        !cards.length && table.t(!hero.dead ? "table.hand.empty" : view.result ? "table.dead" : "table.hand.dead"),
    });
  }

  /** @type {(card: string, icon: string, pile: string) => HTMLElement} */
  #laidCard(card, icon, pile) {
    return html(
      "div",
      {},
      tip(html("span", {}, sign(icon)), this.#table.t(`table.pile.${pile}`)),
      cardChip(this.#table, card),
    );
  }

  /** @type {(view: View, hero: Hero) => import("../../board/dom.js").Child} */
  #own(view, hero) {
    const table = this.#table;
    const { seat, character } = hero;
    const sheet = view.sheets[seat];
    const calling = entry(table, "roles", sheet.role)?.name ?? entry(table, "characters", character).calling;
    const who = html(
      "button",
      { type: "button", class: "ss-who", "data-action": "sheet", onclick: () => openHero(table, view, seat) },
      portrait(character),
      html("strong", {}, heroName(table, view, seat)),
      html("small", {}, calling),
    );
    const powers = powersOf(table, sheet).filter(({ active }) => active);
    return [
      tip(who, table.t("table.open_sheet")),
      piles(table, hero),
      hero.peril && !hero.dead && html("p", { class: "ss-peril" }, sign("dead"), table.t("table.peril")),
      html(
        "div",
        { class: "ss-talents" },
        powers.map(({ id, name, text }) =>
          target(
            tip(html("span", { class: "ss-talent" }, sign("power"), name), text),
            { talent: id, of: seat },
            { name, menu: true },
          ),
        ),
      ),
    ];
  }
}

/**
 * The cards of a hand that are staged on the check or pledged to the ship, and what will become of each.
 * @type {(view: View, seat: number) => {card: string | null, verb: string}[]}
 */
function commitments({ check, damage }, seat) {
  const staged = check && !check.faces.length ? check.staged.filter((play) => play.seat === seat) : [];
  return [
    ...staged.flatMap(({ source, verb, paid, extra, extra_paid: more }) => {
      const card = source.startsWith("card:") ? sourceCard(source) : null;
      return [
        ...more.map((other) => ({ card: other, verb: extra })),
        ...paid.filter((other) => other !== card || !more.includes(other)).map((other) => ({ card: other, verb })),
        ...(card && ![...paid, ...more].includes(card)
          ? [{ card, verb: (!more.length && extra) || verb || "reveal" }]
          : []),
      ];
    }),
    ...(damage?.pledged ?? []).filter(([by]) => by === seat).map(([, card]) => ({ card, verb: "discard" })),
  ];
}

/** @type {(scene: Scene, card: string) => number | undefined} The best chance that playing a card would give. */
function bestOdds({ offers }, card) {
  const odds = offers.flatMap((offer) =>
    offer.verb === "play" && offer.target?.card === card ? (offer.odds ?? []) : [],
  );
  return odds.length ? Math.max(...odds) : undefined;
}
