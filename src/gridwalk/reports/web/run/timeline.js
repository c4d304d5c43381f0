// A run's events, indexed by step, by call, by line and by variable. Each is known by its number.
import { countBelow } from "./data.js";
import { build, keyOf } from "./values.js";

/**
 * @typedef {object} Call
 * @property {string} scope
 * @property {Call | null} parent null for the top level
 * @property {number} first its first step; the one before made the call
 * @property {number} last its own last step
 * @property {boolean} hasReturned
 * @property {Map<number, number>} [uses] the step at which it first uses each variable
 */

// As in packing.py, which keeps clear of the letters that JSON escapes.
const FIRST_LETTER = 0x5d;

export class Timeline {
  /** @param {import("./data.js").Data} data */
  constructor(data) {
    const { kinds, order } = data,
      counts = new Uint32Array(kinds.length);
    this.data = data;
    this.order = new Uint16Array(order.length);
    /** Which of its kind each event is. */
    this.rows = new Uint32Array(order.length);
    for (let event = 0; event < order.length; event++) {
      const number = (this.order[event] = order.charCodeAt(event) - FIRST_LETTER);
      this.rows[event] = counts[number]++;
    }
    this.length = kinds.reduce(
      (sum, kind, number) => sum + (kind.line && isStep(kind) ? counts[number] : 0),
      0,
    );
    /** Each step's first event, and then the number of events. */
    this.starts = new Uint32Array(this.length + 1).fill(order.length);
    this.lines = new Uint32Array(this.length);
    /** The neighbours of each step within its own call, or -1. */
    this.previous = new Int32Array(this.length);
    this.next = new Int32Array(this.length).fill(-1);
    /** @type {Call[]} */
    this.calls = [{ scope: "", parent: null, first: 0, last: -1, hasReturned: false }];
    this.callNumbers = new Uint32Array(this.length);
    this.indexSteps();
    this.counts = counts;
    /** @type {Map<string, Uint32Array>} */
    this.selections = new Map();
  }

  indexSteps() {
    const { order, calls } = this,
      { kinds } = this.data,
      live = [0];
    const isMark = Uint8Array.from(kinds, (kind) =>
      Number(isStep(kind) || ["call", "return"].includes(kind.action)),
    );
    for (let event = 0, step = 0; event < order.length; event++) {
      if (!isMark[order[event]]) continue;
      const { action, line, text } = kinds[order[event]],
        number = live[live.length - 1],
        call = calls[number];
      if (action === "call") {
        live.push(
          calls.push({ scope: text, parent: call, first: step, last: -1, hasReturned: false }) - 1,
        );
      } else if (action === "return") {
        calls[
          live.splice(
            live.findLastIndex((each) => calls[each].scope === text),
            1,
          )[0]
        ].hasReturned = true;
      } else {
        this.starts[step] = event;
        this.lines[step] = line;
        this.callNumbers[step] = number;
        this.previous[step] = call.last;
        if (call.last >= 0) this.next[call.last] = step;
        else call.first = step;
        call.last = step++;
      }
    }
  }

  /** @param {number} event */
  kind(event) {
    return this.data.kinds[this.order[event]];
  }

  /** @param {number} event */
  path(event) {
    const row = this.rows[event];
    return this.kind(event).keys.map((column) => keyOf(column[row]));
  }

  /** @param {number} event */
  wire(event) {
    return this.kind(event).values[this.rows[event]];
  }

  /** @param {number} event */
  value(event) {
    return build(this.wire(event));
  }

  /** @param {number} event */
  stepOf(event) {
    return Math.max(0, countBelow(this.starts, event + 1) - 1);
  }

  /** @param {number} step */
  eventsOf(step) {
    return Array.from(
      { length: this.starts[step + 1] - this.starts[step] },
      (_, index) => this.starts[step] + index,
    );
  }

  /** @param {number} step */
  callOf(step) {
    return this.calls[this.callNumbers[step]];
  }

  /** @param {number} step */
  statementOf(step) {
    return this.data.outline[this.lines[step]];
  }

  /** @param {number} step */
  isResumed(step) {
    return step >= 0 && this.kind(this.starts[step]).action === "resume";
  }

  /**
   * The call whose variables a function's names mean at a step.
   * @param {number} step
   * @param {string} scope
   */
  innermost(step, scope) {
    /** @type {Call | null} */
    let call = scope ? this.callOf(step) : this.calls[0];
    while (call && call.scope !== scope) call = call.parent;
    return call;
  }

  /**
   * The events of some kinds, in order. They are kept under `name`.
   * @param {string} name
   * @param {(kind: import("./data.js").Kind) => boolean} isWanted
   */
  select(name, isWanted) {
    let found = this.selections.get(name);
    if (found) return found;
    const { order } = this,
      wanted = Uint8Array.from(this.data.kinds, (kind) => Number(isWanted(kind)));
    found = new Uint32Array(
      this.counts.reduce((sum, count, number) => sum + wanted[number] * count, 0),
    );
    for (let event = 0, count = 0; count < found.length; event++)
      if (wanted[order[event]]) found[count++] = event;
    this.selections.set(name, found);
    return found;
  }

  /**
   * Whether a step starts its line. A line with several statements has a step for each.
   * @param {number} step
   */
  isVisit(step) {
    const before = this.previous[step];
    return (
      before < 0 ||
      this.lines[before] !== this.lines[step] ||
      (this.statementOf(step)?.kind === "loop" && !this.isResumed(step))
    );
  }

  /**
   * The steps that start a line.
   * @param {number} line
   */
  visits(line) {
    let found = this.selections.get(`line ${line}`);
    if (found) return found;
    const steps = [];
    for (let step = 0; step < this.length; step++)
      if (this.lines[step] === line && this.isVisit(step)) steps.push(step);
    this.selections.set(`line ${line}`, (found = Uint32Array.from(steps)));
    return found;
  }

  /**
   * The last step of a line before `step`, in the same call.
   * @param {number} line
   * @param {number} step
   */
  latestVisit(line, step) {
    const visits = this.visits(line),
      call = this.callOf(step);
    for (let at = countBelow(visits, step) - 1; at >= 0 && visits[at] >= call.first; at--) {
      if (this.callOf(visits[at]) === call) return visits[at];
    }
    return undefined;
  }

  /**
   * One value is recorded for each name, so a local is shown only once its own call has used it.
   * @param {Call} call
   */
  usesOf(call) {
    if (call.uses) return call.uses;
    const uses = (call.uses = new Map()),
      isSeen = new Uint8Array(this.data.kinds.length);
    for (let step = call.first; step >= 0; step = this.next[step]) {
      for (let event = this.starts[step]; event < this.starts[step + 1]; event++) {
        if (isSeen[this.order[event]]) continue;
        isSeen[this.order[event]] = 1;
        const { variable, isSilent } = this.kind(event);
        if (!isSilent && !uses.has(variable)) uses.set(variable, step);
      }
    }
    return uses;
  }
}

/** @param {import("./data.js").Kind} kind */
const isStep = (kind) => kind.action === "line" || kind.action === "resume";
