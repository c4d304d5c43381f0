// One run's card.
import { find } from "../dom.js";
import { createBoard, createView } from "./board.js";

/**
 * @param {HTMLElement} card
 * @param {import("./cells.js").Step[]} steps
 * @param {import("./cells.js").Reader} reader
 * @param {import("./board.js").View[]} views one for each panel, shared by all the runs
 */
export function createStage(card, steps, reader, views) {
  const sentence = find(card, ".sentence"),
    panels = find(card, ".panels"),
    output = find(card, "output");
  /** @type {ReturnType<createBoard>[]} */
  const boards = [];

  /**
   * @param {number} index
   * @param {number} place
   */
  function figure(index, place) {
    const panel = steps[index].panels[place];
    if (typeof panel === "number")
      return find(document.createRange().createContextualFragment(reader.markup(panel)), "figure");
    boards[place] ??= createBoard(reader, (views[place] ??= createView()), place === 0);
    boards[place].show(reader.board(steps, index, place));
    return boards[place].figure;
  }

  /**
   * A board stays in the document, so that it keeps the keyboard and the fingers on it.
   * @param {number} index
   */
  function showPanels(index) {
    const figures = steps[index].panels.map((_, place) => figure(index, place));
    for (const old of [...panels.children]) if (!figures.some((each) => each === old)) old.remove();
    figures.forEach((each, place) => {
      if (!each.isConnected) panels.insertBefore(each, panels.children[place] ?? null);
    });
  }

  const shownBoards = () => boards.filter((board) => board.figure.isConnected);
  const drawBoards = () => shownBoards().forEach((board) => board.draw(true));

  /**
   * @param {number} wanted
   * @param {boolean} isNext
   */
  function show(wanted, isNext) {
    const index = Math.min(wanted, steps.length - 1),
      step = steps[index],
      hasEnded = index < wanted;
    sentence.textContent = (hasEnded ? sentence.dataset.ended : step.sentence) ?? "";
    card.classList.toggle("stepping", isNext && !hasEnded);
    if (!step) return;
    find(card, ".phase").textContent = step.phase ?? "";
    find(card, ".facts").innerHTML = reader.markup(step.facts);
    const printed = () => steps.slice(0, index + 1).flatMap((each) => each.printed ?? []);
    output.textContent = step.result ?? printed().join("\n");
    showPanels(index);
    drawBoards();
    output.scrollTop = output.scrollHeight;
  }

  card.classList.toggle(
    "phased",
    steps.some((step) => step.phase),
  );
  return {
    show,
    drawBoards,
    shownBoards,
    announce: (/** @type {boolean} */ isOn) => (sentence.ariaLive = isOn ? "polite" : "off"),
  };
}
