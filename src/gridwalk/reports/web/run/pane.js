// One program's run: where the reader is in it, what they have asked, and the views of both.
import { numberIn } from "../address.js";
import { button, element, find, findAll, present } from "../dom.js";
import { account } from "./account.js";
import { createControls } from "./controls.js";
import { unpack } from "./data.js";
import { historyOf } from "./history.js";
import { Memory } from "./memory.js";
import { createOutput, createPrints } from "./output.js";
import { createSource } from "./source.js";
import { Timeline } from "./timeline.js";
import { idOf } from "./touches.js";
import { createVariables } from "./variables.js";
import { whyPrinted, whyValue } from "./why.js";
import { createWhyNot } from "./why_not.js";
import { counted, say } from "./words.js";

/**
 * @typedef {import("./data.js").Place} Place
 * @typedef {{place?: Place, before?: number, line?: number, output?: number}} Question
 * @typedef {import("./values.js").Key[]} Named a scope, a variable's name, and a path
 *
 * @typedef {object} Marks what a report has found in this run
 * @property {Record<number, string>} notes by line
 * @property {{step: number, places: Named[]} | null} wrong
 * @property {boolean} isPython
 *
 * @typedef {object} Context what the views share
 * @property {Timeline} timeline
 * @property {Memory} memory at the end of the current step
 * @property {Memory} past for answers, which look at other moments
 * @property {ReturnType<createPrints>} prints
 * @property {Record<number, string>} notes
 * @property {(line: number) => import("../dom.js").Child[]} noteOf
 * @property {(line: number) => string} code
 * @property {(place: Place, step: number) => import("./history.js").Entry[]} historyOf
 * @property {(step: number, keepsQuestion?: boolean) => void} go
 * @property {(place: Place, before?: number) => void} ask
 * @property {(line: number) => void} askLine
 * @property {(offset: number) => void} askOutput
 * @property {() => void} redraw
 */

/**
 * @param {HTMLElement} root
 * @param {number} index which of the page's runs it is
 * @param {(index: number, isJump: boolean) => void} onMove
 */
