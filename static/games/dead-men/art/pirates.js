/** The seven pirates. One head serves both the portrait (100 by 100 about the origin) and the pawn. */

import { GOLD, LINEN } from "../../../board/colours.js";
import { at, INK, inked, line, rod, shade } from "../../../board/ink.js";
import { allPrinted } from "../../../board/printed.js";

/** @param {string} skin */
const face = (skin, jaw = "C20 14 11 24 0 24S-20 14-20-2") =>
  `<ellipse cx="-20" cy="3" rx="4" ry="6" fill="${skin}"/><ellipse cx="20" cy="3" rx="4" ry="6" fill="${skin}"/>
  <path d="M-20-2C-20-28 20-28 20-2${jaw}z" fill="${skin}"/>${shade("M19-8c2 16-4 28-15 31 8-8 11-19 9-31z", "#5a1e00", 0.18)}`;

/** @param {number} x */
const eye = (x, iris = INK) =>
  `<path d="M${x - 5} 0q5-5.5 10 0q-5 4.5-10 0z" fill="#fff" stroke-width="1.2"/>
  <circle cx="${x}" cy="-.3" r="2.3" fill="${iris}" stroke-width=".8"/>`;

/** @param {number} x */
const earring = (x) => `<circle cx="${x}" cy="13" r="4.5" fill="none" stroke="${GOLD}" stroke-width="2.4"/>`;

const NOSE = line("M1 2l3 7-4.5 1");
const LASHES = line("M-15-2.5l2.5 1.5q4.5-4.5 9 0M15-2.5l-2.5 1.5q-4.5-4.5-9 0", INK, 2);
const LIPS = `<path d="M-6 14q3.5-2.5 6-.8 3-2 7-.4Q1 21-6 14z" fill="#b52a35" stroke-width="1"/>`;
const BADGE = `<g stroke="none">${line("M-8 7L8-2M8 7L-8-2", LINEN, 2)}<path d="M-5-2c0-7 10-7 10 0 0 2-1 3-2 3.5v3h-6v-3C-4 1-5 0-5-2z" fill="${LINEN}"/>
  <circle cx="-2" cy="-2" r="1.4" fill="${INK}"/><circle cx="2" cy="-2" r="1.4" fill="${INK}"/></g>`;

