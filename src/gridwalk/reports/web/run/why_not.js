// When a line ran, and what stopped it when it did not.
import { button, element } from "../dom.js";
import { account, stepLink } from "./account.js";
import { countBelow } from "./data.js";
import { eventsUpTo, lastStepOf } from "./execution.js";
import { nearest } from "./moves.js";
import { causeOf, ownSkipsOf, skipsOf } from "./skips.js";
import { counted, say } from "./words.js";

/** @typedef {import("./pane.js").Context} Context */

/**
 * A sentence, with buttons that go through some steps.
 * @param {Context} context
 * @param {HTMLElement} sentence
 * @param {ArrayLike<number>} steps
 * @param {number} step
 */
function browser({ go }, sentence, steps, step) {
  const buttons = [-1, 1].map((way) => {
    const target = nearest(steps, step, way),
      made = button(
        "small",
        () => go(target ?? step, true),
        say(way < 0 ? "timeBefore" : "timeAfter"),
      );
    made.disabled = target === undefined;
    made.dataset.id = `${sentence.className} ${way}`;
    return made;
  });
  return element("p", "browser", sentence, ...buttons);
}

/**
 * @param {Context} context
 * @param {number} line
 * @param {number} skip the step after which the line was passed over
 */
function cause(context, line, skip) {
  const { timeline } = context,
    isOwn = timeline.lines[skip] === line;
  const { jump, test } = isOwn ? { jump: undefined, test: skip } : causeOf(timeline, line, skip);
  const sentences = [];
  if (jump !== undefined)
    sentences.push(
      say("jumped", {
        where: stepLink(context, jump, true),
        code: element("code", "", context.code(timeline.lines[jump])),
      }),
    );
  if (test === undefined)
    return [
      element("p", "", sentences[0] ?? say("wentOn", { where: stepLink(context, skip, true) })),
      account(context, skip),
    ];
  const last = lastStepOf(timeline, test),
    isEmptyLoop =
      timeline.statementOf(test)?.kind === "loop" && !eventsUpTo(timeline, last, "test").length;
  const id = jump !== undefined ? "ledToJump" : isEmptyLoop ? "emptyLoop" : "stopped";
  return [
    element("p", "", sentences[0], " ", say(id, { where: stepLink(context, last, true) })),
    account(context, last),
  ];
}

/**
 * For a line that the run never came near.
 * @param {Context} context
 * @param {number} line
 */
function unreached({ timeline, askLine }, line) {
  const { outline, kinds } = timeline.data,
    scope = outline[line]?.scope ?? "";
  if (!scope || kinds.some((kind) => kind.action === "call" && kind.text === scope))
    return element("p", "", say("notReached"));
  const callers = Object.keys(outline)
    .map(Number)
    .filter((each) => outline[each]?.calls.includes(scope) && outline[each].scope !== scope);
  const links = callers.map((each) =>
    button("link", () => askLine(each), say("askCaller", { line: each })),
  );
  return element("p", "browser", say("notCalled", { name: element("code", "", scope) }), ...links);
}

/** @param {Context} context */
export function createWhyNot(context) {
  const { timeline, notes } = context;
  /** @type {Map<number, number[]>} */
  const known = new Map();

  /**
   * @param {number} line
   * @param {number} step
   */
  return function whyNot(line, step) {
    const own = known.has(line) ? [] : ownSkipsOf(timeline, line);
    const skips =
        known.get(line) ?? [...skipsOf(timeline, line), ...own].sort((one, other) => one - other),
      visits = timeline.visits(line);
    known.set(line, skips);
    /** @type {import("../dom.js").Child[]} */
    const body = [
      element("code", "statement", context.code(line)),
      line in notes && element("p", "note", say("finding"), " ", ...context.noteOf(line)),
    ];
    const title = say(visits.length || !timeline.data.outline[line] ? "line" : "whyNot", { line });
    if (!timeline.data.outline[line]) return { title, body };
    const ran = element(
      "span",
      "ran",
      say(visits.length === 1 ? "ranOnce" : "ran", { count: counted(visits.length) }),
    );
    body.push(
      visits.length
        ? browser(context, ran, visits, step)
        : element("p", "", say(timeline.data.isWhole ? "neverRan" : "notYet")),
    );
    // Where the line has just run, what it did is of more use than some other time that it did not.
    const isRunning = timeline.lines[step] === line && skips[countBelow(skips, step)] !== step;
    if (isRunning) body[0] = null;
    if (isRunning) body.push(account(context, step));
    if (!skips.length)
      return { title, body: [...body, !visits.length && unreached(context, line)] };
    const number = Math.max(1, countBelow(skips, step + 1)),
      id = skips.length === 1 ? "skippedOnce" : isRunning ? "skipped" : "skippedThis";
    const sentence = element(
      "span",
      "skipped",
      say(id, { count: counted(skips.length), number: counted(number) }),
    );
    body.push(
      browser(context, sentence, skips, step),
      ...(isRunning ? [] : cause(context, line, skips[number - 1])),
    );
    return { title, body };
  };
}
