/** Style sheets that only one page needs. */

import { html } from "../board/dom.js";
import { Problem } from "./api.js";
import { asset } from "./frame.js";

/**
 * Put style sheets in the page, in this order, until `signal` aborts.
 * @param {AbortSignal} signal
 * @param {string[]} paths Under static/.
 */
export function loadStyles(signal, ...paths) {
  const load = (/** @type {string} */ path) =>
    new Promise((resolve, reject) => {
      const link = html("link", { rel: "stylesheet", href: asset(path) });
      link.onload = resolve;
      link.onerror = () => reject(new Problem("no_screen", path));
      if (!signal.aborted) document.head.append(link);
      signal.addEventListener("abort", () => link.remove());
    });
  return Promise.all(paths.map(load));
}
