import sys
from collections import defaultdict

DIR = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]


class Ball:
    def __init__(self, y, x, m, s, d):
        self.y = y
        self.x = x
        self.m = m
        self.s = s
        self.d = d

    def move(self, n):
        step = self.s % n
        self.x = wrap(self.x + DIR[self.d][0] * step, n)
        self.y = wrap(self.y + DIR[self.d][1] * step, n)


def wrap(v, n):
    if v < 1:
        return v + n
    if v > n:
        return v - n
    return v


def divide(y, x, group):
    mass = sum(b.m for b in group) // 5
    if mass == 0:
        return []
    speed = sum(b.s for b in group) // len(group)
    start = 0
    for i in range(1, len(group)):
        if group[i].d % 2 != group[i - 1].d % 2:
            start = 1
    return [Ball(y, x, mass, speed, d) for d in range(start, 8, 2)]


def main():
    n, m, k = map(int, sys.stdin.readline().split())
    balls = [Ball(*map(int, sys.stdin.readline().split())) for _ in range(m)]
    for _ in range(k):
        pos = defaultdict(list)
        for ball in balls:
            ball.move(n)
            pos[(ball.y, ball.x)].append(ball)
        balls = []
        for group in pos.values():
            if len(group) > 1:
                balls.extend(divide(group[0].y, group[0].x, group))
            else:
                balls.append(group[0])
    print(sum(ball.m for ball in balls))


if __name__ == "__main__":
    main()
