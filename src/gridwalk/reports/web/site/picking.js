// A button that asks for a file.
import { element } from "../dom.js";

/**
 * @param {HTMLElement} button
 * @param {(file: File) => unknown} use
 */
export function onFile(button, use) {
  const picker = Object.assign(element("input", ""), { type: "file", hidden: true });
  button.after(picker);
  button.addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    picker.value = ""; // so that the same file can be chosen again
    if (file) use(file);
  });
}
