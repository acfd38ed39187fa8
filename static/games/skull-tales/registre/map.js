/** The campaign as a chart: an island for each chapter, and the ship on her way to the next. */

import { art, classes, svg } from "../../../board/dom.js";
import { at, inked, line, rod, shade } from "../../../board/ink.js";
import { numeral, placed } from "../../../board/marks.js";
import { explain, tip } from "../../../board/tooltip.js";
import { LANDMARKS } from "../art/landmarks.js";
import { PALM, SETTINGS } from "../art/scenery.js";
import { CHAIN, SIGNS } from "../art/signs.js";
import { signArt } from "../pictures.js";
import { shipArt } from "../port/art/town.js";

/** @import { Words } from "../types.js" */

// biome-ignore format: one row of the chart a line
const SPOTS = [
  [78, 96], [232, 74], [388, 100], [548, 80],
  [562, 240], [404, 262], [250, 236], [88, 258],
];

const [column, , stoneHead] = SETTINGS.temple.obstacles;
const [tombstone, , deadTree] = SETTINGS.cemetery.obstacles;
const [stalagmites, , crystals] = SETTINGS.cave.obstacles;
/** @type {(x: number, y: number, wall: string) => string} */
const house = (x, y, wall) =>
  at(
    `<path d="M-14 14v-24h28v24z" fill="${wall}"/><path d="M-18-9L0-26 18-9z" fill="#b5502f"/><path d="M-4 14V1h8v13z" fill="#5b3519"/>`,
    x,
    y,
  );

/** What stands on each chapter's island, and its ground. @type {Record<string, [ground: string, art: string]>} */
const ISLANDS = {
  salt_and_chains: ["#efe6cc", at(LANDMARKS.prisoner, -12, -16, 0.7) + at(CHAIN, 24, -2, 0.55)],
  bell_founder: ["#b9b09a", house(-22, -14, "#f0dcab") + at(LANDMARKS.bell, 18, -14, 0.7)],
  green_island: ["#5aa843", at(PALM, -20, -20, 0.9) + at(LANDMARKS.pyre, 20, -14, 0.75)],
  tide_cellars: ["#8a7f80", at(stalagmites, -18, -16, 0.8) + at(crystals, 20, -10, 0.65)],
  hall_of_echoes: ["#a3b06c", at(column, -28, -12, 0.6) + at(column, 28, -12, 0.6) + at(stoneHead, 0, -18, 0.8)],
  vigil: ["#7d9068", at(deadTree, 22, -20, 0.85) + at(tombstone, -16, -12, 0.75)],
  turncoat: ["#b9b09a", house(-26, -10, "#eaa3ae") + house(26, -10, "#a8c0b8") + house(0, -18, "#f0dcab")],
  bell_below: [
    "#4a5a78",
    `${at(LANDMARKS.bell, 0, -20, 0.95, -12)}${rod("M-34 4q-10-18 2-24t-2-16M34 4q10-16-1-22t3-18", "#8e5fd0", 5)}`,
  ],
};

const SHORE =
  "M-54 4c-4-16 14-22 28-22 12-8 36-8 48-1 18-1 36 9 32 22-2 14-22 17-36 16-14 6-34 5-44 0-14 1-26-4-28-15z";

/** @type {(id: string) => string} */
function island(id) {
  const [ground, landmarks] = ISLANDS[id] ?? ["#5aa843", at(PALM, 0, -20)];
  const land = `<path d="${SHORE}" fill="#e6cd92"/>${at(`<path d="${SHORE}" fill="${ground}" stroke="none"/>`, 0, -2, 0.78)}`;
  return at(shade(SHORE, "#fff", 0.35), 0, 1, 1.2) + inked(land + landmarks, 1.8);
}

const SEA = `<rect width="640" height="330" rx="8" fill="#8fbfbb"/>
  ${line("M0 110h640M0 220h640M160 0v330M320 0v330M480 0v330", "#ffffff30", 1)}
  ${line("M150 150q7-5 14 0t14 0M300 26q7-5 14 0t14 0M456 168q7-5 14 0t14 0M16 28q7-5 14 0t14 0M318 312q7-5 14 0t14 0M596 314q7-5 14 0t14 0", "#3d7c82", 1.6)}
  ${inked(at(SIGNS.compass, 36, 176, 0.72), 2)}<rect x="4" y="4" width="632" height="322" rx="6" fill="none" stroke="#2f5f66" stroke-width="1.5"/>`;

/** @type {(words: Words, next: number, over: boolean, ship?: string) => SVGElement} */
export function campaignMap({ t, content }, next, over, ship) {
  const chapters = content.chapters.toSorted((a, b) => a.number - b.number).slice(0, SPOTS.length);
  const reached = over ? Infinity : next;
  const legs = chapters.slice(1).map(({ number }, index) => {
    const [[x1, y1], [x2, y2]] = [SPOTS[index], SPOTS[index + 1]];
    const bend = x1 > 500 && x2 > 500 ? `${x2 + 120} ${(y1 + y2) / 2}` : `${(x1 + x2) / 2} ${(y1 + y2) / 2 - 22}`;
    return svg("path", {
      class: classes("st-leg", number <= reached && "sailed"),
      d: `M${x1} ${y1}Q${bend} ${x2} ${y2}`,
    });
  });
  const islands = chapters.map(({ id, number, name, summary }, index) => {
    const state = number < reached ? "done" : number === reached ? "next" : "ahead";
    const title = t("table.map.chapter", { number, name });
    const node = svg(
      "g",
      {
        class: `st-isle ${state}`,
        transform: `translate(${SPOTS[index].join(" ")})`,
        role: "img",
        "aria-label": `${title}. ${t(`table.map.${state}`)}`,
      },
      art(island(id)),
      svg("text", { class: "st-isle-name", y: 46 }, name),
      numeral(number, -46, -18, 22, state === "ahead" ? "#dfe8e4" : "#ffe28a"),
      state === "done" && placed(signArt("flag"), 48, -22, 0.5),
      state === "next" && ship && placed(shipArt(ship), Math.min(56, 606 - SPOTS[index][0]), 14, 0.33),
    );
    // What lies ahead is not told.
    return tip(node, () => explain(title, state === "ahead" ? t("table.map.ahead") : summary));
  });
  return svg(
    "svg",
    { class: "st-map", viewBox: "0 0 640 330", role: "group", "aria-label": t("table.map") },
    art(SEA),
    legs,
    islands,
  );
}
