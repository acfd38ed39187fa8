/** Rumours and missions, which the crew pursues in every phase. */

import { card } from "../../board/card.js";
import { html } from "../../board/dom.js";
import { entry } from "../../board/printed.js";
import { tip } from "../../board/tooltip.js";
import { ware } from "./port/art/wares.js";
import { amount, costs, PLACE_COLOURS } from "./port/parts.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { View, Words } from "./types.js" */

/** @type {(words: Words, id: string, progress?: number) => HTMLElement} */
export function rumourCard(words, id, progress) {
  const { name, flavour, text, prestige, coins, times } = entry(words, "rumours", id);
  return card({
    title: name,
    picture: ware("rumour"),
    kind: words.t("table.port.rumour"),
    text: [html("i", {}, flavour), html("p", {}, text, tally(progress, times)), costs(words, { prestige, coins })],
    colour: PLACE_COLOURS.boudoir,
    className: "st-goal-card",
  });
}

/** @type {(words: Words, id: string, progress?: number) => HTMLElement} */
export function missionCard(words, id, progress) {
  const { name, flavour, text, loot, times } = entry(words, "missions", id);
  return card({
    title: name,
    picture: ware("mission"),
    kind: words.t("table.port.mission"),
    text: [html("i", {}, flavour), html("p", {}, text, tally(progress, times)), amount(words, "crew_loot", loot)],
    colour: "#23406e",
    className: "st-goal-card",
  });
}

/** @type {(progress: number | undefined, times: number) => string} */
export const tally = (progress, times) =>
  progress === undefined || (times === 1 && !progress) ? "" : ` (${Math.min(progress, times)}/${times})`;

/** The mission and the reader's rumours, in any phase. @type {(words: Words, view: View, seat: number | null) => Child[]} */
export function pursuits(words, { log: { mission }, private: own }, seat) {
  /** @type {(kind: string, id: string, progress: number, face: () => HTMLElement, spoilt?: boolean) => HTMLElement} */
  const line = (kind, id, progress, face, spoilt) => {
    const { name, times } = entry(words, `${kind}s`, id);
    const text = spoilt ? words.t("table.port.spoilt", { name }) : name + tally(progress, times);
    return tip(html("li", { class: spoilt && "state", tabindex: 0 }, ware(kind), text), face);
  };
  const done = mission?.progress.goal ?? 0;
  return [
    mission &&
      line("mission", mission.id, done, () => missionCard(words, mission.id, done), "unless" in mission.progress),
    ...Object.entries(own?.[seat ?? -1]?.rumours ?? {}).map(([id, progress]) =>
      line("rumour", id, progress, () => rumourCard(words, id, progress)),
    ),
  ];
}
