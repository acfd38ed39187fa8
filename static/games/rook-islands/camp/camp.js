/** The camp between two missions: the briefing, the load-out, the shop, crafting and the talent trees. */

import { classes, html } from "../../../board/dom.js";
import { keyed } from "../../../board/keyed.js";
import { seatColour } from "../../../board/marks.js";
import { target } from "../../../board/target.js";
import { explain, tip } from "../../../board/tooltip.js";
import { gearOf } from "../lookup.js";
import { cost, gearCard, gearNotes, talentText, weaponChip } from "../panels/gear.js";
import { briefing } from "../panels/pages.js";
import { counted, leafSign, portrait, sign } from "../pictures.js";
import { loadout } from "./loadout.js";

/** @import { Child } from "../../../board/dom.js" */
/** @import { Scene, Stash, Table, View, Words } from "../types.js" */

/** Each tab's sign, and the verbs that are played on it. */
const TABS = {
  briefing: { mark: "objective", verbs: [] },
  loadout: { mark: "bag", verbs: ["take", "attach"] },
  shop: { mark: "money", verbs: ["buy"] },
  crafting: { mark: "hide", verbs: ["craft"] },
  talents: { mark: "xp", verbs: ["learn"] },
};

/** @typedef {keyof typeof TABS} Tab */

