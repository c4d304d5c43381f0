const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let [n, m, row, col] = numbers;
const board = numbers.slice(5, 5 + n * m);

// Faces: top, bottom, east, west, north, south.
const moves = {
  1: { dr: 0, dc: 1, from: [3, 2, 0, 1, 4, 5] },
  2: { dr: 0, dc: -1, from: [2, 3, 1, 0, 4, 5] },
  3: { dr: -1, dc: 0, from: [5, 4, 2, 3, 0, 1] },
  4: { dr: 1, dc: 0, from: [4, 5, 2, 3, 1, 0] },
};
let die = Array(6).fill(0);
const answers = [];
for (const command of numbers.slice(5 + n * m)) {
  const { dr, dc, from } = moves[command];
  if (row + dr < 0 || row + dr >= n || col + dc < 0 || col + dc >= m) continue;
  row += dr;
  col += dc;
  die = from.map((i) => die[i]);
  const at = row * m + col;
  if (board[at] === 0) board[at] = die[1];
  else [die[1], board[at]] = [board[at], 0];
  answers.push(die[0]);
}
console.log(answers.join("\n"));
