// When a place took each of its values, and when an item entered its list.
import { Memory } from "./memory.js";
import { build, isContainer, isList, isPrefix, isSame, ownPath, spell } from "./values.js";

/**
 * @typedef {import("./timeline.js").Timeline} Timeline
 * @typedef {import("./timeline.js").Call} Call
 * @typedef {import("./values.js").Held} Held
 * @typedef {import("./data.js").Place} Place
 *
 * @typedef {object} Entry
 * @property {number} event
 * @property {number} step
 * @property {Held} value a container goes on changing, so only its kind can be relied on
 * @property {boolean} isChange false if the place already held what was written
 */

/**
 * @param {Timeline} timeline
 * @param {number} variable
 */
function storesOf(timeline, variable) {
  const { scope } = timeline.data.variables[variable];
  return timeline.select(`stores ${variable}`, (kind) =>
    kind.action === "return"
      ? kind.text === scope
      : kind.variable === variable && (kind.isChange || kind.action === "write"),
  );
}

/**
 * Whether an event only brings the record up to date, so that no line is known to have made it.
 * @param {Timeline} timeline
 * @param {number} event
 */
export const isUnseen = (timeline, event) =>
  timeline.kind(event).isSilent || timeline.kind(event).action === "return";

/**
 * A call, and each call of the same function above it that handed it a container unchanged.
 * @param {Timeline} timeline
 * @param {Place} place
 * @param {Call | null} call
 */
function lineage(timeline, { variable, path }, call) {
  const calls = new Set([call]);
  const has = (
    /** @type {number} */ step,
    /** @type {(kind: import("./data.js").Kind) => boolean} */ isWanted,
  ) =>
    timeline
      .eventsOf(step)
      .map((event) => timeline.kind(event))
      .some((kind) => kind.variable === variable && isWanted(kind));
  for (; path.length && call?.parent?.scope === call?.scope && call?.parent; call = call.parent) {
    const isHanded =
      has(call.first - 1, (kind) => kind.action === "read" && !kind.keys.length) &&
      has(call.first, (kind) => kind.action === "write");
    if (!isHanded || has(call.first, (kind) => kind.isChange)) break;
    calls.add(call.parent);
  }
  return calls;
}

/**
 * Every write and change of a place. A local has a history of its own in each call.
 * @param {Timeline} timeline
 * @param {Place} place
 * @param {Call | null} call
 */
export function historyOf(timeline, place, call) {
  const { scope } = timeline.data.variables[place.variable],
    memory = new Memory(timeline, []);
  const events = storesOf(timeline, place.variable),
    own = lineage(timeline, place, call),
    first = [...own].at(-1)?.first ?? 0;
  /** @type {Entry[]} */
  const entries = [];
  /** @type {Entry | undefined} The latest in a deeper call, which may share the container. */
  let deeper;
  let step = 0,
    touch = -1,
    isInside = false;

  /**
   * @param {number} event
   * @param {Held} value
   * @param {boolean} isStored
   */
  function note(event, value, isStored) {
    const isOwn = !call?.parent || own.has(timeline.innermost(step, scope)),
      last = isOwn ? entries.at(-1) : deeper;
    const isSilent = isUnseen(timeline, event);
    if (isSilent && !last) return;
    const isChange = isContainer(value)
      ? !isSilent && (isInside || value !== last?.value)
      : !isSame(value, last?.value);
    if (!isChange && !isStored) return;
    const entry = { event, step, value, isChange };
    if (!isOwn) deeper = entry;
    else
      entries.push(
        isSilent && deeper && isSame(deeper.value, value) ? { ...deeper, isChange } : entry,
      );
  }

  for (let at = 0; at < events.length; at++) {
    const event = events[at],
      kind = timeline.kind(event);
    while (timeline.starts[step + 1] <= event) step++;
    // What a call leaves behind is seen at the step that it returns to.
    if (kind.action === "return" && step + 1 < timeline.length) step++;
    if (call?.hasReturned && step > call.last) break;
    if (kind.isChange) memory.make(event);
    if (step < first) continue;
    let path = timeline.path(event);
    if (!kind.isChange && path.some((key) => typeof key === "string" || key < 0))
      path = ownPath(memory.values[place.variable], path);
    const isWithin = isPrefix(place.path, path);
    if (kind.action === "return") {
      touch = event;
    } else if (
      isWithin &&
      !kind.isChange &&
      path.length === place.path.length &&
      timeline.wire(event) !== null
    ) {
      note(event, timeline.value(event), true);
    } else if (
      isPrefix(path, place.path)
        ? kind.isChange || timeline.wire(event) === null
        : isWithin && kind.isChange
    ) {
      if (touch < 0 || isUnseen(timeline, touch)) touch = event;
      isInside ||= isWithin && kind.isChange && !kind.isSilent;
    }
    // A step reports what changed after its writes, so the value is known only at its end.
    if (touch >= 0 && !(events[at + 1] < timeline.starts[step + 1])) {
      note(touch, memory.at(place), false);
      [touch, isInside] = [-1, false];
    }
  }
  return entries;
}

/**
 * The items of `some` that `others` does not match one for one.
 * @param {Held[]} some
 * @param {Held[]} others
 */
export function without(some, others) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const text of others.map((each) => spell(each, Infinity)))
    counts.set(text, (counts.get(text) ?? 0) + 1);
  return some.filter((each) => {
    const text = spell(each, Infinity),
      left = counts.get(text) ?? 0;
    counts.set(text, left - 1);
    return left <= 0;
  });
}

/**
 * What a splice takes out of its list and puts in, apart from the items that it only moves.
 * @param {Memory} memory at the moment before the event
 * @param {number} event
 */
export function exchange(memory, event) {
  const { timeline } = memory,
    { variable } = timeline.kind(event),
    path = timeline.path(event);
  const [start, count, , ...wires] = /** @type {any[]} */ (timeline.wire(event));
  const removed = Array.from({ length: count }, (_, index) =>
    memory.at({ variable, path: [...path, start + index] }),
  );
  const added = wires.map(build);
  return { taken: without(removed, added), put: without(added, removed) };
}

/**
 * The last step before an event that gave a list one more of an item.
 * @param {Timeline} timeline
 * @param {Place} list
 * @param {Held} item
 * @param {number} before
 */
export function arrivalOf(timeline, list, item, before) {
  const memory = new Memory(timeline, []);
  let found;
  for (const event of storesOf(timeline, list.variable)) {
    const kind = timeline.kind(event),
      path = timeline.path(event);
    if (event >= before) break;
    if (!kind.isChange) continue;
    const isAround = !kind.isSilent && isPrefix(path, list.path);
    const isSplice = isAround && kind.action === "splice" && path.length === list.path.length;
    if (isSplice && exchange(memory, event).put.some((each) => isSame(each, item))) found = event;
    memory.make(event);
    const held = isAround && kind.action === "set" ? memory.at(list) : undefined;
    if (isList(held) && held.items.some((each) => isSame(each, item))) found = event;
  }
  return found === undefined ? undefined : timeline.stepOf(found);
}
