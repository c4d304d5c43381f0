// Messages in the reader's language, as plain text. site/building/words.py lists them.
import { say as asElement, setWords } from "../run/words.js";
import { language, settings } from "./settings.js";

setWords(settings.words[language]);

/**
 * @param {string} id
 * @param {Record<string, string | number>} [gaps]
 */
export const say = (id, gaps) => asElement(id, gaps).textContent;
