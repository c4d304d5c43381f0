// The program's source, with the current line.
import { element, findAll, reveal } from "../dom.js";
import { counted } from "./words.js";

const DEEPEST_HANG = 18;
const KEYWORDS =
  "if|else|elif|for|while|do|break|continue|return|switch|case|def|function|class|struct|and|or|not|in";
const STRING = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`;

/**
 * @param {string} code
 * @param {boolean} isPython
 */
function coloured(code, isPython) {
  const parts = code.split(
    new RegExp(String.raw`(${STRING})|(${isPython ? "#" : "//"}.*)|\b(${KEYWORDS})\b`),
  );
  const kinds = ["", "string", "comment", "keyword"];
  return parts.map((part, index) =>
    part && index % kinds.length
      ? element("span", kinds[index % kinds.length], part)
      : (part ?? ""),
  );
}

/**
 * @param {HTMLElement} list
 * @param {import("./pane.js").Context} context
 * @param {boolean} isPython
 */
export function createSource(list, { timeline, askLine, notes }, isPython) {
  const { outline } = timeline.data,
    items = findAll(list, "li"),
    lines = Object.keys(outline).map(Number);
  const times = new Uint32Array(items.length + 1);
  for (let step = 0; step < timeline.length; step++)
    if (timeline.isVisit(step)) times[timeline.lines[step]]++;
  /** @type {number | undefined} */
  let chosen;
  let current = 0;

  items.forEach((item, index) => {
    const line = index + 1,
      count = times[line];
    // A line that wraps goes on under its own start.
    item.style.setProperty(
      "--hang",
      `${Math.min(DEEPEST_HANG, item.textContent.search(/\S|$/) + 2)}ch`,
    );
    item.replaceChildren(
      element("code", "", ...coloured(item.textContent, isPython)),
      element("small", "", count ? `×${counted(count)}` : ""),
    );
    item.classList.toggle("noted", line in notes);
    if (!outline[line] && !(line in notes)) return;
    item.classList.add(count || !outline[line] ? "ran" : "never");
    item.addEventListener("click", () => askLine(line));
  });
  list.addEventListener("keydown", (event) => {
    const from = chosen ?? current;
    const line = {
      ArrowDown: lines.find((each) => each > from),
      ArrowUp: lines.findLast((each) => each < from),
      Enter: from,
    }[event.key];
    if (line === undefined) return;
    event.preventDefault();
    askLine(line);
  });

  /**
   * @param {number} line
   * @param {number | undefined} asked
   */
  return function show(line, asked) {
    const focus = items[(asked !== undefined && asked !== chosen ? asked : line) - 1];
    items[current - 1]?.removeAttribute("aria-current");
    items[(chosen ?? 0) - 1]?.classList.remove("chosen");
    [current, chosen] = [line, asked];
    items[current - 1]?.setAttribute("aria-current", "step");
    items[(chosen ?? 0) - 1]?.classList.add("chosen");
    if (focus) reveal(list, focus);
  };
}
