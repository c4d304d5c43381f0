// Drafts and solved problems.
// A key is written only once: a change makes a new key, and then removes the one it started from.
// So two tabs that change one draft leave two drafts, however their writes are ordered.
import { entries, put } from "./store.js";

/**
 * @typedef {{source: string, input: string, right: string, samples: string[]}} Work
 * @typedef {Work & {problem: string, savedAt: number}} Draft
 */

const DRAFT = "draft ",
  SOLVED = "solved ";

/**
 * @param {any} value
 * @returns {value is Draft}
 */
export function isDraft(value) {
  if (!Array.isArray(value?.samples) || typeof value.savedAt !== "number") return false;
  const texts = [value.problem, value.source, value.input, value.right, ...value.samples];
  return !isNaN(+new Date(value.savedAt)) && texts.every((text) => typeof text === "string");
}

/** @param {Work} work */
export const contentOf = ({ source, input, right, samples }) =>
  JSON.stringify([source, input, right, samples]);

/** By key, the latest first. */
export function drafts() {
  const found = /** @type {[string, Draft][]} */ (entries(DRAFT).filter(([, v]) => isDraft(v)));
  return new Map(found.sort(([, one], [, other]) => other.savedAt - one.savedAt));
}

/**
 * Returns its key.
 * @param {Draft} draft
 * @param {string | null} [replaced]
 */
export function keep(draft, replaced) {
  const key = DRAFT + crypto.getRandomValues(new Uint32Array(3)).join("-");
  put(key, draft, replaced);
  return key;
}

export const solved = () => new Set(entries(SOLVED).map(([key]) => key.slice(SOLVED.length)));

/** @param {string} problem */
export const markSolved = (problem) => put(SOLVED + problem, true);
