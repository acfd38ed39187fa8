/** The heroes' portraits, 100 by 100 about the origin. */

import { GOLD, LINEN } from "../../../board/colours.js";
import { at, INK, inked, line, mirrored, rod, shade, shape } from "../../../board/ink.js";
import { BONE, blot, disc, GHOST, HEMP, IRON, OAK, RED, STEEL, skull } from "./paint.js";

const JAWS = {
  fine: "C19 12 8 24 0 24S-19 12-19-3",
  square: "C21 20 12 25 0 25S-21 20-19-3",
  heavy: "C33 24 18 31 0 31S-33 24-19-3",
};

/** @type {(skin: string, jaw: keyof typeof JAWS) => string} */
const head = (skin, jaw) =>
  `${shape("M-9 16v16q9 8 18 0V16z", skin)}${mirrored(disc(-20, 3, 4.5, skin))}
  ${shape(`M-19-3C-20-29 20-29 19-3${JAWS[jaw]}z`, skin)}${shade("M18-10c3 16-2 29-14 33 7-8 10-20 8-33z", "#401400", 0.17)}`;

/** @type {(iris: string, brow: string, hair?: string) => string} */
const gaze = (iris, brow, hair = INK) =>
  mirrored(
    shape("M-13.5 0q5-5.5 10 .5-5 4-10-.5z", "#fff", 1.2) + disc(-8, -0.3, 2.2, iris, 0.8) + line(brow, hair, 2.6),
  );

/** @type {(cloth: string, trim: string, shirt?: string) => string} */
const coat = (cloth, trim, shirt = LINEN) =>
  `${shape("M-47 56c0-20 14-25 36-30h22c22 5 36 10 36 30z", cloth)}${shape("M-11 26L-7 56H7l4-30q-11 12-22 0z", shirt, 1.5)}
  ${mirrored(shape("M-11 24l-13 7 5 7-3 5 15 13z", trim, 1.5))}`;

/** @param {string} skin */
const bulk = (skin) => shape("M-56 56c-2-30 14-38 34-42h44c20 4 36 12 34 42z", skin);

/** @type {(x: number, y: number, colour: string) => string} */
const braid = (x, y, colour) => [24, 16, 8, 0].map((down) => disc(x, y + down, 6 - down / 14, colour, 1.5)).join("");

const NOSE = line("M0 2l3.5 7-5 1");
const FROWN = "M-15-8l11 3.5";
const ARCH = "M-14-6q5-4 10-1";
const MOUTH = shape("M-6 15q3-2.5 6-1 3-1.5 6 0-5 7-12 1z", "#b3303c", 1);
const WISP = shape("M0 6c-8-2-6-9-2-13 0 3 2 3 2-6C7-7 9 4 0 6z", GHOST, 1.2);

