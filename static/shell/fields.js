/** Form fields, and a game's options as fields built from their JSON Schema. */

import { html } from "../board/dom.js";
import { has, say } from "./wording.js";

/** @import { Field, Schema } from "./types.js" */

const MOST_RADIOS = 6;

/**
 * A row of radio buttons, or a drop-down list where they would be too many.
 * @param {string} name
 * @param {string} label
 * @param {[value: string | number, text: string][]} choices
 * @param {unknown} chosen
 * @param {string | false} [help]
 */
export function choiceField(name, label, choices, chosen, help) {
  const note = help && html("small", {}, help);
  if (choices.length > MOST_RADIOS) {
    const options = choices.map(([value, text]) => html("option", { value, selected: value === chosen }, text));
    return html("label", { class: "field" }, html("span", {}, label), html("select", { name }, options), note);
  }
  const radios = choices.map(([value, text]) =>
    html("label", {}, html("input", { type: "radio", name, value, checked: value === chosen }), text),
  );
  return html(
    "fieldset",
    { class: "field" },
    html("legend", {}, label),
    html("div", { class: "segments" }, radios),
    note,
  );
}

/** @type {(low: number, high: number) => number[]} */
export const range = (low, high) => Array.from({ length: high - low + 1 }, (_, index) => low + index);

/**
 * One field per option, named `option.<name>`.
 * @param {string} game
 * @param {Schema} schema
 * @param {FormData | URLSearchParams} entered What the form held before, or its address asks for, which stays wherever it is still on offer.
 */
export function optionFields(game, schema, entered) {
  const before = entered.has("seats") ? readOptions(entered, schema) : {};
  return Object.entries(schema.properties ?? {}).map(([option, field]) => {
    const key = `${game}.options.${option}`;
    const name = `option.${option}`;
    const help = has(`${key}.help`) && say(`${key}.help`);
    const value = before[option] ?? field.default;
    const listed = field.enum ?? namedNumbers(key, field);
    if (listed.length) {
      const choices = listed.map((one) => /** @type {[any, string]} */ ([one, valueText(key, one)]));
      return choiceField(name, say(key), choices, listed.includes(value) ? value : field.default, help);
    }
    const input =
      field.type === "boolean"
        ? html("input", { type: "checkbox", name, checked: value })
        : html("input", { type: "number", name, value, min: field.minimum, max: field.maximum });
    input.required = field.type !== "boolean";
    return html("label", { class: "field inline" }, html("span", {}, say(key)), input, help && html("small", {}, help));
  });
}

/**
 * The values of a number that have a name, as chapters do.
 * @type {(key: string, field: Field) => (string | number)[]}
 */
const namedNumbers = (key, { type, minimum = 0, maximum = 0 }) =>
  type === "integer" ? range(minimum, maximum).filter((number) => has(`${key}.${number}`)) : [];

/**
 * What was entered in the fields of `optionFields`.
 * @param {FormData | URLSearchParams} form
 * @param {Schema} schema
 * @returns {Record<string, any>}
 */
export function readOptions(form, schema) {
  /** @type {(field: Field, text: FormDataEntryValue | null) => unknown} */
  const read = (field, text) => {
    if (field.enum) return field.enum.find((value) => String(value) === text);
    // A form leaves out a box that is not ticked; an address leaves out what it does not care about.
    if (text === null) return field.type === "boolean" && form instanceof FormData ? false : undefined;
    if (field.type === "boolean") return text !== "false";
    return Number.isInteger(Number(text)) ? Number(text) : undefined;
  };
  const fields = Object.entries(schema.properties ?? {});
  return Object.fromEntries(fields.map(([name, field]) => [name, read(field, form.get(`option.${name}`))]));
}

/**
 * A table's options in words: every choice from a list, and whatever else is not at its default.
 * @param {string} game
 * @param {Schema} schema
 * @param {Record<string, unknown>} options
 */
export function optionTags(game, schema, options) {
  const tags = Object.entries(schema.properties ?? {})
    .filter(
      ([name, field]) =>
        field.enum ||
        has(`${game}.options.${name}.${field.default}`) ||
        (options[name] ?? field.default) !== field.default,
    )
    .map(([name, field]) => {
      const key = `${game}.options.${name}`;
      const value = options[name] ?? field.default;
      const text = value === false ? say("no") : valueText(key, value);
      return html("li", {}, value === true ? say(key) : say("option.value", { name: say(key), value: text }));
    });
  return html("ul", { class: "tags" }, tags);
}

/** @type {(key: string, value: unknown) => string} */
const valueText = (key, value) => (has(`${key}.${value}`) ? say(`${key}.${value}`) : String(value));
