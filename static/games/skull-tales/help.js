/** How to play, on one page: the three phases of a chapter, with the one being played unfolded. */

import { fill, html } from "../../board/dom.js";

/** @import { Table } from "./types.js" */

const PHASES = /** @type {const} */ (["port", "voyage", "adventure"]);

/** Fetched only now, since it brings the words and the art of every phase. @type {(table: Table, current: string, into: HTMLElement) => Promise<void>} */
async function writeAids(table, current, into) {
  if (!(await table.load("books", "port", "voyage"))) return;
  const aids = await import("./aids.js");
  fill(
    into,
    html("p", {}, table.t("table.aid.chapter")),
    PHASES.map((phase) =>
      html(
        "details",
        { open: phase === current, "data-phase": phase },
        html("summary", {}, table.t(`table.aid.phase.${phase}`)),
        aids[phase](table),
      ),
    ),
  );
}

/** @type {(table: Table, current: (typeof PHASES)[number]) => HTMLElement} */
export function howToPlay(table, current) {
  const page = html("div", { class: "st-help" });
  writeAids(table, current, page);
  return page;
}
