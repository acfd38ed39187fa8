/** The choice of a pack, in the form that opens a table or a campaign. */

import { html } from "../../board/dom.js";
import { get } from "../api.js";
import { report } from "../notices.js";
import { session } from "../session.js";
import { language, say } from "../wording.js";

/** @import { Pack } from "../types.js" */

/**
 * The reader's packs for a game, and the one that the address names, which may be a friend's.
 * @param {string} game
 * @param {string | null} wanted
 * @param {(pack: string | null) => Promise<void>} follow
 */
export async function packField(game, wanted, follow) {
  /** @type {Pack[]} */
  const packs = session.player ? (await get("packs")).filter((/** @type {Pack} */ pack) => pack.game === game) : [];
  if (wanted && !packs.some(({ id }) => id === wanted)) packs.unshift(await get(`packs/${encodeURIComponent(wanted)}`));
  const add = html("a", { class: "more", href: "#/packs" }, say("create.pack.add"));
  if (!packs.length) return html("div", { class: "field" }, html("small", {}, add));

  /** Two versions of one pack are told apart by when they came. @param {Pack} pack */
  const label = ({ name, created_at: time }) =>
    packs.filter((other) => other.name === name).length > 1
      ? `${name} (${new Date(time).toLocaleString(language)})`
      : name;
  const select = html(
    "select",
    { name: "pack" },
    html("option", { value: "" }, say("create.pack.none")),
    packs.map((pack) => html("option", { value: pack.id, selected: pack.id === wanted }, label(pack))),
  );
  let followed = select.value;
  let following = Promise.resolve();
  // One at a time, so that the last choice wins; and the form waits, so that it never sends another pack's options.
  select.addEventListener("change", () => {
    const { value } = select;
    const submit = select.form?.querySelector("[type=submit]");
    submit?.setAttribute("disabled", "");
    following = following.then(async () => {
      try {
        await follow(value || null);
        followed = value;
      } catch (error) {
        select.value = followed;
        report(error);
      }
      if (select.value === followed) submit?.removeAttribute("disabled");
    });
  });
  const field = html("label", { class: "field" }, html("span", {}, say("create.pack")), select);
  return html("div", { class: "field" }, field, html("small", {}, add));
}
