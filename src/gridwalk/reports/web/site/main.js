// The site's one page. The address says whether it shows the list or a problem.
import { followAddress } from "../address.js";
import { element, find, findAll } from "../dom.js";
import { createBench } from "./bench.js";
import { download } from "./link.js";
import { showList } from "./list.js";
import { onFile } from "./picking.js";
import { loadFile, saveFile } from "./save_file.js";
import { language, settings } from "./settings.js";
import { watchOtherTabs, watchSafety } from "./store.js";
import { say } from "./words.js";

document.documentElement.lang = language;
document.body.prepend(find(document, `template[lang=${language}]`, HTMLTemplateElement).content);

const list = find(document, "#list"),
  workbench = find(document, "#bench"),
  heading = find(document, "h1");

/** @param {string} text */
function notify(text) {
  find(document, "#notice").textContent = text;
}

const bench = createBench(workbench, notify);

/** @param {URLSearchParams} place */
async function show(place) {
  const problem = settings.problems.find(({ name }) => name === place.get("problem"));
  const isOpen = Boolean(problem) || place.has("another");
  const title = problem?.words[language].title ?? (isOpen ? say("another") : "gridwalk");
  heading.textContent = title;
  document.title = isOpen ? `${title} · gridwalk` : title;
  [list.hidden, workbench.hidden, find(document, "#back").hidden] = [isOpen, !isOpen, !isOpen];
  find(document, "#language", HTMLAnchorElement).hash = location.hash;
  notify("");
  scrollTo(0, 0);
  heading.focus();
  if (isOpen) {
    await bench.open(problem);
  } else {
    bench.leave();
    showList(list);
  }
  keepForOffline();
}

/** After Python has come, so that it is not fetched twice. Browsers refuse this over plain HTTP. */
async function keepForOffline() {
  try {
    await download();
    await navigator.serviceWorker.register("offline.js");
    await navigator.serviceWorker.ready;
    find(document, "#offline").textContent = say("offline");
  } catch {
    // The site still works online, and has promised no more.
  }
}

for (const button of findAll(document, ".save")) {
  button.addEventListener("click", () => {
    const href = URL.createObjectURL(saveFile());
    Object.assign(element("a", ""), { href, download: "gridwalk-work.json" }).click();
  });
}
onFile(find(document, "#load"), async (file) => {
  const result = await loadFile(file);
  notify(typeof result === "string" ? say(result) : say("loaded", result));
  if (list.hidden) bench.refresh();
  else showList(list);
});
const widen = find(document, "#widen");
widen.addEventListener("click", () => (widen.ariaPressed = String(widen.ariaPressed !== "true")));
watchSafety((isSafe) => (find(document, "#unsaved").hidden = isSafe));
watchOtherTabs(() => list.hidden || showList(list));
followAddress(show);
document.body.classList.add("ready");
