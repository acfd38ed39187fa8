/** Animals and spirits. Like people, they stand at y = 72. */

import { BLOOD, BONE } from "../../../board/colours.js";
import { at, INK, line, mirrored, rod, shade } from "../../../board/ink.js";

/** @import { Drawing } from "./people.js" */

const CROP = "-42 -22 84 84";
const NIGHT = "#15122a";

/** @param {string} iris */
const slit = (iris) =>
  `<path d="M5 14l13-6c1 8-6 11-13 6z" fill="${iris}" stroke-width="1.4"/>${line("M12 11v4", INK, 2)}`;
const SNARL = `<path d="M-10 30Q0 26 10 30C9 42-9 42-10 30z" fill="#5a1018"/>${mirrored(`<path d="M3 28l3 8 3-7z" fill="#fff" stroke-width=".8"/>`)}`;

/** Seen from the front, crouching. @type {(coat: string, paws: string) => string} */
const haunches = (coat, paws) =>
  `${mirrored(`<path d="M14 44c20-4 26 14 20 27H14z" fill="${coat}"/>`)}<path d="M-20 30h40l-2 34h-36z" fill="${coat}"/>
  ${mirrored(`<path d="M4 50l1 16c-3 8 17 8 14 0l2-22" fill="${coat}"/><path d="M4 66c-2 9 18 9 16 0-5-3-11-3-16 0z" fill="${paws}"/>${line("M10 69v3M14 69v3")}`)}`;

/** @type {(coat: string, muzzle: string, iris: string, marks?: string) => string} */
const cat = (coat, muzzle, iris, marks = "") =>
  `${rod("M28 64C50 62 34 34 46 24", coat, 5)}${haunches(coat, coat)}${mirrored(`<path d="M10-2c4-14 22-12 16 8z" fill="${coat}"/>${shade("M16-2c3-6 8-4 7 3z", "#d98a8a", 0.8)}`)}
  <path d="M-26 14C-26-12 26-12 26 14 26 30 12 42 0 42S-26 30-26 14z" fill="${coat}"/>${marks}${mirrored(slit(iris))}${SNARL}
  ${mirrored(`<path d="M0 22c8-4 16 2 12 7-4 3-10 1-12-2z" fill="${muzzle}" stroke-width="1.4"/>${line("M13 25l17-2M13 28l16 4", "#e6e0d0", 1)}`)}<path d="M-5 19H5l-5 6z" fill="#c96a6a" stroke-width="1.2"/>`;

