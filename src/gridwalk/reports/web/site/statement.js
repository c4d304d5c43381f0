// A problem's statement, which is a page of its own and needs no Python.
import { element } from "../dom.js";
import { say } from "./words.js";

/**
 * @param {HTMLElement} place
 * @param {string} address
 */
export async function showStatement(place, address) {
  const frame = element("iframe", "");
  frame.title = say("statement");
  place.replaceChildren(frame);
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(response.statusText);
    // A frame that is changed while in the page would add to the history.
    const filled = Object.assign(frame.cloneNode(), { srcdoc: await response.text() });
    frame.replaceWith(filled);
  } catch {
    frame.replaceWith(element("p", "notice", say("noStatement")));
  }
}
