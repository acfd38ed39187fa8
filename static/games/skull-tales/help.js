/** How to play, on one page: the three phases of a chapter, with the one being played unfolded. */

import { fill, html } from "../../board/dom.js";

/** @import { Words } from "./types.js" */

const PHASES = /** @type {const} */ (["port", "voyage", "adventure"]);

/** @type {(words: Words, current: (typeof PHASES)[number]) => HTMLElement} */
export function howToPlay(words, current) {
  const phases = html("div");
  // Fetched only now, since it brings the art of every phase.
  import("./aids.js").then((aids) =>
    fill(
      phases,
      PHASES.map((phase) =>
        html(
          "details",
          { open: phase === current, "data-phase": phase },
          html("summary", {}, words.t(`table.aid.phase.${phase}`)),
          aids[phase](words),
        ),
      ),
    ),
  );
  return html("div", { class: "st-help" }, html("p", {}, words.t("table.aid.chapter")), phases);
}
