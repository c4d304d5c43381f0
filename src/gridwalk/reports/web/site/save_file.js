// All of a learner's work as one file. docs/site.md describes its format.
import { contentOf, drafts, isDraft, keep, markSolved, solved } from "./shelf.js";

const FORMAT = "gridwalk-site",
  VERSION = 1;
const UNDECODED = "\ufffd";

/** In ASCII, so that it stays the same whichever encoding an editor saves it in. */
export function saveFile() {
  const all = { format: FORMAT, version: VERSION, solved: [...solved()].sort() };
  const text = JSON.stringify({ ...all, drafts: [...drafts().values()] }, null, 1);
  /** @param {string} unit */
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return new Blob([text.replace(/[^\n -~]/g, escaped), "\n"], { type: "application/json" });
}

/**
 * Unlike `file.text()`, a FileReader heeds the mark of UTF-16.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsText(file);
  });
}

/**
 * Adds what the file has and this browser lacks, or else nothing at all.
 * @param {Blob} file
 * @returns {Promise<"notASave" | "laterSave" | {drafts: number, solved: number}>}
 */
export async function loadFile(file) {
  const saved = await textOf(file)
    .then((text) => (text.includes(UNDECODED) ? null : JSON.parse(text)))
    .catch(() => null);
  if (saved?.format !== FORMAT) return "notASave";
  if (saved.version > VERSION) return "laterSave";
  const isWhole =
    saved.version === VERSION &&
    Array.isArray(saved.drafts) &&
    saved.drafts.every(isDraft) &&
    Array.isArray(saved.solved) &&
    saved.solved.every((/** @type {unknown} */ name) => typeof name === "string");
  if (!isWhole) return "notASave";

  /** @param {import("./shelf.js").Draft} draft */
  const identity = (draft) => draft.problem + contentOf(draft);
  const known = new Set([...drafts().values()].map(identity)),
    done = solved();
  const newDrafts = saved.drafts.filter((/** @type {any} */ each) => !known.has(identity(each))),
    newlySolved = saved.solved.filter((/** @type {string} */ name) => !done.has(name));
  for (const draft of newDrafts) keep(draft);
  newlySolved.forEach(markSolved);
  return { drafts: newDrafts.length, solved: newlySolved.length };
}
