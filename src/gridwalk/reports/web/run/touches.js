// The places that one step read and wrote.
import { ownPath } from "./values.js";

/** @typedef {import("./data.js").Place} Place */

const MOST_ITEMS = 200;

/** @param {Place} place */
export const idOf = ({ variable, path }) => JSON.stringify([variable, ...path]);

/**
 * @param {import("./memory.js").Memory} memory at the end of the step
 * @param {number} step
 */
export function touchesOf(memory, step) {
  const { timeline } = memory,
    read = new Set(),
    written = new Set(),
    replaced = new Set();
  /** @type {Place[]} */
  const places = [];
  for (const event of timeline.eventsOf(step)) {
    const { action, variable, isSilent } = timeline.kind(event);
    if (variable < 0 || isSilent) continue;
    const path = ownPath(memory.values[variable], timeline.path(event));
    places.push({ variable, path });
    for (let depth = 0; depth <= path.length; depth++)
      (action === "read" ? read : written).add(idOf({ variable, path: path.slice(0, depth) }));
    if (action === "set") replaced.add(idOf({ variable, path }));
    if (action !== "splice") continue;
    const [start, , , ...added] = /** @type {any[]} */ (timeline.wire(event));
    added
      .slice(0, MOST_ITEMS)
      .forEach((_, index) => replaced.add(idOf({ variable, path: [...path, start + index] })));
  }

  /**
   * The classes that mark a place.
   * @param {Place} place
   */
  function marks(place) {
    if (!variables.has(place.variable)) return "";
    const id = idOf(place),
      isReplaced = (/** @type {unknown} */ _, /** @type {number} */ depth) =>
        replaced.has(idOf({ variable: place.variable, path: place.path.slice(0, depth) }));
    const isWritten = written.has(id) || replaced.has(id) || place.path.some(isReplaced);
    return `${read.has(id) ? " read" : ""}${isWritten ? " written" : ""}`;
  }

  const variables = new Set(places.map((place) => place.variable));
  return { places, variables, marks };
}
