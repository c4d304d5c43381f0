// A board that can be zoomed and panned, if it is too large to read whole.
// Pairs are [down, across]. A centre counts cells from the corner of the whole board.
import { find } from "../dom.js";
import { onGestures } from "./gestures.js";
import { createPainter } from "./painter.js";

/**
 * @typedef {object} View what the boards in one place of each run share, so that they show the same cells
 * @property {{figure: HTMLElement, draw: (seeksFocus: boolean) => void}[]} boards
 * @property {number | null} scale
 * @property {number[] | null} centre
 * @property {boolean} isFollowing
 * @property {boolean} hasActors
 */

/** @returns {View} */
export const createView = () => ({
  boards: [],
  scale: null,
  centre: null,
  isFollowing: true,
  hasActors: false,
});

/**
 * @param {import("./cells.js").Reader} reader
 * @param {View} view
 * @param {boolean} isMain
 */
export function createBoard(reader, view, isMain) {
  const READABLE = 0.64,
    READABLE_WITH_ACTORS = 0.85,
    LARGEST = 2,
    BUTTON_ZOOM = 1.5;
  const ENLARGED = { most: 1.7, height: 360, width: 480 };
  const OVERHANG = 10,
    COLUMN_LABELS = 16,
    LARGE_FROM = 7,
    SHORTEST = 150;
  // While following, the view stays still until the focus leaves this share of it.
  const STILL_WITHIN = 0.7;
  const figure = find(
    document.importNode(find(document, "#board", HTMLTemplateElement).content, true),
    "figure",
  );
  const part = (/** @type {string} */ selector) => find(figure, selector);
  const svg = find(figure, "svg", SVGSVGElement),
    painter = createPainter(svg, reader);
  const pair = (/** @type {(axis: number) => number} */ each) => [0, 1].map(each);
  /** @type {import("./cells.js").Board} */
  let board;
  /** @type {ReturnType<measure>} */
  let geometry;
  let centre = [0, 0],
    origin = [0, 0];
  /** @type {number[] | undefined} The cell whose actors are listed. */
  let tapped;

  function measure() {
    const tile = [board.tileHeight, board.tileWidth],
      whole = pair((a) => board.size[a] * tile[a]);
    const margin = [board.labelWidths[1] && COLUMN_LABELS, board.labelWidths[0]];
    const around = pair((axis) => margin[axis] + 2 * OVERHANG);
    const roomy = Math.min(ENLARGED.most, ENLARGED.height / whole[0], ENLARGED.width / whole[1]);
    const natural = isMain ? Math.max(1, roomy) : 1;
    svg.style.width = `${whole[1] * natural + around[1]}px`;
    const most = [parseFloat(getComputedStyle(svg).maxHeight), svg.getBoundingClientRect().width];
    const fit = Math.min(natural, ...pair((a) => Math.max(1, most[a] - around[a]) / whole[a]));
    const readable = view.hasActors ? READABLE_WITH_ACTORS : READABLE,
      canZoom = fit < readable;
    const scale = canZoom ? Math.max(fit, view.scale ?? readable) : fit;
    const height = canZoom
      ? Math.max(SHORTEST, whole[0] * readable + around[0])
      : whole[0] * fit + around[0];
    const span = [Math.min(most[0], height), most[1]];
    svg.style.height = `${span[0]}px`;
    const cell = pair((axis) => tile[axis] * scale);
    const reach = pair((axis) => (span[axis] - around[axis]) / 2 / cell[axis]);
    return { margin, overhang: OVERHANG, span, scale, fit, canZoom, cell, reach };
  }

  const middle = (/** @type {number} */ axis) => (geometry.margin[axis] + geometry.span[axis]) / 2;
  const focus = () => board.focus?.map((at, axis) => board.corner[axis] + at + 0.5);
  const sees = (/** @type {number[]} */ spot, /** @type {number[]} */ from, share = 1) =>
    spot.every((at, axis) => Math.abs(at - from[axis]) <= geometry.reach[axis] * share);
  const onBoard = (/** @type {number[]} */ spot) =>
    pair((axis) => {
      const first = board.corner[axis],
        reach = Math.min(geometry.reach[axis], board.size[axis] / 2);
      return Math.max(first + reach, Math.min(first + board.size[axis] - reach, spot[axis]));
    });

  /**
   * The first run's board moves the shared view. Another leaves it only to keep its own focus.
   * @param {boolean} seeksFocus
   */
  function draw(seeksFocus) {
    geometry = measure();
    const leads = view.boards.find((each) => each.figure.isConnected)?.figure === figure,
      spot = focus();
    centre = onBoard(view.centre ?? spot ?? board.corner);
    if (view.isFollowing && spot && (seeksFocus || !leads)) {
      if (!sees(spot, centre, leads ? STILL_WITHIN : 1)) centre = onBoard(spot);
    }
    if (leads) view.centre = centre;
    origin = pair((a) => middle(a) - (centre[a] - board.corner[a]) * geometry.cell[a]);
    painter.paint(board, { ...geometry, origin });
    figure.classList.toggle("zoomable", geometry.canZoom);
    figure.classList.toggle("zoomed", geometry.scale > geometry.fit);
    svg.tabIndex = geometry.canZoom ? 0 : -1;
    part(".follow").ariaPressed = String(view.isFollowing);
  }

  /** @param {boolean} seeksFocus */
  function drawAll(seeksFocus) {
    for (const each of view.boards) if (each.figure.isConnected) each.draw(seeksFocus);
  }

  /**
   * Moving the focus out of sight stops the following.
   * @param {number[]} spot
   */
  function moveTo(spot) {
    view.centre = onBoard(spot);
    const followed = focus();
    if (followed && !sees(followed, view.centre)) view.isFollowing = false;
    drawAll(false);
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  function pan(across, down) {
    moveTo(pair((axis) => centre[axis] + [down, across][axis] / geometry.cell[axis]));
  }

  /**
   * @param {number} factor
   * @param {number[]} [at]
   */
  function zoom(factor, at) {
    const before = geometry;
    view.scale = Math.max(before.fit, Math.min(LARGEST, before.scale * factor));
    if (!at) return drawAll(true);
    geometry = measure();
    const box = svg.getBoundingClientRect(),
      offset = [at[1] - box.top, at[0] - box.left];
    const slip = (/** @type {number} */ a) =>
      (offset[a] - middle(a)) * (1 / before.cell[a] - 1 / geometry.cell[a]);
    moveTo(pair((axis) => centre[axis] + slip(axis)));
  }

  /** @param {import("./cells.js").Board} next */
  function show(next) {
    board = next;
    view.hasActors ||= board.hasActors; // kept, so that the scale does not jump as actors go
    part("figcaption").textContent = board.title;
    svg.setAttribute("aria-label", board.title);
    part(".cropped").textContent = board.note;
    figure.classList.toggle("large", Math.max(...board.size) >= LARGE_FROM);
    painter.placeWalker(board);
    showCrowd();
  }

  function showCrowd() {
    const [row, column] = tapped ?? [-1, -1],
      isOnBoard = row >= 0 && row < board.size[0] && column >= 0 && column < board.size[1];
    const list = isOnBoard ? board.crowd(row, column) : "";
    part(".crowd").hidden = !list;
    part(".crowd ul").innerHTML = list;
    part(".crowd b").textContent =
      `(${board.labels[0][row] ?? row}, ${board.labels[1][column] ?? column})`;
  }

  svg.addEventListener("click", (event) => {
    const box = svg.getBoundingClientRect(),
      offset = [event.clientY - box.top, event.clientX - box.left];
    tapped = pair((axis) => Math.floor((offset[axis] - origin[axis]) / geometry.cell[axis]));
    showCrowd();
  });

  const onClick = (/** @type {string} */ selector, /** @type {() => void} */ action) =>
    part(selector).addEventListener("click", action);
  onClick(".zoom-in", () => zoom(BUTTON_ZOOM));
  onClick(".zoom-out", () => zoom(1 / BUTTON_ZOOM));
  onClick(".fit", () => zoom(0));
  onClick(".follow", () => ((view.isFollowing = !view.isFollowing), drawAll(true)));
  onGestures(svg, { pan, zoom }, () => geometry.canZoom);

  const self = { figure, show, draw, pan, zoom, canZoom: () => geometry.canZoom };
  view.boards.push(self);
  return self;
}
