/** How offers look as buttons, and events as log lines. */

import { entry } from "../../board/printed.js";
import { revengeFace } from "./cards.js";
import { counted, portrait, thing } from "./pictures.js";

/** @import { Look, Screen } from "../../shell/contract.js" */
/** @import { Offer, Table, View } from "./types.js" */

/** @type {Record<string, string>} */
const VERB_ART = {
  walk: "walk",
  enter: "walk",
  retreat: "walk",
  run: "run",
  fight_fire: "flame",
  eliminate: "deckhand",
  pick_up: "treasure",
  rest: "rest",
  boost: "boost",
  swap: "swap",
  drink: "grog",
  drop: "drop",
  end_turn: "end_turn",
  use_track: "boost",
  repel: "skeleton",
};
const ON_THE_BOARD = ["fight_fire", "eliminate", "pick_up"];
const BAR_ORDER = [...ON_THE_BOARD, "rest", "boost", "swap", "drink", "drop", "end_turn"];

/**
 * @param {Table} table
 * @param {Offer} offer
 * @param {boolean} narrow
 * @returns {Look}
 */
export function offerLook(table, offer, narrow) {
  const { t } = table;
  const { verb, params, prompt } = offer;
  if (verb === "place") return { bar: false, label: t("table.place.confirm") };
  const look = { icon: offerIcon(table, offer), detail: offerDetail(table, offer), ...danger(table, offer) };
  if (verb === "take") return { ...look, bar: true, group: t("table.verb.take"), groupIcon: thing("swap") };
  if (prompt.kind === "track") {
    const short = t(`table.battle.${verb}`, { ...prompt.text.params, ...params });
    const note = params.won ? t("table.battle.won") : counted(params.fatal ? "skull" : "fatigue", `+${params.fatigue}`);
    return { tone: params.won ? "primary" : "plain", ...look, short, note };
  }
  if (verb === "step") {
    const short = prompt.max === 1 ? t("table.step", params) : undefined;
    return { tone: "plain", ...look, short, bar: !narrow || prompt.max === 1, radio: params.token };
  }
  const name = table.has(`table.verb.${verb}`) ? t(`table.verb.${verb}`) : undefined;
  const grouped = { group: name, groupIcon: name && thing(VERB_ART[verb]) };
  if (prompt.kind !== "action") {
    const crowded = narrow || prompt.kind === "any_result";
    return { ...look, ...(crowded && prompt.options.length > 2 && grouped), bar: true, note: ahead(table, offer) };
  }

  const moving = ["walk", "run", "enter"].includes(verb);
  const spent = prompt.options.every(({ label }) => !label.params.cost);
  return {
    ...look,
    bar: !moving && !(narrow && ON_THE_BOARD.includes(verb)),
    short: name,
    ...grouped,
    rank: BAR_ORDER.indexOf(verb),
    ends: verb === "end_turn",
    note: ahead(table, offer) || (params.item && params.cost === 0 && t("table.free")),
    also: params.rooms?.map((/** @type {string} */ room) => ({ room })),
    tone: look.tone ?? (verb === "end_turn" && spent ? "primary" : undefined),
  };
}

/** @type {(table: Table, offer: Offer) => Node | undefined} */
function offerIcon(table, { verb, params, prompt }) {
  if (verb === "fighter") return portrait(params.pirate);
  if (verb === "card") return revengeFace(table, params.card);
  if (verb === "repel") return thing(prompt.text.params.kind);
  const name = params.item ?? params.take ?? params.kind ?? VERB_ART[verb];
  return name && thing(name);
}

/** @type {(table: Table, offer: Offer) => string | undefined} What its label leaves unsaid. */
function offerDetail(table, { verb, params }) {
  if (params.risk) return table.t("table.risk", { percent: table.percent(params.risk) });
  if (params.leaves) return table.t("table.leaving", params);
  const item = verb === "take" ? params.item : params.take;
  return item && entry(table, "items", item).text;
}

/** @type {(table: Table, offer: Offer) => HTMLElement | undefined} The risk of dying, or else the enemy to be met. */
function ahead({ percent }, { params }) {
  if (params.risk) return counted("skull", percent(params.risk));
  return params.enemy ? counted(params.enemy, params.strength) : undefined;
}

/** @type {(table: Table, offer: Offer) => Look} */
function danger({ t }, { params, prompt }) {
  if (!params.fatal) return {};
  const avoidable = prompt.options.some(({ label }) => !label.params.fatal);
  return { tone: "danger", confirm: avoidable ? t("table.fatal") : undefined };
}

/** @type {Record<string, [tone: "good" | "bad" | "minor" | undefined, art?: string]>} */
const LOG_LOOKS = {
  "setup.goal": ["good", "treasure"],
  "setup.skeletons": [undefined, "skeleton"],
  "setup.captain": [undefined, "captain"],
  "setup.fire": ["minor", "flame"],
  "tile.revealed": ["minor", "tiles"],
  "tile.placed": [undefined, "tiles"],
  "trapdoor.drawn": [undefined, "trapdoor"],
  "dinghy.placed": ["good", "walk"],
  moved: [undefined, "walk"],
  breather: [undefined, "rest"],
  rested: [undefined, "rest"],
  drank: [undefined, "grog"],
  swapped: [undefined, "swap"],
  "treasure.delivered": ["good", "treasure"],
  "treasure.enough": ["good", "walk"],
  "treasure.destroyed": ["bad", "treasure"],
  "fire.fought": [undefined, "bucket"],
  "fire.rose": [undefined, "flame"],
  "fire.none": ["minor", "flame"],
  "fire.tired": [undefined, "fatigue"],
  "track.raised": [undefined, "boost"],
  "actions.passed": ["minor", "lent_action"],
  "revenge.card": ["bad", "revenge"],
  "keg.exploded": ["bad", "keg"],
  "room.exploded": ["bad", "blast"],
  "rooms.sealed": ["bad", "skull"],
  "deckhands.none": ["minor", "deckhand"],
  "deckhands.exhausted": ["bad", "deckhand"],
  "skeletons.none": ["minor", "skeleton"],
  "battle.won": ["good", "boost"],
  "battle.lost": ["bad", "boost"],
  died: ["bad", "skull"],
};

/** @type {Record<string, string>} The picture for the other events of each family. */
const FAMILY_ART = {
  battle: "boost",
  skeletons: "skeleton",
  captain: "captain",
  deckhands: "deckhand",
  revenge: "revenge",
  tile: "tiles",
  dinghy: "tiles",
};

/** @type {NonNullable<Screen<View>["logLook"]>} */
export function logLook({ key, params }) {
  if (key === "turn") return { tone: "heading", icon: portrait(params.pirate) };
  if (key === "setup.pirate" || key === "replaced") return { icon: portrait(params.pirate) };
  const [tone, art = FAMILY_ART[key.split(".")[0]] ?? params.kind ?? params.item] = LOG_LOOKS[key] ?? [];
  return { tone, icon: art && thing(art) };
}
