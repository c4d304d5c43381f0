// The draft that this tab has open, and the list from which another is chosen.
import { find } from "../dom.js";
import { language, PREFIX } from "./settings.js";
import { drafts, keep } from "./shelf.js";
import { put, remove, watchOtherTabs } from "./store.js";
import { say } from "./words.js";

/** @typedef {import("./shelf.js").Work} Work */
/** @typedef {[key: string, draft: import("./shelf.js").Draft]} Kept */

const TIME = new Intl.DateTimeFormat(language, { dateStyle: "short", timeStyle: "medium" });

/**
 * Each tab remembers its own draft, so that a reload does not show it another tab's.
 * @param {string} problem
 * @param {string} [key]
 */
function ownKey(problem, key) {
  try {
    if (key) sessionStorage.setItem(PREFIX + problem, key);
    return sessionStorage.getItem(PREFIX + problem);
  } catch {
    return null;
  }
}

/**
 * @param {HTMLElement} root
 * @param {(work: Work) => void} show
 * @param {(text: string) => void} notify
 */
export function createDrafts(root, show, notify) {
  const list = find(root, "#drafts", HTMLSelectElement),
    deleting = find(root, "#delete-draft", HTMLButtonElement);
  let problem = "";
  /** @type {Work} */
  let starter;
  /** @type {Kept | undefined} none until the starter is changed */
  let current;

  const own = () => [...drafts()].filter(([, draft]) => draft.problem === problem);

  function refresh() {
    const options = own().map(
      ([key, { savedAt }]) => new Option(say("draft", { time: TIME.format(savedAt) }), key),
    );
    list.replaceChildren(...options, new Option(say("starter"), ""));
    list.value = current?.[0] ?? "";
    deleting.disabled = !current;
    if (current) ownKey(problem, current[0]);
  }

  /** @param {Kept | undefined} chosen */
  function choose(chosen) {
    current = chosen;
    show(chosen?.[1] ?? starter);
    refresh();
  }

  /**
   * @param {Work} work
   * @param {string} [replaced]
   * @returns {Kept}
   */
  function kept(work, replaced) {
    const draft = { problem, savedAt: Date.now(), ...work };
    return [keep(draft, replaced), draft];
  }

  list.addEventListener("change", () => choose(own().find(([key]) => key === list.value)));
  deleting.addEventListener("click", () => {
    if (!current || !confirm(say("confirmDelete"))) return;
    remove(current[0]);
    choose(own()[0]);
    list.focus();
  });
  watchOtherTabs(() => {
    if (root.hidden) return;
    if (current && !drafts().has(current[0])) {
      put(...current);
      notify(say("twoTabs"));
    }
    refresh();
  });

  return {
    refresh,

    /**
     * @param {string} name
     * @param {Work} given the starter
     */
    open(name, given) {
      [problem, starter] = [name, given];
      const all = own();
      choose(all.find(([key]) => key === ownKey(name)) ?? all[0]);
    },

    /** @param {Work} work */
    save(work) {
      current = kept(work, current?.[0]);
      refresh();
    },

    /** @param {Work} work */
    add: (work) => choose(kept(work)),
  };
}
