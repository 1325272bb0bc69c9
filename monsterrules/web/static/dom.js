// Making and changing elements. A string always becomes text, never markup.

/** @typedef {Node | string | number | null | undefined | false} Child */
/**
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

const HANDLERS = /** @type {const} */ ([
  "onclick",
  "onfocus",
  "onblur",
  "onpointerenter",
  "onpointerleave",
]);

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Reflect.set(element, name, value);
    else if (value !== false && value != null) set(element, name, value === true ? "" : `${value}`);
  }
  for (const child of children.flat()) {
    if (child !== false && child != null)
      element.append(child instanceof Node ? child : `${child}`);
  }
  return element;
}

/** @param {HTMLElement} element @param {string} name @param {string} value */
function set(element, name, value) {
  // The page's security policy allows a style as a property, but not as an attribute.
  if (name === "style") element.style.cssText = value;
  else element.setAttribute(name, value);
}

/** @param {(string | false | null | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(label, onclick, attributes = {}) {
  const className = classes("button", `${attributes.class ?? ""}`);
  return h("button", { type: "button", ...attributes, class: className, onclick }, label);
}

/**
 * Give an element these children, keeping the nodes that it can, so that the focus, a click that
 * has begun and an animation all survive. A node with a `data-key` is never reused for another.
 * @param {Element} parent
 * @param {Node[]} wanted
 */
export function patch(parent, wanted) {
  const keys = new Set(wanted.map(keyOf));
  for (const old of [...parent.childNodes]) if (keyOf(old) && !keys.has(keyOf(old))) old.remove();
  wanted.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old || keyOf(old) !== keyOf(node)) parent.insertBefore(node, old ?? null);
    else if (
      old instanceof HTMLElement &&
      node instanceof HTMLElement &&
      old.tagName === node.tagName
    )
      copyInto(old, node);
    else if (!old.isEqualNode(node)) old.replaceWith(node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @param {Node} node */
const keyOf = (node) => (node instanceof HTMLElement ? node.dataset.key : undefined);

/**
 * Make an element look and act as another does.
 * @param {HTMLElement} old
 * @param {HTMLElement} model
 */
function copyInto(old, model) {
  for (const name of old.getAttributeNames())
    if (!model.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of model.attributes) {
    if (old.getAttribute(name) !== value) set(old, name, value);
  }
  for (const name of HANDLERS) Reflect.set(old, name, model[name]);
  patch(old, [...model.childNodes]);
}

/** "Ann, Bob and Cy" @param {string[]} words */
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

/** "1 card", "2 cards" @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
