// Reads what replay/boards.py and replay/looks.py wrote. All markup arrives escaped.
function createReader(data) {
  const values = new Map([...data.digits].map((digit, value) => [digit, value]));

  function markup(number) {
    const piece = data.pieces[number];
    return typeof piece === "string" ? piece : piece.map(markup).join("");
  }

  function apply({ patch, digits }, numbers) {
    for (let index = 0; index < patch.length; index += 2) {
      const text = patch[index + 1];
      for (let from = 0, to = patch[index]; from < text.length; to++) {
        let number = 0;
        for (const end = from + digits; from < end; from++) {
          number = number * values.size + values.get(text[from]);
        }
        numbers[to] = number;
      }
    }
  }

  // The board in one panel of one step: the last whole one, with the changes since.
  function board(steps, index, panel) {
    const stored = (at) => steps[at].panels[panel];
    const { plan, focus, walker } = stored(index), planned = JSON.parse(markup(plan));
    const [rows, columns] = planned.size, numbers = new Uint32Array(rows * columns * data.layers);
    let from = index;
    while (!stored(from).isWhole) from--;
    for (; from <= index; from++) apply(stored(from), numbers);

    // The numbers of a cell's ground and actors.
    function cell(row, column) {
      const found = [];
      for (let layer = 0; layer < data.layers; layer++) {
        const number = numbers[(row * data.layers + layer) * columns + column];
        if (number) found.push(number);
      }
      return found;
    }
    const hasActors = numbers.some((number, at) => number && Math.floor(at / columns) % data.layers);
    return { ...planned, tileHeight: data.tileHeight, focus, walker, cell, hasActors };
  }

  function shapes([ground, ...actors]) {
    const [own, , , ...places] = data.looks[ground];
    const placed = actors.map((actor, at) => `${markup(places[at])}${markup(data.looks[actor][0])}</g>`);
    return markup(own) + placed.join("");
  }

  function fromAfar([ground, actor = ground]) {
    return { fill: markup(data.looks[ground][1]), dot: markup(data.looks[actor][2]) };
  }

  return { markup, board, shapes, fromAfar };
}
