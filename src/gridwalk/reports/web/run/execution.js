// One execution of a statement: its steps, its events, and the tests that let it run.
import { isInBody } from "./data.js";

/** @typedef {import("./timeline.js").Timeline} Timeline */

/**
 * Its steps up to this one. There is one more for each call that has returned to it.
 * @param {Timeline} timeline
 * @param {number} step
 */
export function stepsUpTo(timeline, step) {
  const steps = [step];
  while (timeline.isResumed(step) && timeline.previous[step] >= 0)
    steps.push((step = timeline.previous[step]));
  return steps.reverse();
}

/**
 * @param {Timeline} timeline
 * @param {number} step
 */
export function lastStepOf(timeline, step) {
  while (timeline.isResumed(timeline.next[step])) step = timeline.next[step];
  return step;
}

/**
 * @param {Timeline} timeline
 * @param {number} step
 * @param {...string} actions
 */
export function eventsUpTo(timeline, step, ...actions) {
  const events = stepsUpTo(timeline, step).flatMap((each) => timeline.eventsOf(each));
  return events.filter(
    (event) => actions.includes(timeline.kind(event).action) && !timeline.kind(event).isSilent,
  );
}

/**
 * The step whose reads a step's values come from. Parameters come from the call, and a loop over a
 * list reads it only before its first pass.
 * @param {Timeline} timeline
 * @param {number} step
 */
export function readerOf(timeline, step) {
  if (isEntry(timeline, step)) return callerOf(timeline, timeline.callOf(step)) ?? step;
  const loop = timeline.statementOf(step),
    line = timeline.lines[step];
  if (loop?.kind !== "loop" || eventsUpTo(timeline, step, "read", "test").length) return step;
  let first = step;
  for (
    let at = step;
    at >= 0 && (timeline.lines[at] === line || isInBody(loop, timeline.lines[at]));
    at = timeline.previous[at]
  ) {
    if (timeline.lines[at] === line) first = at;
  }
  return lastStepOf(timeline, first);
}

/**
 * @param {Timeline} timeline
 * @param {number} step
 */
export const isEntry = (timeline, step) =>
  timeline.callOf(step).first === step && timeline.callOf(step).parent !== null;

/**
 * Undefined for a function that no line calls, such as `main`.
 * @param {Timeline} timeline
 * @param {import("./timeline.js").Call} call
 */
export function callerOf(timeline, call) {
  const step = call.first - 1;
  if (step < 0 || timeline.callOf(step) !== call.parent) return undefined;
  return call.parent.parent || timeline.statementOf(step)?.calls.length ? step : undefined;
}

/**
 * The tests on the way to a line, as they were last made before a step. The innermost is first.
 * @param {Timeline} timeline
 * @param {number} line
 * @param {number} before
 */
export function guardsOf(timeline, line, before) {
  const found = [];
  let latest = -1;
  for (const guard of timeline.data.outline[line]?.guards.toReversed() ?? []) {
    const step = timeline.lines[before] === guard ? before : timeline.latestVisit(guard, before);
    // A test that is older than one around it belongs to an earlier pass.
    if (step !== undefined && step > latest) found.unshift((latest = step));
  }
  return found;
}
