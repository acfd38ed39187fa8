/** Turning message keys into sentences, by the same rules as app/engine/messages.py. */

import { setCatalogue } from "../board/printed.js";
import { get } from "./api.js";
import { recall, remember } from "./storage.js";

/** @import { Words } from "./contract.js" */
/** @import { Message, Seat } from "./types.js" */

export const LANGUAGES = { en: "English", fr: "Français" };
const PLACEHOLDER = /\{(\w+)(?::([\w.-]+))?\}/g;

/** @type {Map<string, string>} */
let templates = new Map();
/** @type {Map<string, string | null>} The pack that each game's keys come from. */
let packs = new Map();
/** @type {Set<string>} The games whose keys are all loaded; "" is the shell. */
let whole = new Set();
/** @type {Seat[]} */
let seats = [];

export let language =
  [recall("language"), ...navigator.languages]
    .map((tag) => tag?.slice(0, 2).toLowerCase() ?? "")
    .find((code) => code in LANGUAGES) ?? "en";

/**
 * Fetch the shell's keys, and all those of one game if it is named, as a pack has them if one is given.
 * @param {string | null} [pack]
 */
export async function loadWords(game = "", pack = null) {
  if (whole.has(game) && (packs.get(game) ?? null) === pack) return;
  const [take, done] = [wordTaker(game, pack), whole];
  const path = `locales/${language}?game=${encodeURIComponent(game)}&shell=${!whole.has("")}`;
  take(await get(pack ? `${path}&pack=${encodeURIComponent(pack)}` : path));
  done.add(game).add("");
  document.documentElement.lang = language;
}

/**
 * What takes in some of a game's keys once they have come. If the language has changed by then, they are lost.
 * @param {string} game
 * @param {string | null} pack
 * @returns {(words: Record<string, string>) => void}
 */
export function wordTaker(game, pack) {
  const [into, from, done] = [templates, packs, whole];
  return (words) => {
    // Screens ask whether a key exists, so none of another pack's may stay.
    if ((from.get(game) ?? null) !== pack) {
      for (const key of into.keys()) if (key.startsWith(`${game}.`) && !key.includes(".compendium.")) into.delete(key);
      done.delete(game);
    }
    from.set(game, pack);
    for (const [key, template] of Object.entries(words)) into.set(key, template);
  };
}

/** Fetch the keys that only the compendium and the page of packs use. */
export async function loadLibraryWords() {
  const into = templates;
  for (const [key, template] of Object.entries(await get(`locales/${language}/library`))) into.set(key, template);
}

/**
 * Switch language, and have the page drawn again.
 * @param {string} code
 */
export async function setLanguage(code) {
  templates = new Map(Object.entries(await get(`locales/${code}?game=`)));
  packs = new Map();
  whole = new Set([""]);
  language = document.documentElement.lang = code;
  remember("language", code);
  window.dispatchEvent(new Event("tortuga:language"));
}

/**
 * Tell the `seat` family who sits where.
 * @param {Seat[]} current
 */
export function setSeats(current) {
  seats = current;
}

/** @param {number} seat */
export function seatName(seat, among = seats) {
  const { holder, bot } = among[seat] ?? {};
  if (!holder) return say(bot ? "seat.bot" : "seat.number", { number: seat + 1 });
  const several = among.filter((other) => other.holder?.id === holder.id).length > 1;
  return several ? say("seat.one_of", { name: holder.name, number: seat + 1 }) : holder.name;
}

/** @param {string} key */
export function has(key) {
  return templates.has(key);
}

/**
 * Word a message, or a key with its parameters. A missing key is shown as it is, and logged as an error.
 * @param {Message | string} message
 * @param {Record<string, any>} [params]
 * @returns {string}
 */
export function say(message, params = {}) {
  if (typeof message !== "string") return say(message.key, message.params);
  const template = templates.get(message);
  if (template === undefined) console.error(`No wording for ${message}`);
  return template?.replace(PLACEHOLDER, (_, name, family) => word(params[name], family, params)) ?? message;
}

/**
 * What a game's drawings need in order to speak.
 * @param {string} game
 * @param {Words["content"]} content
 * @returns {Words}
 */
export function wordsOf(game, content) {
  setCatalogue(content);
  return {
    t: (key, params) => say(`${game}.${key}`, params),
    has: (key) => has(`${game}.${key}`),
    seatName: (seat) => seatName(seat),
    say,
    percent,
    content,
  };
}

/** @param {string[]} parts */
export function join(parts) {
  if (parts.length < 2) return parts.join("");
  return say("list.and", { first: parts.slice(0, -1).join(", "), last: parts.at(-1) });
}

/**
 * Odds as a percentage that says 0 or 100 only when it is certain.
 * @param {number} odds
 */
export function percent(odds) {
  const shown = odds > 0 && odds < 1 ? Math.min(0.99, Math.max(0.01, odds)) : odds;
  return shown.toLocaleString(language, { style: "percent" });
}

/**
 * @param {any} value
 * @param {string | undefined} family
 * @param {Record<string, any>} params
 * @returns {string}
 */
function word(value, family, params) {
  if (Array.isArray(value)) return join(value.map((item) => word(item, family, params)));
  if (value && typeof value === "object") return say(value);
  if (!family) return String(value);
  if (family === "seat") return seatName(value);
  return say(member(family, value), { ...params, n: value });
}

/** @type {(family: string, value: unknown) => string} */
function member(family, value) {
  const own = `${family}.${value ?? "none"}`;
  if (typeof value !== "number" || templates.has(own)) return own;
  const singular = Math.abs(value) === 1 || (language === "fr" && value === 0);
  return `${family}.${singular ? "one" : "other"}`;
}