/** @type {Record<string, [sky: string, drawing: string]>} */
const PORTRAITS = {
  pale: [
    "#a9d0f2",
    `${shape("M-22-12c-8 14-6 26-1 36h46c5-10 7-22-1-36z", "#eeeae2")}${coat("#1f4f9e", GOLD)}
    ${mirrored(shape("M-46 42q4-13 21-12l2 7q-14 0-17 10z", GOLD, 1.5))}${head("#f3cfae", "square")}
    ${mirrored(disc(-23, 2, 5, "#eeeae2", 1.5) + disc(-23, 11, 5, "#eeeae2", 1.5))}
    ${gaze("#3f86d6", "M-14-7l10 1.5", "#6f665c")}${NOSE}${shape("M-7 14q8 3 15-2-5 10-15 2z", "#fff", 1.3)}
    ${shape("M-6 28h12l3 14-9 7-9-7z", "#fff", 1.3)}${line("M-5 35q5 4 10 0", INK, 1)}
    ${shape("M-20-22c0-24 40-24 40 0z", "#173a75")}${shape("M-43-24Q-22-38 0-17 22-38 43-24 30-6 0-8-30-6-43-24z", "#1f4f9e")}
    ${line("M-38-23Q-21-33 0-13 21-33 38-23", GOLD, 2.6)}${disc(24, -19, 4.5, LINEN, 1.2)}${disc(24, -19, 1.6, RED, 0)}`,
  ],
  mags: [
    "#f7dc94",
    `${shape("M-20-16c-14 12-12 30-8 42h56c4-12 6-30-8-42z", "#c4501c")}${coat("#1c7f78", "#6b3a1c")}
    ${head("#f7d0ab", "fine")}${gaze("#2c8a55", ARCH, "#8e3510")}${NOSE}${MOUTH}
    ${mirrored(blot(-11, 9, 4.5, 3, "#ea8468", 0.55) + blot(-12, 7, 0.8, 0.8, "#8e3510") + blot(-8, 8, 0.8, 0.8, "#8e3510"))}
    ${braid(-25, 18, "#d65e22")}<circle cx="22" cy="13" r="5" fill="none" stroke="${GOLD}" stroke-width="2.5"/>
    ${shape("M20-17c10-8 18-4 21 2-7 0-10 2-13 3 6 3 8 9 8 15-8-3-14-9-16-20z", "#1c9a90")}
    ${shape("M-23-5c-6-40 52-40 46 0C14-17-14-17-23-5z", "#1c9a90")}${line("M-19-20q19-13 38 0", LINEN, 2)}
    ${mirrored(disc(-15, -11, 3, GOLD, 1) + disc(-5.5, -13.5, 3, GOLD, 1))}`,
  ],
  ivan: [
    "#f3a98b",
    `${shape("M30 40C50 14 48-18 34-40c3 24-2 48-12 72z", STEEL)}${coat("#8f1f22", GOLD, "#dca06e")}
    ${head("#dca06e", "square")}${mirrored(disc(-8.5, -1, 5.2, "#fff", 1.2) + disc(-8, -1, 1.7, INK, 0))}
    ${line("M-16-10l12 4M16-12L4-7", INK, 3.6)}${line("M11 4l5 7M15 5l-4 5", "#93301f", 1.3)}
    ${shape("M-8 15h16q-1 9-8 9t-8-9z", "#5c1010", 1.2)}${shape("M-7 15H7v3H-7z", "#fff", 0.8)}
    ${mirrored(shape("M0 8c-9-3-13 5-20 4-4 0-6-3-7-7-4 14 14 17 27 8z", "#201a1c", 1.2))}${shape("M-4 9q4-12 8 0z", "#cf8c58", 1.2)}
    ${shape("M-14-28c4-20 36-22 42 4l-9 3z", RED)}${disc(28, -20, 4, GOLD, 1.2)}
    ${shape("M-24-11l-3-7 3-4-1-7 6-3 5 1 6-3 8 2 7-2 6 3 6-1 6 4-1 6 3 5-3 6q-24-6-48 0z", "#3d302b")}
    ${line("M-16-25v6M-7-27v7M3-26v7M13-26v7", "#75625a", 1.5)}`,
  ],
  bart: [
    "#c5d9a0",
    `${coat("#6f4a26", "#3f2a16", "#d8c8a0")}${head("#eab48c", "square")}
    ${shape("M-20 4c4 8 10 8 20 7s16 1 20-7c6 16-2 24-6 25l-3 7-6-4-5 7-5-7-6 4-3-7c-4-1-12-9-6-25z", "#9a9488")}
    ${shape("M-13 0h10q-5 6-10 0z", "#fff", 1.2)}${disc(-8, 1, 1.6, INK, 0)}${line("M3 1q5 3 10 0M-14-5l10-1M4-5l10 1", INK, 2)}
    ${shape("M-7 17q8 3 15-2-3 11-15 2z", "#5c1010", 1.2)}${shape("M-1 17.5h4v3h-4z", GOLD, 0)}${disc(0, 8, 5.5, "#de5547", 1.4)}${blot(-2, 6, 1.6, 1.2, "#fff", 0.7)}
    ${at(shape("M-19-14c-2-30 38-30 38 0z", "#54381e") + line("M-18-18h36", RED, 5) + shape("M-39-4c2-14 20-12 39-12s33-6 40 6C24-13-18-12-39-4z", "#6b4826"), 0, 0, 1, -7)}
    ${at(shape("M-3-22h6v11q7 3 7 10v22h-20V-1q0-7 7-10z", "#2f7a45") + shape("M-10 2h20v11h-20z", LINEN, 1) + shape("M0-23c-9-4-3-10-1-16C8-33 8-26 0-23z", "#ff9a2b", 1.2), 33, 30, 1, 10)}`,
  ],
  pete: [
    "#9fdad6",
    `${bulk(LINEN)}${line("M-46 29h92M-52 40H52M-54 51H54", "#2765bd", 5)}${head("#e2a074", "heavy")}
    ${mirrored(shape("M-20-4c-8 8-12 22-4 30 7-1 12-6 13-14-5-2-8-8-9-16z", "#d99a2b", 1.5))}
    ${mirrored(disc(-8, -1, 2.2, INK, 0) + line(FROWN, "#a86c12", 4))}${shape("M-2 0c-8 11-2 11 2 11s9-1 3-9", "#d4865a", 1.3)}
    ${shape("M-10 19q10-5 20 0-1 5-10 5t-10-5z", "#fff", 1.3)}${shape("M2 17h4v6H2z", INK, 0)}${line("M0 27v3", INK, 1.2)}
    ${at(shape("M-7-2H7v4H-7z", LINEN, 1), -9, -13, 1, -25)}
    ${at(shape("M-15-20c-8-16 38-16 30 0z", LINEN) + line("M-14-20h28", "#1f4f9e", 5) + disc(0, -34, 4.5, RED, 1.5), 0, -1, 1, 12)}`,
  ],
  albrecht: [
    "#3d6b5c",
    `${mirrored(shape("M-12 30L-36 2l-2 34z", "#5d1018"))}${coat("#7d1620", "#241c26", "#241c26")}
    ${shape("M-15 14c-5 12 0 20 3 30l4-7 3 14 5-9 5 9 3-14 4 7c3-10 8-18 3-30z", "#bcc7bd")}${at(skull(GHOST), 0, 2)}
    ${shape("M-47-4C-34-14-28-42 0-42S34-14 47-4C24-14-24-14-47-4z", "#241c26")}${line("M-38-10C-28-20-24-37 0-37s28 17 38 27", GOLD, 2.2)}
    ${at(WISP, 0, -22, 1.05)}${mirrored(at(WISP, -14, -19, 0.75))}${line("M-4 44h8", GOLD, 3)}`,
  ],
  porter: [
    "#76638c",
    `${coat("#5a4b32", "#39422f", "#9aa58a")}${shape("M24 36l14 3-3 13-14-3z", "#a3452f", 1.2)}${head("#9db487", "square")}
    ${shade("M2-22c12 1 18 9 17 19l-1 9L4 3z", "#c9a0b0", 1)}${shade("M-19 7l14 3 3 14c-10-1-16-5-17-17z", "#7f95a8", 1)}
    ${line("M2-22L4 3l14 3M-19 7l14 3M-1-16h7M0-9h7M9 1L8 8M14 2l-1 7M-15 4l-1 8M-10 5l-1 8", INK, 1.2)}
    ${disc(-9, -2, 5.5, "#fdf7c9", 1.3)}${disc(-8, -1, 1.6, INK, 0)}${disc(11, -3, 5, "#4a2c18", 1.3)}${line("M9-5l4 4m0-4l-4 4", HEMP, 1.2)}
    ${line("M-9 16q10 5 20-2M-5 14v6M1 15v6M7 13v6M-2 8v2M2 8v2", INK, 1.5)}${line("M-16-10l11 2", INK, 2.5)}
    ${shape("M-22-11c-6-30 26-32 42-20 10 6 15 16 14 26l-11-9c-14-6-32-5-45 3z", "#3f4a63")}${shape("M-10-30l11-1 1 9-11 1z", HEMP, 1.2)}`,
  ],
  spectre: [
    "#4f8fa0",
    `${rod("M37 56L33-40", OAK, 3.5)}${shape("M37-42C12-56-24-50-42-28c22-13 50-14 78-3z", STEEL)}
    ${shape("M-46 56c2-16 10-22 20-30C-36 0-22-26 0-38 22-26 36 0 26 26c10 8 18 14 20 30z", "#2a2f45")}
    ${shape("M0-22C-16-14-24 8-14 24L0 34l14-10C24 8 16-14 0-22z", "#07090f")}
    <g opacity=".8">${at(skull().replaceAll(BONE, "#a8e6dc"), 0, 5, 0.72)}</g>
    ${mirrored(blot(-7, 6, 6, 5, "#6ff", 0.35) + blot(-7, 6, 2.4, 2.2, "#fff") + line("M-24 28q10 10 22 12M-22 40l-4 14", "#59628a", 1.6))}
    ${disc(0, 40, 3.5, STEEL, 1.2)}`,
  ],
  gunther: [
    "#8f7d55",
    `${rod("M-42 50L-31-34", IRON, 4)}${shape("M-36-34l-3-10 18 2-5 10z", GOLD, 1.5)}${coat("#38404a", "#7d1620", "#1d2128")}
    ${rod("M-26 32L22 56", OAK, 6)}${at(skull(), 0, 3)}${mirrored(shape("M0 15c-8-3-12 2-22-2 4 9 15 8 22 5z", "#d8d8d0", 1.2))}
    ${blot(10, 3, 15, 15, GHOST, 0.35)}${disc(10, 3, 9.5, "#b98a35")}${disc(10, 3, 6.2, GHOST, 1)}${line("M10-3V9M4 3h12", "#0d5c3a", 1)}
    ${shape("M-6-28c0-22 12-22 12 0z", STEEL)}${shape("M-21-12c0-30 42-30 42 0z", "#8f9aa3")}
    ${shape("M-36-20C-24-10 24-10 36-20 30 0 14-8 0-8s-30 8-36-12z", "#aab4bc")}${line("M-13-18q1-8 8-11", "#fff", 2)}${blot(11, -20, 4, 3, "#9a5426", 0.8)}`,
  ],
  tom: [
    "#b0694f",
    `${bulk("#6f93a0")}${line("M-44 24L30 58", IRON, 8)}<path d="M-44 24L30 58" stroke="${STEEL}" stroke-width="3" stroke-dasharray="5 7"/>
    ${head("#86abb5", "heavy")}${mirrored(shape("M-15-4l11 2q-4 8-11-2z", "#ffe36b", 1.3) + line("M-17-8l14 4", INK, 3.5))}${line("M-2 5v3M2 5v3", INK, 2)}
    ${shape("M-26 10q26 9 52 0c2 16-10 24-26 24S-28 26-26 10z", "#59606a")}
    ${mirrored(shape("M-19 12l3-10 5 12z", BONE, 1.2) + shape("M-7 14l3-5 3 5z", BONE, 1) + disc(-18, 21, 1.5, STEEL, 0.6) + disc(-7, 27, 1.5, STEEL, 0.6))}
    ${line("M-4-22l3 6-4 4", INK, 1.3)}${at(shape("M0-9l3 6 7 1-5 4 1 7-6-3-6 3 1-7-5-4 7-1z", "#f08a4b", 1.2), 12, -19, 1, 20)}
    ${disc(36, 26, 4, BONE, 1.2)}${disc(43, 33, 3, BONE, 1.2)}${disc(34, 35, 2.5, BONE, 1.2)}${rod("M-14-20q-10 2-9 16", "#3f7d45", 2.5)}`,
  ],
  isabeau: [
    "#e5c3e0",
    `${mirrored([-6, 6, 17, 27].map((y, curl) => disc(-22 - curl * 1.5, y, 8, "#33201c")).join(""))}${coat("#5b2c86", LINEN)}
    ${head("#f2c8a4", "fine")}${gaze("#6b3fa0", ARCH)}${NOSE}${MOUTH}${blot(10, 12, 1.1, 1.1, INK)}
    ${shape("M-20 0c-3-24 40-26 40-2C10-6 4-10 0-14-4-8-12-5-20 0z", "#33201c")}${shape("M-18-20c0-24 34-26 38-2z", "#4a2170")}
    ${shape("M-44-26C-30-14 20-26 45-6 20-10-34-4-44-26z", "#6a35a0")}${line("M-39-21C-24-11 16-20 38-9", GOLD, 1.6)}
    ${shape("M-12-22C-8-48 26-52 42-26l-9-3 2 7-9-7v6l-9-8-3 5-5-4z", "#fff", 1.5)}${disc(-11, -22, 3.5, GOLD, 1.2)}${disc(0, 39, 3.5, RED, 1.2)}`,
  ],
  odile: [
    "#f2bd76",
    `${coat("#35706a", "#e9d9b0", "#7a4a2c")}${head("#7a4a2c", "fine")}${mirrored(disc(-19, -6, 5, "#ddd8d0", 1.2))}
    ${gaze(INK, ARCH, "#ddd8d0")}${mirrored(`<circle cx="-8.5" cy="0" r="7" fill="#fff3" stroke="${GOLD}" stroke-width="1.6"/>${line("M-9 10l-2 6", INK, 1)}${disc(-21, 13, 3.5, GOLD, 1.2)}`)}
    ${line("M-4 9q4 3 8 0M-6 15q6 5 13 0")}${rod("M5 17l16 8", LINEN, 2)}${shape("M20 18h10v8q-5 7-10 0z", OAK, 1.5)}${line("M27 14q7-4 3-10t5-10", "#fff", 2)}
    ${shape("M12-28C8-40 14-46 24-47l-2 15 16-6c0 10-8 16-20 14z", "#e8a21c")}${shape("M-22-9c-14-34 58-34 44 0C10-17-10-17-22-9z", "#d6402b")}
    ${line("M-21-20q21-12 42 0M-11-31l-2 16M0-33v17M11-31l2 16", "#f6cf4a", 2.2)}${[-8, 0, 8].map((x) => disc(x, 41 - Math.abs(x) / 2, 3, "#fff", 1)).join("")}`,
  ],
  kestrel: [
    "#f5e6c0",
    `${disc(20, -6, 24, "#ee8a6a", 0)}${mirrored(at(shape("M-2 0v-20l2-8 2 8V0z", STEEL, 1.3), -4, -26, 1, -52))}${disc(0, -31, 10, "#191722")}
    ${shape("M-21-8c-5 12-4 22-1 30h44c3-8 4-18-1-30z", "#191722")}${coat("#22303f", "#22303f", GOLD)}${head("#edc294", "fine")}
    ${mirrored(shape("M-15-2q7-3 11 2-7 3-11-2z", "#fff", 1.4) + disc(-8.5, -0.8, 1.9, INK, 0) + line("M-15-8l11 2.5", INK, 2) + line("M-15 5l6 1", RED, 1.8))}
    ${line("M0 4l2 5-3 1M-5 15q6 3 11-2")}${shape("M-21 2C-28-36 28-36 21 2 18-8 14-12 8-15 0-9-12-8-17-10z", "#191722")}${line("M-7-26h14", RED, 3.5)}
    ${shape("M14 27c12-8 22-2 34-10-2 10-8 12-14 13 5 3 9 3 14 8-14 4-24-2-34-4z", RED)}${shape("M-17 23q17 10 34 0l2 10q-19 12-38 0z", RED)}`,
  ],
  sigrid: [
    "#cfe6ee",
    `${rod("M38 56V-22", OAK, 3.5)}${shape("M38-46l8 24-6-4v8h-4v-8l-6 4z", STEEL, 1.5)}${coat("#4b6272", "#e8e2d4", "#33434f")}
    ${shape("M0-38l9 3 9 1 5 8 7 6v10l3 9-3 10v9l-8 8-22 8-22-8-8-8V9l-3-10 3-9v-10l7-6 5-8 9-1z", "#e8e2d4")}${disc(0, -2, 25, "#7d6a55", 1.2)}
    ${head("#f6d2b6", "square")}${gaze("#4aa3d8", FROWN, "#b8862a")}${NOSE}${line("M-6 16q6-1 12 0")}${line("M11-9l-3 18", "#b5574a", 1.4)}
    ${mirrored(blot(-12, 9, 4, 2.6, "#ee8f80", 0.6) + braid(-20, 17, "#efc95e"))}${mirrored(shape("M0-25C-16-27-24-14-21 4-16-6-6-10 0-18z", "#efc95e", 1.5))}`,
  ],
  tane: [
    "#6fcfc0",
    `${bulk("#a5683c")}${mirrored(line("M-48 42q4-16 18-15t2 14q-8 2-6-6M-50 50l5-4 5 5 5-5 5 5", "#1d3038", 2.2))}
    ${disc(0, -31, 9, "#1d1a1c")}${line("M-7-29h14", RED, 3)}${head("#b4743f", "heavy")}${shape("M-20-4C-25-34 25-34 20-4 14-18-14-18-20-4z", "#1d1a1c")}
    ${gaze(INK, FROWN)}${line("M-3 2c-6 9 0 9 3 9s9 0 3-9")}${shape("M-9 17q9 2 18 0-2 7-9 7t-9-7z", "#fff", 1.3)}
    ${mirrored(line("M-8 7q-10-1-12 6t5 7q4-2 1-5M-3-9q-4-5-11-4M-5 27h4", "#1d3038", 1.5))}
    ${line("M-22 28q22 22 44 0", INK, 1.6)}${mirrored(shape("M-19 31l6 4-7 7z", "#fff", 1.2) + shape("M-11 36l6 2-5 9z", "#fff", 1.2))}${shape("M-4 39h8l-4 12z", "#fff", 1.2)}`,
  ],
};

/**
 * A pack's own hero borrows the face of the mercenary who has the same role.
 * @type {Record<string, string>}
 */
const UNDERSTUDIES = {
  captain: "isabeau",
  quartermaster: "odile",
  swashbuckler: "kestrel",
  gunner: "sigrid",
  brute: "tane",
};

/** @param {{id: string, role: string}} hero */
const sitter = ({ id, role }) => PORTRAITS[id] ?? PORTRAITS[UNDERSTUDIES[role]];

/**
 * A hero from the chest up, with nothing behind.
 * @param {{id: string, role: string}} hero
 */
const bust = (hero) => inked(sitter(hero)[1]);

/** @param {{id: string, role: string}} hero */
export const portrait = (hero) =>
  `<path d="M-90-60H90V60H-90z" fill="${sitter(hero)[0]}"/>${blot(0, -4, 42, 42, "#fff", 0.16)}${bust(hero)}`;
