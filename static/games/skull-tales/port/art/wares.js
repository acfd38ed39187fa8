/** What is counted, bought and stowed in Port, 64 wide about the origin. */

import { BLOOD, GOLD, IRON, LINEN, WOOD } from "../../../../board/colours.js";
import { picture } from "../../../../board/dom.js";
import { at, INK, inked, line, rod } from "../../../../board/ink.js";
import { GOODS } from "../../art/goods.js";
import { SIGNS, star } from "../../art/signs.js";
import { BY_NAME } from "../../art/things.js";
import { SIGN_BOX, signLike } from "../../pictures.js";
import { SEA_SIGNS } from "../../voyage/art/signs.js";

const SKIN = "#eab588";

/** @type {(x: number, y: number, scarf: string) => string} */
const hand = (x, y, scarf) =>
  at(
    `<path d="M-13 26c0-16 26-16 26 0z" fill="${LINEN}"/>${line("M-10 20h20", "#2f74c0", 2.5)}<circle r="11" fill="${SKIN}"/><path d="M-11-2c0-15 22-15 22 0z" fill="${scarf}"/>${line("M-4 3v.1M4 3v.1", INK, 2.5)}`,
    x,
    y,
  );
const SCROLL = `<path d="M-19-22h38v44h-38z" fill="#f0dcab"/>${rod("M-22-23h44M-22 23h44", "#d9b779", 6)}${line("M-11-10h22M-11-2h22M-11 6h8", "#7a6444", 2.2)}`;
const TANKARD = `${rod("M12-8c16-2 16 22 0 20", "#b9853f", 4)}<path d="M-19-14h32v40h-32z" fill="#b9853f"/>${line("M-19-2h32M-19 16h32", IRON, 3)}<path d="M-22-12c-6-10 4-16 9-12 4-8 16-7 19-1 9-3 15 8 8 13z" fill="#fff"/>`;

/** @type {Record<string, string>} */
const WARES = {
  time: SIGNS.end_turn,
  rumour: `<path d="M-27-17h54v36h-54z" fill="${LINEN}"/>${line("M-27-17L0 5l27-22")}<circle cy="4" r="9" fill="#b3264a"/>${at(`<g stroke="none">${star("#f0a3b8")}</g>`, 0, 4, 0.2)}`,
  mission: `${SCROLL}<circle cx="9" cy="10" r="7" fill="${BLOOD}"/>`,
  deed: `${rod("M-15-18c-16 0-14 18 2 19M15-18c16 0 14 18-2 19", GOLD, 3)}<path d="M-17-26h34c0 22-4 30-13 33v10h10v10h-28V17h10V7c-9-3-13-11-13-33z" fill="${GOLD}"/>${line("M-9-20q0 12 3 17", "#fff3b0", 3)}`,
  debt: `${SCROLL}${line("M2 10h12", BLOOD, 4)}`,
  skills: `${rod("M0 24V4M0 4l-17-16M0 4l17-16M0 4v-22", WOOD, 4)}<circle cx="-19" cy="-12" r="8" fill="#e0663f"/><circle cy="-21" r="8" fill="${GOLD}"/><circle cx="19" cy="-12" r="8" fill="#5fa8e0"/><path d="M-13 29c2-10 24-10 26 0z" fill="#5aa843"/>`,

  haul: `<path d="M-22-18h44v42h-44z" fill="#c6924a"/>${line("M-17 19l34-32M-17-13l34 32M-17-13h34v32h-34z", "#7a4d1e", 2.5)}`,
  haggle: `${rod("M0-24v48M-22-14l44-6M-10 25h20", GOLD, 3)}${line("M-22-14l-8 20M-22-14l8 20M22-20L14 0M22-20l8 20")}<path d="M-31 6h18c-2 10-16 10-18 0zM13 0h18c-2 10-16 10-18 0z" fill="${GOLD}"/>`,
  smuggle: BY_NAME.lantern,
  atone: `<circle cy="-16" r="14" fill="#ffd66b" opacity=".4" stroke="none"/><path d="M0-29c10 12 8 19 0 19s-10-7 0-19z" fill="#ffb22e"/><path d="M-8-7H8v28H-8z" fill="${LINEN}"/><path d="M-20 20h40c-4 10-36 10-40 0z" fill="${GOLD}"/>`,
  prosthesis: BY_NAME.hook,
  charity: at(SIGNS.push, 0, 6, 0.85) + at(SIGNS.coins, 4, 8, 0.42),
  care: SIGNS.revive,
  loan: BY_NAME.purser_purse,
  hire: at(hand(0, 0, BLOOD), 0, -9, 1.4),
  round: TANKARD,
  gamble: at(SIGNS.die, -11, 8, 0.72, -14) + at(SIGNS.die, 13, -10, 0.66, 18),
  tales: SIGNS.cha,
};

/** @type {Record<string, string>} */
const SAME = {
  refit: "repair",
  listen: "rumour",
  impacts: "impact",
  train: "skills",
  groups: "group",
  damage: "wounded",
};

/** @type {Record<string, string>} */
const ALL = { ...SIGNS, ...SEA_SIGNS, ...GOODS, ...WARES };

/** @param {string} name One of the Port's pictures, or else one of the sea's or the adventure's. */
export const wareArt = (name) => inked(ALL[SAME[name] ?? name] ?? ALL[signLike(name)] ?? WARES.haul, 2.5);

/** @type {(name: string, className?: string) => SVGElement} */
export const ware = (name, className) => picture(wareArt(name), SIGN_BOX, className);
