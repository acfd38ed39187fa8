/** The nine enemies. */

import { body, brows, eye, eyes, face, glare, JABOT, NOSE, tricorne } from "../../../board/anatomy.js";
import { BLACK, BLOOD, BONE, GOLD, IRON, LINEN } from "../../../board/colours.js";
import { at, INK, line, mirrored, rod, shade } from "../../../board/ink.js";
import { WEAPONS } from "./weapons.js";

const CURLS = `<g fill="#f1f1f1"><rect x="-28" y="-9" width="11" height="8" rx="4"/><rect x="-28" y="-1" width="11" height="8" rx="4"/>
  <rect x="17" y="-9" width="11" height="8" rx="4"/><rect x="17" y="-1" width="11" height="8" rx="4"/></g>`;
const SKULL = `<path d="M-12 13h24v8q-12 7-24 0z" fill="${BONE}"/><path d="M-21-3c0-29 42-29 42 0 0 8-3 12-8 13v6h-26v-6c-5-1-8-5-8-13z" fill="${BONE}"/>
  ${shade("M13-19c10 8 10 25 0 28 4-9 4-19 0-28z")}<path d="M0 6l3 5h-6z" fill="${INK}" stroke-width="1"/>${line("M-7 13v7M-2.3 14v7M2.3 14v7M7 13v7M-3-23l3 7-3 4", INK, 1.2)}`;

/** `crop` is the viewBox of a portrait, where the head is not in the usual place.
 * @type {Record<string, {sky: string, art: string, crop?: string}>} */
