// One grid. Only the cells in view exist, so its size does not matter.
import { element } from "../dom.js";
import { BLANK, isContainer, isSame, partOf, sizeOf, spell } from "./values.js";
import { say } from "./words.js";

/**
 * @typedef {import("./values.js").Held} Held
 * @typedef {{label: string, className: string}} Marker
 *
 * @typedef {object} Sight
 * @property {Held} value
 * @property {number[]} size its rows and columns
 * @property {number[]} used how many of them the run ever reads or writes
 * @property {Map<string, Marker[]>} markers by "row,column"
 * @property {(cell: number[]) => string} marks the classes of a cell
 * @property {number[] | undefined} focus the cell to keep in view
 * @property {number[] | undefined} chosen
 * @property {number} width the room that there is, in pixels
 */

// A grid takes this many pixels, or on a large screen this share of the room, if its cells can.
const SPAN = 320,
  SHARE = 0.4,
  ROOMY = 54,
  ROOMY_SHARE = 0.08,
  TIGHT = 30;
const MOST_ROWS = 20,
  LABELS = [20, 30],
  SCROLL_BAR = 16;
const SMALLEST_FONT = 15,
  FONT_SHARE = 0.32,
  LETTER = 0.61,
  PADDING = 10,
  LONGEST = 12,
  ALWAYS_WHOLE = 12;
/** @type {Held[]} */
const EMPTY = [0, -1, null, BLANK, ".", " ", "", "0"];
/** @type {Record<string, number[] | undefined>} */
const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Enter: [0, 0],
};

/** @param {Held} value */
function cellText(value) {
  if (value === undefined || (isContainer(value) && !sizeOf(value))) return "";
  const text =
    typeof value === "string" ? spell(value, LONGEST).slice(1, -1) : spell(value, LONGEST);
  return text.length > LONGEST ? `${text.slice(0, LONGEST - 1)}…` : text;
}

/**
 * An array is often far larger than the board in it. The rest is left out if it is all alike.
 * @param {Sight} sight
 */
function trimmed({ value, size, used }) {
  if (Math.max(...size) <= ALWAYS_WHOLE) return { size };
  const rest = partOf(value, [size[0] - 1, size[1] - 1]),
    kept = used.map((count, axis) => Math.min(Math.max(count, 1), size[axis]));
  for (let row = 0; row < size[0] && (kept[0] < size[0] || kept[1] < size[1]); row++) {
    const cells = partOf(value, [row]);
    if (cells === BLANK && isSame(rest, BLANK)) continue;
    for (let column = size[1] - 1; column >= (row < kept[0] ? kept[1] : 0); column--) {
      if (isSame(partOf(cells, [column]), rest)) continue;
      [kept[0], kept[1]] = [Math.max(kept[0], row + 1), Math.max(kept[1], column + 1)];
    }
  }
  return kept[0] < size[0] || kept[1] < size[1] ? { size: kept, rest } : { size };
}

