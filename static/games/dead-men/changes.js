/** What each event changes in the view, so that a move can be shown one step at a time. */

/** @import { Pirate, Room, View } from "./types.js" */
/** @typedef {(view: View, facts: Record<string, any>, next: View) => void} Change */

/** @type {(view: View, id: string) => Room} */
const roomAt = (view, id) => /** @type {Room} */ (view.rooms.find((room) => room.id === id));

/** @type {(view: View, id: number) => void} */
const removeToken = (view, id) => {
  for (const room of view.rooms) room.tokens = room.tokens.filter((token) => token.id !== id);
};

/** @type {(room: Room, kinds: string[]) => void} */
const clear = (room, kinds) => {
  room.tokens = room.tokens.filter(({ kind }) => !kinds.includes(kind));
};

/** @type {Change} */
const putToken = (view, { room, token: id, kind, strength, value }) => {
  const { tokens } = roomAt(view, room);
  const at = tokens.findIndex((token) => token.id === id);
  if (at < 0) removeToken(view, id);
  roomAt(view, room).tokens.splice(at < 0 ? tokens.length : at, 1, { id, kind, strength, value });
};

/** @type {Change} */
const setFatigue = (view, { seat, fatigue }) => {
  view.pirates[seat].fatigue = fatigue;
};

/** @type {Change} */
const setFire = (view, { room, fire }, next) => {
  const { fire: last, about_to_explode, keg_primed } = next.rooms.find(({ id }) => id === room) ?? {};
  const warnings = last === fire ? { about_to_explode, keg_primed } : { about_to_explode: false, keg_primed: false };
  Object.assign(roomAt(view, room), { fire }, warnings);
};

/** @type {Change} */
const setDeckhands = (view, { rooms, counts, left, supply }) => {
  for (const [index, id] of rooms.entries()) roomAt(view, id).deckhands = (counts ?? left)[index];
  view.deckhands.supply = supply;
};

/** @type {(view: View, facts: Record<string, any>, won: boolean) => void} */
const settle = ({ battle, fatigue_dial }, { total, by = 0, fatigue = 0 }, won) => {
  if (!battle) return;
  battle.track_used ??= false;
  battle.with_track = battle.without_track = { total, won, fatigue: by, fatal: fatigue >= fatigue_dial.deadly };
};

/** @type {(view: View, seat: number, changes: Partial<Pirate>) => void} */
const update = (view, seat, changes) => void Object.assign(view.pirates[seat], changes);

/** @type {Record<string, Change>} */
export const CHANGES = {
  turn(view, { seat, number }) {
    view.turn = { seat, number, phase: view.tiles_left ? "explore" : "actions" };
    view.revenge.card = view.battle = null;
  },
  "tile.revealed"(view, { place, left }) {
    view.tile = place;
    view.tiles_left = left;
  },
  "tile.placed"(view, { room: id, x, y, place, doors, colour, fire, keg }) {
    view.rooms.push({ id, x, y, place, doors, colour, fire, keg, deckhands: 0, tokens: [] });
    view.tile = null;
  },
  "enemy.drawn": putToken,
  "trapdoor.drawn"(view, { room }) {
    roomAt(view, room).trapdoor = true;
  },
  "dinghy.placed"(view, { room, door, x, y }) {
    view.exits.push({ id: "dinghy", room, door, x, y, usable: true });
  },
  moved(view, { seat, room, fatigue }) {
    const afloat = view.exits.some(({ id }) => id === room);
    update(view, seat, { fatigue, room: afloat ? null : room, exit: afloat ? room : null });
    view.battle = null;
  },
  breather: setFatigue,
  rested: setFatigue,
  drank: setFatigue,
  "fire.tired": setFatigue,
  "treasure.delivered"(view, { seat, delivered }) {
    update(view, seat, { looting: false });
    view.treasures.delivered = delivered;
  },
  "fire.fought": setFire,
  "fire.rose": setFire,
  "deckhands.eliminated": setDeckhands,
  "deckhands.added": setDeckhands,
  "deckhands.spread": setDeckhands,
  picked_up(view, { seat, token, kind }) {
    removeToken(view, token);
    if (kind === "treasure") update(view, seat, { looting: true });
  },
  dropped(view, facts, next) {
    putToken(view, facts, next);
    if (facts.kind === "treasure") update(view, facts.seat, { looting: false });
  },
  "track.raised": (view, { seat, track }) => update(view, seat, { track }),
  "revenge.foreseen"(view, { cards }) {
    view.revenge.choices = cards;
    view.turn.phase = "revenge";
  },
  "revenge.card"(view, { card }) {
    Object.assign(view.revenge, { card, choices: [] });
    view.turn.phase = "revenge";
    view.battle = null;
  },
  "keg.exploded"(view, { room, explosions }) {
    const { keg } = roomAt(view, room);
    if (keg) keg.spent = true;
    view.explosions.count = explosions;
  },
  "room.exploded"(view, { room, explosions }) {
    Object.assign(roomAt(view, room), { exploded: true, tokens: [], deckhands: 0 });
    view.explosions.count = explosions;
  },
  "rooms.sealed"(view, { rooms }) {
    for (const id of rooms) roomAt(view, id).sealed = true;
  },
  "skeletons.sealed": (view, { room }) => clear(roomAt(view, room), ["skeleton"]),
  "treasure.destroyed"(view, { room, destroyed }) {
    clear(roomAt(view, room), ["guard", "treasure"]);
    view.treasures.destroyed = destroyed;
  },
  "captain.returned": (view, { token }) => removeToken(view, token),
  "skeleton.moved"(view, facts, next) {
    putToken(view, facts, next);
    view.battle = null;
  },
  "battle.rolled"(view, { seat, room, token: id, kind, strength, die, bonus }) {
    const { track } = view.pirates[seat];
    view.battle = { seat, room, enemy: { id, kind, strength }, die, bonus, track, track_used: null };
  },
  "battle.track"(view, { seat, added, track }) {
    if (view.battle) Object.assign(view.battle, { track: added, track_used: true, with_track: undefined });
    update(view, seat, { track });
  },
  "battle.won": (view, facts) => settle(view, facts, true),
  "battle.lost"(view, facts, next) {
    settle(view, facts, false);
    setFatigue(view, facts, next);
  },
  "loot.revealed": putToken,
  died(view, { seat }) {
    update(view, seat, { room: null, dead: true });
    view.battle = null;
  },
  replaced(view, { seat, pirate, item }) {
    const fresh = { dead: false, fatigue: 0, track: 0, cutlasses: 0, grogs: [], looting: false };
    update(view, seat, { ...fresh, character: pirate, item, exit: "boat" });
  },
};
