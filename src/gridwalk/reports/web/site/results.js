// What the worker has said. It has run a learner's program, so its markup is not trusted.
import DOMPurify from "dompurify";
import { element, find, findAll } from "../dom.js";
import { startFinding } from "../finding.js";
import { say } from "./words.js";

/** @param {HTMLElement} root */
export function createResults(root) {
  const summary = find(root, "#summary"),
    cards = find(root, "#cards"),
    outdated = find(root, "#outdated"),
    bar = find(root, "progress", HTMLProgressElement),
    opener = find(root, "#question"),
    dialog = find(document, "#run", HTMLDialogElement);
  let page = "";

  function question() {
    const frame = element("iframe", "");
    frame.title = say("run");
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = page;
    frame.addEventListener("load", () => frame.contentWindow?.focus()); // for the arrow keys
    dialog.append(frame);
    dialog.showModal();
  }

  opener.addEventListener("click", question);
  dialog.addEventListener("close", () => dialog.querySelector("iframe")?.remove());

  return {
    question,

    /** @param {import("./link.js").Reply} reply */
    show(reply) {
      page = reply.page ?? "";
      summary.textContent = reply.summary;
      summary.dataset.verdict = reply.verdict ?? "";
      cards.replaceChildren(
        DOMPurify.sanitize(reply.html ?? "", { RETURN_DOM_FRAGMENT: true }) ?? "",
      );
      findAll(cards, ".finding").forEach(startFinding);
      opener.hidden = !page;
      outdated.hidden = bar.hidden = true;
      dialog.close();
    },

    /** @param {import("./link.js").Reply} news */
    showProgress({ summary: text, progress }) {
      summary.textContent = text;
      bar.hidden = false;
      if (progress) [bar.max, bar.value] = [progress[1], progress[0]];
      else bar.removeAttribute("value");
    },

    /** @param {boolean} isOutdated */
    setOutdated(isOutdated) {
      outdated.hidden = !(isOutdated && cards.children.length);
    },
  };
}
