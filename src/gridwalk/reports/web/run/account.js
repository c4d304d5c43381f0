// An account of one step: what it tested, read and wrote, and why it ran. Each part can be asked about.
import { button, element, present } from "../dom.js";
import { eventsUpTo, guardsOf, isEntry, lastStepOf, readerOf, stepsUpTo } from "./execution.js";
import { arrivalOf, exchange } from "./history.js";
import { idOf } from "./touches.js";
import { isContainer, isPrefix, isSame, ownPath, spell, spellPlace } from "./values.js";
import { counted, say } from "./words.js";

/**
 * @typedef {import("./pane.js").Context} Context
 * @typedef {import("./data.js").Place} Place
 * @typedef {import("./values.js").Held} Held
 * @typedef {{place: Place, value: Held}} Subject the value that the account should explain
 */

const MOST_CHIPS = 16,
  MOST_GUARDS = 3,
  LONGEST_VALUE = 40;

/**
 * @param {Context} context
 * @param {Place} place
 */
export const nameOf = ({ timeline, past }, { variable, path }) =>
  spellPlace(timeline.data.variables[variable].name, past.values[variable], path);

/**
 * @param {Context} context
 * @param {number} step
 */
export function stepLink({ timeline, go }, step, keepsQuestion = false) {
  return button(
    "link",
    () => go(step, keepsQuestion),
    say("lineAndStep", { line: timeline.lines[step], step: counted(step) }),
  );
}

/**
 * A place and its value, as they were just before an event. `past` must be there.
 * @param {Context} context
 * @param {Place} place
 * @param {Held} value
 * @param {number} before
 */
export function valueChip(context, place, value, before) {
  return button(
    "value",
    () => context.ask(place, before),
    element("b", "", nameOf(context, place)),
    ` = ${spell(value, LONGEST_VALUE)}`,
  );
}

/**
 * @param {Context} context
 * @param {number} event
 */
function placeOf({ timeline, past }, event) {
  const { variable } = timeline.kind(event);
  return { variable, path: ownPath(past.values[variable], timeline.path(event)) };
}

/**
 * The cell of a container that the subject may have been copied from: the same indices, and the same value.
 * @param {Context} context
 * @param {Place} container
 * @param {Subject} subject
 */
function sameCell({ past }, container, { place, value }) {
  const cells = place.path.map((_, cut) => ({
    variable: container.variable,
    path: [...container.path, ...place.path.slice(cut)],
  }));
  return isContainer(value) ? undefined : cells.find((cell) => isSame(past.at(cell), value));
}

/**
 * @param {Context} context
 * @param {number} step
 * @param {Subject} [subject]
 */
function readChips(context, step, subject) {
  const { timeline, past } = context,
    reader = readerOf(timeline, step),
    reads = eventsUpTo(timeline, reader, "read");
  /** @type {Map<string, HTMLElement>} */
  const chips = new Map();
  for (const event of reads) {
    if (chips.size === MOST_CHIPS)
      return [
        ...chips.values(),
        element("span", "hint", say("moreReads", { count: counted(reads.length) })),
      ];
    past.seek(event);
    const read = placeOf(context, event),
      held = past.at(read);
    const place = (isContainer(held) && subject && sameCell(context, read, subject)) || read;
    const value = timeline.wire(event) === null ? past.at(place) : timeline.value(event);
    const id = `${idOf(place)} ${spell(value)}`;
    if (value !== undefined && !chips.has(id))
      chips.set(id, valueChip(context, place, value, event));
  }
  const returns = stepsUpTo(timeline, reader)
    .slice(1)
    .slice(-MOST_GUARDS)
    .map((resumed) => resumed - 1);
  const returned = returns
    .filter((last) => timeline.callOf(last) !== timeline.callOf(reader))
    .map((last) =>
      button(
        "value",
        () => context.go(last),
        say("returned", { name: timeline.callOf(last).scope, line: timeline.lines[last] }),
      ),
    );
  return [...chips.values(), ...returned];
}

/**
 * What the step stored, and the items that it put in a list or took out.
 * @param {Context} context
 * @param {number} step
 */
