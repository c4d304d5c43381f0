// Draws the part of a board that is in view, with its labels held at the edges.
import { find } from "../dom.js";

/**
 * @typedef {import("./cells.js").Board} Board
 * @typedef {[number, number, number[]][]} Visible each cell's row, column and looks
 * @typedef {{origin: number[], cell: number[], margin: number[], span: number[], overhang: number, scale: number}} Geometry
 */

/**
 * @param {SVGSVGElement} svg
 * @param {import("./cells.js").Reader} reader
 */
export function createPainter(svg, reader) {
  // Text is what a seek costs, so more cells than this are drawn as plain colour.
  const MOST_DETAILED = 1300,
    DOT = 0.6;
  const LABEL_HEIGHT = 14,
    LABEL_GAP = 5;
  const [sheet, afar, cells, walker, labels] = [
    ".sheet",
    ".afar",
    ".cells",
    ".standing",
    ".labels",
  ].map((selector) => find(svg, selector, SVGGElement));
  /** @type {Map<string, {element: Element, key?: string}>} */
  let drawn = new Map();

  /**
   * @param {Element} parent
   * @param {string} tag
   * @param {Record<string, string | number>} attributes
   */
  function create(parent, tag, attributes) {
    const element = parent.appendChild(document.createElementNS(svg.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes))
      element.setAttribute(name, String(value));
    return element;
  }

  /**
   * @param {Board} board
   * @param {number} row
   * @param {number} column
   */
  function centre(board, row, column) {
    return `translate(${(column + 0.5) * board.tileWidth} ${(row + 0.5) * board.tileHeight})`;
  }

  /**
   * Whatever has not changed since the last call is kept.
   * @param {Board} board
   * @param {Visible} visible
   */
  function drawCells(board, visible) {
    const old = drawn;
    drawn = new Map();
    for (const [row, column, numbers] of visible) {
      const transform = centre(board, row, column),
        key = String(numbers);
      const cell = old.get(transform) ?? { element: create(cells, "g", { transform }) };
      if (cell.key !== key) cell.element.innerHTML = reader.shapes(numbers);
      old.delete(transform);
      drawn.set(transform, { element: cell.element, key });
    }
    for (const { element } of old.values()) element.remove();
  }

  /**
   * @param {Board} board
   * @param {Visible} visible
   */
  function drawFromAfar({ tileWidth: width, tileHeight: height }, visible) {
    /** @type {Record<string, string[]>[]} */
    const [fills, dots] = [{}, {}];
    const side = DOT * height;
    for (const [row, column, numbers] of visible) {
      const { fill, dot } = reader.fromAfar(numbers),
        x = column * width,
        y = row * height;
      (fills[fill] ??= []).push(`M${x} ${y}h${width}v${height}h${-width}z`);
      if (!dot) continue;
      const corner = `${x + (width - side) / 2} ${y + (height - side) / 2}`;
      (dots[dot] ??= []).push(`M${corner}h${side}v${side}h${-side}z`);
    }
    afar.replaceChildren();
    for (const [kind, parts] of [...Object.entries(fills), ...Object.entries(dots)]) {
      create(afar, "path", { class: kind, d: parts.join("") });
    }
  }

  /**
   * @param {Board} board
   * @param {Geometry} geometry
   * @param {number[][]} inView
   */
  function drawLabels(board, { origin, cell, margin, span, overhang }, inView) {
    labels.replaceChildren();
    const room = [LABEL_HEIGHT, board.labelWidths[1]];
    const edges = [0, 1].map((axis) => Math.max(margin[axis], origin[axis] - overhang));
    if (margin[0]) create(labels, "rect", { class: "paper", width: "100%", height: margin[0] });
    if (margin[1]) create(labels, "rect", { class: "paper", width: margin[1], height: "100%" });
    board.labels.forEach((texts, axis) => {
      const every = Math.ceil(room[axis] / cell[axis]);
      for (const index of inView[axis]) {
        const along = origin[axis] + (index + 0.5) * cell[axis];
        const isClear = along >= margin[axis] && along + room[axis] / 2 <= span[axis];
        if (!texts[index] || (index + board.corner[axis]) % every || !isClear) continue;
        const place = axis
          ? { class: "label middle", x: along, y: edges[0] - LABEL_HEIGHT / 2 }
          : { class: "label end", x: edges[1] - LABEL_GAP, y: along };
        create(labels, "text", place).textContent = texts[index];
      }
    });
  }

  /**
   * Pairs are [down, across], in pixels. `origin` is where the board's corner lies.
   * @param {Board} board
   * @param {Geometry} geometry
   */
  function paint(board, geometry) {
    const { origin, cell, span, scale } = geometry;
    const inView = [0, 1].map((axis) => {
      const first = Math.max(0, Math.floor(-origin[axis] / cell[axis]));
      const end = Math.min(board.size[axis], Math.ceil((span[axis] - origin[axis]) / cell[axis]));
      return Array.from({ length: end - first }, (_, index) => first + index);
    });
    const visible = inView[0]
      .flatMap((row) =>
        inView[1].map(
          (column) => /** @type {Visible[0]} */ ([row, column, board.cell(row, column)]),
        ),
      )
      .filter(([, , numbers]) => numbers.length);
    const isDetailed = visible.length <= MOST_DETAILED;
    sheet.setAttribute("transform", `translate(${origin[1]} ${origin[0]}) scale(${scale})`);
    drawCells(board, isDetailed ? visible : []);
    drawFromAfar(board, isDetailed ? [] : visible);
    drawLabels(board, geometry, inView);
  }

  /**
   * Replacing the walker restarts its animation, so only a new step does it.
   * @param {Board} board
   */
  function placeWalker(board) {
    const [row, column, shapes] = board.walker ?? [];
    walker.innerHTML = board.walker ? reader.markup(shapes) : "";
    if (board.walker) walker.setAttribute("transform", centre(board, row, column));
  }

  return { paint, placeWalker };
}
