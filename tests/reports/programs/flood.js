const [size, ...maze] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [n, m] = size.split(" ").map(Number);
const dist = maze.map(() => Array(m).fill(-1));

function add_up(k) {
  if (k === 0)
    return 0;
  const mine = [k];
  const rest = add_up(k - 1);
  return mine[0] + rest;
}

dist[0][0] = 0;
const queue = [[0, 0]];
while (queue.length) {
  const [r, c] = queue.shift();
  for (const [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
    const nr = r + dr, nc = c + dc;
    if (nr < 0 || nr >= n || nc < 0 || nc >= m)
      continue;
    if (maze[nr][nc] === "." && dist[nr][nc] < 0) {
      dist[nr][nc] = dist[r][c] + 1;
      queue.push([nr, nc]);
    }
  }
}
const far = dist[n - 1][m - 1];
if (far > 100)
  console.log("too far");
console.log(far);
console.log(add_up(3));
