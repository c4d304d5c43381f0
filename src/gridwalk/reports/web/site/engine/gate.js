// All that a learner's program can call outside its own memory: files and the clock.
// The rest, which includes Pyodide's bridge to JavaScript, ends the run.

const SYSTEM_CALLS = `chdir chmod dup dup3 faccessat fadvise64 fchdir fchmod fcntl64 fdatasync
  fstat64 getcwd getdents64 getuid32_js ioctl lstat64 mkdirat newfstatat openat readlinkat renameat
  rmdir stat64 umask_js unlinkat`;
const OTHERS = `clock_res_get clock_time_get emscripten_date_now emscripten_get_now _gmtime_js
  _localtime_js _mktime_js _timegm_js _tzset_js environ_get environ_sizes_get fd_close fd_fdstat_get
  fd_pread fd_read fd_seek fd_sync fd_write random_get emscripten_get_heap_max
  emscripten_resize_heap _PyEM_TrampolineCall_JS _Py_CheckEmscriptenSignals_Helper _try_fcntl64`;
const ALLOWED = new Set([
  ...SYSTEM_CALLS.split(/\s+/).map((name) => `__syscall_${name}`),
  ...OTHERS.split(/\s+/),
]);
const MODULES = ["env", "wasi_snapshot_preview1"];

/** Thrown through the interpreter, so that no `except` can catch it. */
export class Halt {
  /**
   * @param {"time" | "memory" | "output" | "stack" | "refused" | null} why null for an exit
   * @param {number} [status]
   */
  constructor(why, status = 0) {
    this.why = why;
    this.status = status;
  }
}

/** @typedef {Record<string, (call: () => any, ...values: any[]) => any>} Watchers by import */

export function createGate() {
  /** @type {Watchers | null} */
  let watchers = null;

  return {
    /** @param {import("./python.js").Imports} imports */
    restrict(imports) {
      for (const module of MODULES) {
        const gated = (imports[module] = { ...imports[module] });
        for (const [name, original] of Object.entries(gated)) {
          if (typeof original !== "function") continue;
          const isAllowed = ALLOWED.has(name);
          gated[name] = (/** @type {any[]} */ ...values) => {
            const watcher = watchers?.[name];
            if (watcher) return watcher(() => original(...values), ...values);
            if (watchers && !isAllowed) throw new Halt("refused");
            return original(...values);
          };
        }
      }
    },

    /**
     * The gate is open only while Pyodide starts.
     * @param {Watchers} given
     */
    close(given) {
      watchers = given;
    },
  };
}
