// Making elements. Text is only ever added as text.

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * @param {string} what a tag and its classes, as in "p.note.warm"
 * @param {Child[]} children
 */
export function make(what, ...children) {
  const [tag, ...classes] = what.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  element.append(...present(children));
  return element;
}

/** @type {(parent: Element, ...children: Child[]) => void} */
export function fill(parent, ...children) {
  parent.replaceChildren(...present(children));
}

/**
 * @param {string} classes as in ".pill.primary"
 * @param {Child} label
 * @param {() => unknown} action
 * @param {string} [name] for a screen reader, where the label is only an icon
 */
export function button(classes, label, action, name) {
  const element = /** @type {HTMLButtonElement} */ (make(`button${classes}`, label));
  element.type = "button";
  element.onclick = action;
  if (name) element.ariaLabel = name;
  return element;
}

/** @param {string} name a symbol in index.html */
export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const use = document.createElementNS(svg.namespaceURI, "use");
  use.setAttribute("href", `#i-${name}`);
  svg.setAttribute("class", "icon");
  svg.append(use);
  return decoration(svg);
}

/**
 * @template {Element} T
 * @param {T} element
 */
export function decoration(element) {
  element.setAttribute("aria-hidden", "true");
  return element;
}

/**
 * Leaves the same text alone, or a screen reader would read a status out again.
 * @type {(element: Element, text: string) => void}
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(event: Event, selector: string) => HTMLElement | null} */
export function hit(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}
