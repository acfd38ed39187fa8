/** Before the adventure: the twelve pirates to choose from, and a name for the one chosen. */

import { classes, fill, html } from "../../../board/dom.js";
import { keyed } from "../../../board/keyed.js";
import { seatColour } from "../../../board/marks.js";
import { entry } from "../../../board/printed.js";
import { portrait } from "../pictures.js";
import { itemCard } from "./cards.js";
import { skillLine, statRow, TRAITS } from "./parts.js";

/** @import { Offer, Scene, Table } from "../types.js" */

export class Muster {
  #gallery = html("ul", { class: "st-gallery" });
  #sheet = html("div", { class: "st-recruit" });
  element = html("div", { class: "st-muster" }, this.#gallery, this.#sheet);
  /** @type {Scene | undefined} */
  #scene;
  /** @type {string | undefined} */
  #selected;
  /** @type {string | undefined} */
  #hinted;
  #name;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#name = html("input", {
      name: "pirate-name",
      maxlength: 40,
      autocomplete: "off",
      "aria-label": table.t("table.name"),
    });
    this.#name.addEventListener("keydown", ({ key }) => key === "Enter" && this.#signOn());
  }

  /** @returns {Offer | undefined} */
  get #offer() {
    return this.#scene?.offers.find(({ target }) => target?.pirate === this.#selected);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const table = this.#table;
    const { view, offers, hinted, seat } = scene;
    if (seat !== this.#scene?.seat) this.#name.value = "";
    this.#scene = scene;
    const suggested = offers.find(({ id }) => hinted.includes(id))?.target?.pirate;
    if (suggested && suggested !== this.#hinted) this.#selected = suggested;
    this.#hinted = suggested;
    this.#selected ??= table.content.pirates[0].id;
    /** @param {string} type */
    const claims = (type) =>
      view.registres.filter((one) => (one.type ?? view.wishes[one.seat]) === type).map((one) => one.seat);
    keyed(this.#gallery, table.content.pirates, {
      key: ({ id }) => id,
      stamp: ({ id }) => claims(id),
      draw: (pirate) => this.#poster(pirate, claims(pirate.id)),
    });
    for (const poster of this.#gallery.querySelectorAll("button"))
      poster.setAttribute("aria-pressed", String(poster.dataset.pirate === this.#selected));
    keyed(this.#sheet, [entry(table, "pirates", this.#selected ?? null)], {
      key: ({ id }) => id,
      stamp: () => Boolean(this.#offer),
      draw: (pirate) => this.#recruit(pirate),
    });
  }

  /** The button that signs the selected pirate on. */
  controls() {
    const { t } = this.#table;
    const attributes = { type: "button", class: "offer primary", "data-action": "sign-on", "data-focus": "sign-on" };
    return (
      this.#offer &&
      html("button", { ...attributes, onclick: () => this.#signOn() }, t("table.sign_on", { type: this.#selected }))
    );
  }

  async #signOn() {
    const offer = this.#offer;
    const name = this.#name.value.trim();
    if (offer && (!name || (await this.#table.rename(offer.prompt.seat, name)))) this.#table.pick(offer);
  }

  /** @type {(pirate: any, seats: number[]) => HTMLElement} */
  #poster = ({ id, name, class: calling }, seats) => {
    const select = () => {
      this.#selected = id;
      this.#table.redraw();
    };
    return html(
      "button",
      { type: "button", class: classes("st-poster", seats.length && "claimed"), "data-pirate": id, onclick: select },
      portrait(id, { whole: true }),
      html("strong", {}, name),
      html("small", {}, this.#table.t(`class.${calling}`)),
      html(
        "span",
        { class: "st-claims" },
        seats.map((seat) => html("b", { "--ring": seatColour(seat) }, this.#table.seatName(seat))),
      ),
    );
  };

  /** @param {any} pirate */
  #recruit(pirate) {
    const table = this.#table;
    this.#name.placeholder = pirate.known_as;
    return fill(
      html("section", { class: "parchment", tabindex: 0, "aria-label": pirate.name }),
      html(
        "header",
        {},
        portrait(pirate.id, { ring: "#6b4420" }),
        html("h2", {}, pirate.name),
        this.#offer
          ? html("label", {}, html("small", {}, table.t("table.name")), this.#name)
          : html("i", {}, pirate.known_as),
      ),
      statRow(table, pirate.stats, ["life", "ap", "destiny", ...TRAITS]),
      pirate.flavour && html("p", { class: "st-flavour" }, pirate.flavour),
      pirate.skills.map((/** @type {string} */ id) => skillLine(table, id)),
      html(
        "div",
        { class: "st-gear" },
        pirate.equipment.map((/** @type {string} */ kind) => itemCard(table, kind)),
      ),
    );
  }
}
