from collections import deque

n, m, k = map(int, input().split())
A = [list(map(int, input().split())) for _ in range(n)]
soil = [[5] * n for _ in range(n)]
forest = [[deque() for _ in range(n)] for _ in range(n)]
for _ in range(m):
    x, y, z = map(int, input().split())
    forest[x - 1][y - 1].append(z)

dx = [-1, -1, -1, 0, 0, 1, 1, 1]
dy = [-1, 0, 1, -1, 1, -1, 0, 1]


def spring_summer():
    for i in range(n):
        for j in range(n):
            alive = deque()
            dead = []
            for age in forest[i][j]:
                if soil[i][j] >= age:
                    soil[i][j] -= age
                    alive.append(age + 1)
                else:
                    dead.append(age)
            forest[i][j] = alive
            for age in dead:
                soil[i][j] += age // 2


def fall():
    for i in range(n):
        for j in range(n):
            for age in forest[i][j]:
                if age % 5 != 0:
                    continue
                for d in range(8):
                    a, b = i + dx[d], j + dy[d]
                    if 0 <= a < n and 0 <= b < n:
                        forest[a][b].appendleft(1)


def winter():
    for i in range(n):
        for j in range(n):
            soil[i][j] += A[i][j]


for _ in range(k):
    spring_summer()
    fall()
    winter()

count = 0
for i in range(n):
    for j in range(n):
        count += len(forest[i][j])
print(count)
