/** Rebuilding a deck: for each type, the reader's cards, then those that she could take instead. */

import { classes, html } from "../../../board/dom.js";
import { NARROW } from "../../../board/stage.js";
import { target } from "../../../board/target.js";
import { cardChip, cardThumb, handCard } from "../cards.js";
import { BOON_TYPES, cardOf, shownSeat, sorted, tallied } from "../lookup.js";
import { portrait, sign } from "../pictures.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Scene, Table } from "../types.js" */

/** @type {(table: Table, scene: Scene) => Child} */
export function yard(table, scene) {
  const columns = html(
    "div",
    { class: "ss-yard", "data-sides": NARROW.matches ? null : "right left" },
    BOON_TYPES.map((type) => column(table, scene, type)),
  );
  // A wide stage has room to show whole cards, under the columns.
  return [
    columns,
    !NARROW.matches && html("div", { class: "ss-spares wide" }, elsewhere(table, scene, BOON_TYPES, handCard)),
  ];
}

/** @type {(table: Table, face: HTMLElement, card: string, fields: Record<string, unknown>) => HTMLElement} */
const pickable = (table, face, card, fields) =>
  target(face, fields, { name: cardOf(table, card).name, menu: NARROW.matches });

/** @type {(table: Table, name: string, faces: HTMLElement[]) => Child} */
const shelf = ({ t }, name, faces) =>
  faces.length > 0 && [html("h5", {}, t(`table.yard.${name}`)), html("div", { class: "ss-chips" }, faces)];

/**
 * What the box and the other decks could fill a gap with.
 * @type {(table: Table, scene: Scene, types: string[], draw: (table: Table, card: string) => HTMLElement) => Child}
 */
function elsewhere(table, { view, offers }, types, draw) {
  /** @param {string} wanted */
  const offered = (wanted) =>
    offers
      .filter(({ verb, params }) => verb === wanted && types.includes(cardOf(table, params.card).type))
      .map(({ params }) => params);
  const boxed = offered("fetch").map(({ card }) => pickable(table, draw(table, card), card, { box: card }));
  const held = offered("claim").map(({ card, holder }) => {
    const face = draw(table, card);
    face.append(portrait(view.sheets[holder].character, holder));
    return pickable(table, face, card, { card, seat: holder });
  });
  return [shelf(table, "box", boxed), shelf(table, "friends", held)];
}

/** @type {(table: Table, scene: Scene, type: string) => HTMLElement} */
function column(table, scene, type) {
  const { t } = table;
  const { seat, deck, card_list: list } = scene.view.sheets[shownSeat(scene)];
  /** @param {string[]} cards */
  const ofType = (cards) =>
    sorted(
      table,
      cards.filter((card) => cardOf(table, card).type === type),
    );
  const own = ofType(deck).map((card) => pickable(table, cardChip(table, card), card, { card, seat }));
  const need = list[type] ?? 0;
  // A phone spells out only the cards that could be taken now, or her own would be screens apart.
  const brief = NARROW.matches && own.length >= need;
  const pooled = tallied(ofType(scene.view.yard?.pool ?? [])).map(([card, copies]) =>
    brief ? cardThumb(table, card) : pickable(table, cardChip(table, card, copies), card, { pool: card }),
  );
  const gaps = Array.from({ length: Math.max(0, need - own.length) }, () =>
    html("div", { class: "ss-gap" }, t("table.yard.gap")),
  );
  const spares = html(
    "div",
    { class: classes("ss-spares", brief && "brief") },
    shelf(table, "pool", pooled),
    NARROW.matches && elsewhere(table, scene, [type], cardChip),
  );
  return html(
    "section",
    { class: classes(own.length !== need && "uneven"), "data-type": type },
    html("h4", {}, sign(type), html("span", {}, t(`type.${type}`)), html("b", {}, `${own.length}/${need}`)),
    html("div", { class: "ss-chips ss-draft" }, own, gaps),
    pooled.length ? target(spares, { spares: type }, { name: t(`type.${type}`) }) : spares,
  );
}