function writeChips(context, step) {
  const { timeline, past } = context,
    end = timeline.starts[step + 1];
  const events = eventsUpTo(timeline, step, "write", "set", "unset", "splice");
  /** @type {{taken: HTMLElement[], wrote: HTMLElement[]}} */
  const chips = { taken: [], wrote: [] },
    told = new Set();
  for (const event of events
    .filter((each) => timeline.kind(each).action === "splice")
    .slice(0, MOST_CHIPS)) {
    const { taken, put } = exchange(past.seek(event), event),
      list = placeOf(context, event),
      name = nameOf(context, list);
    if (taken.length + put.length !== 1) continue;
    const item = spell([...taken, ...put][0], LONGEST_VALUE);
    told.add(idOf(list));
    if (put.length)
      chips.wrote.push(button("value", () => context.ask(list, end), say("put", { item, name })));
    else
      chips.taken.push(
        button(
          "value",
          () => context.go(arrivalOf(timeline, list, taken[0], event) ?? step),
          say("took", { item, name }),
        ),
      );
  }
  past.seek(end);
  /** @type {Place[]} */
  const stored = [];
  for (const event of events) {
    const place = placeOf(context, event),
      isCovered = (/** @type {Place} */ each) =>
        each.variable === place.variable && isPrefix(each.path, place.path);
    if (told.has(idOf(place)) || stored.some(isCovered)) continue;
    if (stored.push(place) > MOST_CHIPS)
      return { ...chips, wrote: [...chips.wrote, element("span", "hint", "…")] };
    const isScalar =
      timeline.kind(event).action === "write" &&
      timeline.wire(event) !== null &&
      past.at(place) === undefined;
    chips.wrote.push(
      valueChip(context, place, isScalar ? timeline.value(event) : past.at(place), end),
    );
  }
  return chips;
}

/**
 * @param {Context} context
 * @param {number} event
 */
function outcome({ timeline }, event) {
  const isTrue = Boolean(timeline.wire(event));
  return element(
    "span",
    "test",
    element("code", "", timeline.kind(event).text),
    " ",
    element("b", String(isTrue), say(String(isTrue))),
  );
}

/**
 * @param {Context} context
 * @param {number} step
 */
function reasons(context, step) {
  const { timeline } = context,
    line = timeline.lines[step];
  // In `if (a) b++;` the test is the step before, on the same line.
  const before = timeline.previous[stepsUpTo(timeline, step)[0]],
    isOnItsLine = timeline.lines[before] === line;
  const own = isOnItsLine && !eventsUpTo(timeline, step, "test").length ? [before] : [];
  return [...own, ...guardsOf(timeline, line, step)]
    .flatMap((guard) => {
      const last = lastStepOf(timeline, guard),
        [test] = eventsUpTo(timeline, last, "test");
      return test === undefined
        ? []
        : [
            button(
              "reason",
              () => context.go(last),
              say("line", { line: timeline.lines[guard] }),
              " ",
              outcome(context, test),
            ),
          ];
    })
    .slice(0, MOST_GUARDS);
}

/**
 * @param {Context} context
 * @param {number} step
 * @param {Subject} [subject]
 */
export function account(context, step, subject) {
  const { timeline, prints, code } = context,
    reader = readerOf(timeline, step);
  const tests = eventsUpTo(timeline, step, "operand", "test")
    .slice(-MOST_CHIPS)
    .map((event) => outcome(context, event));
  const reads = readChips(context, step, subject),
    { taken, wrote } = writeChips(context, step);
  const printed = eventsUpTo(timeline, step, "print")
    .slice(-MOST_CHIPS)
    .map((event) => prints.text(prints.pieceAt(Number(timeline.wire(event)) - 1)));
  const caller =
    isEntry(timeline, step) &&
    reader !== step &&
    button("reason", () => context.go(reader), say("calledAt", { line: timeline.lines[reader] }));
  /** @type {[string, (Node | string)[]][]} */
  const rows = [
    ["tested", tests],
    ["read", [...taken, ...reads]],
    ["wrote", wrote],
    ["printed", printed.length ? [element("code", "", spell(printed.join("")))] : []],
    ["because", present([caller, ...reasons(context, step)])],
  ];
  const parts = rows.flatMap(([id, chips]) =>
    chips.length ? [element("dt", "", say(id)), element("dd", id, ...chips)] : [],
  );
  return element(
    "div",
    "account",
    element("code", "statement", code(timeline.lines[step])),
    element("dl", "", ...parts),
  );
}
