/** Who belongs to a table or a campaign, and what its host can do about it. */

import { fill, html, set } from "../board/dom.js";
import { call, get, post, put } from "./api.js";
import { button, confirm, dialog } from "./notices.js";
import { session } from "./session.js";
import { shareField } from "./share.js";
import { say } from "./wording.js";

/** @import { Child } from "../board/dom.js" */
/** @import { Player, Seat } from "./types.js" */

/** @typedef {{host: string, seats: Seat[], campaign?: string | null}} Gathering */

/**
 * A button that asks before it acts. `crew.<action>` words it, and `crew.<action>.question` what will happen.
 * @type {(action: string, params: Record<string, unknown>, act: () => unknown) => HTMLElement}
 */
function asking(action, params, act) {
  const title = say(`crew.${action}`);
  const tone = action === "delete" ? "primary danger" : "primary";
  const ask = async () => (await confirm(title, say(`crew.${action}.question`, params), title, tone)) && act();
  return set(button(title, ask, "small"), { "data-action": action });
}

/**
 * @param {string} path The room's or the campaign's.
 * @param {() => unknown} changed Called once the invite has changed.
 */
export function crewButton(path, changed) {
  return set(
    button(say("crew.title"), () => openCrew(path, changed), "small"),
    { "data-action": "crew", "data-focus": "crew" },
  );
}

/** @type {(path: string, changed: () => unknown) => Promise<void>} */
async function openCrew(path, changed) {
  const body = html("div", { class: "stack" });
  const draw = async () => {
    /** @type {[Gathering, Player[]]} */
    const [gathering, members] = await Promise.all([get(path), get(`${path}/members`)]);
    const hosting = gathering.host === session.player?.id;
    const leave = () => location.replace("#/");
    const renew = () =>
      post(`${path}/invite`)
        .then(() => box.close())
        .then(changed);
    fill(
      body,
      html(
        "ul",
        { class: "seats" },
        members.map((member) => memberRow(path, gathering, member, draw)),
      ),
      html(
        "div",
        { class: "actions" },
        hosting && asking("renew", {}, renew),
        hosting && !gathering.campaign && asking("delete", {}, () => call("DELETE", path).then(leave)),
        !hosting && asking("quit", {}, () => call("DELETE", `${path}/members/${session.player?.id}`).then(leave)),
      ),
    );
  };
  await draw();
  const box = dialog(say("crew.title"), body);
}

/** @type {(path: string, gathering: Gathering, member: Player, draw: () => Promise<void>) => Child} */
function memberRow(path, { host, seats }, member, draw) {
  const own = seats.filter(({ holder, lender }) => (lender ?? holder)?.id === member.id);
  /** @param {Seat} seat */
  const reissue = async ({ seat }) => {
    const { token } = await post(`${path}/seats/${seat}/reissue`);
    dialog(say("crew.reissue"), shareField("personal", `#/sign-in/${token}`, say("crew.reissue.help", member)));
    await draw();
  };
  const roles = [
    member.id === host && say("seats.host"),
    ...own.map(({ seat }) => say("crew.seat", { number: seat + 1 })),
  ].filter(Boolean);
  return html(
    "li",
    { class: "seat member", "data-member": member.id },
    html(
      "span",
      { class: "seat-name" },
      html("bdi", {}, member.name),
      html("small", {}, roles.join(", ") || say("table.watching")),
    ),
    host === session.player?.id &&
      member.id !== host &&
      html(
        "span",
        { class: "seat-changes" },
        own.map((seat) => asking("reissue", { ...member, number: seat.seat + 1 }, () => reissue(seat))),
        asking("hand_over", member, () => put(`${path}/host`, { player: member.id }).then(draw)),
        asking("remove", member, () => call("DELETE", `${path}/members/${member.id}`).then(draw)),
      ),
  );
}
