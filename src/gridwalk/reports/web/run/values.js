// What a program's variables hold, and how it is spelt.

/**
 * @typedef {number | string} Key an index, a field's name, or the spelling of any other key
 * @typedef {{tag: "L", length: number, items: Held[]}} List its items may stop short of its length
 * @typedef {{tag: "S" | "D" | "R", parts: Map<Key, Value>}} Keyed a set, a dictionary or a record
 * @typedef {{tag: "N", text: string}} Spelt a number that JavaScript would round, or a blank
 * @typedef {number | string | null | List | Keyed | Spelt} Value
 * @typedef {Value | undefined} Held undefined where there is no such place
 * @typedef {number | string | null | any[]} Wire a value as it is stored
 */

/**
 * A runtime leaves out the unused end of a long array, which is all zeros or nulls.
 * @type {Spelt}
 */
export const BLANK = { tag: "N", text: "·" };
const PAIR_FIELDS = new Map([
  ["first", 0],
  ["second", 1],
]);

/**
 * @param {Held} value
 * @returns {value is List | Keyed}
 */
export const isContainer = (value) =>
  typeof value === "object" && value !== null && value.tag !== "N";

/**
 * @param {Held} value
 * @returns {value is List}
 */
export const isList = (value) => isContainer(value) && value.tag === "L";

/**
 * A fresh value, which later changes may alter.
 * @param {Wire} wire
 * @returns {Value}
 */
export function build(wire) {
  if (!Array.isArray(wire)) return wire;
  const [tag, length] = wire,
    rest = wire.slice(2);
  if (tag === "N") return { tag, text: length };
  if (tag === "L") return { tag, length, items: rest.map(build) };
  const parts = new Map(),
    width = tag === "S" ? 1 : 2;
  for (let at = 0; at < rest.length; at += width)
    parts.set(keyOf(rest[at]), build(rest[at + width - 1]));
  return { tag, parts };
}

/**
 * @param {Wire} wire
 * @returns {Key}
 */
export function keyOf(wire) {
  if (typeof wire === "number" || typeof wire === "string") return wire;
  const text = spell(build(wire), Infinity);
  return `(${text.replace(/^[[{](.*)[\]}]$/s, "$1")})`;
}

/**
 * The key under which `holder` keeps that part. An index may count from the end.
 * @param {Held} holder
 * @param {Key} key
 */
export function ownKey(holder, key) {
  if (!isList(holder) && typeof holder !== "string") return key;
  if (typeof key === "string") return PAIR_FIELDS.get(key) ?? key;
  return key < 0 ? key + holder.length : key;
}

/**
 * @param {Held} value
 * @param {readonly Key[]} path
 * @returns {Held}
 */
export function partOf(value, path) {
  for (const given of path) {
    const key = ownKey(value, given);
    if (value === BLANK) return BLANK;
    if (typeof value === "string") value = typeof key === "number" ? value[key] : undefined;
    else if (!isContainer(value)) return undefined;
    else if (value.tag !== "L") value = value.parts.get(key);
    else if (typeof key !== "number" || key < 0 || key >= value.length) return undefined;
    else value = value.items[key] === undefined ? BLANK : value.items[key];
  }
  return value;
}

/**
 * @param {Held} value
 * @param {readonly Key[]} path
 */
export const ownPath = (value, path) =>
  path.map((key, depth) => ownKey(partOf(value, path.slice(0, depth)), key));

/** @param {List | Keyed} value */
export const sizeOf = (value) => (value.tag === "L" ? value.length : value.parts.size);

/**
 * Its first keys. Those of a set or a dictionary are sorted, since their order is not recorded.
 * @param {List | Keyed} value
 * @returns {Key[]}
 */
export function keysOf(value, most = Infinity) {
  if (value.tag === "L")
    return Array.from({ length: Math.min(most, value.length) }, (_, index) => index);
  const keys = [...value.parts.keys()];
  return (value.tag === "R" ? keys : keys.sort((one, other) => (one < other ? -1 : 1))).slice(
    0,
    most,
  );
}

/**
 * @param {Held} one
 * @param {Held} other
 */
export function isSame(one, other) {
  if (one === other) return true;
  if (one === BLANK || other === BLANK)
    return [one, other].some((each) => each === 0 || each === null);
  return (
    typeof one === "object" &&
    typeof other === "object" &&
    spell(one, Infinity) === spell(other, Infinity)
  );
}

/**
 * @param {Held} value
 * @returns {string}
 */
export function spell(value, longest = 60) {
  if (value === undefined || value === null) return "∅";
  if (typeof value === "number") return String(value);
  if (typeof value === "string") {
    return JSON.stringify(
      value.length > longest ? `${value.slice(0, Math.max(longest, 1))}…` : value,
    );
  }
  if (value.tag === "N") return value.text;
  let text = "";
  for (const key of keysOf(value, Math.max(longest, 1))) {
    if (text) text += ", ";
    if (text.length >= longest) {
      text += "…";
      break;
    }
    if (value.tag === "R" || value.tag === "D")
      text += `${value.tag === "R" ? key : spellKey(key)}: `;
    text += spell(partOf(value, [key]), longest - text.length);
  }
  return value.tag === "L" ? `[${text}]` : `{${text}}`;
}

/** @param {Key} key */
export const spellKey = (key) =>
  typeof key === "string" && !/^\(.*\)$/s.test(key) ? JSON.stringify(key) : String(key);

/**
 * Such as `sharks[2].size`.
 * @param {string} name
 * @param {Held} value what the variable holds, which tells a field from a key
 * @param {readonly Key[]} path
 */
export function spellPlace(name, value, path) {
  const steps = path.map((key, depth) => {
    const holder = partOf(value, path.slice(0, depth));
    const isField = typeof key === "string" && !(isContainer(holder) && "SD".includes(holder.tag));
    return isField ? `.${key}` : `[${spellKey(key)}]`;
  });
  return name + steps.join("");
}

/**
 * @param {readonly Key[]} start
 * @param {readonly Key[]} path
 */
export const isPrefix = (start, path) =>
  start.length <= path.length && start.every((key, at) => key === path[at]);
