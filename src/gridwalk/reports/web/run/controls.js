// The buttons, the time line and the keys that move through a run.
import { find, findAll } from "../dom.js";
import { byCall, byLine, byPass, nearest, overCalls } from "./moves.js";

const BEAT = 350;
/** @type {Record<string, [string, number] | undefined>} */
const KEYS = {
  ArrowLeft: ["line", -1],
  ArrowRight: ["line", 1],
  Home: ["end", -1],
  End: ["end", 1],
  BracketLeft: ["pass", -1],
  BracketRight: ["pass", 1],
  Comma: ["call", -1],
  Period: ["call", 1],
  KeyP: ["change", -1],
  KeyN: ["change", 1],
};

/**
 * @param {HTMLElement} root
 * @param {import("./timeline.js").Timeline} timeline
 * @param {(step: number) => void} move
 */
export function createControls(root, timeline, move) {
  const slider = find(root, ".time", HTMLInputElement),
    number = find(root, ".at", HTMLInputElement),
    playButton = find(root, ".play");
  let step = 0,
    timer = 0;
  /** @type {number[]} The steps that change the chosen place. */
  let changes = [];
  /** @type {Record<string, (way: number) => number | undefined>} */
  const targets = {
    line: (way) => byLine(timeline, step, way),
    over: (way) => overCalls(timeline, step, way),
    pass: (way) => byPass(timeline, step, way),
    call: (way) => byCall(timeline, step, way),
    change: (way) => nearest(changes, step, way),
    end: (way) => (way < 0 ? 0 : timeline.length - 1),
  };

  /** @param {boolean} isOn */
  function play(isOn) {
    clearInterval(timer);
    timer = isOn
      ? setInterval(() => (step + 1 < timeline.length ? move(step + 1) : play(false)), BEAT)
      : 0;
    playButton.ariaPressed = String(isOn);
  }

  /** @param {number | undefined} target */
  function go(target) {
    play(false);
    move(target === undefined || Number.isNaN(target) ? step : target);
  }

  const buttons = findAll(root, "[data-by]").map((node) => ({
    node,
    target: () => targets[String(node.dataset.by)](Number(node.dataset.way)),
  }));
  for (const { node, target } of buttons) node.addEventListener("click", () => go(target()));
  playButton.addEventListener("click", () => play(!timer));
  slider.max = number.max = String(timeline.length - 1);
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  number.addEventListener("focus", () => play(false));
  number.addEventListener("change", () => go(Math.trunc(number.valueAsNumber)));

  return {
    /**
     * @param {number} now
     * @param {number[]} ofChosen
     */
    show(now, ofChosen) {
      [step, changes] = [now, ofChosen];
      slider.value = number.value = String(step);
      // A pass may be long, so its end is looked for only when it is wanted.
      for (const { node, target } of buttons)
        node.ariaDisabled = String(node.dataset.by !== "pass" && (target() ?? step) === step);
    },
    /** @param {KeyboardEvent} event Keys go by their place, so that they work while Korean is being typed. */
    onKey(event) {
      const [by, way] = KEYS[event.code] ?? KEYS[event.key] ?? [];
      if (event.key === " ") play(!timer);
      else if (by && way) go(targets[by === "line" && event.shiftKey ? "over" : by](way));
      else return;
      event.preventDefault();
    },
  };
}
