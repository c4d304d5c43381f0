// The page for questioning a run: findings, the program's run, and what stands beside it.
import { followAddress, numberIn, readAddress, writeAddress } from "./address.js";
import { find, findAll, isTaken } from "./dom.js";
import { startFinding } from "./finding.js";
import { createPlayer } from "./replay/player.js";
import { createPane } from "./run/pane.js";
import { setWords } from "./run/words.js";

/**
 * @typedef {object} Settings
 * @property {string} opening the address to show when there is none
 * @property {[number, number][]} matches true steps, each with the step at which the program has made it
 */

/**
 * A page may hold a run for each of several problems. The address chooses the one that is live.
 * @param {URLSearchParams} place
 */
function chosen(place) {
  const all = /** @type {HTMLTemplateElement[]} */ (findAll(document, "template.workspace"));
  return all.find((each) => each.dataset.problem === place.get("problem")) ?? all.at(0);
}

/** @param {HTMLTemplateElement} template */
async function start(template) {
  const section = /** @type {HTMLElement} */ (template.parentElement),
    { problem } = template.dataset;
  section.append(template.content);
  section.classList.add("live");
  const root = find(section, "div.workspace");
  const { opening, matches } = /** @type {Settings} */ (
    JSON.parse(find(root, ".settings").textContent)
  );
  const player = root.querySelector(".replay") && createPlayer(find(root, ".replay"), onTrueStep);
  const panes = await Promise.all(
    findAll(root, ".pane").map((each, index) => createPane(each, index, onMove)),
  );
  let keyboard = panes.at(0) ?? player;

  /** @param {boolean} [isJump] */
  function remember(isJump) {
    const place = new URLSearchParams(problem ? { problem } : {});
    for (const pane of panes) pane.save(place);
    if (player) place.set("step", String(player.step()));
    writeAddress(place, isJump);
  }

  /** @param {number} [asked] a true step, in place of the one that the program is working on */
  function showTrueRun(asked) {
    const match = matches.find(([, step]) => step >= panes[0].step());
    const step = asked ?? (match ?? matches.at(-1))?.[0];
    root.classList.toggle("unmatched", !match);
    if (step !== undefined) player?.show(step);
  }

  /** @param {number} trueStep */
  const matching = (trueStep) => matches.findLast(([step]) => step <= trueStep)?.[1];

  /**
   * @param {number} index
   * @param {boolean} isJump
   */
  function onMove(index, isJump) {
    if (index === 0) showTrueRun();
    remember(isJump);
  }

  /** @param {number} trueStep */
  function onTrueStep(trueStep) {
    const step = matching(trueStep),
      isMatched = trueStep <= (matches.at(-1)?.[0] ?? -1);
    if (step !== undefined) panes[0].show(step);
    root.classList.toggle("unmatched", !isMatched);
    remember();
  }

  followAddress((given) => {
    if (chosen(given) !== template) return location.reload();
    const place = [...given.keys()].some((key) => key !== "problem")
      ? given
      : new URLSearchParams(opening);
    const trueStep = numberIn(place, "step");
    panes.forEach((pane, index) => pane.load(place, index ? undefined : matching(trueStep ?? -1)));
    showTrueRun(trueStep);
  });
  if (readAddress().has("problem")) root.scrollIntoView();

  section.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href^='#']");
    if (link) root.scrollIntoView();
  });
  for (const part of [...panes, ...(player ? [player] : [])]) {
    for (const type of ["pointerdown", "focusin"]) {
      part.root.addEventListener(
        type,
        () => (keyboard = part === player && matches.length ? panes[0] : part),
      );
    }
  }
  addEventListener("keydown", (event) => {
    const isInPlayer = event.target instanceof Node && player?.root.contains(event.target);
    if (!isTaken(event)) (isInPlayer ? player : keyboard)?.onKey(event);
  });
}

setWords(JSON.parse(find(document, "#words").textContent));
findAll(document, ".finding").forEach(startFinding);
const live = chosen(readAddress());
if (live) await start(live);
document.body.classList.add("ready");
