// The path of the whole run, with zoom and pan.
// One run can hold legs of 1 and of 10^18, which no float can show together. So points are
// BigInts, measured from an anchor near the middle of the view before they become numbers.
import { find } from "../dom.js";
import { onGestures } from "./gestures.js";

/** @typedef {{step: number, x: bigint, y: bigint}} Point */

/**
 * @param {HTMLElement} root
 * @param {import("./cells.js").Film["trail"]} trail
 */
export function createMap(root, trail) {
  const svg = find(root, "#map", SVGSVGElement);
  const WIDTH = 400,
    HEIGHT = 300,
    MARGIN = 28,
    CLOSEST = 100,
    FINEST = 3,
    CROWDED = 400;
  const points = trail.map(([step, x, y]) => ({ step, x: BigInt(x), y: BigInt(y) }));
  const part = (/** @type {string} */ selector) => find(svg, selector, SVGElement);
  const followButton = find(root, "#follow");
  const view = { x: 0n, y: 0n, restX: 0, restY: 0, scale: 1 };
  let current = 0,
    following = false;

  const project = (/** @type {Point} */ point) => [
    (Number(point.x - view.x) - view.restX) * view.scale + WIDTH / 2,
    (Number(point.y - view.y) - view.restY) * view.scale + HEIGHT / 2,
  ];
  const clamp = (/** @type {number} */ value, /** @type {number} */ high) =>
    Math.max(-10, Math.min(high + 10, value));

  /** @param {Point[]} shown */
  function fit(shown) {
    /** @type {(axis: "x" | "y") => [bigint, number, number]} */
    const extent = (axis) => {
      const values = shown.map((point) => point[axis]);
      const low = values.reduce((a, b) => (b < a ? b : a));
      const length = values.reduce((a, b) => (b > a ? b : a)) - low;
      return [low + length / 2n, Number(length % 2n) / 2, Number(length)];
    };
    let across, down;
    [view.x, view.restX, across] = extent("x");
    [view.y, view.restY, down] = extent("y");
    view.scale = Math.min(CLOSEST, (WIDTH - 2 * MARGIN) / across, (HEIGHT - 2 * MARGIN) / down);
  }

  /**
   * The part of a leg that is in view. Browsers draw far-off ends slowly, and wrongly.
   * @param {number[]} start
   * @param {number[]} end
   */
  function visible([x0, y0], [x1, y1]) {
    let from = 0,
      to = 1;
    for (const [start, end, high] of [
      [x0, x1, WIDTH],
      [y0, y1, HEIGHT],
    ]) {
      if (Math.max(start, end) < -10 || Math.min(start, end) > high + 10) return null;
      if (start === end) continue;
      const cuts = [start, end].map((value) => (clamp(value, high) - start) / (end - start));
      [from, to] = [Math.max(from, cuts[0]), Math.min(to, cuts[1])];
    }
    if (x0 === x1 || y0 === y1) {
      return [
        [clamp(x0, WIDTH), clamp(y0, HEIGHT)],
        [clamp(x1, WIDTH), clamp(y1, HEIGHT)],
      ];
    }
    return from > to ? null : [from, to].map((t) => [x0 + t * (x1 - x0), y0 + t * (y1 - y0)]);
  }

  /**
   * @param {Element} element
   * @param {number[][]} corners
   */
  function drawPath(element, corners) {
    const legs = new Set(); // a leg walked twice is drawn once, so that its dashes stay apart
    let from = corners[0];
    for (const to of corners) {
      const tiny = Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]) < FINEST;
      if (tiny && to !== corners.at(-1)) continue;
      const ends = visible(from, to);
      from = to;
      if (!ends) continue;
      const [one, other] = ends.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).sort();
      if (one !== other) legs.add(`M${one}L${other}`);
    }
    element.setAttribute("d", [...legs].join(""));
    element.classList.toggle("dense", legs.size > CROWDED);
  }

  function draw() {
    const corners = points.map(project);
    drawPath(part(".past"), corners.slice(0, current + 1));
    drawPath(part(".ahead"), corners.slice(current));
    for (const [marker, [x, y]] of Object.entries({
      ".start": corners[0],
      ".here": corners[current],
    })) {
      part(marker).setAttribute("transform", `translate(${clamp(x, WIDTH)} ${clamp(y, HEIGHT)})`);
    }
    const power = Math.max(0, Math.floor(Math.log10(120 / view.scale)));
    part(".ruler").setAttribute("d", `M10 286v5h${10 ** power * view.scale}v-5`);
    part(".label").textContent = power > 5 ? `10^${power}` : String(10 ** power);
  }

  /** @param {boolean} on */
  function follow(on) {
    following = on;
    followButton.ariaPressed = String(on);
    if (on) fit(points.slice(Math.max(0, current - 1), current + 1));
    draw();
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  function pan(across, down) {
    const x = view.restX + across / view.scale,
      y = view.restY + down / view.scale;
    view.x += BigInt(Math.round(x));
    view.y += BigInt(Math.round(y));
    [view.restX, view.restY] = [x - Math.round(x), y - Math.round(y)];
    follow(false);
  }

  /**
   * Zoom about a point of the run, which stays exactly where it is on the screen.
   * @param {number} factor
   * @param {number[]} [at]
   */
  function zoom(factor, [x, y] = project(points[current])) {
    const scale = Math.max(1e-18, Math.min(CLOSEST, view.scale * factor));
    const near = [points[current], ...points].find((point) => {
      const [px, py] = project(point);
      return Math.hypot(px - x, py - y) < 6;
    });
    if (near && x === clamp(x, WIDTH) && y === clamp(y, HEIGHT)) {
      [x, y] = project(near);
      Object.assign(view, { x: near.x, y: near.y, restX: 0, restY: 0, scale });
      return pan(WIDTH / 2 - x, HEIGHT / 2 - y);
    }
    if (near) [x, y] = [WIDTH / 2, HEIGHT / 2];
    const growth = scale / view.scale - 1;
    view.scale = scale;
    pan((x - WIDTH / 2) * growth, (y - HEIGHT / 2) * growth);
  }

  const onClick = (/** @type {string} */ id, /** @type {() => void} */ action) =>
    find(root, `#${id}`).addEventListener("click", action);
  onClick("zoom-in", () => zoom(3));
  onClick("zoom-out", () => zoom(1 / 3));
  onClick("fit", () => (fit(points), follow(false)));
  onClick("follow", () => follow(!following));
  const toScreen = () => svg.getScreenCTM() ?? new DOMMatrix();
  onGestures(svg, {
    pan: (across, down) => pan(across / toScreen().a, down / toScreen().a),
    zoom(factor, [x, y] = [0, 0]) {
      const at = new DOMPoint(x, y).matrixTransform(toScreen().inverse());
      zoom(factor, [at.x, at.y]);
    },
  });

  fit(points);
  return {
    pan,
    zoom,
    /** @param {number} step */
    show(step) {
      current = Math.max(
        0,
        points.findLastIndex((point) => point.step <= step),
      );
      follow(following);
    },
  };
}
