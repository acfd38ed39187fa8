/** The exploration between two missions: a grid of cards, the secret places, and who has strength left. */

import { art, classes, html, picture, svg } from "../../../board/dom.js";
import { INK, inked } from "../../../board/ink.js";
import { keyed } from "../../../board/keyed.js";
import { numeral, placed, seatColour } from "../../../board/marks.js";
import { entry } from "../../../board/printed.js";
import { target } from "../../../board/target.js";
import { explain, tip } from "../../../board/tooltip.js";
import { Viewport } from "../../../board/viewport.js";
import { PLACES, UNKNOWN } from "../art/places.js";
import { dieArt } from "../dice.js";
import { forTeam } from "../lookup.js";
import { counted, figureArt, portrait, signArt } from "../pictures.js";
import { purse } from "./camp.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Exploration, Explorer, Point, Scene, Table } from "../types.js" */

const PITCH = 176;
const HALF = 78;
const ARROWS = { north: 0, east: 90, south: 180, west: 270 };
const ROLLED = ["contest", "temple", "hunt", "patrol"];

/** @param {string} place */
const onGrid = (place) => /^-?\d+,-?\d+$/.test(place);

/** @type {(place: string) => Point} */
export function spotOf(place) {
  const [x, y] = onGrid(place) ? place.split(",").map(Number) : [0, 0];
  return { x: x * PITCH, y: y * PITCH };
}

/** @param {any} card */
const pictureOf = ({ id, kind }) => inked(PLACES[id] ?? PLACES[kind]);

export class ExplorationPage {
  effects = svg("g", { class: "ri-inert" });
  #cards = svg("g");
  #pawns = svg("g", { class: "ri-inert" });
  #head = html("div", { class: "ri-camp-head status-bar" });
  #team = html("ul", { class: "ri-team" });
  #secrets = html("ul", { class: "ri-secrets" });
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.viewport = new Viewport(table, { smallest: 0.6, largest: 1.1 });
    this.viewport.world.append(this.#cards, this.#pawns, this.effects);
    this.element = html(
      "div",
      { class: "ri-mission ri-exploring" },
      this.#head,
      html("div", { class: "ri-margin stage-margin", "data-scrolls": true }, this.#team, this.#secrets),
      html("div", { class: "ri-map" }, this.viewport.element),
    );
  }

  /**
   * @param {Scene} scene
   * @param {Exploration} exploration
   */
  draw({ view, seat, prompts }, { cycle, deck, cards, secrets, explorers }) {
    const table = this.#table;
    const { t } = table;
    const head = [
      {
        key: "title",
        stamp: [cycle, deck],
        draw: () => [html("h2", {}, t("table.explore")), counted("deck", deck, t("table.explore.deck"))],
      },
      { key: "purse", stamp: view.stash, draw: () => purse(table, view.stash) },
    ];
    keyed(this.#head, head, { key: ({ key }) => key, stamp: ({ stamp }) => stamp, draw: ({ draw }) => draw() });

    const fighting = prompts.some(({ kind }) => kind === "hunt" || kind === "patrol");
    const contested = fighting && explorers.find((explorer) => explorer.seat === seat)?.at;
    const laid = Object.entries(cards).map(([place, { card, resolved }]) => ({
      place,
      card,
      resolved: resolved && place !== contested,
      picks: explorers.filter(({ pick }) => pick === place).map(({ seat, character }) => ({ seat, character })),
    }));
    keyed(this.#cards, laid, {
      key: ({ place }) => place,
      place: ({ place }) => spotOf(place),
      draw: ({ place, card: id, resolved, picks }, holder) => {
        const card = id && entry(table, "exploration", id);
        const name = card ? card.name : t("table.explore.unknown");
        target(holder, { place }, { name, menu: true });
        tip(holder, () =>
          explain(
            name,
            card ? card.text : t("table.explore.unknown.text"),
            resolved && t("table.explore.spent"),
            card && t("table.explore.arrows"),
          ),
        );
        return [
          card ? faceUp({ ...card, hides: forTeam(view, card.hides_by_team) }, resolved) : faceDown(),
          picks.map((pick, index) => pickMark(pick.seat, t(`unit.${pick.character}`), index)),
          svg("rect", { class: "halo", ...SQUARE }),
          card && arrows(card),
        ];
      },
    });
    keyed(
      this.#pawns,
      explorers.filter(({ at }) => onGrid(at)),
      {
        key: (explorer) => explorer.seat,
        stamp: ({ out }) => out,
        place: (explorer) => {
          const company = explorers.filter(({ at }) => at === explorer.at);
          const { x, y } = spotOf(explorer.at);
          return { x: x + (company.indexOf(explorer) - (company.length - 1) / 2) * 38, y: y + 48 };
        },
        draw: pawn,
      },
    );
    keyed(this.#team, explorers, {
      key: (explorer) => explorer.seat,
      stamp: (explorer) => [explorer, seat, view.sheets[explorer.seat].xp],
      draw: (explorer) => member(table, explorer, explorer.seat === seat, view.sheets[explorer.seat].xp),
    });
    keyed(
      this.#secrets,
      Object.entries(secrets).filter(([id, state]) => state === "open" || explorers.some(({ at }) => at === id)),
      {
        key: ([id]) => id,
        draw: ([id]) => {
          const card = entry(table, "exploration", id);
          const node = html(
            "div",
            { class: "ri-secret parchment" },
            picture(pictureOf(card), "-50 -42 100 84"),
            html("strong", {}, card.name),
            html("small", {}, t("table.explore.secret")),
          );
          return tip(target(node, { place: id }, { name: card.name, menu: true }), () => explain(card.name, card.text));
        },
      },
    );

    const [xs, ys] = [laid.map(({ place }) => spotOf(place).x), laid.map(({ place }) => spotOf(place).y)];
    const [x, y] = [Math.min(...xs) - PITCH * 0.55, Math.min(...ys) - PITCH * 0.55];
    const bounds = { x, y, width: Math.max(...xs) + PITCH * 0.55 - x, height: Math.max(...ys) + PITCH * 0.55 - y };
    this.viewport.frame(bounds, spotOf((explorers.find((explorer) => explorer.seat === seat) ?? explorers[0]).at));
  }
}

