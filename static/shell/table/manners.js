/** The part of "How to play" that is the same in every game. On a phone it is also the key to the bars' icons. */

import { aidSection, aidTopic } from "../../board/aid.js";
import { icon } from "../../board/icons.js";
import { say } from "../wording.js";

const TOOLS = /** @type {const} */ ([
  ["play", "manners.pick"],
  ["eye", "manners.read"],
  ["hint", "prompt.hint"],
  ["list", "prompt.all"],
  ["undo", "undo.button"],
  ["pin", "point.tool"],
  ["log", "log.title"],
  ["wheel", "settings.title"],
]);

export const tableManners = () =>
  aidSection(
    say("manners.title"),
    TOOLS.map(([name, key]) => aidTopic(icon(name), say(key), say(`${key}.help`))),
  );
