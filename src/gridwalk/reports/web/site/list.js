// The problems, in the order of practice.
import { element, find } from "../dom.js";
import { language, settings } from "./settings.js";
import { drafts, solved } from "./shelf.js";
import { say } from "./words.js";

/** @param {HTMLElement} root */
export function showList(root) {
  const done = solved(),
    begun = new Set([...drafts().values()].map((draft) => draft.problem));
  const rows = settings.problems.map(({ name, number, level, isBuiltIn, words }) => {
    const { title, alias, topic } = words[language];
    const state = done.has(name) ? "solved" : begun.has(name) ? "begun" : "";
    const facts = [!isBuiltIn && say("teachers"), level && say("level", { level }), topic];
    const link = element(
      "a",
      state,
      element("strong", "", title),
      element("span", "state", state && say(state)),
      element("span", "facts", [...facts, number, alias].filter(Boolean).join(" · ")),
    );
    link.href = `#${new URLSearchParams({ problem: name })}`;
    return element("li", "", link);
  });
  find(root, "ol").replaceChildren(...rows);
  const count = settings.problems.filter(({ name }) => done.has(name)).length;
  find(root, "#count").textContent = say("solvedCount", { solved: count, total: rows.length });
}
