/** Tokens, items and symbols, each within 60 by 60 about the origin. */

import { GOLD } from "../../../board/colours.js";
import { at, INK, inked, line, rod, shade } from "../../../board/ink.js";
import { printed } from "../../../board/printed.js";

const BONE = "#f3ead2";
const STEEL = "#d5dee3";

/** @param {string} glow */
const skull = (glow) => `<path d="M-9 9h18v8c0 5-18 5-18 0z" fill="${BONE}"/>
  <path d="M-15-3c0-21 30-21 30 0 0 5 0 9-5 11l-1 5H-9l-1-5c-5-2-5-6-5-11z" fill="${BONE}"/>
  <path d="M-12-4l9 3c0 8-11 7-9-3zM12-4L3-1c0 8 11 7 9-3zM0 4l2.5 5h-5z" fill="${INK}" stroke-width="1"/>
  <g fill="${glow}" stroke="none"><circle cx="-7.5" cy="1" r="1.7"/><circle cx="7.5" cy="1" r="1.7"/></g>${line("M-4.5 11v6M0 11v7M4.5 11v6", INK, 1.2)}`;

/** @type {(fill: string, rim: string) => string} */
const disc = (fill, rim) =>
  `<circle cy="2" r="28" fill="${INK}"/><circle r="28" fill="${rim}"/><circle r="24" fill="${fill}" stroke-width="1"/>`;

const CUTLASS = `<path d="M-3 12C-4-4-3-18 6-31c6 12 4 28-2 43z" fill="${STEEL}"/>${line("M1 8C3-4 4-14 5-21", "#8fa1ab")}
  ${rod("M0 14v11", "#6b3d18", 4)}${rod("M-8 13H7c8 3 4 14-7 14", GOLD, 2.5)}`;

const CHEST = `<path d="M-23-2l3-17c10-6 30-6 40 0l3 17z" fill="#6b3512"/>${line("M-13-21l-2 17M13-21l2 17", GOLD, 3)}
  <path d="M-21 0c2-8 7-6 10-9 4-4 8-1 11-4 4 0 6 3 10 3s8 4 11 10z" fill="#ffdc5e" stroke-width="1.3"/>
  ${line("M-12-4h4M-2-8h4M8-4h4M-2-3h3", "#b9800f")}<path d="M-24 0h48l-2 22h-44z" fill="#94501c"/>
  <path d="M-24 0h48v5h-48zM-17 5h5v17h-5zM12 5h5v17h-5z" fill="${GOLD}" stroke-width="1.2"/><path d="M-5 2H5v8l-5 4-5-4z" fill="${GOLD}" stroke-width="1.3"/>
  ${line("M0 6v3", INK, 2)}${shade("M20-27l2 6 6 2-6 2-2 6-2-6-6-2 6-2z", "#fff", 1)}`;

export const FLAME = `<path d="M0 24c-14 0-21-9-19-21 1-6 5-9 5-16 4 2 6 5 7 9C-8-15-4-23 4-30c-1 10 5 14 8 21 2-2 3-5 3-8 10 14 8 41-15 41z" fill="#e8481c" stroke="#7d1a08" stroke-width="1.5"/>
  <path d="M0 23c-10 0-15-7-12-17 2 2 4 3 6 3C-5 0-2-7 2-13c1 8 5 11 7 18l4-4c3 10-2 22-13 22z" fill="#ff9d23" stroke="none"/>
  <path d="M0 23c-7 0-9-7-5-12 3-2 4-5 5-9 6 7 11 21 0 21z" fill="#ffe98a" stroke="none"/>`;

const BLAST = `<path d="M0-29l6 14 13-10-3 16 14 3-13 9 10 14-17-3-4 15-8-14-14 11 2-17-16-3 14-9-9-15 17 5z" fill="#e8481c"/>
  <path d="M0-16l4 9 8-5-2 9 8 2-8 4 5 8-10-3-2 9-5-9-8 6 2-9-9-2 8-4-5-9 10 4z" fill="#ffdc5e" stroke="none"/>`;

const BOOT = `<path d="M-13-20h20L5 4c7 4 18 4 19 14v4H-1l-3-3v3h-11l2-18z" fill="#8a5222"/><path d="M-17-24h28l-2 13h-24z" fill="#b9793a"/>
  <path d="M-13 4H5v6h-19z" fill="#4a2a12" stroke-width="1.2"/><path d="M-5 3h7v8h-7z" fill="${GOLD}" stroke-width="1.2"/>`;