/** @type {Record<string, {coat: string, trim: string, sky: string, behind?: string, head: string}>} */
const PIRATES = {
  gus: {
    coat: "#2b2a33",
    trim: GOLD,
    sky: "#8d93a3",
    behind: `<path d="M-22-12c-12 14-10 30-7 42l8-5 42 0 8 5c3-12 5-28-7-42z" fill="#17151a"/>`,
    head: `${face("#8a5636")}${eye(-8.5)}${eye(8.5)}${line("M-15-8l11 4M15-8L4-4", INK, 3.5)}
      <path d="M-21 3c3 7 8 8 13 7 5-2 11-2 16 0 5 1 10 0 13-7 5 14 0 24-6 28l-2 9-6-5-7 9-7-9-6 5-2-9c-6-4-11-14-6-28z" fill="#232028"/>
      <path d="M-5 8q5-9 10 0-5 3-10 0z" fill="#8a5636" stroke-width="1.3"/>
      <path d="M-8 16q8 3 16 0-2 7-8 7t-8-7z" fill="#fff" stroke-width="1.2"/><path d="M2 17.5h3.5v4H2z" fill="${GOLD}" stroke="none"/>
      ${line("M-16 32l5 1M11 33l5-1M-2.5 37h5", "#d8492f", 3)}${earring(-23)}
      <path d="M-42-10c10-4 14-30 42-30s32 26 42 30c-14 5-26-3-42-3s-28 8-42 3z" fill="#2b2a33"/>
      ${line("M-36-12c8-6 13-24 36-24s28 18 36 24", GOLD, 2)}${at(BADGE, 0, -25, 1.1)}`,
  },
  carl: {
    coat: "#2559c4",
    trim: LINEN,
    sky: "#9cc4ee",
    head: `<path d="M20-12c10-6 16-2 20 4-6 1-10 1-13-1 6 5 8 11 7 17-6-3-12-9-14-16z" fill="#2559c4"/>
      ${face("#e3a877", "C24 18 16 27 0 27S-24 18-20-2")}${shade("M-20 9c8 3 32 3 40 0 0 12-7 17-20 17S-20 21-20 9z", "#24304a", 0.25)}
      ${eye(-8.5, "#2559c4")}${eye(8.5, "#2559c4")}${line("M-14-6l10 1M14-7L4-5", "#5a3416", 3.2)}
      <path d="M-3 2c-5 8-1 9 3 9s8-1 3-9" fill="#d98d5f" stroke-width="1.3"/>
      <path d="M0 11c-8-3-13 1-14 14 3-1 5-3 6-7 3 0 6-1 8-3 2 2 5 3 8 3 1 4 3 6 6 7C13 12 8 8 0 11z" fill="#6b3d18" stroke-width="1.5"/>
      ${line("M-4 20q4 2 8 0")}${line("M-15 3l3 7M-16 7l5-2", "#a4442f", 1.4)}${earring(-23)}${earring(23)}
      <path d="M-22-6c-3-32 47-32 44 0-12-7-32-7-44 0z" fill="#2559c4"/>${line("M-20-13c12-6 28-6 40 0", LINEN, 2)}
      <g fill="${LINEN}" stroke="none"><circle cx="-9" cy="-22" r="1.8"/><circle cx="0" cy="-25" r="1.8"/><circle cx="9" cy="-22" r="1.8"/></g>`,
  },
  flynn: {
    coat: "#c0261f",
    trim: GOLD,
    sky: "#f2b199",
    behind: `<path d="M-20-14c-10 10-6 20-11 28 3 1 4 4 2 9 7 2 12-2 14-6h30c2 4 7 8 14 6-2-5-1-8 2-9-5-8-1-18-11-28z" fill="#c75a1c"/>`,
    head: `${face("#f4c79e", "C20 12 9 25 0 25S-20 12-20-2")}${eye(-8.5, "#2d7a4a")}${eye(8.5, "#2d7a4a")}
      ${line("M-14-5l10 0M14-7Q9-11 4-6", "#9c3d10", 2.6)}${NOSE}${line("M-5 16q6 3 11-2")}
      <path d="M0 11c-6-2-10 4-16-3 0 9 11 9 16 5 5 4 16 4 16-5-6 7-10 1-16 3zM-4 20h8c1 5-1 10-4 14-3-4-5-9-4-14z" fill="#c75a1c" stroke-width="1.2"/>
      <path d="M-19-17c-2-24 30-28 36-6z" fill="#c0261f"/>${line("M-18-20l34-6", GOLD, 4)}
      <path d="M-40-5c6-14 24-15 40-17s26-5 34-14c8 12 0 22-12 24C4-14-20-11-40-5z" fill="#a11c17"/>
      <path d="M8-26C2-46-24-48-40-28l8-2-3 7 9-6-1 6 9-7 2 4 6-5z" fill="${LINEN}" stroke-width="1.5"/>${line("M8-26C-4-38-20-40-32-33", "#b9a57c", 1.2)}
      <circle cx="9" cy="-25" r="3.5" fill="${GOLD}" stroke-width="1.2"/>`,
  },
  titian: {
    coat: "#e8921c",
    trim: "#5b2a10",
    sky: "#fbe08e",
    head: `${face("#bd7f4e", "C20 12 10 25 0 25S-20 12-20-2")}${eye(-8.5)}${line("M-14-5q5-4 10 0", INK, 2.6)}${NOSE}
      ${line("M-8-12L21 6", INK, 2)}<path d="M3-4h13c0 12-13 12-13 0z" fill="${INK}"/>
      <path d="M-8 15q9 3 17-3-1 8-8 8-6 0-9-5z" fill="#fff" stroke-width="1.2"/>${line("M-11 14q5-4 10-2M2 11.5q5-3 10-1", INK, 1.8)}
      <path d="M-3 23h7l-3 8z" fill="${INK}"/>${earring(23)}
      <path d="M-22-4c-14-22 6-36 22-35 16-1 36 13 22 35C16-8 6-10 0-15c-6 5-16 7-22 11z" fill="#f2a71f"/>
      ${line("M0-15c8-9 15-13 22-14M0-15c-8-9-15-13-22-14M-5-20c4-8 10-13 18-16M-24-16l14-3M24-16l-14-3", "#a85a0c", 1.6)}
      <path d="M0-25c-5-8-2-16 5-21 1 8 0 15-5 21z" fill="#2fb4b0" stroke-width="1.3"/><path d="M0-27l5 6-5 7-5-7z" fill="#c0261f" stroke-width="1.4"/>`,
  },
  jade: {
    coat: "#17935f",
    trim: GOLD,
    sky: "#aee3c2",
    behind: `${rod("M-24-42L20-25M24-43L-19-25", "#5fdca0", 2)}<circle cy="-32" r="12" fill="#1d1c26"/>
      <path d="M-23-6c-4 14-3 24 1 34l8-12h28l8 12c4-10 5-20 1-34z" fill="#1d1c26"/>`,
    head: `${face("#f2cda0", "C20 12 8 23 0 23S-20 12-20-2")}${eye(-8.5, "#14603f")}${eye(8.5, "#14603f")}${LASHES}
      ${line("M-14-8l9 2M14-8L5-6", INK, 1.6)}${line("M1 5l2 4-3 .5", INK, 1.2)}${LIPS}
      <path d="M-21 8c-12-46 54-46 42 0C19-4 14-11 5-16-4-10-17-9-21 8z" fill="#1d1c26"/>
      ${rod("M-21-13C-12-24 12-25 21-13", "#1fb574", 4.5)}<circle cy="-21.5" r="3.2" fill="${GOLD}" stroke-width="1.2"/>
      <path d="M-22 10c-5 7-2 10 0 10s5-3 0-10zM22 10c-5 7-2 10 0 10s5-3 0-10z" fill="#5fdca0" stroke-width="1.2"/>`,
  },
  lydia: {
    coat: "#7b3bb3",
    trim: LINEN,
    sky: "#d9b8ee",
    behind: `<path d="M-22-14c-12 4-8 14-12 19-4 7 2 9 0 15-2 7 3 8 4 12 4 7 12 4 16-2h28c4 6 12 9 16 2 1-4 6-5 4-12-2-6 4-8 0-15-4-5 0-15-12-19z" fill="#e9b949"/>
      ${line("M-27 0c-4 8 3 11-1 19 0 4 3 6 4 9M27 0c4 8-3 11 1 19 0 4-3 6-4 9", "#a9741b")}`,
    head: `${face("#f7d0b0", "C20 12 9 23 0 23S-20 12-20-2")}${eye(-8.5, "#5a3a9c")}${eye(8.5, "#5a3a9c")}${LASHES}
      ${line("M-14-7q5-3 9-1M14-7Q9-10 5-8", "#8a5a14", 1.6)}${line("M1 5l2 4-3 .5", INK, 1.2)}${LIPS}<circle cx="11" cy="11" r="1" fill="${INK}" stroke="none"/>
      <path d="M-21 8c-5-14 0-24 8-26h26c8 2 13 12 8 26-2-9-5-15-9-20-10 3-26 0-33 20z" fill="#e9b949" stroke-width="1.5"/>
      <path d="M12-28c4-16 18-20 30-14l-6 3 5 4-8 1 3 5-9 0z" fill="#ff8fb8" stroke-width="1.5"/>
      <path d="M-18-24c2-18 34-18 36 0z" fill="#5d2a8c"/>
      <path d="M-37-15c2-12 10-16 18-14C-10-27-4-22 0-20c4-2 10-7 19-9 8-2 16 2 18 14C24-19 10-17 0-10c-10-7-24-9-37-5z" fill="#7b3bb3"/>
      ${line("M-33-19c4-11 16-8 33 3 17-11 29-14 33-3", GOLD, 1.8)}`,
  },
  white_beard: {
    coat: "#e9e4d6",
    trim: "#27506b",
    sky: "#5c93a3",
    behind: `<path d="M-20-12c-12 6-10 16-13 22l6-1-1 8 10-5h36l10 5-1-8 6 1c-3-6-1-16-13-22z" fill="#dcdcdc"/>`,
    head: `${face("#e8b08c")}${eye(-8.5, "#27708c")}${line("M4 0q5-3 10 0M14 2l3 2M-14 2l-3 2")}
      <path d="M-17-4c1-7 9-7 14-1-5 1-9-1-14 1zM17-4c-1-7-9-7-14-1 5 1 9-1 14 1z" fill="#fff" stroke-width="1.2"/>
      <path d="M-20 4c4 6 12 7 20 7s16-1 20-7c6 14 1 22-4 28-2 7-9 9-16 17-7-8-14-10-16-17-5-6-10-14-4-28z" fill="#fafafa"/>
      ${line("M-11 25c0 5 3 9 5 12M11 25c0 5-3 9-5 12M0 26v14", "#aeb4bd")}${rod("M4 18c8 8 14 9 20 7", "#6b3d18", 2)}
      <path d="M21 16h11v8c0 8-11 8-11 0z" fill="#8a5222" stroke-width="1.5"/>${line("M27 12c-4-4 4-6 1-11", "#fff", 2)}
      <path d="M0 10c-8-2-12 6-18 7 6 5 14 3 18-2 4 5 12 7 18 2-6-1-10-9-18-7z" fill="#fff" stroke-width="1.3"/><ellipse cy="7" rx="4.5" ry="4" fill="#dd8468" stroke-width="1.3"/>
      <path d="M-21-15c-12-12-2-20 21-20s33 8 21 20z" fill="#f4f0e4"/><path d="M-21-19q21-5 42 0v7q-21-4-42 0z" fill="#27506b"/>
      <path d="M-21-12q21-5 42 0-21 7-42 0z" fill="#16222e"/>${line("M0-31v9M-3-29h6M-5-25q5 6 10 0", "#b98a22", 1.8)}`,
  },
};

