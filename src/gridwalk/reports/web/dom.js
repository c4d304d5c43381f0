// Making and finding elements. A string always becomes text, never markup.

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...Child} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...present(children));
  return made;
}

/** @param {Child[]} children */
export function present(children) {
  return children.flatMap((child) => (typeof child === "number" ? String(child) : child || []));
}

/**
 * @param {string} className
 * @param {() => void} action
 * @param {...Child} children
 */
export function button(className, action, ...children) {
  const made = element("button", className, ...children);
  made.addEventListener("click", action);
  return made;
}

/**
 * An element that the page's template is known to have.
 * @template {Element} [Type=HTMLElement]
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => Type} [type]
 * @returns {Type}
 */
export function find(root, selector, type) {
  const found = root.querySelector(selector);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`the page has no ${selector}`);
  return /** @type {Type} */ (found);
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export const findAll = (root, selector) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/**
 * Scrolls only `box`, and only if `inner` is near an edge or out of sight.
 * @param {HTMLElement} box
 * @param {HTMLElement} inner
 */
export function reveal(box, inner) {
  const top = inner.offsetTop - box.scrollTop,
    margin = Math.min(inner.offsetHeight, box.clientHeight / 4);
  if (top >= margin && top + inner.offsetHeight + margin <= box.clientHeight) return;
  box.scrollTop = inner.offsetTop - (box.clientHeight - inner.offsetHeight) / 2;
}

/**
 * Whether a key is meant for the browser, or for the control that has the keyboard.
 * @param {KeyboardEvent} event
 */
export function isTaken(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  const owners = event.key === " " ? "button, select, summary" : "[type=number], select";
  return event.target instanceof Element && event.target.closest(owners) !== null;
}
