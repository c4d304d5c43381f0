// Messages in the reader's language. reports/inspector/words.py lists them.
import { element } from "../dom.js";

/** @type {Record<string, string>} */
let words = {};

/** @param {Record<string, string>} given */
export function setWords(given) {
  words = given;
}

/**
 * A message, with its {gaps} filled by text or by elements.
 * @param {string} id
 * @param {Record<string, import("../dom.js").Child>} [gaps]
 */
export function say(id, gaps = {}) {
  const parts = words[id].split(/\{(\w+)\}/);
  return element("span", "", ...parts.map((part, index) => (index % 2 ? gaps[part] : part)));
}

/** @param {number} count */
export const counted = (count) => count.toLocaleString("en");
