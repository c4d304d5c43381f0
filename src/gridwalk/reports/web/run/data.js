// Reads what reports/inspector/packing.py wrote. programs/recording explains the terms.

/**
 * @typedef {import("./values.js").Wire} Wire
 *
 * @typedef {object} Kind
 * @property {"line" | "resume" | "call" | "return" | "print" | "read" | "write" | "test" | "operand"
 *   | "set" | "unset" | "splice"} action
 * @property {number} line
 * @property {string} text
 * @property {number} variable -1 if it has none
 * @property {boolean} isSilent
 * @property {boolean} isChange
 * @property {Wire[][]} keys for each key of a path, that key in every event
 * @property {Wire[]} values
 *
 * @typedef {object} Variable
 * @property {string} scope its function, or "" for a global
 * @property {string} name
 * @property {Record<number, number>} rowLengths at each depth, of the rows that a long array leaves out
 *
 * @typedef {object} Statement
 * @property {"branch" | "loop" | "jump" | "print" | "other"} kind
 * @property {string} scope
 * @property {string[]} reads
 * @property {string[]} writes
 * @property {string[]} calls
 * @property {number[]} guards the lines that decide whether it runs, innermost first
 * @property {[number, number]} body the first line of its body, and the one after the last
 *
 * @typedef {object} Data
 * @property {Kind[]} kinds
 * @property {string} order each letter's code is the number of an event's kind
 * @property {Variable[]} variables
 * @property {Record<number, Statement | undefined>} outline
 * @property {string} output
 * @property {boolean} isWhole
 *
 * @typedef {{variable: number, path: import("./values.js").Key[]}} Place
 */

/**
 * @param {string} text gzip, in base 64
 * @returns {Promise<Data>}
 */
export async function unpack(text) {
  const letters = atob(text),
    bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).json();
}

/**
 * @param {Statement | undefined} statement
 * @param {number} line
 */
export const isInBody = (statement, line) =>
  statement !== undefined && statement.body[0] <= line && line < statement.body[1];

/**
 * How many of the sorted `numbers` are below `limit`.
 * @param {ArrayLike<number>} numbers
 * @param {number} limit
 */
export function countBelow(numbers, limit) {
  let low = 0,
    high = numbers.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (numbers[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
