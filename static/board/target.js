/** Marking the things on the table that options may point at. The shell lights them and handles their clicks. */

/** @typedef {Record<string, unknown>} Target */

/**
 * Say that `node` stands for `fields`: it answers to every option whose target has all of them.
 * With `menu`, a click shows the options even when there is only one, so that its cost is seen first.
 * @template {HTMLElement | SVGElement} Thing
 * @param {Thing} node
 * @param {Target} fields
 * @param {{name?: string, menu?: boolean}} [how]
 */
export function target(node, fields, { name, menu } = {}) {
  node.dataset.target = JSON.stringify(fields);
  if (name) node.dataset.name = name;
  node.toggleAttribute("data-menu", Boolean(menu));
  return node;
}

/**
 * Mark a place that players may point at, and that no option lights.
 * @type {(node: SVGElement, fields: Target, name: string) => SVGElement}
 */
export function spot(node, fields, name) {
  Object.assign(node.dataset, { spot: JSON.stringify(fields), name });
  return node;
}

/**
 * @param {Target | undefined} whole
 * @param {Target} fields
 */
export function matches(whole, fields) {
  if (!whole) return false;
  return Object.entries(fields).every(
    ([name, value]) =>
      whole[name] === value || (typeof value === "object" && JSON.stringify(whole[name]) === JSON.stringify(value)),
  );
}
