// The one folder of the host's that the learner's Python sees, and only during a job.

const STREAMS = /** @type {const} */ ([
  ["stdin", "r"],
  ["stdout", "a"],
  ["stderr", "a"],
]);
const JOB = "/job.json";

/** @param {any} own Emscripten's FS */
export function closeAll(own) {
  for (const stream of own.streams) if (stream) own.close(stream);
}

/**
 * Opens the job's streams as descriptors 0, 1 and 2.
 * @param {any} own the FS of the learner's Python
 * @param {any} host the FS of gridwalk's
 * @param {import("./guest.js").Job} job
 */
export function lendFiles(own, host, job) {
  // A copy of a descriptor shares the host's stream, so none is closed until the job ends.
  const opened = new Set();
  const lent = Object.assign(Object.create(host), {
    open(/** @type {string} */ path, /** @type {number} */ flags) {
      const stream = host.open(path, flags);
      opened.add(stream);
      return stream;
    },
    close() {},
  });
  own.writeFile(JOB, JSON.stringify(job));
  own.mkdirTree(job.scratch);
  own.mount(own.filesystems.PROXYFS, { root: job.scratch, fs: lent }, job.scratch);
  const [stdin, stdout] = STREAMS.map(([name, mode]) => {
    const device = `/dev/${name}`;
    if (own.readdir("/dev").includes(name)) own.unlink(device);
    own.symlink(job[name], device);
    return own.open(job[name], mode);
  });

  return {
    hasRead: () => stdin.position > 0,
    /** @returns {number} */
    printed: () => stdout.position,
    takeBack() {
      closeAll(own);
      for (const stream of opened) host.close(stream);
      own.chdir("/");
      own.unmount(job.scratch);
      own.rmdir(job.scratch);
    },
  };
}
