// At build time: `node in_node.js FOLDER SCRIPT` runs a script in the browser's Python.
/* global process */
// @ts-nocheck Node's types would change those of the browser's timers.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [root, script] = process.argv.slice(2);
const python = await loadPyodide();
python.FS.mkdirTree("/site");
python.mountNodeFS("/site", root);
try {
  python.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