export async function createPane(root, index, onMove) {
  const timeline = new Timeline(await unpack(find(root, ".events").textContent)),
    { variables } = timeline.data;
  const { notes, wrong, isPython } = /** @type {Marks} */ (
    JSON.parse(find(root, ".marks").textContent)
  );
  const lines = findAll(root, ".code li").map((item) => item.textContent.trim()),
    answer = find(root, ".answer");
  const key = (/** @type {string} */ name) => (index ? `${name}${index + 1}` : name);
  let step = 0;
  /** @type {Question} */
  let question = {};
  /** @type {{id: string, call: unknown, entries: import("./history.js").Entry[], changes: number[]} | undefined} */
  let history;

  /**
   * @param {Place} place
   * @param {number} at
   */
  function historyAt(place, at) {
    // Outside its function, a local's history stays that of the call in which it was chosen.
    const id = idOf(place),
      call = timeline.innermost(at, variables[place.variable].scope);
    if (history?.id === id && (history.call === call || !call)) return history;
    const entries = historyOf(timeline, place, call);
    return (history = {
      id,
      call,
      entries,
      changes: entries.filter((each) => each.isChange).map((each) => each.step),
    });
  }

  /**
   * @param {number} at
   * @param {Question} asked
   */
  function jump(at, asked) {
    show(at, asked);
    answer.scrollTop = 0;
    onMove(index, true);
  }

  /** @type {Context} */
  const context = {
    timeline,
    notes,
    memory: new Memory(timeline),
    past: new Memory(timeline),
    prints: createPrints(timeline),
    code: (line) => lines[line - 1] ?? "",
    noteOf: (line) => [
      ...notes[line].split("`").map((part, at) => (at % 2 ? element("code", "", part) : part)),
      " ",
      toFinding(),
    ],
    historyOf: (place, at) => historyAt(place, at).entries,
    go: (at, keepsQuestion) => jump(at, keepsQuestion ? { ...question, before: undefined } : {}),
    ask: (place, before) =>
      jump(before === undefined ? step : timeline.stepOf(before - 1), { place, before }),
    askLine: (line) => jump(step, { line }),
    askOutput: (output) => jump(step, { output }),
    redraw: () => show(step, question),
  };
  const toFinding = () =>
    button("link", () => root.closest(".problem")?.scrollIntoView(), say("toFinding"));
  const showSource = createSource(find(root, ".code"), context, isPython),
    whyNot = createWhyNot(context);
  const showVariables = createVariables(find(root, ".variables"), context),
    showOutput = createOutput(find(root, ".printed"), context);
  const controls = createControls(
    root,
    timeline,
    (at) => (show(at, { ...question, before: undefined }), onMove(index, false)),
  );

  /** @param {unknown} named */
  function placeOf(named) {
    if (!Array.isArray(named) || !named.every((each) => ["string", "number"].includes(typeof each)))
      return [];
    const [scope, name, ...path] = named,
      variable = variables.findIndex((each) => each.scope === scope && each.name === name);
    return variable < 0 ? [] : [{ variable, path }];
  }

  function reply() {
    const { place, before, line, output } = question;
    if (place) return whyValue(context, place, before ?? timeline.starts[step + 1], step);
    if (line !== undefined) return whyNot(line, step);
    if (output !== undefined) return whyPrinted(context, output);
    const now = timeline.lines[step],
      note = now in notes && element("p", "note", say("finding"), " ", ...context.noteOf(now));
    const title = say(timeline.isResumed(step) ? "resumed" : "current", {
      line: now,
      step: counted(step),
    });
    return { title, body: [account(context, step), note, element("p", "hint", say("invitation"))] };
  }

  /**
   * @param {number} at
   * @param {Question} [asked]
   */
  function show(at, asked = { ...question, before: undefined }) {
    const focused = root.contains(document.activeElement)
      ? /** @type {HTMLElement} */ (document.activeElement)
      : null;
    [step, question] = [Math.max(0, Math.min(timeline.length - 1, at)), asked];
    const isAsked = Object.values(question).some((each) => each !== undefined),
      { title, body } = reply();
    const close = isAsked && button("close", () => jump(step, {}), say("close"));
    answer.replaceChildren(element("h3", "", title, close), ...present(body));
    answer.classList.toggle("asked", isAsked);
    context.memory.seek(timeline.starts[step + 1]);
    showVariables(step, question.place, wrong?.step === step ? wrong.places.flatMap(placeOf) : []);
    showOutput(step, question.output);
    controls.show(step, question.place ? historyAt(question.place, step).changes : []);
    showSource(timeline.lines[step], question.line);
    // The keyboard stays on a button that has been made afresh, or else goes to the answer.
    if (!focused || focused.isConnected) return;
    (
      findAll(root, "[data-id]").find((each) => each.dataset.id === focused.dataset.id) ?? answer
    ).focus({ preventScroll: true });
  }

  addEventListener("resize", context.redraw);
  return {
    root,
    show,
    step: () => step,
    /** @param {KeyboardEvent} event */
    onKey: (event) => (event.key === "Escape" ? jump(step, {}) : controls.onKey(event)),
    /** @param {URLSearchParams} address */
    save(address) {
      const { place, before, line, output } = question,
        variable = place && variables[place.variable];
      const ask = variable && JSON.stringify([variable.scope, variable.name, ...place.path]);
      for (const [name, value] of Object.entries({ at: step, ask, before, line, output }))
        if (value !== undefined) address.set(key(name), String(value));
    },
    /**
     * @param {URLSearchParams} address
     * @param {number | undefined} otherwise the step to show if the address names none
     */
    load(address, otherwise) {
      const [at, before, line, output] = ["at", "before", "line", "output"].map((name) =>
        numberIn(address, key(name)),
      );
      const [place] = placeOf(parsed(address.get(key("ask")))),
        { events, pieceAt } = context.prints;
      const printing =
        output === undefined ? undefined : timeline.stepOf(events[pieceAt(output)] ?? Infinity);
      show(at ?? printing ?? otherwise ?? step, { place, before: place && before, line, output });
    },
  };
}

/** @param {string | null} text from the address, where anyone may have typed it */
function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}
