// The worker: gridwalk's own package in one Python, which runs programs in another.
import { startGuest } from "./guest.js";
import { startPython } from "./python.js";

const PACKAGES = "/site/packages";
const RUNTIME = `${PACKAGES}/gridwalk/programs/languages/python/runtime/guest.py`;

/**
 * @param {import("./python.js").Files} files
 * @param {MessagePort} page
 */
async function start(files, page) {
  const { python } = await startPython(files);
  python.unpackArchive(files.packages, "zip", { extractDir: PACKAGES });
  const runtime = new TextDecoder().decode(python.FS.readFile(RUNTIME));
  const runJob = await startGuest(files, python.FS, runtime);
  python.registerJsModule("_gridwalk_guest", {
    run(/** @type {string} */ request) {
      const job = JSON.parse(request);
      page.postMessage({ allowed: job.seconds });
      const end = runJob(job);
      page.postMessage({ allowed: null });
      return JSON.stringify(end);
    },
  });
  python.runPython(`import sys; sys.path[0] = "${PACKAGES}"`);
  const serve = python.pyimport("gridwalk.site.engine.serve");
  serve.prepare();
  return serve;
}

addEventListener("message", ({ data: files, ports: [page] }) => {
  const started = start(files, page);
  /** @param {string} json */
  const tell = (json) => page.postMessage({ news: JSON.parse(json) });

  page.onmessage = async ({ data: { request, file } }) => {
    try {
      const serve = await started,
        asked = JSON.stringify(request);
      page.postMessage({ hasBegun: true });
      const reply = file ? serve.read(asked, file.name, file.bytes) : serve.answer(asked, tell);
      page.postMessage({ reply: JSON.parse(reply) });
    } catch (error) {
      console.error(error);
      page.postMessage({ failure: String(error).trim().split("\n").at(-1) });
    }
  };
});
