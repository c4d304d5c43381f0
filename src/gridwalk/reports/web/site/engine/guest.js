// The Python that runs a learner's program. Its memory is put back after every job.
import { closeAll, lendFiles } from "./files.js";
import { createGate, Halt } from "./gate.js";
import { startPython } from "./python.js";

/**
 * From programs/browser_link.py.
 * @typedef {object} Job
 * @property {string} scratch
 * @property {string} stdin
 * @property {string} stdout
 * @property {string} stderr
 * @property {number} seconds
 * @property {number} megabytes
 * @property {number} mostOutput
 * @property {number} mostWritten
 */

const MEGABYTE = 2 ** 20;
// runtime/trial.py listens for this signal. Any other program ignores it.
const SIGPROF = 27,
  SIGNAL_MILLISECONDS = 1;
const START = `__import__("_guest").start()`;

/**
 * @param {import("./python.js").Files} files
 * @param {any} host the FS of gridwalk's own Python
 * @param {string} runtime the source of runtime/guest.py
 */
export async function startGuest(files, host, runtime) {
  const gate = createGate();
  const { python, exports } = await startPython(files, gate.restrict);
  python.FS.writeFile("_guest.py", runtime);
  python.runPython("import _guest; _guest.prepare()");
  python.setInterruptBuffer(new Int32Array(1)); // so that the interpreter asks for signals
  closeAll(python.FS);
  gate.close({});

  const heap = () => new Uint8Array(exports.memory.buffer);
  /** @returns {number} */
  const heapEnd = () => exports.sbrk(0) >>> 0;
  const code = exports.malloc(START.length + 1);
  heap().set(new TextEncoder().encode(`${START}\0`), code);
  // What lies in the unused part of the stack does not matter.
  const stack = exports.emscripten_stack_get_current(),
    base = heapEnd();
  const below = heap().slice(0, exports.emscripten_stack_get_end()),
    above = heap().slice(stack, base);

  /** @param {Job} job */
  return function run(job) {
    const lent = lendFiles(python.FS, host, job);
    const start = performance.now(),
      room = base + job.megabytes * MEGABYTE;
    let signalled = start,
      written = 0;

    function checkTime() {
      const now = performance.now();
      if (now > start + 1000 * job.seconds) throw new Halt("time");
      return now;
    }

    gate.close({
      _Py_CheckEmscriptenSignals_Helper() {
        const now = checkTime();
        if (now < signalled + SIGNAL_MILLISECONDS) return 0;
        if (heapEnd() > room) throw new Halt("memory");
        signalled = now;
        return SIGPROF;
      },
      can_run_sync_js: () => false,
      emscripten_get_now: (call) => checkTime() && call(), // which `time.sleep` spins on
      emscripten_resize_heap(call, size) {
        if (size >>> 0 > room || !call()) throw new Halt("memory");
        return true;
      },
      fd_write(call, descriptor, parts, count, result) {
        const error = call();
        written += error ? 0 : new DataView(exports.memory.buffer).getUint32(result >>> 0, true);
        if (written > job.mostWritten || lent.printed() > job.mostOutput) throw new Halt("output");
        return error;
      },
      proc_exit(call, status) {
        throw new Halt(null, status);
      },
    });

    let end = new Halt("refused");
    try {
      exports.PyRun_SimpleString(code);
    } catch (error) {
      if (error instanceof Halt) end = error;
      else if (/call stack|recursion/i.test(String(error))) end = new Halt("stack");
    }
    const seconds = (performance.now() - start) / 1000,
      megabytes = (heapEnd() - base) / MEGABYTE,
      hasRead = lent.hasRead();
    gate.close({});
    exports._emscripten_stack_restore(stack);
    heap().set(below);
    heap().set(above, stack);
    lent.takeBack();
    return { halt: end.why, status: end.status, seconds, megabytes, hasRead };
  };
}
