import sys

input = sys.stdin.readline
sys.setrecursionlimit(10000)

CW = {"U": "R", "R": "D", "D": "L", "L": "U"}
CCW = {"U": "L", "L": "D", "D": "R", "R": "U"}
REV = {"U": "D", "D": "U", "L": "R", "R": "L"}
DELTA = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


class Dice:
    def __init__(self):
        self.down = 6
        self.front = 5
        self.right = 3

    def roll(self, way):
        if way == "R":
            self.down, self.right = self.right, 7 - self.down
        elif way == "L":
            self.down, self.right = 7 - self.right, self.down
        elif way == "D":
            self.down, self.front = self.front, 7 - self.down
        else:
            self.down, self.front = 7 - self.front, self.down


def dfs(r, c, num):
    group[r][c] = num
    size = 1
    for dr, dc in DELTA.values():
        if group[r + dr][c + dc] == 0 and arr[r + dr][c + dc] == arr[r][c]:
            size += dfs(r + dr, c + dc, num)
    return size


N, M, K = map(int, input().split())
arr = [[0] * 22 for _ in range(22)]
group = [[0] * 22 for _ in range(22)]
for i in range(1, N + 1):
    arr[i][1 : M + 1] = map(int, input().split())

score = [0] * 401
num = 0
for i in range(1, N + 1):
    for j in range(1, M + 1):
        if group[i][j] == 0:
            num += 1
            score[num] = dfs(i, j, num) * arr[i][j]

dice = Dice()
r, c = 1, 1
way = "R"
total = 0
while K > 0:
    K -= 1
    if arr[r + DELTA[way][0]][c + DELTA[way][1]] == 0:
        way = REV[way]
    r += DELTA[way][0]
    c += DELTA[way][1]
    dice.roll(way)
    total += score[group[r][c]]
    if dice.down > arr[r][c]:
        way = CW[way]
    if dice.down < arr[r][c]:
        way = CCW[way]
print(total)
