// The pairs of variables that index each grid, and the lists and sets that hold such pairs.
import { isInBody } from "./data.js";
import { lastStepOf } from "./execution.js";
import { isContainer, isList, keysOf, partOf } from "./values.js";

/**
 * @typedef {import("./timeline.js").Timeline} Timeline
 * @typedef {import("./memory.js").Memory} Memory
 * @typedef {import("./values.js").Key} Key
 * @typedef {import("./data.js").Place} Place
 *
 * @typedef {object} Pair
 * @property {string} label
 * @property {Place[]} places its row and its column
 * @property {Set<number>} grids the variables that it indexes
 * @property {Set<number>} lines where it does so
 *
 * @typedef {object} Queue
 * @property {number} variable
 * @property {Key[]} fields where each item has its row and its column
 * @property {Set<number>} grids
 */

const NAME = String.raw`\s*([\p{L}_$][\p{L}\d_$]*(?:(?:\.|->)[\p{L}\d_$]+|\[\d\])*)\s*`;
const TWO_INDICES = new RegExp(String.raw`^[^[]*\[${NAME}\]\[${NAME}\]`, "u");
const SAMPLES = 12,
  MOST_FIELDS = 8,
  ITEMS_AT_EACH_END = 200;

/**
 * The variable that a name means in a function, or -1.
 * @param {Timeline} timeline
 * @param {string} name
 * @param {string} scope
 */
function variableNamed({ data: { variables } }, name, scope) {
  const named = (/** @type {string | null} */ wanted) =>
    variables.findIndex((each) => each.name === name && (wanted === null || each.scope === wanted));
  return [named(scope), named(""), named(null)].find((each) => each >= 0) ?? -1;
}

/** @param {Timeline} timeline */
export function findPairs(timeline) {
  /** @type {Map<string, Pair>} */
  const pairs = new Map();
  for (const { text, line, variable } of timeline.data.kinds) {
    const names = variable >= 0 && TWO_INDICES.exec(text)?.slice(1);
    if (!names) continue;
    const scope = timeline.data.outline[line]?.scope ?? timeline.data.variables[variable].scope;
    const places = names.map((each) => {
      const [name, ...path] = each.split(/\.|->|\[|\]/).filter(Boolean);
      return {
        variable: variableNamed(timeline, name, scope),
        path: path.map((key) => (/^\d$/.test(key) ? Number(key) : key)),
      };
    });
    if (places.some((each) => each.variable < 0)) continue;
    const key = JSON.stringify(places),
      pair = pairs.get(key) ?? {
        label: names.join(", "),
        places,
        grids: new Set(),
        lines: new Set(),
      };
    pairs.set(key, pair);
    pair.grids.add(variable);
    pair.lines.add(line);
  }
  return [...pairs.values()];
}

/**
 * A loop's counters keep their last values, which mean nothing once the loop is over.
 * @param {Timeline} timeline
 * @param {Pair} pair
 * @param {number[]} lines the current line of each live call
 */
export function isInUse({ data: { outline } }, pair, lines) {
  return [...pair.lines].some((used) => {
    const loop = outline[used]?.guards.findLast((guard) => outline[guard]?.kind === "loop");
    if (loop !== undefined)
      return lines.some((line) => line === loop || isInBody(outline[loop], line));
    return lines.some((line) =>
      outline[used]?.scope ? outline[line]?.scope === outline[used].scope : line === used,
    );
  });
}

/**
 * A container is one if some line puts a pair in it or takes one out, each time that it is sampled.
 * @param {Memory} memory
 * @param {Pair[]} pairs
 */
export function findQueues(memory, pairs) {
  const { timeline } = memory,
    trials = [...trialsOf(timeline, pairs)];
  const samples = trials.flatMap((trial) => {
    const visits = timeline.visits(trial.line),
      count = Math.min(SAMPLES, visits.length);
    return Array.from({ length: count }, (_, at) => ({
      trial,
      step: visits[Math.floor((at * visits.length) / count)],
    }));
  });
  for (const { trial, step } of samples.sort((one, other) => one.step - other.step)) {
    if (trial.fields?.length === 0) continue;
    const before = itemsOf(memory.seek(timeline.starts[step]).values[trial.variable]);
    const after = itemsOf(
      memory.seek(timeline.starts[lastStepOf(timeline, step) + 1]).values[trial.variable],
    );
    const items = [...before, ...after],
      wanted = trial.pair.places.map((place) => memory.at(place));
    if (!items.length) continue;
    const holds = (/** @type {Key[]} */ fields) =>
      items.some((item) => fields.every((key, axis) => partOf(item, [key]) === wanted[axis]));
    trial.fields = (trial.fields ?? fieldPairs(items[0])).filter(holds);
  }
  /** @type {Map<number, Queue>} */
  const queues = new Map();
  for (const { variable, fields, pair } of trials) {
    if (!fields?.length) continue;
    const queue = queues.get(variable) ?? { variable, fields: fields[0], grids: new Set() };
    queues.set(variable, queue);
    for (const grid of pair.grids) queue.grids.add(grid);
  }
  return [...queues.values()];
}

/**
 * Each line that names a pair and some other variable, and writes one or the other.
 * @param {Timeline} timeline
 * @param {Pair[]} pairs
 * @returns {Iterable<{line: number, pair: Pair, variable: number, fields?: Key[][]}>}
 */
function* trialsOf(timeline, pairs) {
  const { outline, variables } = timeline.data;
  for (const [line, statement] of Object.entries(outline)) {
    if (!statement?.writes.length) continue;
    const named = (/** @type {string[]} */ names) =>
      new Set(names.map((name) => variableNamed(timeline, name, statement.scope)));
    const all = named([...statement.reads, ...statement.writes]),
      written = named(statement.writes);
    for (const pair of pairs.filter(({ places }) =>
      places.every(({ variable }) => all.has(variable)),
    )) {
      const takes = pair.places.every(({ variable }) => written.has(variable));
      for (const variable of takes ? all : written) {
        const isGrid = pairs.some(({ grids }) => grids.has(variable));
        if (variables[variable] && !isGrid) yield { line: Number(line), pair, variable };
      }
    }
  }
}

/** @param {import("./values.js").Held} value */
function itemsOf(value) {
  const all = isList(value)
    ? value.items
    : isContainer(value) && value.tag === "S"
      ? [...value.parts.values()]
      : [];
  const ends =
    all.length > 2 * ITEMS_AT_EACH_END
      ? [...all.slice(0, ITEMS_AT_EACH_END), ...all.slice(-ITEMS_AT_EACH_END)]
      : all;
  return ends.filter(isContainer);
}

/** @param {import("./values.js").List | import("./values.js").Keyed} item */
function fieldPairs(item) {
  const keys = keysOf(item, MOST_FIELDS);
  return keys.flatMap((row) =>
    keys.filter((column) => column !== row).map((column) => [row, column]),
  );
}

/**
 * The row and column of each item.
 * @param {Memory} memory
 * @param {Queue} queue
 */
export function cellsOf(memory, { variable, fields }) {
  const value = memory.values[variable];
  const items = isList(value) ? value.items : isContainer(value) ? [...value.parts.values()] : [];
  return items.map((item) => fields.map((key) => partOf(item, [key])));
}