const SPARE_COATS = ["#0f8b99", "#c2427f", "#7a8a1e", "#8a5428", "#5d6f86", "#e0603a"];

/** A pirate that a pack adds borrows Carl's face, and has a colour that no other wears. @param {string} character */
function of(character) {
  if (Object.hasOwn(PIRATES, character)) return PIRATES[character];
  const { carl } = PIRATES;
  const rank = allPrinted("characters").findIndex(({ id }) => id === character);
  const coat = SPARE_COATS[Math.max(0, rank) % SPARE_COATS.length];
  return { ...carl, coat, sky: "#d9cdb0", head: carl.head.replaceAll(carl.coat, coat) };
}

/** @param {string} character */
export const coatColour = (character) => of(character).coat;

/** @param {string} character */
export function portraitArt(character) {
  const { coat, trim, sky, behind = "", head } = of(character);
  return `<rect x="-50" y="-50" width="100" height="100" fill="${sky}"/><circle cy="-4" r="40" fill="#fff" opacity=".25"/>
    ${inked(`${behind}<path d="M-46 54c2-20 16-24 34-30h24c18 6 32 10 34 30z" fill="${coat}"/>
    <path d="M-12 22h24L6 54H-6z" fill="${LINEN}"/><path d="M-13 22l-11 10 7 5-3 5 14 12zM13 22l11 10-7 5 3 5L6 54z" fill="${trim}" stroke-width="1.5"/>${head}`)}`;
}

