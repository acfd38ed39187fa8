/** The colours of this game, and the strokes that its drawings share. */

import { INK, mirrored, shape } from "../../../board/ink.js";

export const BONE = "#ece5cb";
export const STEEL = "#cfd8de";
export const IRON = "#454b55";
export const OAK = "#96602e";
export const HEMP = "#d9b878";
export const RED = "#c5302a";
export const GHOST = "#8dffc4";
export const FOAM = "#d8f3f2";

/** Each side's colour: Wellsport, then the Bone Devils. */
export const COLOURS = ["#2765bd", "#ad2430"];

/** @type {(x: number, y: number, radius: number, colour: string, outline?: number) => string} */
export const disc = (x, y, radius, colour, outline) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"${outline === undefined ? "" : ` stroke-width="${outline}"`}/>`;

/** @type {(x: number, y: number, rx: number, ry: number, colour: string, opacity?: number) => string} */
export const blot = (x, y, rx, ry, colour, opacity = 1) =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${colour}" opacity="${opacity}" stroke="none"/>`;

/** A skull, 42 wide, whose eyes may glow. */
export const skull = (glow = "") =>
  `${shape("M-12 14v9q12 7 24 0v-9z", BONE)}
  ${shape("M-21-3C-22-30 22-30 21-3c0 6 1 12-7 14l-1 7h-26l-1-7c-8-2-7-8-7-14z", BONE)}
  ${mirrored(shape("M-16-4l12 3c1 9-13 11-12-3z", INK, 1.5) + (glow && blot(-9.5, 1.5, 2.6, 2.6, glow)))}
  ${shape("M0 6l3 6h-6z", INK, 1)}<path d="M-7 15v8M-2.4 15v10M2.4 15v10M7 15v8" fill="none" stroke-width="1.2"/>`;
