/**
 * Where each offer is shown. The server's targets overlap (`{seat}` is part of `{card, seat}`) and know nothing of
 * copies, so the screen's nodes have fields of their own, which these functions add to the offers.
 */

import { numbered } from "./lookup.js";

/** @import { Offer, View } from "./types.js" */

/** @type {(offer: Offer) => boolean} Whether it picks a card that is in nobody's hand, which the arena then lays out. */
export function isShelved({ prompt, target, barred }) {
  if (!target?.card || barred) return false;
  if (prompt.kind === "cards") return target.zone !== "hand" || target.seat !== prompt.seat;
  return ["reorder", "summon", "faceup"].includes(prompt.kind);
}

/** @type {(offer: Offer) => string[]} The cards that a play costs, beside the one played. */
export const paidFor = ({ params }) => [...(params.paid ?? []), ...(params.extra_paid ?? [])];

/** @type {(view: View, offer: Offer) => Record<string, unknown>[]} */
export function spotsOf(view, offer) {
  const { id, verb, params, prompt, target = {} } = offer;
  const { card, seat, copy, power } = target;
  /** @type {(card: string) => Record<string, unknown>[]} */
  const inHand = (held) =>
    numbered(view.heroes[prompt.seat]?.hand ?? [])
      .filter((one) => one.card === held && (copy === undefined || one.copy === copy))
      .map((one) => ({ hand: held, of: prompt.seat, rank: one.copy }));

  const spots = [{ option: id }];
  if (isShelved(offer)) return spots;
  if (verb === "unpledge") return [...spots, { pledged: card, by: seat }];
  if (verb === "always" || verb === "never") return [...spots, { talent: params.power, of: prompt.seat }];
  if (verb === "retract")
    return [
      ...spots,
      { staged: params.source, by: prompt.seat },
      ...inHand(card).slice(0, 1),
      { talent: power, of: seat },
    ];
  const own = params.source?.startsWith("displayed:") ? [{ displayed: card, of: seat }] : inHand(card);
  return [
    ...spots,
    ...own,
    ...(power === undefined ? [] : [{ talent: power, of: seat }, ...paidFor(offer).flatMap(inHand)]),
    ...(seat !== undefined && Object.keys(target).length === 1 ? [{ hero: seat }] : []),
    ...(verb === "pay" && !card ? params.cards.flatMap(inHand) : []),
    ...(params.explores ? [{ deck: view.heroes[prompt.seat]?.location }] : []),
  ];
}
