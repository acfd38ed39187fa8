/** Drawing over what is there, so that only what differs is touched. Focus, hover and scrolling survive it. */

import { listeners, nodesOf } from "./dom.js";
import { tips } from "./tooltip.js";

/** @import { Child } from "./dom.js" */

/**
 * Like `fill`, but the nodes in place are kept and made to match the new ones, which may be thrown away. So a new node
 * must get its listeners as attributes, such as `onclick`, and they must reach it through `event.currentTarget`.
 * @template {Element} Target
 * @param {Target} parent
 * @param {Child[]} children
 */
export function mend(parent, ...children) {
  mendChildren(parent, nodesOf(children));
  return parent;
}

/** @type {(parent: Element, wanted: Node[]) => void} */
function mendChildren(parent, wanted) {
  /** @type {ChildNode[]} */
  const spare = [...parent.childNodes];
  const kinds = spare.map(kindOf);
  let taken = 0;
  for (const node of wanted) {
    const at = kinds.indexOf(kindOf(node), taken);
    if (at < 0) {
      parent.insertBefore(node, spare[taken] ?? null);
      continue;
    }
    for (const skipped of spare.slice(taken, at)) skipped.remove();
    taken = at + 1;
    mendNode(spare[at], node);
  }
  for (const left of spare.slice(taken)) left.remove();
}

/** Nodes of one kind stand for the same thing. @param {Node} node */
function kindOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const names = ["data-key", "data-target", "data-focus"].map((name) => node.getAttribute(name));
  return `${node.nodeName} ${node.getAttribute("class")?.split(" ", 1) ?? ""} ${names}`;
}

/** @type {(old: Node, fresh: Node) => void} */
function mendNode(old, fresh) {
  if (!isStyled(old) || !isStyled(fresh)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The content security policy forbids setting the attribute.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }

  for (const [type, listener] of listeners.get(old) ?? []) old.removeEventListener(type, listener);
  for (const [type, listener] of listeners.get(fresh) ?? []) old.addEventListener(type, listener);
  carry(listeners, fresh, old);
  carry(tips, fresh, old);
  mendChildren(old, [...fresh.childNodes]);
}

/** @type {(node: Node) => node is HTMLElement | SVGElement} */
const isStyled = (node) => node instanceof HTMLElement || node instanceof SVGElement;

/** @type {<Value>(map: WeakMap<Element, Value>, from: Element, to: Element) => void} */
function carry(map, from, to) {
  const value = map.get(from);
  if (value) map.set(to, value);
  else map.delete(to);
}
