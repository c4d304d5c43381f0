// Which values are grids, and what stands on each.
import { element } from "../dom.js";
import { createGrid } from "./grid.js";
import { cellsOf, findPairs, findQueues, isInUse } from "./markers.js";
import { idOf } from "./touches.js";
import { BLANK, isList, isPrefix, spell } from "./values.js";

/**
 * @typedef {import("./data.js").Place} Place
 * @typedef {import("./variables.js").Scene} Scene
 */

const COLOURS = 4,
  NARROWEST_UNINDEXED = 3;

/** @param {import("./pane.js").Context} context */
export function createBoards({ timeline, memory, past, ask }) {
  const pairs = findPairs(timeline),
    queues = findQueues(past, pairs),
    { kinds, variables } = timeline.data;
  /** @type {Map<string, {grid: ReturnType<createGrid>, figure: HTMLElement, title: HTMLElement, key: HTMLElement, used: number[]}>} */
  const drawn = new Map();

  /**
   * The reads and writes that give a place two indices or more.
   * @param {Place} place
   */
  const accesses = ({ variable, path }) =>
    kinds.filter(
      (kind) => kind.variable === variable && !kind.isChange && kind.keys.length >= path.length + 2,
    );

  /** @type {Map<string, {grows: boolean, shrinks: boolean}>} */
  const resized = new Map();

  /**
   * Whether a list ever gains or loses rows.
   * @param {Place} place
   */
  function resizing(place) {
    const known = resized.get(idOf(place));
    if (known) return known;
    const splices = kinds.filter(
      (kind) =>
        kind.variable === place.variable &&
        kind.action === "splice" &&
        kind.keys.length === place.path.length,
    );
    const found = {
      grows: splices.length > 0,
      shrinks: splices.some(({ values }) =>
        values.some((each) => Array.isArray(each) && each[1] > 0),
      ),
    };
    resized.set(idOf(place), found);
    return found;
  }

  /**
   * Its rows and columns, if it is shaped like a grid and is no list of positions.
   * @param {Place} place
   */
  function sizeIfGrid(place) {
    const value = memory.at(place),
      variable = variables[place.variable];
    if (!isList(value) || !value.length || queues.some((each) => each.variable === place.variable))
      return undefined;
    const rows = value.items.filter((row) => row !== null && row !== undefined && row !== BLANK);
    if (!rows.every((row) => isList(row) || typeof row === "string")) return undefined;
    const widths = rows.length
      ? rows.map((row) => row.length)
      : [variable.rowLengths[place.path.length] ?? 0];
    const width = widths.reduce((one, other) => Math.max(one, other));
    const isIndexed =
      pairs.some(({ grids }) => grids.has(place.variable)) ||
      accesses(place).some(({ text }) => /\]\[(?!\d\])/.test(text));
    const isEven = value.length > 1 && widths.every((each) => each === width),
      { grows, shrinks } = resizing(place);
    // Short rows that come and go are records, such as the cells of a snake.
    const isBoard =
      isEven && (width >= NARROWEST_UNINDEXED ? !shrinks : width === value.length && !grows);
    return width && (isIndexed || isBoard) ? [value.length, width] : undefined;
  }

  /** @param {Place} place */
  function create(place) {
    const used = [0, 1].map((axis) => {
      const columns = accesses(place).map((kind) => kind.keys[place.path.length + axis]);
      return (
        1 +
        columns.reduce(
          (most, column) =>
            column.reduce(
              (/** @type {number} */ high, key) =>
                typeof key === "number" && key > high ? key : high,
              most,
            ),
          -1,
        )
      );
    });
    const grid = createGrid((cell) =>
      ask({ variable: place.variable, path: [...place.path, ...cell] }),
    );
    const title = element("figcaption", ""),
      key = element("p", "markers");
    return {
      grid,
      title,
      key,
      used,
      figure: element("figure", "board", title, grid.box, grid.note, key),
    };
  }

  /**
   * @param {Place} place
   * @param {Scene} scene
   */
  function markersOf(place, scene) {
    /** @type {Map<string, import("./grid.js").Marker[]>} */
    const markers = new Map();
    /** @type {HTMLElement[]} */
    const key = [];
    const put = (
      /** @type {unknown[]} */ cell,
      /** @type {import("./grid.js").Marker} */ marker,
    ) => {
      const there = markers.get(String(cell)) ?? [];
      if (there.every((each) => each.className !== marker.className))
        markers.set(String(cell), [...there, marker]);
    };
    pairs.forEach((pair, index) => {
      const cell = pair.places.map((each) => memory.at(each)),
        isLive = pair.places.every((each) => scene.live.has(each.variable));
      if (!pair.grids.has(place.variable) || !isLive || !isInUse(timeline, pair, scene.lines))
        return;
      if (!cell.every((each) => typeof each === "number")) return;
      const marker = {
        label: pair.label.replace(" ", ""),
        className: `pair colour-${index % COLOURS}`,
      };
      put(cell, marker);
      key.push(
        element(
          "span",
          "",
          element("i", marker.className, marker.label),
          ` (${cell.map((each) => spell(each)).join(", ")})`,
        ),
      );
    });
    queues.forEach((queue, index) => {
      if (!queue.grids.has(place.variable) || !scene.live.has(queue.variable)) return;
      const className = `queued colour-${COLOURS - 1 - (index % COLOURS)}`,
        isOrdered = isList(memory.values[queue.variable]);
      cellsOf(memory, queue).forEach((cell, at) =>
        put(cell, { className, label: isOrdered && at < 100 ? String(at) : "" }),
      );
      key.push(element("span", "", element("i", className), ` ${variables[queue.variable].name}`));
    });
    return { markers, key };
  }

  /**
   * @param {Place} place
   * @param {HTMLElement} name
   * @param {Scene} scene
   * @returns {HTMLElement | undefined} nothing if the value is no grid
   */
  return function draw(place, name, scene) {
    const size = sizeIfGrid(place);
    if (!size) return undefined;
    const board = drawn.get(idOf(place)) ?? create(place),
      { markers, key } = markersOf(place, scene);
    drawn.set(idOf(place), board);
    const cellOf = (/** @type {Place | undefined} */ other) => {
      const cell =
        other?.variable === place.variable &&
        isPrefix(place.path, other.path) &&
        other.path.slice(place.path.length, place.path.length + 2);
      return cell && cell.length === 2 && cell.every((each) => typeof each === "number")
        ? cell
        : undefined;
    };
    const chosen = cellOf(scene.chosen);
    board.title.replaceChildren(name, element("span", "hint", ` ${size[0]} × ${size[1]}`));
    board.figure.dataset.name = board.grid.box.ariaLabel = name.textContent;
    board.key.replaceChildren(...key);
    board.grid.show({
      value: memory.at(place),
      size,
      used: board.used,
      markers,
      chosen,
      width: scene.width,
      marks: (cell) => scene.marks({ variable: place.variable, path: [...place.path, ...cell] }),
      focus: chosen ?? scene.touched.map(cellOf).findLast(Boolean),
    });
    return board.figure;
  };
}
