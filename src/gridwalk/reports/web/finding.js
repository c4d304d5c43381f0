// A finding: each output opens at its first wrong token, and the input can be copied.
import { find, findAll } from "./dom.js";

/** @param {HTMLElement} finding */
export function startFinding(finding) {
  for (const output of findAll(finding, "pre:has(mark)")) {
    output.scrollTop = find(output, "mark").offsetTop - output.clientHeight / 2;
  }
  for (const copy of findAll(finding, ".copy")) {
    copy.addEventListener("click", async () => {
      const input = find(finding, ".failing pre");
      try {
        await navigator.clipboard.writeText(input.textContent);
        copy.textContent = copy.dataset.copied ?? "";
      } catch {
        getSelection()?.selectAllChildren(input);
        copy.textContent = copy.dataset.selected ?? "";
      }
    });
  }
}
