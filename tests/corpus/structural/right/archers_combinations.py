import copy
from itertools import combinations

n, m, reach = map(int, input().split())
origin = [list(map(int, input().split())) for _ in range(n)]


def aim(field, col):
    target = None
    nearest = reach + 1
    for c in range(m):
        for r in range(n):
            if field[r][c] == 1:
                d = n - r + abs(c - col)
                if d < nearest:
                    nearest = d
                    target = (r, c)
    return target


def play(cols):
    field = copy.deepcopy(origin)
    kill = 0
    for _ in range(n):
        shots = []
        for col in cols:
            t = aim(field, col)
            if t is not None:
                shots.append(t)
        for r, c in shots:
            if field[r][c] == 1:
                field[r][c] = 0
                kill += 1
        field.pop()
        field.insert(0, [0] * m)
    return kill


best = 0
for case in combinations(range(m), 3):
    best = max(best, play(case))
print(best)
