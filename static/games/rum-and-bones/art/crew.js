/** Deckhands and bosuns, about 50 wide and 76 tall, standing on the origin: flesh for Wellsport, bone for the Devils. */

import { GOLD, LINEN } from "../../../board/colours.js";
import { at, INK, line, mirrored, rod, shape } from "../../../board/ink.js";
import { BONE, blot, COLOURS, GHOST, skull } from "./paint.js";
import { CUTLASS, HAT } from "./things.js";

const SKIN = "#eab48c";
const FACE = `<circle cy="-50" r="15" fill="${SKIN}"/>${mirrored(blot(-5.5, -49, 1.8, 2.2, INK))}`;
const HEADS = [FACE + line("M-4-41q4 2 9-1"), at(skull(GHOST), 0, -50, 0.7)];

/** @type {(side: number, torso: string) => string} */
const body = (side, torso) => {
  const limbs = [SKIN, BONE][side];
  return `${mirrored(rod("M-6-14l-2 12h-4", side ? BONE : "#3a2a1c", 5))}${rod("M-10-31l-8 12M10-31l11 7", limbs, 4.5)}
    ${at(CUTLASS, 23, -39, 0.46, 8)}${torso}${HEADS[side]}`;
};

/** @param {number} side */
export const deckhand = (side) =>
  `${body(side, shape("M-11-36h22l2 24h-26z", side ? "#2b2330" : LINEN) + line("M-9-29H9M-10-23h20", side ? BONE : COLOURS[0], 2.6) + rod("M-11-15h22", COLOURS[side], 4))}
  ${shape("M-14-58l-12-2 4 6-3 7z", COLOURS[side], 1.5)}${shape("M-16-53c0-22 32-22 32 0q-16-5-32 0z", COLOURS[side])}`;

/** @param {number} side */
export const bosun = (side) =>
  `${body(side, shape("M-12-36h24l5 29-17-6-17 6z", COLOURS[side]) + mirrored(line("M-3-33l-2 19", GOLD, 2.5)))}
  ${side ? "" : shape("M-14-46q14 5 28 0C14-28-14-28-14-46z", "#6b3d18", 1.5)}${at(HAT.replace("#4d4456", COLOURS[side]), 0, -65, 0.52)}`;