/** @type {Record<string, Drawing>} */
export const BEASTS = {
  dog: {
    sky: "#c9b48a",
    crop: CROP,
    art: `${haunches("#3d2c22", "#b9793c")}${rod("M-17 41Q0 52 17 41", BLOOD, 5)}${line("M-11 45h.1M0 47h.1M11 45h.1", "#e6ecf0", 3.5)}${mirrored(`<path d="M8-2L22-20l2 28z" fill="#3d2c22"/>${shade("M14-2l6-9 1 14z", "#b9793c", 0.9)}`)}
      <path d="M-22 10C-22-10 22-10 22 10 22 22 16 26 14 30h-28C-16 26-22 22-22 10z" fill="#3d2c22"/><path d="M-13 24c0-12 26-12 26 0 4 24-30 24-26 0z" fill="#b9793c"/>${SNARL}
      ${mirrored(`${at(slit("#ffc94a"), -1, -2)}<circle cx="9" cy="3" r="2.2" fill="#b9793c" stroke="none"/>`)}<ellipse cy="21" rx="6" ry="4" fill="${INK}"/>`,
  },
  panther: {
    sky: "#6fae7a",
    crop: CROP,
    art: cat("#2f2d40", "#4d4a66", "#c8f04a", line("M-12 1q12-5 24 0", "#625e85", 2)),
  },
  leopard: {
    sky: "#7aa5b5",
    crop: CROP,
    art: cat(
      "#e6ad42",
      BONE,
      "#9fe08a",
      mirrored(
        line("M5 2h.1M13 3h.1M0 8h.1M21 19h.1M18 32h.1M12 50h.1M14 58h.1M26 54h.1M29 63h.1M8 44h.1", "#3d2410", 4),
      ),
    ),
  },
  bear: {
    sky: "#b5c98a",
    crop: "-42 -42 84 84",
    art: `${mirrored(`<path d="M6 56h22l3 16H5z" fill="#33292b"/>${rod("M24 24q14 0 15-14", "#33292b", 13)}${line("M34 3l-1-6M39 2v-7M44 3l2-6", BONE, 2.4)}`)}<ellipse cy="38" rx="30" ry="28" fill="#33292b"/><path d="M-19 26Q0 38 19 26 12 42 0 47-12 42-19 26z" fill="${BONE}" stroke="none"/>
      ${at(`${mirrored('<circle cx="20" cy="-4" r="9" fill="#33292b"/><circle cx="20" cy="-4" r="4" fill="#7a5f55" stroke="none"/>')}<ellipse cy="16" rx="25" ry="23" fill="#403436"/><ellipse cy="28" rx="13" ry="13" fill="#b08a62"/>${SNARL}<ellipse cy="21" rx="6" ry="4" fill="${INK}"/>${mirrored(`<circle cx="10" cy="11" r="2.8" fill="#ffc94a" stroke-width="1"/>${line("M5 8l10-4", INK, 2.5)}`)}`, 0, -18)}`,
  },
  komodo: {
    sky: "#d9c07a",
    crop: "-30 0 78 78",
    art: `<path d="M-20 62C-52 66-54 36-38 20c-4 14 0 24 18 24z" fill="#6f7a4a"/>${rod("M-16 56l-12 8 2 7M14 56l14 6v9", "#5a643a", 7)}<path d="M-26 52C-24 34 0 36 10 28l16 12C26 60 10 68-6 66s-20-6-20-14z" fill="#7f8a54"/>${shade("M-22 60Q4 68 24 44 22 70-10 66z", "#f0e6a0", 0.5)}
      ${rod("M2 56l-3 14h8", "#7f8a54", 6)}${line("M44 37q6 4 6 11m0-3l5 3", "#ffd24a", 2.2)}<path d="M6 28C10 14 28 16 44 27c4 4 3 9-2 10L22 44C10 46 4 38 6 28z" fill="#8f9a5e"/>${line("M44 34L22 35M41 28h.1", INK, 2)}<path d="M26 35l2 4 2-4 3 4 2-4z" fill="#fff" stroke-width=".7"/>
      <circle cx="23" cy="26" r="3.5" fill="#ffd24a" stroke-width="1.2"/>${line("M18 21l10 3M23 25v2", INK, 2)}${line("M-16 46h.1M-8 43h.1M0 41h.1M-10 51h.1M-1 49h.1M10 46h.1", "#4d5630", 3)}`,
  },
  "ink-minion": {
    sky: "#8f86c9",
    crop: "-40 -8 80 80",
    art: `<ellipse cy="67" rx="30" ry="7" fill="${NIGHT}"/>${mirrored(rod("M16 40q18 2 18-14m0 0l-5-7m5 7l3-9m-3 9l8-4", NIGHT, 3.5))}<path d="M4-8C0 8 22 12 22 36c0 14-6 20-2 30h-40c4-10-2-16-2-30C-22 16-6 12 4-8z" fill="${NIGHT}" stroke="#8a7be0"/>
      ${mirrored('<path d="M3 32l13-8c2 10-6 13-13 8z" fill="#7ff0ff" stroke="none"/>')}${line("M-10 44l4 5 3-4 3 5 3-5 3 4 4-5", "#7ff0ff", 2)}${line("M-14 22q3-7 9-11", "#5b50b0", 2.5)}`,
  },
  "ink-monster": {
    sky: "#6a4a9c",
    crop: "-48 -52 96 96",
    art: `<ellipse cy="66" rx="44" ry="9" fill="${NIGHT}"/>${mirrored(rod("M24 22C48 18 50 40 42 52m0 0l-7 9m7-9l1 12m-1-12l9 7", NIGHT, 7))}<path d="M-30 12h60C30 40 16 48 26 66h-52C-16 48-30 40-30 12z" fill="${NIGHT}" stroke="#8a7be0"/>${line("M0 34c12 0 12 16 0 16-8 0-8-10 0-10", "#7ff0ff", 2)}
      ${[-64, -32, 0, 32, 64].map((turn) => at(`<path d="M-7-22L0-48l7 26z" fill="${NIGHT}" stroke="#8a7be0"/>`, 0, -2, 1, turn)).join("")}
      <path d="M-24-16Q0-34 24-16C28 8 14 26 0 32-14 26-28 8-24-16z" fill="#d9cfe6"/>${mirrored(`<path d="M3-2l17-10c3 14-8 17-17 10z" fill="${NIGHT}"/><circle cx="12" cy="-3" r="3" fill="#ff5ad0" stroke="none"/>${line("M13 4v10M4-20l5 5 7-3", NIGHT, 2.4)}`)}
      <path d="M-11 13h22L0 27z" fill="${NIGHT}"/>${line("M-7 14l2 4 2-4 3 6 3-6 2 4 2-4", "#fff", 1.4)}`,
  },
};
