// The page's end of the worker. Stopping throws the worker away, since it cannot be interrupted.
import { element } from "../dom.js";
import { settings } from "./settings.js";

/**
 * @typedef {import("./shelf.js").Work & {action: string, language: string, problem: string}} Request
 * @typedef {object} Reply from site/engine/messages.py
 * @property {string} summary
 * @property {string} [html]
 * @property {string | null} [verdict]
 * @property {[number, string][]} [marks]
 * @property {string | null} [page]
 * @property {[number, number] | null} [progress]
 * @property {string} [text] of a file that was read
 */

// One long operation, such as `sum(range(10**12))`, never looks at the worker's own clock.
const PATIENCE = 1.5,
  SPARE_SECONDS = 3;

/** Why a request has no reply. Its message is the cause. */
export class Unanswered extends Error {
  /** @param {"stopped" | "stuck" | "noPython" | "broke"} word */
  constructor(word, cause = "") {
    super(cause);
    this.word = word;
  }
}

/** @type {Promise<Record<string, ArrayBuffer>> | null} */
let files = null;
/** @type {{frame: HTMLIFrameElement, port: MessagePort} | null} */
let engine = null;
/** @type {{resolve: (reply: Reply) => void, reject: (why: Unanswered) => void, tell: Tell} | null} */
let waiting = null;
let watchdog = 0;

/** @typedef {(news: Reply | null) => void} Tell is told null once Python has loaded */

/** @param {[string, string]} entry */
async function fetched([name, address]) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
  const unpacked = response.body.pipeThrough(new DecompressionStream("gzip"));
  return [name, await new Response(unpacked).arrayBuffer()];
}

export function download() {
  files ??= Promise.all(Object.entries(settings.engine).map(fetched)).then(Object.fromEntries);
  files.catch(() => (files = null));
  return files;
}

/** @param {Unanswered} why */
function discard(why) {
  clearTimeout(watchdog);
  engine?.port.close();
  engine?.frame.remove();
  waiting?.reject(why);
  engine = waiting = null;
}

/** @param {MessageEvent} message */
function onMessage({ data }) {
  if ("allowed" in data) {
    clearTimeout(watchdog);
    const wait = 1000 * (PATIENCE * data.allowed + SPARE_SECONDS);
    if (data.allowed !== null) watchdog = window.setTimeout(() => stop("stuck"), wait);
  } else if ("failure" in data) {
    discard(new Unanswered("broke", String(data.failure)));
  } else if (data.reply) {
    waiting?.resolve(data.reply);
    waiting = null;
  } else {
    waiting?.tell(data.news ?? null);
  }
}

addEventListener("message", (event) => {
  if (event.source && event.source === engine?.frame.contentWindow) onMessage(event);
});

/** Loads Python, if it is not there already. */
export function warmUp() {
  if (engine) return engine.port;
  const frame = element("iframe", "engine"),
    { port1: port, port2 } = new MessageChannel();
  frame.hidden = true;
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = settings.frame;
  frame.addEventListener("load", () =>
    download().then(
      (given) => frame.contentWindow?.postMessage(given, "*", [port2]),
      (error) => engine?.frame === frame && discard(new Unanswered("noPython", error.message)),
    ),
  );
  port.onmessage = onMessage;
  engine = { frame, port };
  document.body.append(frame);
  return port;
}

/** @param {"stopped" | "stuck"} [word] */
export function stop(word = "stopped") {
  if (!waiting) return;
  discard(new Unanswered(word));
  warmUp();
}

/**
 * Rejects with Unanswered. A request that is under way is stopped.
 * @param {Request} request
 * @param {Tell} tell
 * @param {{name: string, bytes: Uint8Array}} [file] to read, in place of any other work
 * @returns {Promise<Reply>}
 */
export function ask(request, tell, file) {
  stop();
  return new Promise((resolve, reject) => {
    waiting = { resolve, reject, tell };
    warmUp().postMessage({ request, file });
  });
}
