/** Building HTML and SVG. Strings given as children are always text. */

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Children} Child */
/** @typedef {Array<Child>} Children */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

const SVG = "http://www.w3.org/2000/svg";

/** Those given as attributes. @type {WeakMap<Element, [type: string, listener: (event: any) => unknown][]>} */
export const listeners = new WeakMap();

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(set(document.createElementNS(SVG, tag), attributes), ...children);
}

/**
 * Set attributes. `onclick` adds a listener, `--name` sets a CSS variable, and false or null removes.
 * @template {HTMLElement | SVGElement} Target
 * @param {Target} node
 * @param {Attributes} attributes
 */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      node.addEventListener(name.slice(2), value);
      listeners.set(node, [...(listeners.get(node) ?? []), [name.slice(2), value]]);
    } else if (name.startsWith("--")) node.style.setProperty(name, String(value ?? ""));
    else if (typeof value === "boolean" && name.startsWith("aria-")) node.setAttribute(name, String(value));
    else if (value === false || value === null || value === undefined) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : String(value));
  }
  return node;
}

/**
 * Replace a node's children, leaving out null and false.
 * @template {Element} Target
 * @param {Target} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...nodesOf(children));
  return node;
}

/** @param {Child[]} children */
export function nodesOf(children) {
  return /** @type {unknown[]} */ (children)
    .flat(Infinity)
    .filter((child) => child !== null && child !== undefined && child !== false)
    .map((child) => (child instanceof Node ? child : new Text(String(child))));
}

/**
 * `classes("room", hot && "hot")`.
 * @param {unknown[]} names
 */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * `count` of something, built by index.
 * @template Item
 * @param {number} count
 * @param {(index: number) => Item} make
 */
export const times = (count, make) => Array.from({ length: Math.max(0, count) }, (_, index) => make(index));

/** @type {Map<string, SVGGElement>} */
const parsed = new Map();

/**
 * A group drawn from SVG markup. The markup must be our own constant art, never anything a user or the server sent.
 * @param {string} markup
 * @param {Attributes} attributes
 */
export function art(markup, attributes = {}) {
  let group = parsed.get(markup);
  if (!group) {
    group = svg("g");
    group.innerHTML = markup;
    parsed.set(markup, group);
  }
  return set(/** @type {SVGGElement} */ (group.cloneNode(true)), attributes);
}

/**
 * The same art as a picture to put among HTML, hidden from screen readers. It is 1.25em square unless styled.
 * @param {string} markup
 * @param {string} viewBox
 * @param {string} [className]
 */
export function picture(markup, viewBox, className) {
  return svg("svg", { viewBox, class: classes("picture", className), "aria-hidden": true }, art(markup));
}