const DECKHAND = `<path d="M-13 27l-1-14-9-8 3-7 10 5h20l10-5 3 7-9 8-1 14-6-4-4 5-4-5-5 5z" fill="#e8e2cc"/>${line("M-13 12h26M-13 19h26", "#33566b", 3)}
  <path d="M-26 1l-2-10 4 3 1-6 3 5 3-3 0 9zM26 1l2-10-4 3-1-6-3 5-3-3 0 9z" fill="#8fd08a" stroke-width="1.4"/>
  <path d="M-13-11c0-20 26-20 26 0C13 0 7 7 0 7s-13-7-13-18z" fill="#8fd08a"/><path d="M-14-13c-1-20 29-20 28 0-9-4-19-4-28 0z" fill="#33566b"/>
  <g fill="#fff7b8" stroke-width="1.3"><circle cx="-5.5" cy="-8" r="3.6"/><circle cx="5.5" cy="-8" r="3"/></g>${line("M-5.5-8h.1M5.5-8h.1", INK, 2.4)}
  <path d="M-6 2q6-7 12 0z" fill="${INK}" stroke-width="1"/>`;

const TRAPDOOR = `<path d="M-26-16h52v42h-52z" fill="#5b3717"/><path d="M-21-12h42v33h-42z" fill="#06120e"/>${shade("M-20 4h40v16h-40z", "#3fdc8a", 0.3)}
  ${line("M-8-10v30M8-10v30M-8-3H8M-8 6H8M-8 15H8", "#8a6a3a", 2.2)}<path d="M-23-13l-4-16h54l-4 16z" fill="#a06a32"/>
  ${line("M-9-28l1 15M9-28l-1 15", "#5b3717")}${line("M-17-25l1 12M17-25l-1 12", "#2c2c30", 3)}`;

