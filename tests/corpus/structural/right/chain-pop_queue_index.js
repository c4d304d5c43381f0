const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const field = lines.map((line) => line.trim().split(""));
const dx = [0, 0, 1, -1];
const dy = [1, -1, 0, 0];
let visited;

function collect(sx, sy) {
  const queue = [[sx, sy]];
  visited[sx][sy] = true;
  let head = 0;
  while (head < queue.length) {
    const [x, y] = queue[head++];
    for (let d = 0; d < 4; d++) {
      const nx = x + dx[d];
      const ny = y + dy[d];
      if (nx < 0 || nx >= 12 || ny < 0 || ny >= 6) continue;
      if (!visited[nx][ny] && field[nx][ny] === field[sx][sy]) {
        visited[nx][ny] = true;
        queue.push([nx, ny]);
      }
    }
  }
  return queue;
}

function drop() {
  for (let y = 0; y < 6; y++) {
    for (let x = 10; x >= 0; x--) {
      if (field[x][y] === ".") continue;
      let to = x;
      while (to < 11 && field[to + 1][y] === ".") to++;
      if (to !== x) {
        field[to][y] = field[x][y];
        field[x][y] = ".";
      }
    }
  }
}

let combo = 0;
while (true) {
  visited = Array.from({ length: 12 }, () => Array(6).fill(false));
  let popped = false;
  for (let i = 0; i < 12; i++) {
    for (let j = 0; j < 6; j++) {
      if (field[i][j] === "." || visited[i][j]) continue;
      const puyos = collect(i, j);
      if (puyos.length >= 4) {
        for (const [x, y] of puyos) field[x][y] = ".";
        popped = true;
      }
    }
  }
  if (!popped) break;
  drop();
  combo++;
}
console.log(combo);
