/** What follows a player from table to table: the personal link, alerts, sound and tips. */

import { fill, html, set, svg } from "../board/dom.js";
import { get, Problem, post, put } from "./api.js";
import { chime, SOUND } from "./chime.js";
import { button, dialog, guarded, toast } from "./notices.js";
import { shareField } from "./share.js";
import { recall, remember } from "./storage.js";
import { TIPS } from "./table/tips.js";
import { language, say } from "./wording.js";

const QR_MARGIN = 4;

export const meButton = (className = "") => set(button(say("me.title"), openMe, className), { "data-action": "me" });

async function openMe() {
  const webhook = await get("me/webhook");
  const link = html("div", { class: "stack" });
  const reveal = async () => {
    const { token, qr } = await post("me/links");
    fill(link, qrCode(qr), shareField("personal", `#/sign-in/${token}`));
  };
  fill(link, html("p", {}, say("me.link.help")), set(button(say("me.link.show"), reveal), { "data-action": "link" }));
  dialog(
    say("me.title"),
    html("h3", {}, say("me.link")),
    link,
    html("h3", {}, say("me.alerts")),
    preference(SOUND, false, chime),
    webhook.hosts.length > 0 && webhookForm(webhook),
    html("h3", {}, say("me.learning")),
    preference(TIPS, true),
  );
}

/** @param {string[]} rows */
function qrCode(rows) {
  const dark = rows.flatMap((row, y) => [...row].map((cell, x) => (cell === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const size = rows.length + 2 * QR_MARGIN;
  return svg(
    "svg",
    {
      class: "qr",
      role: "img",
      "aria-label": say("me.link.qr"),
      viewBox: `${-QR_MARGIN} ${-QR_MARGIN} ${size} ${size}`,
    },
    svg("path", { d: dark.join("") }),
  );
}

/** A tick that this browser keeps. @type {(name: string, usually: boolean, sample?: () => void) => HTMLElement} */
function preference(name, usually, sample) {
  const box = html("input", { type: "checkbox", name, checked: (recall(name) ?? (usually && "on")) === "on" });
  box.addEventListener("change", () => {
    remember(name, box.checked ? "on" : "off");
    sample?.();
  });
  return html("label", { class: "field inline" }, html("span", {}, say(`me.${name}`)), box);
}

/** @param {{host: string | null, hosts: string[]}} webhook */
function webhookForm({ host, hosts }) {
  const input = html("input", { type: "url", name: "webhook", required: true, "aria-label": say("me.webhook") });
  const state = html("div", { class: "actions", role: "status" });
  const test = async () => {
    const { fault } = await post("me/webhook/test");
    toast(say(fault ? "me.webhook.failed" : "me.webhook.sent", { fault }), fault ? "bad" : "info");
  };
  /** @param {string | null} url */
  const choose = async (url) => {
    try {
      show((await put("me/webhook", { url, lang: language })).host);
      input.value = "";
    } catch (error) {
      if (!(error instanceof Problem && error.code === "invalid_request")) throw error;
      toast(say("me.webhook.refused", { hosts }), "bad");
    }
  };
  /** @param {string | null} current */
  const show = (current) =>
    fill(
      state,
      current && [
        html("span", { class: "spacer" }, say("me.webhook.on", { host: current })),
        set(button(say("me.webhook.test"), test, "small"), { "data-action": "test-webhook" }),
        button(say("me.webhook.stop"), () => choose(null), "small"),
      ],
    );
  show(host);
  return html(
    "form",
    { class: "field", onsubmit: guarded(() => choose(input.value)) },
    html("span", {}, say("me.webhook")),
    html("div", { class: "share" }, input, html("button", { class: "button", type: "submit" }, say("settings.save"))),
    html("small", {}, say("me.webhook.help", { hosts })),
    state,
  );
}
