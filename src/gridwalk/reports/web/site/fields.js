// All that a learner types: the program, an input, and for another problem a right one and samples.
import { element, find, findAll } from "../dom.js";
import { createEditor } from "./editor.js";
import { say } from "./words.js";

/**
 * @param {HTMLElement} root
 * @param {() => void} onChange
 * @param {() => void} onRun
 */
export function createFields(root, onChange, onRun) {
  const source = createEditor(find(root, "#source"), say("program"), onChange, onRun),
    right = createEditor(find(root, "#right"), say("rightProgram"), onChange, onRun);
  const input = find(root, "#input", HTMLTextAreaElement),
    samples = find(root, "#samples");

  function addSample(text = "") {
    const box = Object.assign(element("textarea", ""), { value: text, rows: 5, spellcheck: false });
    samples.append(element("label", "", say("sample", { n: samples.children.length + 1 }), box));
    return box;
  }

  input.addEventListener("input", onChange);
  samples.addEventListener("input", onChange);
  find(root, "#add-sample").addEventListener("click", () => addSample().focus());

  return {
    mark: source.mark,

    /** @returns {import("./shelf.js").Work} */
    work: () => ({
      source: source.text(),
      input: input.value,
      right: right.text(),
      samples: findAll(samples, "textarea")
        .map((box) => /** @type {HTMLTextAreaElement} */ (box).value)
        .filter(Boolean),
    }),

    /** @param {import("./shelf.js").Work} work */
    show(work) {
      source.show(work.source);
      right.show(work.right);
      input.value = work.input;
      samples.replaceChildren();
      for (const text of work.samples.length ? work.samples : [""]) addSample(text);
    },
  };
}
