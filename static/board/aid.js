/** What a player aid is written with, so that all games' read alike. */

import { html } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * @param {string | null} title
 * @param {Child} topics
 * @param {Child[]} lead What comes before the topics.
 */
export const aidSection = (title, topics, ...lead) =>
  html("section", { class: "aid" }, title && html("h3", {}, title), lead, html("ul", {}, topics));

/**
 * A picture and what it means. A title runs into its text, with a full stop unless the text carries its sentence on.
 * @param {Child} picture
 * @param {string | null} title
 * @param {Child} text
 */
export function aidTopic(picture, title, text) {
  const open = title && !/[.:!?]$/.test(title) && !(typeof text === "string" && /^\p{Ll}/u.test(text));
  return html("li", {}, picture, html("div", {}, title && [html("b", {}, title, open ? "." : null), " "], text));
}
