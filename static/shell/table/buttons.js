/** An offer as a button, in the prompt bar, in a menu or in the list of all choices. */

import { classes, html, picture } from "../../board/dom.js";
import { icon } from "../../board/icons.js";
import { inked, rod, shade } from "../../board/ink.js";
import { openMenu } from "../../board/menu.js";
import { tip } from "../../board/tooltip.js";
import { toast } from "../notices.js";
import { percent, say } from "../wording.js";

/** @import { Offer } from "../contract.js" */
/** @import { Choices } from "./choices.js" */

const HOURGLASS = inked(
  `<path d="M-14-20h28C14-6 3-4 3 0s11 6 11 20h-28C-14 6-3 4-3 0s-11-6-11-20z" fill="#d6eef2"/>
  ${shade("M-9-11H9L0-1zM-12 19L0 8l12 11z", "#d9932a", 1)}${rod("M-18-23h36M-18 23h36", "#8a5222", 4)}`,
  2.5,
);

/**
 * @param {Choices} choices
 * @param {Offer} offer
 * @param {"bar" | "menu" | "list"} place
 */
export function offerButton(choices, offer, place) {
  const look = choices.look(offer);
  const label = say(offer.label);
  const text = { bar: look.short ?? look.label, menu: look.label, list: undefined }[place] ?? label;
  const why = offer.barred && say(offer.barred);
  const detail = why || (place !== "bar" && look.detail);
  const several = offer.prompt.max > 1 && !why;
  const suggested = offer.prompt.max === 1 && offer.prompt.default?.includes(offer.id);
  const node = html(
    "button",
    {
      type: "button",
      class: classes(
        "offer",
        look.tone ?? (suggested && "primary"),
        look.ends && "ends",
        choices.isHinted(offer) && "hinted",
      ),
      "data-option": offer.id || null,
      "data-focus": offer.id || offer.label.key,
      "aria-disabled": why ? true : null,
      "aria-pressed": several ? choices.isPicked(offer) : null,
      onclick(event) {
        // The second half of a double click would land on the next prompt's button.
        if (!several && event.detail === 2 && event.pointerType === "mouse") return;
        if (why) toast(why);
        else choices.pick(offer);
      },
    },
    several && html("span", { class: "tick" }, icon("check")),
    look.ends ? picture(HOURGLASS, "-32 -32 64 64") : look.icon,
    html(
      "span",
      { class: "offer-text" },
      text,
      detail && html("small", { class: place === "bar" && "unseen" }, detail),
    ),
    look.note && place !== "list" ? html("span", { class: "offer-note" }, look.note) : null,
    offer.odds !== undefined && html("span", { class: "odds", title: say("prompt.odds") }, percent(offer.odds)),
  );
  return place === "bar" && (why || text !== label) ? tip(node, why || label) : node;
}

/**
 * @param {Choices} choices
 * @param {Element} anchor
 * @param {Offer[]} offers
 * @param {string} [title]
 * @param {HTMLElement} [last] A button that is not an offer.
 */
export function offerMenu(choices, anchor, offers, title, last) {
  openMenu(anchor, title, [...offers.map((offer) => offerButton(choices, offer, "menu")), ...(last ? [last] : [])]);
}

/**
 * Buttons for the bar: one per offer, or one per group of offers.
 * @param {Choices} choices
 * @param {Offer[]} offers
 */
export function barButtons(choices, offers) {
  /** @type {Map<string | Offer, Offer[]>} */
  const groups = new Map();
  for (const offer of offers) {
    const group = choices.look(offer).group ?? offer;
    groups.set(group, [...(groups.get(group) ?? []), offer]);
  }
  return [...groups].map(([group, members]) => {
    const [first] = members;
    if (typeof group !== "string" || members.length === 1) return offerButton(choices, first, "bar");
    /** @type {HTMLElement} */
    const node = html(
      "button",
      {
        type: "button",
        class: classes("offer", "group", members.some((offer) => choices.isHinted(offer)) && "hinted"),
        "data-focus": group,
        "data-options": JSON.stringify(members.map((offer) => offer.id)),
        "aria-disabled": members.every((offer) => offer.barred) || null,
        onclick: () => offerMenu(choices, node, members, group),
      },
      choices.look(first).groupIcon ?? choices.look(first).icon,
      html("span", { class: "offer-text" }, group),
    );
    return node;
  });
}
