/** The campaign at a glance: the path of scenarios, and the fleet card. */

import { classes, html } from "../../../board/dom.js";
import { entry } from "../../../board/printed.js";
import { target } from "../../../board/target.js";
import { explain, tip } from "../../../board/tooltip.js";
import { zoomed } from "../cards.js";
import { portrait, scenery, sign } from "../pictures.js";

/** @import { Log, Sheet, Words } from "../types.js" */

/** @type {(log: Log, sheets: Sheet[], id: string) => Sheet[]} Those whom a replay would reward. */
export const latecomers = (log, sheets, id) =>
  log.won.includes(id) ? sheets.filter(({ benched, won }) => !benched && !won.includes(id)) : [];

/** @type {(words: Words, log: Log, sheets: Sheet[], id: string) => string | undefined} */
export function unclaimed(words, log, sheets, id) {
  const names = latecomers(log, sheets, id).map(
    ({ character, seat }) => entry(words, "characters", character)?.name ?? words.seatName(seat),
  );
  const { reward } = entry(words, "scenarios", id);
  return names.length ? `${words.t("table.path.unclaimed", { names })} ${reward ?? ""}` : undefined;
}

/** @type {(words: Words, log: Log, sheets?: Sheet[]) => HTMLElement} */
export function path(words, log, sheets = []) {
  const legs = words.content.adventures.flatMap((adventure) => {
    const stops = log.scenarios.filter((id) => adventure.scenarios.includes(id));
    const name = tip(html("h4", {}, adventure.name), () =>
      explain(adventure.name, adventure.flavour, adventure.reward),
    );
    return stops.length
      ? html(
          "li",
          {},
          name,
          html(
            "ol",
            { role: "none" },
            stops.map((id) => stop(words, log, sheets, id)),
          ),
        )
      : [];
  });
  return html("ol", { class: "ss-path" }, legs);
}

/** @type {(words: Words, log: Log, sheets: Sheet[], id: string) => HTMLElement} */
function stop(words, log, sheets, id) {
  const scenario = entry(words, "scenarios", id);
  const state = log.won.includes(id) ? "won" : id === log.next ? "next" : "locked";
  const late = latecomers(log, sheets, id).map(({ character, seat }) => portrait(character, seat));
  const status = words.t(`table.path.${state}`);
  const node = html(
    "li",
    { class: `ss-stop ${state}`, "data-scenario": id },
    html(
      "span",
      {},
      scenery(scenario),
      state !== "locked" && sign(state === "won" ? "tick" : "ship"),
      html("span", { class: "ss-latecomers" }, late),
    ),
    html("small", {}, scenario.name, html("span", { class: "unseen" }, ` (${status})`)),
  );
  tip(node, () =>
    explain(
      scenario.name,
      status,
      state !== "locked" && scenario.goal,
      unclaimed(words, log, sheets, id) ?? scenario.reward,
    ),
  );
  return target(node, { scenario: id }, { name: scenario.name, menu: true });
}

/** @type {(words: Words, log: Log, sailing?: string) => HTMLElement} Every ship, ticked if the party has earned it. */
export function fleet(words, log, sailing) {
  const ships = words.content.ships.toSorted((one, other) => one.class - other.class);
  return html(
    "ul",
    { class: "ss-fleet", role: "none" },
    ships.map((ship) => {
      const owned = log.fleet.includes(ship.id);
      const node = html(
        "li",
        { class: classes(owned && "owned", ship.id === sailing && "sailing"), "data-ship": ship.id },
        scenery({ ...ship, type: "ship" }),
        owned && sign(ship.id === sailing ? "wheel" : "tick"),
        html("b", {}, ship.name),
        html("small", {}, words.t(owned ? "table.fleet.owned" : "table.ship.class", { number: ship.class })),
      );
      return target(zoomed(words, ship.id, node), { card: ship.id }, { name: ship.name });
    }),
  );
}
