/** Why a pack was refused: every fault, file by file, each with where it is and what to try. */

import { html } from "../../board/dom.js";
import { icon } from "../../board/icons.js";
import { reason } from "../notices.js";
import { has, say } from "../wording.js";

/** @import { Problem } from "../api.js" */
/** @import { Child } from "../../board/dom.js" */
/** @import { Fault } from "../types.js" */

/**
 * @param {string} name The file that was sent.
 * @param {Problem} problem
 */
export function faultReport(name, problem) {
  /** @type {{faults?: Fault[], more_faults?: number}} */
  const { faults = [], more_faults: more = 0 } = problem.answer ?? {};
  const summary = faults.length
    ? say("packs.faults", { count: faults.length + more })
    : problem.code === "too_large"
      ? say("packs.too_large")
      : reason(problem);
  return [
    html("h2", {}, icon("warning"), html("span", {}, say("packs.refused", { name }))),
    html("p", {}, summary),
    faultList(faults, more),
  ];
}

/**
 * @param {Fault[]} faults
 * @param {number} more How many were left off.
 */
export function faultList(faults, more) {
  const files = [...new Set(faults.map(({ file }) => file))];
  return [
    files.map((file) => [
      file && html("h3", {}, file),
      html("ul", {}, faults.filter((fault) => fault.file === file).map(faultLine)),
    ]),
    more > 0 && html("p", {}, say("packs.more_faults", { count: more })),
  ];
}

/** @param {Fault} fault */
function faultLine({ line, item, key, code, params, message, suggestion }) {
  const worded = has(`fault.${code}`);
  const fix = params.closest ? "fault.closest" : `fault.${code}.fix`;
  // A game's own proofreading speaks English only, and knows better than the general advice.
  const advice = (!params.closest && params.fix) || (worded && has(fix) ? say(fix, params) : suggestion);
  /** @type {(name: string, value: Child) => Child} */
  const place = (name, value) => value && html("span", {}, say(`packs.${name}`), " ", html("code", {}, value));
  return html(
    "li",
    { class: "fault" },
    html("div", { class: "where" }, place("line", line), place("item", item), place("key", key)),
    html("p", {}, worded ? say(`fault.${code}`, params) : message),
    advice && html("p", { class: "advice" }, icon("hint"), html("span", {}, advice)),
  );
}
