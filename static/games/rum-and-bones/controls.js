/** The screen's own part of the prompt bar: the active hero's skills, the heroes who may be deployed, and advice. */

import { classes, html } from "../../board/dom.js";
import { icon } from "../../board/icons.js";
import { entry } from "../../board/printed.js";
import { explain, tip } from "../../board/tooltip.js";
import { CANNON, COIN, HOOK, SKILLS } from "./art/things.js";
import { glossed, heroCard, skillFigures } from "./cards.js";
import { forecast } from "./looks.js";
import { cardOf, heroOf, skillOf } from "./lookup.js";
import { counted, face, thing } from "./pictures.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Prompt } from "../../shell/types.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Offer, Scene, Skill, Table, View } from "./types.js" */

/** @type {(table: Table, selection: Selection, scene: Scene, prompt: Prompt) => Child} */
export function controls(table, selection, { view, offers, picked }, prompt) {
  const [kind, id] = selection.tool?.split(":") ?? [];
  if (kind && kind !== "hero") return inHand(table, selection, kind, id);
  /** @type {(key: string, className?: string) => HTMLElement} */
  const advice = (key, className = "rb-aside") =>
    html("span", { class: classes("rb-advice", className) }, table.t(`table.advice.${key}`));
  /** @param {string} verb */
  const offered = (verb) => offers.find((offer) => offer.verb === verb);

  switch (prompt.kind) {
    case "lead":
      return advice("lead");
    case "roster":
      return [advice("roster", "rb-wide"), advice("more_roles", "rb-scrolled")];
    case "gun":
      return salvo(table, offered("fire"));
    case "deploy":
    case "return": {
      const heroes = new Set(offers.filter(({ verb }) => verb === "deploy").map(({ params }) => params.hero));
      return [...heroes].map((hero) => heroButton(table, selection, view, hero));
    }
    case "tide":
      return advice(offered("play") ? "cards" : "no_card");
    case "act":
      if (!prompt.text.params.actions) return offered("play") && advice("cards", "");
      return [skillButtons(table, selection, prompt.text.params.hero), rigButton(table, selection)];
    case "moving":
      return rigButton(table, selection);
    case "reroll":
      return prompt.default?.includes("keep") && advice("reroll.hits");
    case "react":
      return offered("react") ? advice("standing") : !offered("play") && advice("no_answer");
    case "discard": {
      const discarded = offers.find((offer) => offer.id === picked.at(-1));
      if (!discarded) return advice("discard", "");
      const { name, condition, text } = entry(table, "cards", discarded.params.card);
      return html("span", { class: "rb-in-hand" }, html("strong", {}, name), ` ${condition}. `, glossed(table, text));
    }
  }
}

/**
 * The gun's dice, which are the same for every target.
 * @type {(table: Table, shot?: Offer) => Child}
 */
function salvo(table, shot) {
  if (!shot) return null;
  const odds = table.t("table.odds", { odds: table.percent(shot.odds ?? 0) });
  return html("span", { class: "rb-advice" }, thing(CANNON), `${forecast(table, shot.params)} ${odds}`);
}

/** @type {(table: Table, selection: Selection) => Child} */
const rigButton = (table, selection) =>
  selection.offersOf("rig").length > 0 &&
  tip(
    html("button", { class: "offer rb-chip", ...selection.button("rig") }, thing(HOOK), table.t("table.rig")),
    table.t("table.rig.help"),
  );

/** @type {(table: Table, selection: Selection, hero: string) => Child} */
function skillButtons(table, selection, hero) {
  /** @type {Skill[]} */
  const skills = cardOf(table, hero).skills;
  return skills.filter(({ kind }) => kind !== "reaction").map((skill) => skillButton(table, selection, skill));
}

/**
 * What the tool in hand does, and the way back.
 * @type {(table: Table, selection: Selection, kind: string, id: string) => Child}
 */
function inHand(table, selection, kind, id) {
  const skill = kind === "skill" ? skillOf(table, id) : null;
  const rig = { name: table.t("table.rig"), text: table.t("table.rig.help") };
  const { name, text } = skill ?? (kind === "card" ? entry(table, "cards", id) : rig);
  const aimed = kind !== "rig" && selection.offersOf(`${kind}:${id}`).some((offer) => offer.target?.zone);
  const back = { class: "button", type: "button", "data-focus": selection.tool, onclick: () => selection.toggle(null) };
  return [
    html("button", { ...back, "aria-label": table.t("table.back") }, icon("close")),
    html(
      "span",
      { class: "rb-in-hand" },
      html("strong", {}, name),
      " ",
      skill && skillFigures(table, skill),
      " ",
      glossed(table, text),
      aimed && html("em", {}, ` ${table.t("table.aim")}`),
    ),
  ];
}

/** @type {(table: Table, selection: Selection, skill: Skill) => HTMLElement} */
function skillButton(table, selection, skill) {
  const tool = `skill:${skill.id}`;
  const why = selection.barred(tool);
  const usable = selection.offersOf(tool).length > 0;
  const words = html("span", {}, html("span", { class: "rb-chip-name" }, skill.name), skillFigures(table, skill));
  const attributes = usable ? selection.button(tool) : { tabindex: 0 };
  const node = html(
    usable ? "button" : "span",
    { class: classes("offer rb-chip rb-deed", !usable && "barred"), ...attributes },
    thing(SKILLS[skill.kind], "rb-kind"),
    words,
  );
  return tip(node, () =>
    explain(skill.name, skillFigures(table, skill), skill.text, why && html("b", {}, table.say(why))),
  );
}

/** @type {(table: Table, selection: Selection, view: View, id: string) => HTMLElement} */
function heroButton(table, selection, view, id) {
  const card = cardOf(table, id);
  const hero = heroOf(view, id);
  const details = html(
    "span",
    { class: "rb-figures" },
    html("i", {}, table.t(`role.${card.role}`)),
    counted(COIN, hero?.coins),
  );
  const node = html(
    "button",
    { class: "offer rb-chip rb-recruit", ...selection.button(`hero:${id}`) },
    face(table, id),
    html("span", {}, html("span", { class: "rb-chip-name" }, card.short_name), details),
  );
  return tip(node, () => heroCard(table, card, hero));
}
