// Steps through the true run: the controls and the keys.
import { flushAddress } from "../address.js";
import { find, findAll } from "../dom.js";
import { createReader } from "./cells.js";
import { createMap } from "./map.js";
import { createStage } from "./stage.js";

// Faster play takes several steps at a time, so that the address can keep up.
const SHORTEST_BEAT = 70,
  MOVING_SHARE = 0.6,
  STEP_ANIMATION = 400;
const KEY_ZOOM = 2,
  KEY_PAN = 40;
/** @type {Record<string, [number, number] | undefined>} */
const PANS = {
  ArrowLeft: [-KEY_PAN, 0],
  ArrowRight: [KEY_PAN, 0],
  ArrowUp: [0, -KEY_PAN],
  ArrowDown: [0, KEY_PAN],
};

/**
 * @param {HTMLElement} root
 * @param {(step: number) => void} onMove told of each step that the reader takes
 */
export function createPlayer(root, onMove) {
  const data = /** @type {import("./cells.js").Film} */ (
    JSON.parse(find(root, "#data").textContent)
  );
  const slider = find(root, "#slider", HTMLInputElement),
    jump = find(root, "#jump", HTMLInputElement);
  const speed = find(root, "#speed", HTMLSelectElement),
    playButton = find(root, "#play"),
    input = find(root, "#input");
  /** @type {import("./board.js").View[]} */
  const views = [],
    reader = createReader(data);
  const map = root.querySelector("#map") && createMap(root, data.trail);
  const stages = findAll(root, ".run").map((card, index) =>
    createStage(card, data.runs[index], reader, views),
  );
  let step = data.opening,
    timer = 0,
    isDrawn = false;

  function markCommand() {
    input.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const [command] = findAll(input, `#c${data.commands[step - data.first]}`);
    if (!command) return;
    command.setAttribute("aria-current", "step");
    input.scrollTop = command.offsetTop - input.clientHeight / 2;
  }

  /** @param {number} wanted */
  function draw(wanted) {
    const previous = step;
    step = Math.max(data.first, Math.min(data.last, Math.trunc(wanted)));
    slider.value = jump.value = String(step);
    find(root, "#missing").hidden = true;
    if (step === previous && isDrawn) return;
    for (const stage of stages) stage.show(step - data.first, isDrawn && step - 1 === previous);
    isDrawn = true;
    markCommand();
    map?.show(step);
  }

  /** @param {number} wanted */
  function go(wanted) {
    draw(wanted);
    onMove(step);
  }

  /** @param {boolean} isOn */
  function play(isOn) {
    clearInterval(timer);
    const beat = Number(speed.value),
      stride = Math.ceil(SHORTEST_BEAT / beat);
    if (isOn && step === data.last) go(data.first);
    const advance = () => (go(step + stride), step === data.last && play(false));
    if (timer && !isOn) flushAddress();
    timer = isOn ? setInterval(advance, beat * stride) : 0;
    playButton.textContent = playButton.dataset[isOn ? "pause" : "play"] ?? "";
    root.style.setProperty("--beat", `${isOn ? beat * MOVING_SHARE : STEP_ANIMATION}ms`);
    for (const stage of stages) stage.announce(!isOn);
  }

  const seek = (/** @type {number} */ wanted) => (play(false), go(wanted));

  /**
   * A step that is asked for by its number may not be on this page.
   * @param {number} wanted
   */
  function show(wanted) {
    play(false);
    draw(wanted);
    find(root, "#missing").hidden = step === Math.trunc(wanted);
  }

  // The keys move the board that has the keyboard, or else the path, or else the first board.
  function zoomable() {
    const boards = stages.flatMap((stage) => stage.shownBoards()).filter((each) => each.canZoom());
    return (
      boards.find((each) => each.figure.contains(document.activeElement)) ?? map ?? boards.at(0)
    );
  }

  const actions = {
    first: () => seek(data.first),
    back: () => seek(step - 1),
    play: () => play(!timer),
    forward: () => seek(step + 1),
    last: () => seek(data.last),
  };
  const zoomBy = (/** @type {number} */ factor) => () => zoomable()?.zoom(factor);
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    Home: actions.first,
    ArrowLeft: actions.back,
    ArrowRight: actions.forward,
    End: actions.last,
    " ": actions.play,
    "+": zoomBy(KEY_ZOOM),
    "=": zoomBy(KEY_ZOOM),
    "-": zoomBy(1 / KEY_ZOOM),
  };

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const pan = event.shiftKey && PANS[event.key];
    const action = pan ? () => zoomable()?.pan(...pan) : keys[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  for (const [id, action] of Object.entries(actions))
    find(root, `#${id}`).addEventListener("click", action);
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  // Play would write over what is being typed.
  for (const typing of ["focus", "input"]) jump.addEventListener(typing, () => play(false));
  jump.addEventListener("change", () => (show(Number(jump.value || step)), onMove(step)));
  speed.addEventListener("change", () => play(Boolean(timer)));
  addEventListener("resize", () => stages.forEach((stage) => stage.drawBoards()));
  return { root, show, onKey, opening: data.opening, step: () => step };
}