/**
 * A standing figure about 56 wide, whose base is at y = 30.
 * @param {string} character
 */
export function pawnArt(character) {
  const { coat, trim, behind = "", head } = of(character);
  return `<ellipse cx="2" cy="33" rx="28" ry="11" opacity=".45"/>${inked(`
    <path d="M-25 27v4c0 13 50 13 50 0v-4z" fill="${coat}"/><ellipse cy="27" rx="25" ry="9" fill="${LINEN}"/>
    ${at(behind, 0, -23, 0.72)}
    <path d="M-10 16h8v13h-12c0-3 2-4 4-5zM10 16H2v13h12c0-3-2-4-4-5z" fill="#33200f" stroke-width="1.5"/>
    <path d="M-10-9c-9 2-13 10-13 19l7 1-2 11q18 4 36 0l-2-11 7-1c0-9-4-17-13-19z" fill="${coat}"/>
    <path d="M-5-8H5L3 23h-6z" fill="${trim}" stroke-width="1"/><path d="M-15 9h30v5h-30z" fill="#4a2a12" stroke-width="1.2"/>
    <path d="M-3 8.5h6v6h-6z" fill="${GOLD}" stroke-width="1"/>${line("M-15 1l-1 10M15 1l1 10")}
    ${at(head, 0, -23, 0.72)}`)}`;
}
