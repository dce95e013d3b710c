// Building elements. Text only ever becomes text nodes.
// A listener may be moved to an element of an earlier drawing (see region.js), so it must find
// elements through its event, and hold on to none.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {{on(event: Event): void}["on"]} Listener As a method, it may take any one kind of event. */
/** @typedef {Record<string, string | number | boolean | null | undefined | Listener>} Attributes */

/** @type {WeakMap<EventTarget, Record<string, Listener>>} Each element's listeners, by type of event. */
const LISTENERS = new WeakMap();

/** @this {Element} @param {Event} event */
function dispatch(event) {
  LISTENERS.get(this)?.[event.type]?.(event);
}

/** @param {Element} element @param {Record<string, Listener>} listeners in place of those it has */
function listen(element, listeners) {
  LISTENERS.set(element, listeners);
  for (const type of Object.keys(listeners)) element.addEventListener(type, dispatch);
}

/** @param {Element} from @param {Element} to */
export function copyListeners(from, to) {
  const listeners = LISTENERS.get(from);
  if (listeners) listen(to, listeners);
  else LISTENERS.delete(to);
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 * @returns {T}
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") listen(element, { ...LISTENERS.get(element), [name.slice(2)]: value });
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0) element.setAttribute(name, String(value));
  }
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function all(parent, selector) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll(selector))];
}

/** The boxes whose text goes to Python. Text areas and lists of choices pass for inputs.
 * @param {ParentNode} parent */
export function boxesIn(parent) {
  return /** @type {HTMLInputElement[]} */ (all(parent, "[name]"));
}

/** The nearest match, from the element that is listening outwards.
 * @param {Event} event @param {string} selector */
export function around(event, selector) {
  return /** @type {HTMLElement} */ (/** @type {Element} */ (event.currentTarget).closest(selector));
}

/** Arrow keys move between the buttons of a group. @param {KeyboardEvent} event */
export function arrowKeys(event) {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!step) return;
  const buttons = all(/** @type {Element} */ (event.currentTarget), "button");
  const index = buttons.indexOf(/** @type {HTMLElement} */ (event.target));
  buttons.at((index + step) % buttons.length)?.focus();
  event.preventDefault();
  event.stopPropagation();
}
