// Starting Pyodide from bytes, since the worker can fetch nothing.
import { loadPyodide } from "pyodide";
// @ts-expect-error Emscripten's output has no types.
import createModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";

/** @typedef {{wasm: ArrayBuffer, library: ArrayBuffer, packages: ArrayBuffer}} Files */
/** @typedef {Record<string, Record<string, any>>} Imports */

const FOLDER = "memory:/";

/**
 * @param {Files} files
 * @param {(imports: Imports) => void} [restrict] changes what the interpreter can call
 */
export async function startPython(files, restrict) {
  globalThis.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(files.wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(files.library);
  /** @type {Record<string, any>} */
  let exports = {};
  const python = await loadPyodide({
    indexURL: FOLDER,
    lockFileContents: JSON.stringify({ info: lock.info, packages: {} }),
    jsglobals: Object.create(null),
    env: { PYTHONINSPECT: "", PYTHONDONTWRITEBYTECODE: "1", PYTHONUTF8: "1" },
    createPyodideModule: (/** @type {any} */ settings) =>
      createModule({
        ...settings,
        instantiateWasm(/** @type {Imports} */ imports, /** @type {Function} */ done) {
          restrict?.(imports);
          return settings.instantiateWasm(
            imports,
            (/** @type {WebAssembly.Instance} */ instance, /** @type {unknown} */ module) => {
              exports = instance.exports;
              done(instance, module);
            },
          );
        },
      }),
  });
  return { python, exports };
}
