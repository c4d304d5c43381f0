// What the build wrote into the page, and the language that the reader has chosen.
import { find } from "../dom.js";

/**
 * From site/building/listing.py.
 * @typedef {object} Problem
 * @property {string} name
 * @property {number | null} number
 * @property {number | null} level
 * @property {boolean} isBuiltIn
 * @property {string} example
 * @property {Record<string, Record<"title" | "alias" | "topic" | "starter" | "statement", string>>} words
 */

/**
 * @type {{
 *   problems: Problem[],
 *   engine: Record<string, string>,
 *   frame: string,
 *   words: Record<string, Record<string, string>>,
 * }}
 */
export const settings = JSON.parse(find(document, "#settings").textContent);

/** Sites that share a host keep their work apart. */
export const PREFIX = `gridwalk ${new URL(".", location.href).pathname} `;

function chosenLanguage() {
  const asked = new URLSearchParams(location.search).get("lang");
  let kept = null;
  try {
    kept = localStorage.getItem(`${PREFIX}language`);
    if (asked) localStorage.setItem(`${PREFIX}language`, asked);
  } catch {
    // The address still has it.
  }
  const wanted = [asked, kept, ...navigator.languages.map((each) => each.split("-")[0])];
  return wanted.find((each) => each && Object.hasOwn(settings.words, each)) ?? "en";
}

export const language = chosenLanguage();
