/** The board: hull, rooms, boats and pieces, in a viewport. */

import { art, classes, set, svg, times } from "../../board/dom.js";
import { holderOf, keyed } from "../../board/keyed.js";
import { target } from "../../board/target.js";
import { explain, tip } from "../../board/tooltip.js";
import { Viewport } from "../../board/viewport.js";
import { BOATS, BREACH, GRADIENTS, ROPE_LADDER } from "./art/deck.js";
import { centre, extent, SIDES, spot } from "./geometry.js";
import { hullArt, overhang } from "./hull.js";
import { placed } from "./pictures.js";
import { drawPieces } from "./pieces.js";
import { Placing } from "./placing.js";
import { roomArt, roomTip } from "./room.js";
import { drawSigns } from "./signs.js";

/** @import { Exit, Point, Room, Scene, Table, View } from "./types.js" */

/** Prompts that are answered by clicking a pirate or a token rather than a room. */
const ABOUT_PIECES = ["fighter", "enemy", "guard", "any_result"];

const FLICKER = 260;
const ROOM_FOR_THE_BOW = 1200;

export class Ship {
  effects = svg("g");
  #hull = svg("g");
  #exits = svg("g");
  #rooms = svg("g");
  #pieces = svg("g");
  #signs = svg("g");
  /** @type {ReturnType<typeof drawPieces>} */
  #laidOut = [];
  #framed = "";
  #flicker;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.placing = new Placing(table);
    this.viewport = new Viewport(table, { smallest: 0.44, largest: 1.05 });
    const layers = [this.#hull, this.#exits, this.#rooms, this.#pieces, this.#signs, this.placing.layer, this.effects];
    this.viewport.world.append(art(GRADIENTS), ...layers);
    this.#pieces.addEventListener("click", (event) => this.#clickRoomUnder(event));
    let beat = 0;
    this.#flicker = setInterval(() => table.quiet() || set(this.#rooms, { "data-beat": beat++ % 3 }), FLICKER);
  }

  destroy() {
    clearInterval(this.#flicker);
    this.viewport.destroy();
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { view } = scene;
    const cells = view.rooms.map(({ x, y }) => ({ x, y }));
    keyed(this.#hull, [cells], { key: () => "hull", stamp: extent, inPlace: true, draw: hullArt });
    keyed(this.#exits, view.exits, {
      key: (exit) => exit.id,
      stamp: (exit) => [exit, exit.id === "boat" && view.treasures.delivered],
      draw: (exit) => this.#exit(exit, view),
    });
    keyed(this.#rooms, view.rooms, {
      key: (room) => room.id,
      stamp: (room) => ({ ...room, tokens: null }),
      place: centre,
      inPlace: true,
      draw: (room) => this.#room(room),
    });
    const pickable = scene.prompts.some(({ kind }) => ABOUT_PIECES.includes(kind));
    this.#laidOut = drawPieces(this.#pieces, this.#table, view, pickable);
    drawSigns(this.#signs, scene, (offer) => this.#table.say(offer.label));
    this.placing.draw(scene);
    this.#frame(scene);
  }

  /**
   * A room's node, or a piece's by `pirate-<character>` or `token-<id>`.
   * @param {string} key
   */
  node(key) {
    return (holderOf(this.#rooms, key) ?? holderOf(this.#pieces, key))?.firstElementChild;
  }

  /**
   * @param {string} key
   * @returns {Point | undefined}
   */
  placeOf(key) {
    return this.#laidOut.find((piece) => piece.key === key)?.place;
  }

  /**
   * Keep the ship in view, and on it what is being decided: a ghost tile, a skeleton's step or a pirate's move.
   * @param {Scene} scene
   */
  #frame({ view, prompts, offers, hinted }) {
    const { ghost, cells } = this.placing;
    const pirate = view.pirates[view.battle?.seat ?? prompts[0]?.seat ?? view.turn.seat];
    const suggested = offers.find(({ id }) => hinted.includes(id))?.target?.room;
    const decided = ghost?.params.room ?? suggested ?? offers[0]?.params.origin ?? offers[0]?.target?.cell;
    const bounds = extent([...view.rooms, ...view.exits, ...cells], 44);
    // The boat fills only the upper part of its cell.
    bounds.height -= 58;
    if (window.innerWidth >= ROOM_FOR_THE_BOW) {
      const hull = extent(view.rooms, 44);
      const { fore, aft } = overhang(hull.height);
      const right = Math.max(bounds.x + bounds.width, hull.x + hull.width + aft);
      bounds.x = Math.min(bounds.x, hull.x - fore);
      bounds.width = right - bounds.x;
    }
    const focus = spot(view, decided ?? pirate?.room ?? pirate?.exit ?? "boat");
    const stamp = JSON.stringify([bounds, focus, prompts[0]?.id]);
    if (stamp === this.#framed) return;
    this.#framed = stamp;
    this.viewport.frame(bounds, focus);
    this.viewport.reveal(focus, 70);
  }

  /** @param {Room} room */
  #room(room) {
    const node = svg(
      "g",
      { class: "dm-room" },
      roomArt(this.#table, room),
      svg("rect", { class: "halo", x: -94, y: -94, width: 188, height: 188 }),
    );
    tip(node, () => roomTip(this.#table, room));
    return target(node, { room: room.id }, { name: this.#table.t(`place.${room.place}`), menu: true });
  }

  /**
   * @param {Exit} exit
   * @param {View} view
   */
  #exit({ id, door, usable, x, y }, view) {
    const { t } = this.#table;
    const cell = centre({ x, y });
    const reach = id === "boat" ? 152 : 96;
    const hoard = id === "boat" ? view.treasures.delivered : 0;
    const node = svg(
      "g",
      { class: classes("dm-exit", !usable && "unusable"), transform: `translate(${cell.x} ${cell.y})` },
      id === "dinghy" && art(BREACH),
      usable && art(ROPE_LADDER, { transform: `rotate(${SIDES[door] + 180})` }),
      art(BOATS[id]),
      times(hoard, (index) => placed("treasure", 112 - index * 13, 22 - (index % 2) * 34, 0.6)),
      svg("rect", { class: "halo", x: -reach, y: -56, width: reach * 2, height: 112, rx: 44 }),
    );
    tip(node, () => explain(t(`place.${id}`), t(usable ? "table.exit" : "table.exit.unusable")));
    return target(node, { room: id }, { name: t(`place.${id}`), menu: true });
  }

  /** @param {MouseEvent} event */
  #clickRoomUnder(event) {
    const clicked = /** @type {Element} */ (event.target);
    if (clicked.closest(".legal")) return;
    const key = clicked.closest("[data-key]")?.getAttribute("data-key");
    const id = this.#laidOut.find((piece) => piece.key === key)?.room ?? "";
    const room = (holderOf(this.#rooms, id) ?? holderOf(this.#exits, id))?.firstElementChild;
    if (room?.matches(".legal, .refused")) room.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
}