/** @type {Record<string, string>} */
const THINGS = {
  skeleton: `${disc("#1d4a4a", "#9fb8ae")}${rod("M-18 17L18-13M18 17L-18-13", BONE, 3)}${skull("#6dffb8")}
    <path d="M-16-6c-1-19 33-19 32 0-10-4-22-4-32 0zM15-8l10-3-3 7 3 7-8-4z" fill="#c0261f" stroke-width="1.6"/>`,
  guard: `${disc("#5e1420", GOLD)}<path d="M-19 16c6-7 32-7 38 0-9 12-29 12-38 0z" fill="#7d8a93" stroke-width="1.4"/>${at(skull("#ff5a3c"), 0, 2, 0.92)}
    <path d="M-6-18c-1-15 13-15 12 0z" fill="#e8481c" stroke-width="1.5"/><path d="M-14-6c0-22 28-22 28 0z" fill="#aab6be"/>${line("M0-21v13", "#fff")}
    <path d="M-25-13c10 9 40 9 50 0-3 9-12 11-25 11s-22-2-25-11z" fill="${STEEL}" stroke-width="1.6"/>`,
  captain: `${disc("#13352a", "#6dffb8")}<path d="M-12 8l-3 14 7-3 3 9 5-6 5 6 3-9 7 3-3-14z" fill="#79c9a4" stroke-width="1.4"/>${at(skull("#6dffb8"), 0, 2, 0.88)}
    <path d="M-31-5c8-3 10-24 31-24S23-8 31-5C20-1 12-7 0-7s-20 6-31 2z" fill="#3a1d52"/>${line("M-25-7c6-5 9-18 25-18S19-12 25-7", GOLD)}${line("M-5-20l10 8M5-20l-10 8", BONE, 2.4)}`,
  treasure: CHEST,
  cutlass: at(CUTLASS, 0, 0, 1.05, 40),
  grog: `${rod("M13-6c15-3 15 21 0 18", "#8d979e", 3.5)}<path d="M-17-12h30l2 36h-34z" fill="#a9692b"/>${line("M-8-10l-1 33M4-10l1 33", "#6b3d18")}
    <path d="M-18-4h32v5h-32zM-19 15h34v5h-34z" fill="#aab6be" stroke-width="1.2"/>
    <path d="M-18-9c-7-5-1-14 5-12 2-7 12-7 15-2 8-4 17 5 11 13-4 2-8 0-11 0 0 9-8 9-8 1-4 2-8 2-12 0z" fill="#fffaea"/>`,
  keg: `${line("M4-20c0-9 9-4 13-9", "#e9d8a8", 2.5)}<path d="M-16-17c-7 12-7 26 0 38 8 5 24 5 32 0 7-12 7-26 0-38z" fill="#3c3438"/>
    ${line("M-19-9q19 7 38 0M-19 15q19 7 38 0", "#d8492f", 3.5)}<ellipse cy="-17" rx="16" ry="5" fill="#5d5258"/>${shade("M18-35l2 4 5 1-4 3 1 5-4-3-5 2 2-5-3-3 4 0z", "#ffdc5e", 1)}`,
  spent_keg: `${shade("M-24 10l10-12 14 3 16-5 10 14-8 12-20 3-16-3z", "#000", 0.5)}
    <path d="M-17 18l-4-17 7 6 2-13 6 12 6-6 5 7 7-13 2 11 7-4-4 17c-8 6-26 6-34 0z" fill="#3c3438"/>${line("M-17 14q17 7 34 0", "#7d4a3c", 3)}${line("M-2-8c-6-7 6-9 0-17", "#b9b4ad", 2.5)}`,
  trapdoor: TRAPDOOR,
  deckhand: DECKHAND,
  flame: FLAME,
  blast: BLAST,
  skull: at(skull(INK), 0, -1, 1.3),
  walk: BOOT,
  run: `${line("M-29-10h10M-30 1h12M-27 12h8", "#4aa3c7", 3.5)}${at(BOOT, 5, 0, 0.95, 18)}`,
  fatigue: `<path d="M0-27C8-12 19-2 19 9 19 33-19 33-19 9-19-2-8-12 0-27z" fill="#6cc3ea"/>${line("M-11 8c0 6 3 10 8 11", "#fff", 3)}`,
  rest: `${rod("M-25-20v44M25-20v44", "#8a5222", 3)}<circle cx="-10" cy="-1" r="7" fill="#e3a877"/><path d="M-25-10C-14 4 14 4 25-10 20 24-20 24-25-10z" fill="${BONE}"/>
    ${line("M-17 3c10 9 24 9 34 0", "#c0261f", 3)}${line("M0-24h9L0-14h9", "#3f8fb8", 3)}`,
  boost: `${at(CUTLASS, 3, 0, 0.95, 40)}<g transform="scale(-1 1)">${at(CUTLASS, 3, 0, 0.95, 40)}</g>`,
  swap: `<path d="M-22-17H6v-9l19 14L6 2v-9h-28z" fill="${GOLD}"/><path d="M22 7H-6v-9l-19 14 19 14v-9h28z" fill="#4aa3c7"/>`,
  drop: `<path d="M-7-25H7V-6h12L0 15-19-6h12z" fill="${GOLD}"/>${rod("M-22 23h44", "#8a5222", 4)}`,
  end_turn: `<path d="M-14-20h28C14-6 3-4 3 0s11 6 11 20h-28C-14 6-3 4-3 0s-11-6-11-20z" fill="#d6eef2"/>
    ${shade("M-9-11H9L0-1zM-12 19L0 8l12 11z", "#d9932a", 1)}${rod("M-18-23h36M-18 23h36", "#8a5222", 4)}`,
  action: `<circle r="26" fill="${GOLD}" stroke-width="4"/><circle r="19" fill="none" stroke="#b9800f"/><path d="M0-16l4 12 12 4-12 4-4 12-4-12-12-4 12-4z" fill="#8a5a0c" stroke="none"/>`,
  lent_action: `<path d="M0-28l28 28L0 28-28 0z" fill="#9fdcf2" stroke-width="4"/><path d="M0-16l4 12 12 4-12 4-4 12-4-12-12-4 12-4z" fill="#1f6384" stroke="none"/>`,
  tiles: `<path d="M-18-14h42v40h-42z" fill="#4a2a12"/><path d="M-21-19h42v40h-42z" fill="#6b3d18"/><path d="M-24-24h42v40h-42z" fill="#b9834a"/>
    ${line("M-23-14h40M-23-4h40M-23 6h40M-8-23v9M5-14v10M-10-4v10M2 6v9", "#6b3d18")}`,
  revenge: `<rect x="-17" y="-22" width="36" height="48" rx="4" fill="#3a1210" transform="rotate(10)"/><rect x="-20" y="-25" width="36" height="48" rx="4" fill="#7d1f12"/>
    <rect x="-16" y="-21" width="28" height="40" rx="2" fill="none" stroke="${GOLD}" stroke-width="1.2"/>${at(skull("#ff9d23"), -2, -2, 0.72)}`,
  add: `${at(TRAPDOOR, 0, 8, 0.8)}${at(DECKHAND, 0, -6, 0.72)}`,
  spread: `<path d="M-30 2l11-10v20zM30 2L19-8v20zM0-31l10 10h-20zM0 31l10-9h-20z" fill="#3fb877"/>${at(DECKHAND, 0, 1, 0.64)}`,

  rum: at(
    `<path d="M-4-29h8v7h-8z" fill="#d9b271"/><path d="M-5-23H5v11c7 2 11 6 11 13v21c0 5-32 5-32 0V1c0-7 4-11 11-13z" fill="#8a3d12"/>
    <path d="M-16 2h32v15h-32z" fill="${BONE}" stroke-width="1.3"/>${line("M-11 6l5 7m0-7l-5 7M-2.5 6l5 7m0-7l-5 7M6 6l5 7m0-7l-5 7")}${line("M-11-2q1-4 6-6", "#f5b879", 2.5)}`,
    0,
    0,
    1,
    14,
  ),
  compass: `<circle cy="-24" r="5" fill="none" stroke="#b9800f" stroke-width="3"/><circle cy="3" r="24" fill="${GOLD}"/><circle cy="3" r="18.5" fill="#fffaea" stroke-width="1.3"/>
    ${line("M0-15v4M0 21v-4M-18 3h4M18 3h-4")}<path d="M10-10L4 6l-8-6z" fill="#d8301f" stroke-width="1.2"/><path d="M-10 16L4 6l-8-6z" fill="#33566b" stroke-width="1.2"/><circle cy="3" r="2" fill="${GOLD}" stroke-width="1"/>`,
  pistol: at(
    `${line("M-7 1c-1 11 13 9 11-1", "#b9800f", 2.5)}<path d="M-8-12h34l3-2v10l-3-2H-8z" fill="#aab6be"/><path d="M19-6c0 5-3 6-8 6H-5c-7 2-9 9-9 17-4 5-13 3-14-3C-26 0-20-9-8-9l4 3z" fill="#8a4a1c"/>
    <path d="M-28 12l14 3c1 9-15 8-14-3z" fill="${GOLD}" stroke-width="1.4"/>${rod("M-9-9l-4-8 5-2", "#aab6be", 2)}${line("M10-11v10M-13-3l9-1", GOLD, 2.5)}`,
    0,
    0,
    1,
    -14,
  ),
  sword: at(
    `<path d="M-4 13v-42l4-8 4 8v42z" fill="${STEEL}"/>${line("M0-27v38", "#8fa1ab")}${rod("M0 16v13", "#27506b", 4)}${rod("M-13 11q13 8 26 0", GOLD, 3)}<circle cy="32" r="4" fill="${GOLD}"/>`,
    0,
    0,
    1,
    45,
  ),
  dagger: at(
    `<path d="M-6 3c-3-9 4-13 1-20L2-30c5 9 0 12 3 19 2 5 2 9 1 14z" fill="${STEEL}"/><path d="M-4 6h8l1 16H-5z" fill="#2b2a33"/>${line("M-4 11l8 2M-4 16l8 2", GOLD)}
    ${rod("M-12 8q0-4 12-3t12-4", "#aab6be", 3)}<circle cy="25" r="4.5" fill="#d8301f"/>`,
    0,
    0,
    1,
    -35,
  ),
  bucket: `${line("M-20-8c0-27 40-27 40 0", "#b9935a", 3)}<path d="M-21-8l5 30c8 6 24 6 32 0l5-30z" fill="#a9692b"/>${line("M-9-2l2 27M9-2L7 25", "#6b3d18")}
    ${line("M-19 3q19 8 38 0M-17 16q17 8 34 0", "#59636b", 3.5)}<ellipse cy="-8" rx="21" ry="7" fill="#56b8e6"/>${line("M-10-8q4-3 8 0t8 0", "#fff")}`,
  blanket: `<path d="M-20 2h44c5 4 5 14 0 18h-44c-10 0-10-18 0-18z" fill="#2f6f86"/><path d="M-20-17h40c6 4 6 17 0 21h-40c-11 0-11-21 0-21z" fill="#3f93ad"/>
    ${line("M-12-16v19M12-16v19M-10 5v14M14 5v14", BONE, 3.5)}${line("M-26-7h50M-26 12h52", "#d8492f", 2)}<path d="M-6 22c-4 5-2 8 0 8s4-3 0-8zM8 22c-3 4-2 6 0 6s3-2 0-6z" fill="#9fdcf2" stroke-width="1"/>`,
};

/**
 * A thing that a pack adds is drawn as a chest.
 * @param {string} name
 */
export const thingArt = (name) => inked(THINGS[name] ?? THINGS[itemLike(name)] ?? CHEST);

/** @type {Record<string, string>} By the action that a power helps, else by the power. */
const ITEM_FOR = {
  rest: "rum",
  eliminate: "dagger",
  fight_fire: "bucket",
  strength: "sword",
  boost_after_win: "pistol",
  endure: "blanket",
};

/** An item that a pack adds looks like the one that does the same. @param {string} id */
function itemLike(id) {
  const powers = printed("items", id)?.powers;
  return powers ? (ITEM_FOR[powers[0]?.action ?? powers[0]?.does] ?? "compass") : "";
}
