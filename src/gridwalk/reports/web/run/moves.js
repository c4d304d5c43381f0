// Where each kind of move leads. `way` is 1 or -1, and undefined means that there is nowhere to go.
import { countBelow, isInBody } from "./data.js";
import { callerOf } from "./execution.js";

/** @typedef {import("./timeline.js").Timeline} Timeline */

/**
 * The nearest of some sorted steps.
 * @param {ArrayLike<number>} steps
 * @param {number} step
 * @param {number} way
 * @returns {number | undefined}
 */
export const nearest = (steps, step, way) =>
  steps[way > 0 ? countBelow(steps, step + 1) : countBelow(steps, step) - 1];

/**
 * The next line of the same call, past any calls that this one makes. From its end, the caller.
 * @param {Timeline} timeline
 * @param {number} step
 * @param {number} way
 */
export function overCalls(timeline, step, way) {
  const own = (way > 0 ? timeline.next : timeline.previous)[step];
  return own >= 0 ? own : byLine(timeline, step, way);
}

/**
 * @param {Timeline} timeline
 * @param {number} step
 * @param {number} way
 */
export const byLine = (timeline, step, way) =>
  step + way >= 0 && step + way < timeline.length ? step + way : undefined;

/**
 * The start of a call.
 * @param {Timeline} timeline
 * @param {number} step
 * @param {number} way
 */
export function byCall(timeline, step, way) {
  const events = timeline.select("calls", (kind) => kind.action === "call");
  // A call's event is the last of the step before its first.
  const from = way > 0 ? timeline.starts[step] : (timeline.starts[step - 1] ?? 0);
  const event = nearest(events, from, way);
  const found = event === undefined ? undefined : countBelow(timeline.starts, event);
  return found === timeline.length ? undefined : found;
}

/**
 * The start of a pass of the innermost loop, or the first step outside it. In no loop, the nearest one.
 * @param {Timeline} timeline
 * @param {number} step
 * @param {number} way
 */
export function byPass(timeline, step, way) {
  const neighbours = way > 0 ? timeline.next : timeline.previous;
  /** @type {number | undefined} */
  let from = step;
  for (; from !== undefined; from = callerOf(timeline, timeline.callOf(from))) {
    const line = loopAround(timeline, timeline.lines[from]);
    if (line === undefined) continue;
    const loop = timeline.data.outline[line];
    for (let at = neighbours[from]; at >= 0; at = neighbours[at]) {
      if (
        timeline.lines[at] === line ? !timeline.isResumed(at) : !isInBody(loop, timeline.lines[at])
      )
        return at;
    }
  }
  for (let at = step + way; at >= 0 && at < timeline.length; at += way) {
    if (timeline.statementOf(at)?.kind === "loop") return at;
  }
  return undefined;
}

/**
 * @param {Timeline} timeline
 * @param {number} line
 */
function loopAround({ data: { outline } }, line) {
  if (outline[line]?.kind === "loop") return line;
  return outline[line]?.guards.find((guard) => outline[guard]?.kind === "loop");
}
