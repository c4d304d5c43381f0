// Reads what replay/boards.py and replay/looks.py wrote. All markup arrives escaped.

/**
 * @typedef {object} Stored a board, as its changes from the one before
 * @property {number} plan
 * @property {boolean} isWhole
 * @property {number} digits
 * @property {(number | string)[]} patch
 * @property {number[] | null} focus
 * @property {number[] | null} walker
 *
 * @typedef {object} Step
 * @property {string} sentence
 * @property {string} [phase]
 * @property {(number | Stored)[]} panels
 * @property {number} facts
 * @property {string} [result]
 * @property {string[]} [printed]
 *
 * @typedef {object} Film
 * @property {number} first
 * @property {number} last
 * @property {number} opening
 * @property {Step[][]} runs
 * @property {(number | null)[]} commands
 * @property {[number, string, string][]} trail
 * @property {(string | number[])[]} pieces
 * @property {number[][]} looks
 * @property {string} digits
 * @property {number} layers
 * @property {number} tileHeight
 *
 * @typedef {object} Plan pairs are [down, across]
 * @property {string} title
 * @property {string | null} note
 * @property {number[]} corner
 * @property {number[]} size
 * @property {number} tileWidth
 * @property {string[][]} labels
 * @property {number[]} labelWidths
 *
 * @typedef {ReturnType<createReader>} Reader
 * @typedef {ReturnType<Reader["board"]>} Board
 */

/** @param {Film} data */
export function createReader(data) {
  const values = new Map([...data.digits].map((digit, value) => [digit, value]));

  /**
   * @param {number} number
   * @returns {string}
   */
  function markup(number) {
    const piece = data.pieces[number];
    return typeof piece === "string" ? piece : piece.map(markup).join("");
  }

  /**
   * @param {Stored} stored
   * @param {Uint32Array} numbers
   */
  function apply({ patch, digits }, numbers) {
    for (let index = 0; index < patch.length; index += 2) {
      const text = String(patch[index + 1]);
      for (let from = 0, to = Number(patch[index]); from < text.length; to++) {
        let number = 0;
        for (const end = from + digits; from < end; from++) {
          number = number * values.size + Number(values.get(text[from]));
        }
        numbers[to] = number;
      }
    }
  }

  /**
   * The board in one panel of one step: the last whole one, with the changes since.
   * @param {Step[]} steps
   * @param {number} index
   * @param {number} panel
   */
  function board(steps, index, panel) {
    const stored = (/** @type {number} */ at) => /** @type {Stored} */ (steps[at].panels[panel]);
    const { plan, focus, walker } = stored(index),
      planned = /** @type {Plan} */ (JSON.parse(markup(plan)));
    const [rows, columns] = planned.size,
      numbers = new Uint32Array(rows * columns * data.layers);
    let from = index;
    while (!stored(from).isWhole) from--;
    for (; from <= index; from++) apply(stored(from), numbers);

    /**
     * The numbers of a cell's ground and actors.
     * @param {number} row
     * @param {number} column
     */
    function cell(row, column) {
      const found = [];
      for (let layer = 0; layer < data.layers - 1; layer++) {
        const number = numbers[(row * data.layers + layer) * columns + column];
        if (number) found.push(number);
      }
      return found;
    }
    /**
     * The list of a cell's actors, if its badges do not tell everything. It is the last layer.
     * @param {number} row
     * @param {number} column
     */
    function crowd(row, column) {
      const number = numbers[((row + 1) * data.layers - 1) * columns + column];
      return number ? markup(data.looks[number][0]) : "";
    }
    const hasActors = numbers.some(
      (number, at) => number && Math.floor(at / columns) % data.layers,
    );
    return { ...planned, tileHeight: data.tileHeight, focus, walker, cell, crowd, hasActors };
  }

  /** @param {number[]} numbers */
  function shapes([ground, ...actors]) {
    const [own, , , ...places] = data.looks[ground];
    const placed = actors.map(
      (actor, at) => `${markup(places[at])}${markup(data.looks[actor][0])}</g>`,
    );
    return markup(own) + placed.join("");
  }

  /** @param {number[]} numbers */
  function fromAfar([ground, actor = ground]) {
    return { fill: markup(data.looks[ground][1]), dot: markup(data.looks[actor][2]) };
  }

  return { markup, board, shapes, fromAfar };
}