const SQUARE = { x: -HALF, y: -HALF, width: 2 * HALF, height: 2 * HALF, rx: 12 };

const faceDown = () => [
  svg("rect", { ...SQUARE, fill: "#1f4a34", stroke: INK, "stroke-width": 3 }),
  svg("rect", { x: -68, y: -68, width: 136, height: 136, rx: 7, fill: "none", stroke: "#8a6528", "stroke-width": 2 }),
  placed(inked(UNKNOWN), 0, 0, 1.3),
];

/** @type {(card: any, resolved: boolean) => Child} */
export function faceUp(card, resolved) {
  const gains = [
    ["xp", card.xp],
    ["money", card.money],
    ["hide", card.hides],
    ["leaf", card.leaves],
  ].filter(([, amount]) => amount);
  const long = card.name.length > 17;
  return [
    svg("rect", { ...SQUARE, fill: resolved ? "#b5a988" : "#f3e5bf", stroke: INK, "stroke-width": 3 }),
    svg("rect", { x: -68, y: -42, width: 136, height: 82, rx: 6, fill: resolved ? "#8f9c7f" : "#a9cf94" }),
    svg("g", { opacity: resolved ? 0.55 : 1 }, placed(pictureOf(card), 0, -1, 0.92)),
    svg(
      "text",
      { class: "ri-place", y: -49, textLength: long ? 136 : null, lengthAdjust: "spacingAndGlyphs" },
      card.name,
    ),
    !resolved &&
      ROLLED.includes(card.kind) &&
      svg("g", { transform: "translate(-54 26) scale(.62)" }, dieArt(card.die)),
    !resolved &&
      gains.map(([name, amount], index) => {
        const x = (index - (gains.length - 1) / 2) * 68;
        return [placed(signArt(name), x - 19, 55, 0.36), numeral(amount, x + 12, 55, 18)];
      }),
  ];
}

/** @type {(card: {gold: string}) => Child} */
export const arrows = ({ gold }) =>
  Object.entries(ARROWS).map(([side, turn]) =>
    art(inked(`<path d="M-11 0L0-13 11 0z" fill="${side === gold ? "#ffc61e" : "#fff"}"/>`), {
      transform: `rotate(${turn}) translate(0 ${5 - HALF}) scale(${side === gold ? 1.15 : 0.7})`,
    }),
  );

/** A pin with the initial of whoever means to go there. @type {(seat: number, name: string, index: number) => Child} */
const pickMark = (seat, name, index) =>
  svg(
    "g",
    { transform: `translate(${54 - index * 30} 2)` },
    svg("path", {
      d: "M0 0C-12-14-16-21-16-28a16 16 0 0 1 32 0C16-21 12-14 0 0z",
      fill: seatColour(seat),
      stroke: "#fff",
      "stroke-width": 2.5,
    }),
    numeral([...name][0], 0, -27, 20),
  );

/** @param {Explorer} explorer */
const pawn = ({ seat, character, out }) =>
  svg(
    "g",
    { opacity: out ? 0.5 : 1 },
    svg("ellipse", { cy: 16, rx: 20, ry: 9, fill: seatColour(seat), stroke: "#fff", "stroke-width": 2.5 }),
    placed(figureArt(character), 0, 17 - 72 * 0.5, 0.5),
  );

/** @type {(table: Table, explorer: Explorer, mine: boolean, xp: number) => Child} */
function member(table, { seat, character, hp, max_hp: most, mp, pick, out }, mine, xp) {
  const { t } = table;
  const state = out ? "out" : pick === "stop" ? "stopping" : pick && "picked";
  return html(
    "div",
    { class: classes("ri-member", mine && "mine", out && "gone"), "--seat": seatColour(seat) },
    portrait(character, { ring: seatColour(seat) }),
    html("strong", {}, t(`unit.${character}`)),
    html("small", {}, html("bdi", {}, table.seatName(seat)), state && ` · ${t(`table.explore.${state}`)}`),
    html(
      "span",
      { class: "ri-row" },
      counted("hp", `${hp}/${most}`, t("table.hp")),
      counted("mp", mp, t("table.mp")),
      counted("xp", xp, t("table.xp")),
    ),
  );
}
