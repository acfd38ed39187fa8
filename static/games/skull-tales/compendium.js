/** The compendium's shelves: the Adventure's here, then the Port's and the sea's. */

import { card } from "../../board/card.js";
import { html } from "../../board/dom.js";
import { plate } from "../../board/plate.js";
import { tip } from "../../board/tooltip.js";
import { doorArt, exit } from "./board/fixtures.js";
import { boundsOf } from "./board/geometry.js";
import { coast, ground, relief } from "./board/terrain.js";
import { cardPicture, eventCard, itemCard, spellCard } from "./panels/cards.js";
import { figureSheet } from "./panels/enemy.js";
import { skillLine, statRow, TRAITS } from "./panels/parts.js";
import { likeness, portrait, sign } from "./pictures.js";
import { portShelves } from "./port/compendium.js";
import { allyCard, costs } from "./port/parts.js";
import { seaShelves } from "./voyage/compendium.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Shelf } from "../../board/plate.js" */
/** @import { Enemy, Table, Tile } from "./types.js" */

/** @type {Record<string, string>} */
const CLASS_SIGNS = { brawler: "str", rogue: "agi", officer: "ranged", sage: "int" };
const TIERS = ["I", "II", "III"];

/** @type {(part: string, shelves: Shelf[]) => Shelf[]} */
const under = (part, shelves) => shelves.map((shelf) => ({ ...shelf, part }));

/** @type {(table: Table) => Shelf[]} */
export function shelves(table) {
  const { t } = table;
  /** @param {string} deck @returns {Shelf} */
  const cards = (deck) => ({
    kind: "cards",
    id: deck,
    holds: (item) => item.deck === deck,
    draw: ({ id }) => itemCard(table, id),
    note: ({ price }) => price > 0 && costs(table, { coins: price }),
  });
  return [
    ...under("crew", [
      { kind: "pirates", size: "panel", draw: (pirate) => pirateSheet(table, pirate) },
      {
        kind: "allies",
        draw: ({ id }) => allyCard(table, id),
        note: (ally) => !ally.summoned && costs(table, { coins: ally.salary, prestige: ally.prestige_cost }),
      },
      { kind: "skills", draw: (skill) => skillCard(table, skill) },
      {
        kind: "spells",
        draw: ({ id }) => spellCard(table, id),
        note: (spell) => [
          t("compendium.spell", spell),
          spell.recovery !== null && ` · ${t("compendium.recovery", spell)}`,
        ],
      },
    ]),
    ...under("adventure", [
      ...["equipment", "search", "legendary"].map(cards),
      { kind: "events", draw: ({ id }) => eventCard(table, id) },
      { kind: "enemies", size: "panel", draw: (sheet) => enemySheet(table, sheet, sheet.id, null) },
      { kind: "tiles", size: "broad", unnamed: true, draw: ({ layout }) => tilePlate(table, layout) },
    ]),
    ...under("port", portShelves(table)),
    ...under("sea", seaShelves(table)),
    ...under("story", [
      { kind: "chapters", size: "panel", sealed: true, draw: (chapter) => chapterCard(table, chapter) },
      { kind: "foes", size: "panel", sealed: true, draw: (foe) => enemySheet(table, foe, foe.like, foe.id) },
      { ...cards("objective"), sealed: true },
    ]),
  ];
}

/** @type {(table: Table, pirate: any) => HTMLElement} */
const pirateSheet = (table, { id, name, known_as: alias, class: calling, stats, flavour, skills, equipment }) =>
  html(
    "div",
    { class: "parchment st-tip st-pirate-sheet" },
    html(
      "header",
      {},
      portrait(id, { whole: true }),
      html(
        "div",
        {},
        html("h3", {}, name),
        html("small", {}, [alias, table.t(`class.${calling}`)].filter(Boolean).join(" · ")),
        flavour && html("p", { class: "st-flavour" }, flavour),
      ),
    ),
    statRow(table, stats, ["life", "ap", "destiny"]),
    statRow(table, stats, TRAITS),
    skills.map((/** @type {string} */ skill) => skillLine(table, skill)),
    html(
      "ul",
      { class: "st-tags" },
      equipment.map((/** @type {string} */ kind) =>
        tip(html("li", {}, cardPicture(table, kind), table.t(`card.${kind}`)), () => itemCard(table, kind)),
      ),
    ),
  );

/** @type {(table: Table, skill: any) => HTMLElement} */
const skillCard = ({ t }, { name, class: calling, tier, text }) =>
  card({
    title: name,
    picture: sign(CLASS_SIGNS[calling] ?? "destiny"),
    kind: calling ? `${t(`class.${calling}`)} · ${t("table.port.tier", { numeral: TIERS[tier - 1] ?? tier })}` : "",
    text,
    colour: "#2c5a3f",
    className: "st-sign-card",
  });

/**
 * An enemy as it comes on the board, then what its second level changes.
 * @type {(table: Table, sheet: any, type: string, foe: string | null) => HTMLElement}
 */
function enemySheet(table, sheet, type, foe) {
  const { t } = table;
  /** @type {[string, number[]][]} */
  const printed = Object.entries(sheet.stats);
  const stats = Object.fromEntries(printed.map(([name, [first]]) => [name, first]));
  const skills = sheet.skills.map((/** @type {{id: string}} */ { id }) => id);
  const name = { key: foe ? `skull-tales.foe.${foe}` : `skull-tales.enemy.${type}`, params: {} };
  const figure = { ...stats, stats, name, type, foe, skills, damage: 0, states: [], boons: [] };
  const harder = [
    ...printed
      .filter(([, [first, second]]) => first !== second)
      .map(([stat, [, second]]) => `${t(`compendium.stat.${stat}`)} ${second}`),
    ...sheet.second_skills.map((/** @type {{name: string, text: string}} */ skill) => `${skill.name} (${skill.text})`),
  ];
  return html(
    "div",
    { class: "parchment st-tip st-enemy-sheet" },
    portrait(likeness({ type, foe }), { whole: true }),
    figureSheet(table, /** @type {Enemy} */ (/** @type {unknown} */ (figure)), []),
    harder.length > 0 &&
      html("p", { class: "st-rule" }, html("b", {}, t("compendium.harder")), " ", harder.join(" · ")),
  );
}

/** @type {(table: Table, tile: Tile) => SVGElement} */
const tilePlate = (table, tile) =>
  plate(
    boundsOf([tile], 62),
    tile.setting === "island" && coast([tile]).map((layers) => layers.slice(2)),
    ground(tile),
    relief(tile),
    tile.doors.map((segment) => doorArt(segment)),
    tile.exits.map((way) => exit(table, { ...way, pile: tile.setting })),
  );

/** @type {(table: Table, chapter: any) => Child} */
const chapterCard = ({ t }, { name, number, summary }) =>
  card({
    title: name,
    picture: sign("journal"),
    kind: t("compendium.chapter", { number }),
    text: summary,
    className: "st-sign-card",
  });
