/** What all the drawings share. */

export const INK = "#1c110a";

/**
 * Outline every shape of a drawing in dark ink.
 * @param {string} markup
 */
export const inked = (markup, width = 2) =>
  `<g stroke="${INK}" stroke-width="${width}" stroke-linejoin="round" stroke-linecap="round">${markup}</g>`;

/**
 * Place a drawing inside another.
 * @param {string} markup
 * @param {number} x
 * @param {number} y
 */
export const at = (markup, x, y, scale = 1, turn = 0) =>
  `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})">${markup}</g>`;

/**
 * A coloured line with an ink outline: a rope, a pole, a bone.
 * @param {string} path
 * @param {string} colour
 * @param {number} width
 */
export const rod = (path, colour, width) =>
  `<path d="${path}" fill="none" stroke="${INK}" stroke-width="${width + 3}"/>` +
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/**
 * A thin line of detail.
 * @param {string} path
 */
export const line = (path, colour = INK, width = 1.5) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/**
 * A patch of shade or light, with no outline.
 * @param {string} path
 */
export const shade = (path, colour = "#000", opacity = 0.2) =>
  `<path d="${path}" fill="${colour}" opacity="${opacity}" stroke="none"/>`;

/**
 * A filled shape. Its outline is that of the drawing, unless `width` is given.
 * @type {(path: string, colour: string, width?: number) => string}
 */
export const shape = (path, colour, width) =>
  `<path d="${path}" fill="${colour}"${width === undefined ? "" : ` stroke-width="${width}"`}/>`;

/** @param {string} markup */
export const flipped = (markup) => `<g transform="scale(-1 1)">${markup}</g>`;

/** A drawing and its mirror image. @param {string} markup */
export const mirrored = (markup) => markup + flipped(markup);

/**
 * A drawing repeated around the origin.
 * @type {(markup: string, count: number) => string}
 */
export const wheeled = (markup, count) =>
  Array.from({ length: count }, (_, turn) => `<g transform="rotate(${(turn * 360) / count})">${markup}</g>`).join("");
