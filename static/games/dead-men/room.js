/** One room: floor, furniture, walls, fire, keg, trapdoor and deckhands. */

import { dieFace } from "../../board/dice.js";
import { art, svg, times } from "../../board/dom.js";
import { numeral } from "../../board/marks.js";
import { explain } from "../../board/tooltip.js";
import { BLAST_ARROW, DOOR, PLANKS, WALL, WRECK } from "./art/deck.js";
import { furnished } from "./art/furniture.js";
import { FLAME } from "./art/things.js";
import { SIDES } from "./geometry.js";
import { placed } from "./pictures.js";

/** @import { Keg, Room, Table } from "./types.js" */

export const SQUARE = { x: -100, y: -100, width: 200, height: 200 };

/** The flames that each level of fire adds: x, y of the foot, and size. */
const FLAMES = [
  [[-34, -44, 0.6]],
  [[-74, -8, 0.66]],
  [
    [-14, -54, 0.8],
    [-50, -12, 0.5],
  ],
  [
    [30, -24, 0.8],
    [-26, 66, 0.72],
    [76, 20, 0.6],
  ],
  [
    [72, -22, 1],
    [34, 68, 0.95],
    [-72, 34, 1],
  ],
];

/** @type {Record<string, string>} A trail of powder from the keg, in the south-east corner, to the door it faces. */
const POWDER_TRAILS = {
  N: "M52 30C50-20 0-20 0-76",
  E: "M56 30Q50 0 76 0",
  S: "M46 52Q14 26 0 44",
  W: "M44 44C0 50-20 0-76 0",
};

/**
 * A fire die. Red ones are square and yellow ones round, so that colour is not the only cue.
 * @param {string} colour
 * @param {number} fire
 */
export function fireDie(colour, fire) {
  const red = colour === "red";
  const paint = red ? "#d22d1e" : "#f7cb3c";
  const shape = { x: -22, y: -22, width: 44, height: 44, rx: red ? 5 : 22 };
  if (!fire) return svg("rect", { ...shape, fill: "#1c110a66", stroke: red ? "#ff6a55" : paint, "stroke-width": 4 });
  const face = dieFace(fire, { colour: paint, ink: red ? "#fff" : "#2a1a10" });
  return svg(
    "g",
    {},
    svg("rect", { ...shape, y: -19, fill: "#1c110a", stroke: "#1c110a", "stroke-width": 3 }),
    svg("rect", { ...shape, fill: paint, stroke: "#1c110a", "stroke-width": 2.5 }),
    [...face.querySelectorAll("circle")],
  );
}

/**
 * @param {Table} table
 * @param {Omit<Room, "id" | "x" | "y" | "tokens">} room
 */
export function roomArt(table, room) {
  if (room.exploded) return [art(WRECK)];
  const { floor, furniture } = furnished(room.place, Boolean(room.keg));
  const sides = Object.entries(SIDES);
  const name = table.t(`place.${room.place}`);
  return [
    svg("rect", { ...SQUARE, fill: floor }),
    art(PLANKS),
    svg("rect", { ...SQUARE, fill: "url(#dm-glow)", opacity: [0, 0.12, 0.24, 0.4, 0.58, 0.8][room.fire] ?? 0.9 }),
    room.about_to_explode && svg("rect", { class: "dm-hazard", x: -85, y: -85, width: 170, height: 170 }),
    art(furniture, { class: "dm-furniture" }),
    ...sides.map(([side, turn]) => art(room.doors.includes(side) ? DOOR : WALL, { transform: `rotate(${turn})` })),
    flames(room.fire),
    room.trapdoor && svg("rect", { class: "dm-trapdoor-glow", x: -87, y: -6, width: 52, height: 53, rx: 6 }),
    room.trapdoor && placed("trapdoor", -61, 22, 0.84),
    room.keg && keg(room.keg, Boolean(room.keg_primed)),
    deckhands(room),
    svg(
      "g",
      { transform: "translate(-62 -62)" },
      room.about_to_explode && svg("g", { class: "dm-alarm" }, placed("blast", 0, 0, 1.55)),
      svg("g", { class: "dm-fire-die" }, fireDie(room.colour, room.fire)),
    ),
    svg("text", { class: "dm-room-name outlined", y: 84, "font-size": Math.min(20, 370 / name.length) }, name),
    room.sealed && svg("rect", { ...SQUARE, fill: "#14100e", opacity: 0.72 }),
    room.sealed && placed("skull", 0, 0, 1.3),
  ];
}

/** @param {number} fire */
function flames(fire) {
  const burning = FLAMES.slice(0, fire).flat();
  return svg(
    "g",
    { class: "dm-flames" },
    burning.map(([x, y, size], index) =>
      svg(
        "g",
        { transform: `translate(${x} ${y}) scale(${size * (0.85 + fire * 0.05)})` },
        svg("g", { class: `dm-flame-${index % 3}` }, art(FLAME, { transform: "translate(0 -24)" })),
      ),
    ),
  );
}

/**
 * @param {Keg} keg
 * @param {boolean} primed
 */
function keg({ fire, door, spent }, primed) {
  if (spent) return placed("spent_keg", 62, 44, 0.8);
  return svg(
    "g",
    {},
    svg("path", { class: "dm-powder", d: POWDER_TRAILS[door] }),
    // To the south it stops short of the room's name.
    art(BLAST_ARROW, { transform: `rotate(${SIDES[door]}) translate(0 ${door === "S" ? 32 : 0})` }),
    svg(
      "g",
      { transform: "translate(62 44)" },
      primed && svg("g", { class: "dm-alarm" }, placed("blast", 0, 0, 1.2)),
      placed("keg", 0, 0, 0.98),
      numeral(fire, 0, 4, 30, primed ? "#ffdc5e" : "#fff"),
    ),
  );
}

/** @param {Pick<Room, "deckhands" | "trapdoor">} room */
function deckhands({ deckhands: count }) {
  const shown = Math.min(count, 3);
  return svg(
    "g",
    { class: "dm-deckhands" },
    times(shown, (index) => placed("deckhand", -62 + index * 15, 56 + (index % 2) * 3, 0.62)),
    count > 1 && numeral(`×${count}`, -41 + shown * 15, 57, 26, count > 2 ? "#ff9d8a" : "#d6ffd0"),
  );
}

/**
 * A room in words, for its tooltip.
 * @param {Table} table
 * @param {Room} room
 */
export function roomTip({ t }, room) {
  const name = t(`place.${room.place}`);
  if (room.exploded || room.sealed)
    return explain(name, t(room.exploded ? "table.room.exploded" : "table.room.sealed"));
  return explain(
    name,
    t("table.room.fire", room),
    room.about_to_explode && t("table.room.about_to_explode"),
    room.keg && t(room.keg.spent ? "table.room.keg_spent" : "table.room.keg", room.keg),
    room.trapdoor && t("table.room.trapdoor"),
    room.deckhands > 0 && t("table.room.deckhands", room),
  );
}
