// localStorage, which a worker cannot reach. What it refuses waits in memory, and is tried again.
import { PREFIX } from "./settings.js";

/** @type {Map<string, {value: unknown, replaces: string[]}>} */
const unsaved = new Map();
/** @type {(isSafe: boolean) => void} */
let report = () => {};

function flush() {
  let isSafe = true;
  for (const [key, { value, replaces }] of unsaved) {
    try {
      localStorage.setItem(PREFIX + key, JSON.stringify(value));
      for (const old of replaces) localStorage.removeItem(PREFIX + old);
      unsaved.delete(key);
    } catch {
      isSafe = false;
    }
  }
  report(isSafe);
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {string | null} [old] a key to remove, but only once the new one is safe
 */
export function put(key, value, old = null) {
  const replaces = old === null ? [] : (unsaved.get(old)?.replaces ?? [old]);
  if (old !== null) unsaved.delete(old);
  unsaved.set(key, { value, replaces });
  flush();
}

/** @param {string} key */
export function remove(key) {
  const keys = unsaved.get(key)?.replaces ?? [key];
  unsaved.delete(key);
  for (const each of keys) localStorage.removeItem(PREFIX + each);
  flush();
}

/**
 * @param {string} start of the keys that are wanted
 * @returns {[string, unknown][]}
 */
export function entries(start) {
  const found = new Map(stored(start));
  for (const [key, { value, replaces }] of unsaved) {
    for (const old of replaces) found.delete(old);
    if (key.startsWith(start)) found.set(key, value);
  }
  return [...found];
}

/**
 * @param {string} start
 * @returns {[string, unknown][]}
 */
function stored(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => [key.slice(PREFIX.length), parsed(localStorage.getItem(key))]);
  } catch {
    return []; // It is blocked, which the first change reports.
  }
}

/** @param {string | null} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}

/** @param {(isSafe: boolean) => void} listener is told after each change whether all is stored */
export function watchSafety(listener) {
  report = listener;
  addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
}

/** @param {() => void} listener */
export function watchOtherTabs(listener) {
  addEventListener("storage", (event) => (event.key ?? PREFIX).startsWith(PREFIX) && listener());
}