/** @param {(cell: number[]) => void} choose */
export function createGrid(choose) {
  const sheet = element("div", "cell-sheet"),
    sizer = element("div", "", sheet);
  const box = element("div", "cell-box", sizer),
    note = element("p", "hint");
  /** @type {Sight} */
  let sight;
  let size = [0, 0],
    shown = [0, 0],
    first = [0, 0],
    side = [0, 0],
    letters = 1;
  /** @type {Held} */
  let rest;
  /** @type {{node: HTMLElement, look?: string}[]} */
  let cells = [];

  function layOut() {
    const span = Math.max(SPAN, SHARE * sight.width),
      roomy = Math.max(ROOMY, ROOMY_SHARE * sight.width);
    const height = Math.max(
      TIGHT,
      Math.floor(
        Math.min(roomy, span / size[0], Math.min(span, sight.width - LABELS[1]) / size[1]),
      ),
    );
    const font = Math.max(SMALLEST_FONT, Math.floor(FONT_SHARE * height));
    side = [height, Math.max(height, Math.ceil(letters * LETTER * font) + PADDING)];
    sheet.style.fontSize = `${font}px`;
    const room = sight.width - LABELS[1] - (size[0] > MOST_ROWS ? SCROLL_BAR : 0);
    const wanted = [
      Math.min(size[0], MOST_ROWS),
      Math.min(size[1], Math.max(1, Math.floor(room / side[1]))),
    ];
    if (String(wanted) !== String(shown)) {
      shown = wanted;
      cells = Array.from({ length: (shown[0] + 1) * (shown[1] + 1) }, () => ({
        node: element("div", ""),
      }));
      sheet.replaceChildren(...cells.map(({ node }) => node));
    }
    const scrolls = size.map((count, axis) => count > shown[axis]);
    const extent = (
      /** @type {number} */ axis,
      /** @type {number} */ count,
      /** @type {boolean} */ hasBar,
    ) => `${LABELS[axis] + count * side[axis] + (hasBar ? SCROLL_BAR : 0)}px`;
    sheet.style.gridTemplate = [0, 1]
      .map((axis) => `${LABELS[axis]}px repeat(${shown[axis]}, ${side[axis]}px)`)
      .join(" / ");
    Object.assign(sizer.style, {
      height: extent(0, size[0], scrolls[0]),
      width: extent(1, size[1], scrolls[1]),
    });
    Object.assign(box.style, {
      height: extent(0, shown[0], scrolls[1]),
      width: extent(1, shown[1], scrolls[0]),
    });
    [box.style.overflowY, box.style.overflowX] = scrolls.map((each) =>
      each ? "scroll" : "hidden",
    );
  }

  /** @param {number[]} cell */
  function lookOf(cell) {
    const value = partOf(sight.value, cell),
      isChosen = String(cell) === String(sight.chosen);
    const tone = value === undefined ? " absent" : EMPTY.includes(value) ? " empty" : "";
    const className = `cell${tone}${sight.marks(cell)}${isChosen ? " chosen" : ""}`;
    return { className, text: cellText(value), markers: sight.markers.get(String(cell)) ?? [] };
  }

  function paint() {
    let widest = letters;
    cells.forEach((slot, index) => {
      const [down, across] = [Math.floor(index / (shown[1] + 1)), index % (shown[1] + 1)];
      const cell = [first[0] + down - 1, first[1] + across - 1],
        label = down ? cell[0] : across ? cell[1] : "";
      const look =
        down && across ? lookOf(cell) : { className: "index", text: String(label), markers: [] };
      const key = JSON.stringify([cell, look]);
      widest = Math.max(widest, look.text.length);
      if (key === slot.look) return;
      slot.look = key;
      slot.node.className = look.className;
      if (down && across) slot.node.dataset.cell = String(cell);
      slot.node.replaceChildren(
        look.text,
        ...look.markers.map(({ className, label }) => element("i", className, label)),
      );
    });
    const span = (/** @type {number} */ axis) => `${first[axis]}–${first[axis] + shown[axis] - 1}`;
    const isPart = shown[0] < sight.size[0] || shown[1] < sight.size[1],
      scrolls = String(shown) !== String(size);
    note.replaceChildren(isPart ? say("window", { rows: span(0), columns: span(1) }) : "");
    if (isPart) note.append(" ", say(scrolls ? "scroll" : "rest", { value: spell(rest) }));
    // Cells never narrow again, which would make the grid shake.
    if (widest === letters) return;
    letters = widest;
    show(sight);
  }

  const clamped = (/** @type {number[]} */ corner) =>
    corner.map((at, axis) => Math.max(0, Math.min(at, size[axis] - shown[axis])));

  /** @param {Sight} next */
  function show(next) {
    sight = next;
    ({ size, rest } = { rest: undefined, ...trimmed(sight) });
    layOut();
    const { focus } = sight,
      isInView = (/** @type {number} */ at, /** @type {number} */ axis) =>
        at >= first[axis] && at < first[axis] + shown[axis];
    const wanted = clamped(
      focus?.map((at, axis) => (isInView(at, axis) ? first[axis] : at - (shown[axis] >> 1))) ??
        first,
    );
    const hasMoved = String(wanted) !== String(first);
    first = wanted;
    paint();
    // The box may not be in the document yet.
    if (hasMoved || !box.isConnected)
      queueMicrotask(() => box.scrollTo(first[1] * side[1], first[0] * side[0]));
  }

  box.tabIndex = 0;
  box.addEventListener("scroll", () => {
    const wanted = clamped([
      Math.round(box.scrollTop / side[0]),
      Math.round(box.scrollLeft / side[1]),
    ]);
    if (String(wanted) === String(first)) return;
    first = wanted;
    paint();
  });
  box.addEventListener("click", (event) => {
    const cell = event.target instanceof Element && event.target.closest(".cell:not(.absent)");
    if (cell instanceof HTMLElement) choose(String(cell.dataset.cell).split(",").map(Number));
  });
  // A click does not give it the keyboard, so that the arrows go on stepping.
  sheet.addEventListener("mousedown", (event) => event.preventDefault());
  box.addEventListener("keydown", (event) => {
    const move = ARROWS[event.key];
    if (!move || event.altKey) return;
    event.preventDefault();
    choose(
      sight.chosen?.map((at, axis) => Math.max(0, Math.min(size[axis] - 1, at + move[axis]))) ??
        first,
    );
  });
  return { box, note, show };
}
