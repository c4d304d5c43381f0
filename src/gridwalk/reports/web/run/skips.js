// The times that a run passed over a line, as its own order of lines shows them.
import { isInBody } from "./data.js";
import { eventsUpTo, guardsOf } from "./execution.js";

/** @typedef {import("./timeline.js").Timeline} Timeline */

/**
 * Each step after which the line was still ahead, and yet did not come.
 * @param {Timeline} timeline
 * @param {number} line
 */
export function skipsOf(timeline, line) {
  const { lines, next, previous } = timeline,
    { outline } = timeline.data,
    found = [];
  const scope = outline[line]?.scope;
  for (let step = 0; step < timeline.length; step++) {
    const from = lines[step];
    if (from >= line || timeline.callOf(step).scope !== scope) continue;
    const statement = outline[from],
      to = next[step] < 0 ? undefined : lines[next[step]];
    const hasLooped = () => previous[step] >= 0 && isInBody(statement, lines[previous[step]]);
    // A loop that has been round has had its chances to reach the lines inside it.
    if (statement?.kind === "loop" && isInBody(statement, line) && hasLooped()) continue;
    const isPassed =
      to === undefined
        ? hasLeft(timeline, step)
        : to > line || (to <= from && isRestarted(timeline, step, line));
    if (isPassed) found.push(step);
  }
  return found;
}

/**
 * Whether a call's last step ended it, and was not merely where the recording or the run stopped.
 * @param {Timeline} timeline
 * @param {number} step
 */
function hasLeft(timeline, step) {
  const call = timeline.callOf(step);
  return call.parent ? call.hasReturned : timeline.data.isWhole;
}

/**
 * Whether the step is followed by a new pass of a loop that holds the line.
 * @param {Timeline} timeline
 * @param {number} step
 * @param {number} line
 */
function isRestarted(timeline, step, line) {
  const to = timeline.next[step],
    loop = timeline.statementOf(to);
  return loop?.kind === "loop" && timeline.lines[to] < timeline.lines[step] && isInBody(loop, line);
}

/**
 * What made the run pass over a line after `step`: a jump, a test, both, or neither that is known.
 * @param {Timeline} timeline
 * @param {number} line
 * @param {number} step
 * @returns {{jump?: number, test?: number}}
 */
export function causeOf(timeline, line, step) {
  const from = timeline.lines[step];
  if (timeline.statementOf(step)?.kind === "jump") {
    const guard = guardsOf(timeline, from, step).find((each) => timeline.lines[each] < from);
    return { jump: step, test: guard };
  }
  const [guard] = guardsOf(timeline, line, step);
  if (guard === undefined) return {};
  // An exception may pass over a line that its test had let in.
  const statement = timeline.statementOf(guard);
  const isElsewhere = isInBody(statement, from) && !isInBody(statement, line);
  if (timeline.lines[guard] !== from && !isElsewhere) return {};
  // A jump on the line of its test is a step of its own.
  const isTested = (/** @type {number} */ each) => eventsUpTo(timeline, each, "test").length > 0;
  const earlier = timeline.previous[guard];
  const isJump =
    !isTested(guard) &&
    earlier >= 0 &&
    timeline.lines[earlier] === timeline.lines[guard] &&
    isTested(earlier);
  return { test: isJump ? earlier : guard };
}

/**
 * The steps at which a test kept the rest of its own line from running, as in `if (a) b++;`.
 * @param {Timeline} timeline
 * @param {number} line
 */
export function ownSkipsOf(timeline, line) {
  const statement = timeline.data.outline[line];
  if (statement?.kind !== "branch" || !isInBody(statement, line)) return [];
  const tests = timeline.select(
    `tests ${line}`,
    (kind) => kind.action === "test" && kind.line === line,
  );
  const [first] = tests;
  const failed = [...tests].filter(
    (event) => !timeline.wire(event) && timeline.order[event] === timeline.order[first],
  );
  return failed.map((event) => timeline.stepOf(event));
}