export class CampPage {
  /** @type {Tab} */
  #tab = "briefing";
  #head = html("div", { class: "ri-camp-head status-bar" });
  #body = html("div", { class: "ri-camp-body", tabindex: 0 });
  element = html("div", { class: "ri-camp" }, this.#head, this.#body);
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Scene} scene */
  draw(scene) {
    const table = this.#table;
    const { view, seat, offers } = scene;
    const open = new Set(offers.filter(({ barred }) => !barred).map(({ verb }) => verb));
    // A mission on its own, or the tutorial, has nothing to spend.
    const spending = view.in_campaign && view.number > 0;
    const names = /** @type {Tab[]} */ (spending ? Object.keys(TABS) : ["briefing", "loadout"]);
    const tabs = names.map((name) => ({ name, news: TABS[name].verbs.some((verb) => open.has(verb)) }));
    const xp = view.sheets[seat ?? -1]?.xp;
    const head = [
      { key: "tabs", stamp: [tabs, this.#tab], draw: () => tabs.map(({ name, news }) => this.#tabButton(name, news)) },
      {
        key: "purse",
        stamp: [view.stash, xp],
        draw: () => spending && [xp !== undefined && counted("xp", xp, table.t("table.xp")), purse(table, view.stash)],
      },
    ];
    keyed(this.#head, head, { key: ({ key }) => key, stamp: ({ stamp }) => stamp, draw: ({ draw }) => draw() });
    const pages = {
      briefing: () => html("div", { class: "parchment" }, briefing(table, view)),
      loadout: () => loadout(table, view, seat),
      shop: () => shelves(table, scene, "shop"),
      crafting: () => shelves(table, scene, "crafting"),
      talents: () => trees(table, scene),
    };
    const stamps = {
      briefing: view.playing,
      loadout: [view.sheets, view.stash, view.done, seat],
      shop: [view.camp, view.stash, view.sheets[seat ?? -1]?.kit, offers.length > 0],
      crafting: [view.camp, view.stash, offers.length > 0],
      talents: [view.sheets.map(({ talents }) => talents), xp, seat, offers.length > 0],
    };
    keyed(this.#body, [this.#tab], {
      key: (tab) => tab,
      stamp: (tab) => stamps[tab],
      draw: (tab) => pages[tab](),
      inPlace: true,
    });
  }

  /** @type {(name: Tab, news: boolean) => HTMLElement} */
  #tabButton = (name, news) => {
    const show = () => {
      this.#tab = name;
      this.#body.scrollTop = 0;
      this.#table.redraw();
      this.#head.querySelector(/** @type {"button"} */ (`[data-tab=${name}]`))?.focus();
    };
    return html(
      "button",
      {
        type: "button",
        class: classes("ri-tab", news && "news"),
        "data-tab": name,
        "aria-pressed": name === this.#tab,
        "aria-description": news && this.#table.t("table.camp.news"),
        onclick: show,
      },
      sign(TABS[name].mark),
      html("span", {}, this.#table.t(`table.camp.${name}`)),
    );
  };
}

/** @type {(words: Words, stash: Stash) => Child} */
export const purse = ({ t, content }, { money, hides, leaves }) => [
  counted("money", t("table.dollars", { amount: money }), t("table.money")),
  counted("hide", hides, t("table.hides")),
  content.leaves.map(({ id, name }) => counted(leafSign(id), leaves[id] ?? 0, name)),
];

/** @type {Record<string, (gear: any) => unknown>} */
const STOCKED = { shop: (gear) => gear.price, crafting: (gear) => gear.hides || gear.potion };

/** Why the reader cannot have a thing, under a padlock. @type {(table: Table, scene: Scene, field: string, id: string) => Child} */
function refusal(table, { offers }, field, id) {
  const reason = offers.find(({ barred, target: aim }) => barred && aim?.[field] === id)?.barred;
  return reason && html("p", { class: "ri-refusal" }, sign("lock"), table.say(reason));
}

/** @type {(table: Table, scene: Scene, tab: "shop" | "crafting") => Child} */
function shelves(table, scene, tab) {
  const { t, content } = table;
  const held = scene.view.sheets[scene.seat ?? -1]?.kit.weapons.filter(({ place }) => place === "hand") ?? [];
  const rows = ["weapons", "attachments", "items", "holders"].map((shelf) => {
    const wares = content[shelf].filter(STOCKED[tab]).toSorted((a, b) => (a.price ?? 0) - (b.price ?? 0));
    const name = t(`table.shelf.${tab === "crafting" && shelf === "items" ? "potions" : shelf}`);
    const compared =
      shelf === "weapons" &&
      held.length > 0 &&
      html(
        "div",
        { class: "ri-row ri-held" },
        t("table.camp.holding"),
        held.map((weapon) => weaponChip(table, weapon)),
      );
    const cards = wares.map(({ id }) => ware(table, scene, gearOf(table, id)));
    return (
      cards.length > 0 && [
        html("div", { class: "ri-shelf-head" }, html("h3", {}, name), compared),
        html("div", { class: "ri-shelf" }, cards),
      ]
    );
  });
  return [html("p", { class: "ri-help" }, t(`table.camp.${tab}.help`)), rows];
}

/** @type {(table: Table, scene: Scene, gear: any) => HTMLElement} */
function ware(table, scene, gear) {
  const { t } = table;
  const { camp, stash } = scene.view;
  const left = camp?.left[gear.id] ?? 0;
  const bought = camp?.bought.filter((card) => card === gear.id).length ?? 0;
  const lying = stash.cards.includes(gear.id) || stash.weapons.some(({ card }) => card === gear.id);
  const stock = bought ? t("table.camp.bought", { count: bought }) : t("table.camp.left", { count: left });
  const node = html(
    "div",
    { class: classes("ri-ware", !left && !bought && "spent") },
    gearCard(table, gear.id),
    html("div", { class: "ri-price" }, cost(table, gear), html("small", {}, stock)),
    lying
      ? html("p", { class: "ri-refusal" }, sign("bag"), t("table.camp.in_stash"))
      : left > 0 && refusal(table, scene, "card", gear.id),
  );
  tip(node, () => explain(gear.name, gear.summary ?? gear.text, ...gearNotes(table, gear)));
  return target(node, { card: gear.id }, { name: gear.name, menu: true });
}

/** @type {(table: Table, scene: Scene) => Child} */
function trees(table, scene) {
  const { t, content } = table;
  const columns = [...new Set(content.talents.map(({ tree }) => tree))].map((tree) => {
    const talents = content.talents.filter((talent) => talent.tree === tree);
    const levels = [...new Set(talents.map(({ level }) => level))].sort().map((level) => {
      const row = talents.filter((talent) => talent.level === level);
      return [
        html("h4", {}, t("table.camp.level", { level }), counted("xp", row[0].price, t("table.xp"))),
        row.map((talent) => talentBox(table, scene, talent)),
      ];
    });
    return html("section", { class: `ri-tree ${tree}` }, html("h3", {}, sign(tree), t(`table.tree.${tree}`)), levels);
  });
  return [
    html("p", { class: "ri-help" }, t("table.camp.talents.help")),
    html(
      "div",
      { class: "ri-trees", "data-scrolls": true, tabindex: 0, role: "group", "aria-label": t("table.camp.talents") },
      columns,
    ),
  ];
}

/** @type {(table: Table, scene: Scene, talent: any) => HTMLElement} */
function talentBox(table, scene, talent) {
  const owner = scene.view.sheets.find(({ talents }) => talents.includes(talent.id));
  const box = html(
    "div",
    { class: classes("ri-talent parchment", owner && "owned"), "--seat": owner && seatColour(owner.seat) },
    owner?.character && portrait(owner.character, { ring: seatColour(owner.seat) }),
    html("strong", {}, talent.name, owner && html("small", {}, ` · ${table.t(`unit.${owner.character}`)}`)),
    talentText(table, talent).map((line) => line && html("p", {}, line)),
    !owner && refusal(table, scene, "talent", talent.id),
  );
  return target(box, { talent: talent.id }, { name: talent.name, menu: true });
}
