/** The screen of Escape from Rook Islands. */

import { fill, html } from "../../board/dom.js";
import { aboutButton } from "../../board/menu.js";
import { entry } from "../../board/printed.js";
import { duringPlayback, NARROW, previewed } from "../../board/stage.js";
import { tip } from "../../board/tooltip.js";
import { CampPage } from "./camp/camp.js";
import { ExplorationPage } from "./camp/exploration.js";
import { MusterPage } from "./camp/muster.js";
import { CHANGES } from "./changes.js";
import { explored, FLOURISHES } from "./flourishes.js";
import { logLook, offerLook } from "./looks.js";
import { gearOf, playedUnit, wielded } from "./lookup.js";
import { MissionPage } from "./mission.js";
import { annotatedCard } from "./panels/gear.js";
import { playerAid, summary } from "./panels/pages.js";
import { unitTip } from "./panels/tips.js";
import { gearPicture } from "./pictures.js";

/** @import { Screen } from "../../shell/contract.js" */
/** @import { Offer, Scene, Table, View, Weapon } from "./types.js" */

export { campaignScreen } from "./camp/campaign.js";

/** A path is shown to the others once the pointer has rested on it this long. */
const RESOLVE = 350;
/** Prompts whose only button declines, so the bar has to say where the rest is. */
const AIMED = ["aim", "burst", "quick_trigger", "borrow", "frenzy", "zip_shot"];

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Screen<View>}
 */
export function mount(root, table) {
  const muster = new MusterPage(table);
  const camp = new CampPage(table);
  const exploring = new ExplorationPage(table);
  const mission = new MissionPage(table);
  const mounted = new AbortController();
  for (const type of ["pointerover", "focusin"]) document.addEventListener(type, preview, { signal: mounted.signal });

  /** @type {Scene} */
  let scene;
  /** @type {View | null} A copy of the view, which playback changes event by event. */
  let unfolding = null;
  /** @type {string | null} The weapon whose targets alone are marked. */
  let weapon = null;
  let sharing = 0;
  /** @type {string[] | undefined} */
  let shared;

  /** @param {Offer} offer */
  const lit = ({ id, prompt }) => !weapon || prompt.kind !== "act" || id.startsWith(`attack:${weapon}:`);

  /** @param {Scene} shown */
  function paint(shown) {
    const { run, exploration, phase } = shown.view;
    const page = run ? mission : exploration && phase === "exploration" ? exploring : phase === "camp" ? camp : muster;
    if (page.element.parentNode !== root) fill(root, page.element);
    if (run) mission.draw({ ...shown, offers: shown.offers.filter(lit) }, run);
    else if (page === exploring && exploration) exploring.draw(shown, exploration);
    else (page === camp ? camp : muster).draw(shown);
  }

  /** @param {Event} [event] */
  function preview(event) {
    if (!scene?.view.run) return;
    const pointed = event?.target instanceof Element ? event.target : null;
    const ids = previewed(pointed, scene.hinted);
    const offers = scene.offers.filter(({ id }) => ids.includes(id));
    const [offer] = offers.toSorted((a, b) => (b.odds ?? 0) - (a.odds ?? 0));
    mission.map.preview(offer, pointed?.closest("[data-unit]")?.getAttribute("data-unit") ?? undefined);
    share(offer?.params.path);
  }

  /** @param {string[] | undefined} path */
  function share(path) {
    clearTimeout(sharing);
    if (path === shared) return;
    sharing = setTimeout(
      () => {
        shared = path;
        table.plan(path ? { path } : null);
      },
      path ? RESOLVE : 0,
    );
  }

  /** Marks a weapon's targets, or says why it has none. @param {Weapon} held */
  function weaponButton({ id, card, rounds, capacity }) {
    const refusal = scene.offers.find(({ barred, target }) => barred && target?.weapon === id);
    const armed = scene.offers.some((offer) => offer.id.startsWith(`attack:${id}:`));
    const why = refusal?.barred ? table.say(refusal.barred) : !armed && table.t("table.no_target");
    const gear = gearOf(table, card);
    const toggle = () => {
      if (refusal) return table.menu(button, [refusal], gear.name);
      weapon = weapon === id || !armed ? null : id;
      table.redraw();
    };
    /** @type {HTMLElement} */
    const button = html(
      "button",
      {
        type: "button",
        class: "offer ri-weapon",
        "aria-pressed": weapon === id,
        "aria-disabled": !armed || null,
        "data-weapon": id,
        "data-focus": id,
        onclick: toggle,
      },
      gearPicture(gear),
      html("span", { class: "unseen" }, gear.name),
      capacity !== null && html("b", {}, `${rounds}/${capacity}`),
    );
    return tip(button, () => why || annotatedCard(table, card));
  }

  return {
    draw(next) {
      if (next.prompts[0]?.id !== scene?.prompts[0]?.id) weapon = null;
      scene = next;
      unfolding = null;
      paint(scene);
      if (!root.querySelector(".menu-open, [data-target]:hover")) preview();
    },
    async play({ key, params }, next) {
      unfolding ??= structuredClone(scene.view);
      const { run, exploration } = unfolding;
      if (run && next.run) CHANGES[key]?.(run, params, next.run);
      else if (!exploration || unfolding.phase !== "exploration") return;
      const pause = !run && exploration ? explored(exploring, exploration, key, params) : undefined;
      // A friend's move leaves the reader's own choices on the map.
      const open = run?.stage === "players" && params.unit !== playedUnit(scene, run)?.id;
      if (!open) scene = duringPlayback(scene, scene.view);
      if (!open) preview();
      paint({ ...scene, view: unfolding });
      await table.wait(pause ?? (run && FLOURISHES[key]?.({ table, page: mission, run, params })) ?? 0);
    },
    // What a chosen weapon hides on the map must not spill into the bar.
    look: (offer) => ({ ...(!lit(offer) && offer.target && { bar: false }), ...offerLook(table, scene.view, offer) }),
    lit,
    controls({ kind, text: { params } }) {
      if (AIMED.includes(kind)) return html("span", { class: "aside-text pointer" }, table.t("table.pick_target"));
      if (kind === "explore" && !NARROW.matches)
        return html("span", { class: "aside-text pointer" }, table.t("table.explore.pick"));
      if (kind === "aim_power") {
        const power = params.card ? gearOf(table, params.card) : entry(table, "characters", params.unit).impulse;
        return html("span", { class: "aside-text" }, table.t("table.named", power));
      }
      const unit = kind === "act" && scene.view.run ? playedUnit(scene, scene.view.run) : undefined;
      const rooted = unit && unit.mp > 0 && scene.offers.find(({ target }) => target?.action === "move")?.barred;
      return (
        unit && [
          rooted && html("span", { class: "aside-text ri-rooted" }, table.say(rooted)),
          wielded(unit).map(weaponButton),
        ]
      );
    },
    about: ({ unit }) =>
      unit &&
      aboutButton(table.t("table.see_board"), () =>
        table.dialog(table.t(`unit.${unit}`), html("div", { class: "ri-about" }, unitTip(table, scene.view, unit))),
      ),
    planned: (seat, plan) => mission.map.planned(seat, plan),
    role(seat) {
      const character = scene?.view.sheets[seat]?.character;
      return character ? table.t(`unit.${character}`) : undefined;
    },
    logLook: (event) => logLook(table, event),
    summary: (view) => summary(table, view),
    help: () => playerAid(table),
    destroy() {
      mounted.abort();
      clearTimeout(sharing);
      mission.map.viewport.destroy();
      exploring.viewport.destroy();
    },
  };
}
