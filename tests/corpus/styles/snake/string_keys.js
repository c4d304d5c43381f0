const fs = require("fs");
const input = fs.readFileSync(0, "utf8").trim().split("\n");

let line = 0;
const N = Number(input[line++]);
const K = Number(input[line++]);
const key = (x, y) => `${x},${y}`;

const apples = new Set();
for (let i = 0; i < K; i++) {
  const [a, b] = input[line++].split(" ").map(Number);
  apples.add(key(a, b));
}
const L = Number(input[line++]);
const turns = new Map();
for (let i = 0; i < L; i++) {
  const [t, c] = input[line++].trim().split(" ");
  turns.set(Number(t), c);
}

let [x, y] = [1, 1];
let [dx, dy] = [0, 1];
let time = 0;
const body = [key(x, y)];
while (true) {
  time++;
  x += dx;
  y += dy;
  if (x < 1 || x > N || y < 1 || y > N) break;
  const now = key(x, y);
  if (body.includes(now)) break;
  body.push(now);
  if (apples.has(now)) {
    apples.delete(now);
  } else {
    body.shift();
  }
  const c = turns.get(time);
  if (c === "L") {
    [dx, dy] = [-dy, dx];
  } else if (c === "D") {
    [dx, dy] = [dy, -dx];
  }
}
console.log(time);
