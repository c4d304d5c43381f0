// What every variable holds at one moment. It moves by making changes, or by undoing them.
import { countBelow } from "./data.js";
import { build, isContainer, isList, keyOf, partOf } from "./values.js";

/**
 * @typedef {import("./values.js").Held} Held
 * @typedef {{items: Held[], length: number}} Removed
 */

export class Memory {
  /**
   * @param {import("./timeline.js").Timeline} timeline
   * @param {ArrayLike<number>} [changes] the events to heed; by default, every change
   */
  constructor(timeline, changes = timeline.select("changes", (kind) => kind.isChange)) {
    this.timeline = timeline;
    this.changes = changes;
    /** @type {Held[]} */
    this.values = timeline.data.variables.map(() => undefined);
    /**
     * What each change that has been made replaced.
     * @type {(Held | Removed)[]}
     */
    this.replaced = [];
  }

  /**
   * Goes to the moment just before an event.
   * @param {number} event
   */
  seek(event) {
    const { changes, replaced } = this,
      wanted = countBelow(changes, event);
    while (replaced.length < wanted) replaced.push(this.make(changes[replaced.length]));
    while (replaced.length > wanted) this.undo(changes[replaced.length - 1], replaced.pop());
    return this;
  }

  /** @param {import("./data.js").Place} place */
  at({ variable, path }) {
    return partOf(this.values[variable], path);
  }

  /**
   * @param {number} event a change
   * @returns {Held | Removed} what it replaced
   */
  make(event) {
    const { action } = this.timeline.kind(event),
      wire = this.timeline.wire(event);
    if (action !== "splice") return this.store(event, action === "set" ? build(wire) : undefined);
    const [start, count, length, ...added] = /** @type {any[]} */ (wire);
    return this.splice(event, start, count, { items: added.map(build), length });
  }

  /**
   * @param {number} event
   * @param {Held | Removed} replaced
   */
  undo(event, replaced) {
    if (this.timeline.kind(event).action !== "splice")
      return void this.store(event, /** @type {Held} */ (replaced));
    const [start, , , ...added] = /** @type {any[]} */ (this.timeline.wire(event));
    this.splice(event, start, added.length, /** @type {Removed} */ (replaced));
  }

  /**
   * @param {number} event
   * @param {Held} value
   */
  store(event, value) {
    const { variable, keys } = this.timeline.kind(event),
      row = this.timeline.rows[event];
    let holder = this.values[variable],
      old = holder;
    if (!keys.length) this.values[variable] = value;
    for (let depth = 0; depth < keys.length && isContainer(holder); depth++) {
      const key = keyOf(keys[depth][row]);
      old = holder.tag === "L" ? holder.items[Number(key)] : holder.parts.get(key);
      if (depth < keys.length - 1) holder = old;
      else if (holder.tag === "L") holder.items[Number(key)] = value;
      else if (value === undefined) holder.parts.delete(key);
      else holder.parts.set(key, value);
    }
    return old;
  }

  /**
   * @param {number} event
   * @param {number} start
   * @param {number} count
   * @param {Removed} added
   * @returns {Removed}
   */
  splice(event, start, count, added) {
    const list = this.at({
      variable: this.timeline.kind(event).variable,
      path: this.timeline.path(event),
    });
    if (!isList(list)) return added;
    if (list.items.length < start + count) list.items.length = start + count;
    const removed = { items: list.items.splice(start, count), length: list.length };
    // A call can take only so many arguments.
    if (added.items.length > 1)
      list.items = list.items.slice(0, start).concat(added.items, list.items.slice(start));
    else list.items.splice(start, 0, ...added.items);
    list.length = added.length;
    return removed;
  }
}
