/** The final score: a podium, and each pirate's points item by item. */

import { classes, html } from "../../../board/dom.js";
import { seatColour } from "../../../board/marks.js";
import { tip } from "../../../board/tooltip.js";
import { portrait } from "../pictures.js";
import { ware } from "../port/art/wares.js";

/** @import { Score } from "../port/types.js" */
/** @import { Words } from "../types.js" */

const ITEMS = ["fame", "coins", "buried", "legendary", "deeds", "captain", "cursed", "retired"];
/** @type {Record<string, string>} */
const SIGNS = { buried: "explore", legendary: "objective", deeds: "deed", retired: "rest" };

/** @type {(words: Words, scores: Score[]) => HTMLElement} */
export function podium({ t }, scores) {
  // The best stands in the middle, and the others on either side in turn.
  const steps = scores.map(({ seat, name, type, total, rank }, index) =>
    html(
      "li",
      { class: classes(rank === 1 && "legend"), "--rank": rank, "--order": index % 2 ? -index : index },
      rank === 1 && ware("fame"),
      portrait(type, { ring: seatColour(seat), whole: true }),
      html(
        "div",
        { "--seat": seatColour(seat) },
        html("b", {}, total),
        html("small", {}, t("table.score.rank", { rank })),
      ),
      html("bdi", {}, name),
    ),
  );
  const items = ITEMS.filter((item) => scores.some(({ points }) => points[item]));
  const rows = items.map((item) =>
    html(
      "tr",
      {},
      tip(
        html("th", { scope: "row" }, ware(SIGNS[item] ?? item), " ", t(`table.score.${item}`)),
        t(`table.score.${item}.help`),
      ),
      scores.map(({ points }) => html("td", {}, points[item] ? String(points[item]).replace("-", "−") : "·")),
    ),
  );
  const heads = scores.map(({ seat, name, type }) =>
    tip(html("th", { scope: "col", "aria-label": name }, portrait(type, { ring: seatColour(seat) })), name),
  );
  const totals = scores.map(({ total }) => html("td", {}, String(total).replace("-", "−")));
  const names = scores.filter(({ rank }) => rank === 1).map(({ name }) => name);
  return html(
    "section",
    { class: "st-podium" },
    html("h3", {}, t("table.score.legend", { names })),
    html("ol", {}, steps),
    html(
      "table",
      {},
      html("thead", {}, html("tr", {}, html("td"), heads)),
      html("tbody", {}, rows),
      html("tfoot", {}, html("tr", {}, html("th", { scope: "row" }, t("table.port.total")), totals)),
    ),
  );
}
