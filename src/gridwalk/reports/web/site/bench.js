// The workbench: one problem, the learner's draft, and what gridwalk says of it.
import { find, findAll } from "../dom.js";
import { createDrafts } from "./drafts.js";
import { createFields } from "./fields.js";
import { ask, stop, Unanswered, warmUp } from "./link.js";
import { onFile } from "./picking.js";
import { createResults } from "./results.js";
import { language } from "./settings.js";
import { contentOf, markSolved } from "./shelf.js";
import { showStatement } from "./statement.js";
import { say } from "./words.js";

/**
 * @param {HTMLElement} root
 * @param {(text: string) => void} notify
 */
export function createBench(root, notify) {
  const results = createResults(root),
    fields = createFields(root, onChange, () => act(problem ? "examples" : "input")),
    drafts = createDrafts(root, showWork, notify);
  const outcome = find(root, "#outcome"),
    stopping = find(root, "#stop");
  let problem = "",
    asked = "",
    turns = 0;

  function onChange() {
    drafts.save(fields.work());
    results.setOutdated(contentOf(fields.work()) !== asked);
  }

  function leave() {
    turns++;
    stop();
    setBusy(false);
    results.show({ summary: "" });
  }

  /** @param {import("./shelf.js").Work} work */
  function showWork(work) {
    leave();
    fields.show(work);
  }

  /** @param {boolean} isBusy */
  function setBusy(isBusy) {
    outcome.ariaBusy = String(isBusy);
    stopping.ariaDisabled = String(!isBusy);
  }

  /**
   * Null if something else has been asked for or opened since.
   * @param {string} action
   * @param {{name: string, bytes: Uint8Array}} [file]
   * @returns {Promise<import("./link.js").Reply | null>}
   */
  async function replyTo(action, file) {
    const turn = ++turns;
    results.show({ summary: "" });
    results.showProgress({ summary: say("loading") });
    setBusy(true);
    const reply = await ask(
      { action, language, problem, ...fields.work() },
      (news) => results.showProgress(news ?? { summary: say("working") }),
      file,
    ).catch((error) => {
      if (!(error instanceof Unanswered)) throw error;
      return { summary: say(error.word, { cause: error.message }) };
    });
    if (turn !== turns) return null;
    setBusy(false);
    return reply;
  }

  /** @param {string} action */
  async function act(action) {
    if (outcome.ariaBusy === "true") return;
    const work = fields.work();
    asked = contentOf(work);
    fields.mark([]);
    const reply = await replyTo(action);
    if (!reply) return;
    results.show(reply);
    results.setOutdated(contentOf(fields.work()) !== asked);
    if (fields.work().source === work.source) fields.mark(reply.marks ?? []);
    if (action === "judge" && reply.verdict === "AC") markSolved(problem);
    if (action === "inspect" && reply.page) results.question();
    find(root, "#status").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {File} file
   * @param {"source" | "right"} field
   */
  async function openFile(file, field) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const reply = await replyTo("explain", { name: file.name, bytes });
    if (reply?.text === undefined) return reply && results.show(reply);
    drafts.add({ ...fields.work(), [field]: reply.text });
    results.show({ summary: say("opened", { name: file.name }) });
  }

  for (const button of findAll(root, "[data-action]")) {
    button.addEventListener("click", () => act(button.dataset.action ?? ""));
  }
  stopping.addEventListener("click", () => stop());
  onFile(find(root, "#open-source"), (file) => openFile(file, "source"));
  onFile(find(root, "#open-right"), (file) => openFile(file, "right"));

  return {
    leave,
    refresh: drafts.refresh,

    /** @param {import("./settings.js").Problem} [chosen] none for a problem that is not here */
    async open(chosen) {
      const words = chosen?.words[language];
      problem = chosen?.name ?? "";
      root.className = chosen ? "known" : "unknown";
      find(root, "#own", HTMLDetailsElement).open = !chosen;
      const [source, input] = [words?.starter ?? "", chosen?.example ?? ""];
      drafts.open(problem, { source, input, right: "", samples: [] });
      // The statement comes first, on a slow line too.
      if (words) await showStatement(find(root, "#statement"), words.statement);
      warmUp();
    },
  };
}