export const ENEMIES = {
  redcoat: {
    sky: "#c9b9a0",
    art: `${body({ skin: "#efbf98", shirt: "#d2281e", legs: LINEN, sash: LINEN, holds: WEAPONS.musket, over: rod("M-13 24l26 21M13 24l-26 21", "#fff", 3.5) })}
      ${face("#efbf98")}${eyes("#4a5a66")}${brows("#5a3416", 3)}${NOSE}${line("M-6 17q6-4 12 0", INK, 1.8)}${CURLS}
      <path d="M-20-9C-20-26-10-40 0-47 10-40 20-26 20-9Q0-14-20-9z" fill="#d2281e"/>${line("M-16-14C-15-26-8-36 0-42 8-36 15-26 16-14z", "#fff", 2)}
      <path d="M-6-19l-1-9 4 3 3-6 3 6 4-3-1 9z" fill="${GOLD}" stroke-width="1"/>`,
  },
  officer: {
    sky: "#8fa0c0",
    art: `${body({ skin: "#f0c4a4", shirt: LINEN, coat: "#b3161a", legs: "#fff", sash: "#22356e", girth: 1.1, holds: WEAPONS.sword, carries: at(WEAPONS.pistol, 0, 4, 0.75), over: JABOT })}
      ${mirrored(`<path d="M12 22q10-4 16 3l-1 7-14-4z" fill="${GOLD}" stroke-width="1.5"/>`)}
      ${face("#f0c4a4", "C21 16 12 25 0 25S-21 16-20-2")}${eyes("#2f74c0")}${line("M-14-7l10 3M14-9Q9-11 4-6", "#777", 2.8)}${NOSE}${line("M-4 19h8")}${CURLS}
      <circle cx="8.5" cy="1" r="6.5" fill="none" stroke="${GOLD}" stroke-width="1.8"/>
      <path d="M0 11c-6-2-10 3-16-3 0 8 10 10 16 6 6 4 16 2 16-6-6 6-10 1-16 3z" fill="#e6e6e6" stroke-width="1.2"/>
      <path d="M2-34c-5-10 0-17 8-18 3 7 1 14-8 18z" fill="#fff"/><path d="M-42-8C-28-14-22-38 0-38S28-14 42-8Q0-17-42-8z" fill="#191b2c"/>
      ${line("M-34-12C-24-19-19-34 0-34S24-19 34-12", GOLD, 2.6)}<circle cy="-23" r="5" fill="${BLOOD}" stroke="${GOLD}"/>`,
  },
  cannibal: {
    sky: "#5f9a58",
    art: `${[-52, -26, 0, 26, 52].map((turn, index) => at(`<path d="M0-16c-8-10-6-22 0-31 6 9 8 21 0 31z" fill="${index % 2 ? GOLD : "#1f9a78"}"/>`, 0, 0, 1, turn)).join("")}
      ${body({ skin: "#9aa39a", shirt: "#9aa39a", skirt: "#4f8a34", boots: "#9aa39a", sash: "#7a4a20", girth: 0.92, holds: WEAPONS.spear, over: line("M-11 33l5 4 6-4 6 4 5-4M-11 39l5 4 6-4 6 4 5-4", BLOOD, 2) })}
      <path d="M-20-20Q0-29 20-20C24 4 15 26 0 33-15 26-24 4-20-20z" fill="#a8622a"/>${shade("M0-24Q11-24 20-20C24 4 15 26 0 33z")}${line("M-16-13l8-4 8 4 8-4 8 4", LINEN, 2.4)}${glare("#ffe36b")}
      <path d="M-11 12h22C9 21 5 25 0 25s-9-4-11-13z" fill="#4a0d0a"/><path d="M-10 12l3 6 3-6 4 7 4-7 3 6 3-6z" fill="#fff" stroke-width=".8"/>`,
  },
  skeleton: {
    sky: "#5d6b78",
    art: `${rod("M-7 50l-3 20h-7M7 50l3 20h7M0 22v27M-15 26h30M-15 26l-8 10-4 10M15 26l8 10 5 9", BONE, 3.5)}${rod("M-11 31q11 4 22 0M-10 37q10 4 20 0M-7 43q7 3 14 0", BONE, 2.2)}
      <path d="M-13 48h26l2 11-6-3-4 5-5-5-5 4-4-4-6 3z" fill="#57493a"/>${at(WEAPONS.sword.replace("#d5dde3", "#b98f6a"), 33, 27, 0.95, 14)}<circle cx="28" cy="45" r="4" fill="${BONE}"/>
      <circle cx="-27" cy="45" r="12" fill="#6b4a2a"/><circle cx="-27" cy="45" r="4" fill="${IRON}"/>${SKULL}${glare("#ff5a3c")}`,
  },
  damned: {
    sky: "#1f4a50",
    art: `<ellipse cy="22" rx="36" ry="48" fill="#59f0cf" opacity=".16" stroke="none"/>
      ${body({ skin: "#86c9bb", shirt: "#1d3b40", coat: "#2b5d5f", trim: "#7be8cf", skirt: "#21484c", boots: "#21484c", holds: WEAPONS.axe, over: line("M-14 26Q0 46 15 30", "#9aa6ad", 3) })}
      ${rod("M-18-8q-9 12-5 20t-3 14M18-8q9 12 5 20t3 14", "#2f6b3a", 3.5)}${face("#86c9bb", "C18 12 10 27 0 27S-18 12-20-2")}${glare("#c8fff0")}
      <path d="M-5 13q5-4 10 0 1 10-5 10t-5-10z" fill="#0d2226"/>${line("M-14 9l4 7M14 9l-4 7", "#3d7d74")}${at(tricorne("#1d3b40", "#4f9c8c"), 0, -1, 0.95, 8)}
      <path d="M-17-34l2 5 5 0-4 4 2 5-5-3-4 3 1-5-4-3 5-1z" fill="#f08a4a" stroke-width="1"/>`,
  },
  mummy: {
    sky: "#b08a4a",
    art: `${body({ skin: "#cdbb92", shirt: "#dccba2", legs: "#dccba2", boots: "#cdbb92", sash: "#1f8f7c", girth: 1.25, over: `${line("M-16 33l32 4M-16 42l32-4M-15 56l12 3M3 59l12-3", "#8f7c52")}<path d="M-15 22q15 22 30 0z" fill="${GOLD}"/>${line("M-9 26q9 9 18 0", "#1f8f7c", 2.5)}` })}
      ${rod("M-32 46q-6 8-1 14t-4 10", "#dccba2", 3)}<path d="M-29 6l-5-30 12 5-2-19 13 8L0-46l11 16 13-8-2 19 12-5-5 30z" fill="${GOLD}"/>${line("M0-36v8M-18-29l4 7M18-29l-4 7", "#1f8f7c", 3)}
      <path d="M-20-2C-20-28 20-28 20-2 21 16 11 25 0 25S-21 16-20-2z" fill="#dccba2"/><path d="M-20-5L20-3v8l-40 2z" fill="#241a10"/>${glare("#5dffc0")}
      ${line("M-18-11l34-3M-13-18l31 9M-18 12l35-3M-14 19l29-4M-17 10l26 12", "#8f7c52")}`,
  },
  longshade: {
    sky: "#4a4270",
    art: `<path d="M0-48C16-38 22-18 21 2c5 18 6 42 12 68l-12-8-5 11-8-10-8 11-8-11-8 10-5-11-12 8c6-26 7-50 12-68C-22-18-16-38 0-48z" fill="#221c3a"/>
      ${line("M-9 26q-3 18-6 32M9 26q3 18 6 32M0 30v28", "#4d4380", 2)}<path d="M0-27C11-20 15-8 14 4 12 14 6 20 0 23-6 20-12 14-14 4-15-8-11-20 0-27z" fill="#07050e" stroke="#5b4f99"/>
      <g fill="#e4d6ff" stroke="#9b7bff" stroke-width="1.5"><path d="M-11-6l8 4-1 4-6-2zM11-6L3-2l1 4 6-2zM0-17l2 4-2 4-2-4z"/></g>
      ${mirrored(`${rod("M18 16q16 6 15 24", "#221c3a", 6)}${rod("M33 40l-6 15M33 40l1 18M33 40l8 13", "#b9aee0", 1.6)}`)}`,
  },
  bootbiter: {
    sky: "#7aa58a",
    crop: "-42 -8 84 84",
    art: `${mirrored(`${rod("M18 56l15 2 4 13M10 60l10 4v8", "#4f7a2c", 4)}<path d="M22 32l19-12-3 13 5 7-16 6z" fill="#d9702a"/>`)}
      <path d="M-16 22l1-15 9 8L0 0l6 15 9-8 1 15z" fill="#d9702a"/><ellipse cy="41" rx="29" ry="25" fill="#6fa03a"/>${shade("M-26 52q26 14 52 0-8 14-26 14t-26-14z", "#f3f0b0", 0.6)}
      <path d="M-23 39q23 7 46 0C21 55 10 59 0 59s-21-4-23-20z" fill="#4a0d14"/><path d="M-22 40l5 9 4-7 4 9 5-8 4 9 4-9 5 8 4-9 4 7 5-9q-22 6-44 0zM-12 56l3-5 4 7zM12 56l-3-5-4 7z" fill="#fff" stroke-width="1"/>
      ${mirrored(`<circle cx="11" cy="28" r="7" fill="#ffe14a"/><ellipse cx="10" cy="29" rx="1.6" ry="4" fill="${INK}"/>${line("M3 25l15-6", INK, 3)}`)}`,
  },
  darkclaw: {
    sky: "#35506b",
    crop: "-50 -32 100 100",
    art: `${mirrored(`${rod("M22 48l19 2 5 19M18 54l14 5 1 13M10 56l9 7-2 10", "#3d2a55", 4.5)}${rod("M24 34q16-2 14-18", "#3d2a55", 8)}
        <path d="M38 20C18 14 18-14 30-30c1 12 3 20 8 24 4-5 4-12 4-20 14 14 14 40-4 46z" fill="#5a3a80"/>${shade("M30-27c-8 14-8 30 0 40-4-12-3-26 0-40z", "#fff", 0.3)}${line("M31-14l4-1M33-8l3-2", BONE, 2)}`)}
      <path d="M-31 40l-3-15 9 1 1-14 10 5 5-14 9 9 9-9 5 14 10-5 1 14 9-1-3 15C28 56 14 62 0 62s-28-6-31-22z" fill="#46306a"/>${shade("M-24 30Q0 12 24 30 0 22-24 30z", "#fff", 0.25)}
      ${mirrored(`<path d="M4 36l15-6c1 9-9 12-15 6z" fill="#ff4f3c" stroke-width="1.4"/><circle cx="6" cy="27" r="2.2" fill="#ff4f3c" stroke-width="1"/><path d="M10 46c3 8 0 14-7 18 2-6 1-11-2-16z" fill="${BONE}" stroke-width="1.4"/>`)}`,
  },
};

/** For an enemy or a pirate that a pack adds. */
export const STRANGER = {
  sky: "#8d93a3",
  art: `${body({ skin: "#d9a578", shirt: LINEN, coat: "#55504a", holds: WEAPONS.sword })}${face("#d9a578")}${eye(-8.5)}${eye(8.5)}${brows()}
    <path d="M-20 7h40L0 30z" fill="${BLACK}"/>${tricorne("#55504a", LINEN)}`,
};
