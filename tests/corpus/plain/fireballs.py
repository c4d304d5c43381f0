"""Plain solution to fireballs: sort one list of balls, so that those in a cell are adjacent."""

import sys
from itertools import groupby

DOWN = [-1, -1, 0, 1, 1, 1, 0, -1]
RIGHT = [0, 1, 1, 1, 0, -1, -1, -1]


def solve(text):
    numbers = map(int, text.split())
    n, count, rounds = (next(numbers) for _ in range(3))
    balls = []
    for _ in range(count):
        r, c, m, s, d = (next(numbers) for _ in range(5))
        balls.append((r, c, m, s, d))
    for _ in range(rounds):
        landed = sorted(
            ((r + DOWN[d] * s - 1) % n + 1, (c + RIGHT[d] * s - 1) % n + 1, m, s, d)
            for r, c, m, s, d in balls
        )
        balls = []
        for (r, c), together in groupby(landed, key=lambda ball: ball[:2]):
            group = list(together)
            if len(group) == 1:
                balls += group
                continue
            mass = sum(ball[2] for ball in group) // 5
            speed = sum(ball[3] for ball in group) // len(group)
            alike = len({ball[4] % 2 for ball in group}) == 1
            for d in (0, 2, 4, 6) if alike else (1, 3, 5, 7):
                balls.append((r, c, mass, speed, d))
        balls = [ball for ball in balls if ball[2] > 0]
    return f"{sum(ball[2] for ball in balls)}\n"


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))
