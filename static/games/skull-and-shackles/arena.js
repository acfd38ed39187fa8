/** The middle of the table while something is being settled: an encounter, a check, damage, or a pick among cards. */

import { classes, fill, html } from "../../board/dom.js";
import { keyed } from "../../board/keyed.js";
import { NARROW } from "../../board/stage.js";
import { target } from "../../board/target.js";
import { tip } from "../../board/tooltip.js";
import { cardChip, cardFace, cardIcon, handCard, locationFace } from "./cards.js";
import { cardOf, characterOf, heroName, sourceCard, sourceName } from "./lookup.js";
import { portrait, sign } from "./pictures.js";
import { isShelved } from "./spots.js";
import { Tray } from "./tray.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Damage, Encounter, Scene, Table, View } from "./types.js" */

/** @type {Record<string, string>} The power of a ship that matters, by the kind of source. */
const SHIP_SIDES = { card: "encountering", ship: "commanding", wrecked: "when_wrecked" };
/** The lengths of text from which a card's print is smaller, and smaller again. */
const [TALKATIVE, WORDY] = [230, 330];
const STEPS = ["encountered", "evasion", "before_act", "check", "after_act"];
const MOST_DROPS = 12;

export class Arena {
  #subject = html("div", { class: "ss-subject" });
  #steps = html("div", { class: "ss-progress" });
  #damage = html("div", { class: "ss-harm" });
  #shelf = html("div", { class: "ss-shelf" });
  #table;
  #tray;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#tray = new Tray(table);
    const desk = html("div", { class: "ss-desk" }, this.#steps, this.#tray.element, this.#damage, this.#shelf);
    this.element = html("div", { class: "ss-arena" }, this.#subject, desk);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} rolling
   */
  draw(scene, rolling) {
    const { view } = scene;
    const encounter = view.encounters.at(-1);
    const shelf = shelfOf(scene);
    const several = scene.prompts[0]?.max > 1;
    this.element.hidden = !(encounter || view.check || view.damage || shelf.length);
    this.#drawSubject(view, encounter);
    fill(this.#steps, encounter && this.#progress(view, encounter));
    this.#tray.draw(scene, rolling);
    fill(this.#damage, view.damage && this.#harm(scene, view.damage));
    keyed(this.#shelf, shelf, {
      key: ({ key }) => key,
      stamp: ({ card }) => [card, several],
      draw: ({ key, card }) =>
        target(
          handCard(this.#table, card),
          { option: key },
          { name: cardOf(this.#table, card).name, menu: NARROW.matches && !several },
        ),
    });
  }

  /**
   * The card that all this is about.
   * @type {(view: View, encounter?: Encounter) => void}
   */
  #drawSubject({ check, damage, encounters }, encounter) {
    const table = this.#table;
    const checked = check && (check.against ? `card:${check.against}` : check.source);
    const source =
      (check?.purpose === "recharge" && checked) ||
      (encounter && `card:${encounter.card}`) ||
      checked ||
      damage?.source ||
      "";
    const met = source === `card:${encounter?.card}` ? encounter : undefined;
    const [kind, id] = source.split(":");
    const card = sourceCard(source);
    const shown = card || kind === "location" || kind === "closed" ? [source] : [];
    const seizing = met?.result === "defeated" && !check;
    const shipSide = check?.purpose === "repair" ? "when_wrecked" : seizing ? "commanding" : SHIP_SIDES[kind];
    const side = card && cardOf(table, card).type === "ship" ? shipSide : undefined;
    /** @param {string} [only] */
    const face = (only) => (card ? cardFace(table, card, met?.passed, only) : locationFace(table, id));
    keyed(this.#subject, shown, {
      key: () => `${id}/${encounters.length}`,
      stamp: () => [met?.passed, met?.result, side],
      draw: () => [
        tip(fitted(face(side)), () => face()),
        met?.result && html("b", { class: `ss-stamp ${met.result}` }, table.t(`table.fate.${met.result}`)),
      ],
    });
  }

  /** @type {(view: View, encounter: Encounter) => Child} */
  #progress(view, { seat, step, summoned, location }) {
    const table = this.#table;
    const { t } = table;
    const now = step === "resolve" ? STEPS.length : STEPS.indexOf(step);
    const paused = view.encounters.slice(0, -1).map(({ card }) => cardChip(table, card));
    const idle = !view.check && !view.damage;
    return [
      html(
        "ol",
        { class: "ss-steps" },
        STEPS.map((name, at) =>
          tip(
            html(
              "li",
              { class: classes(at < now && "past"), "aria-current": at === now ? "step" : null },
              t(`table.encounter.${name}`),
            ),
            t(`table.encounter.${name}.help`),
          ),
        ),
      ),
      paused.length > 0 && html("div", { class: "ss-paused" }, t("table.encounter.paused"), paused),
      idle &&
        html(
          "div",
          { class: "ss-meeting" },
          portrait(characterOf(view, seat), seat),
          html(
            "h3",
            {},
            t(summoned ? "table.encounter.summoned" : "table.encounter.at", {
              name: heroName(table, view, seat),
              location,
            }),
          ),
          step === "found" && html("p", {}, t("table.encounter.found")),
        ),
    ];
  }

  /** @type {(scene: Scene, damage: Damage) => Child} */
  #harm({ view, picked, prompts }, { seat, amount, type, source, irreducible, buries, pledged }) {
    const table = this.#table;
    const { t } = table;
    const structural = type === "structural";
    const covered = structural ? pledged.length : prompts[0]?.kind === "damage" ? picked.length : 0;
    const left = Math.max(0, amount - covered);
    const drops = Array.from({ length: Math.min(amount, MOST_DROPS) }, (_, at) =>
      html("span", { class: classes(at >= left && "covered") }, sign(structural ? "structural" : "damage")),
    );
    const name = structural ? cardOf(table, view.ship.id).name : heroName(table, view, seat);
    const notes = [
      structural ? (view.ship.wrecked ? "sinking" : "hull") : buries ? "buries" : "discards",
      irreducible && "irreducible",
    ].filter(Boolean);
    return [
      !view.check && (structural ? cardIcon(table, view.ship.id) : portrait(characterOf(view, seat), seat)),
      html("b", { class: classes("ss-left", !left && "none"), role: "status" }, left),
      html(
        "div",
        {},
        html(
          "h3",
          {},
          t(structural ? "table.harm.ship" : "table.harm", { name, type, source: sourceName(table, source) }),
        ),
        html("div", { class: "ss-drops" }, drops),
        !(NARROW.matches && view.check) && html("p", {}, notes.map((note) => t(`table.harm.${note}`)).join(" ")),
        html(
          "div",
          { class: "ss-chips" },
          pledged.map(([by, card]) =>
            target(html("div", { class: "ss-pledge" }, portrait(characterOf(view, by), by), cardChip(table, card)), {
              pledged: card,
              by,
            }),
          ),
        ),
      ),
    ];
  }
}

/** @param {HTMLElement} face Its text may still have to scroll on a phone, so the keyboard can reach it. */
function fitted(face) {
  const text = face.querySelector(".ss-text");
  text?.setAttribute("tabindex", "0");
  const { length } = face.textContent;
  face.classList.toggle("talkative", length > TALKATIVE);
  face.classList.toggle("wordy", length > WORDY);
  return face;
}

/**
 * The cards to pick from that lie nowhere on the table, then those that are only being examined.
 * @param {Scene} scene
 */
function shelfOf({ offers, view }) {
  const shelved = offers.filter(isShelved).map((offer) => ({ key: offer.id, card: String(offer.target?.card) }));
  const examined = view.examined.filter((card) => !shelved.some((other) => other.card === card));
  return [...shelved, ...examined.map((card, at) => ({ key: `examined:${at}`, card }))];
}
