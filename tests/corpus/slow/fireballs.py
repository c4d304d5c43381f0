"""Too slow: for each cell, it goes through every ball to find those that landed there."""

STEPS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]

n, count, rounds = map(int, input().split())
balls = [tuple(map(int, input().split())) for _ in range(count)]
for _ in range(rounds):
    moved = [
        ((r + STEPS[d][0] * s) % n, (c + STEPS[d][1] * s) % n, m, s, d) for r, c, m, s, d in balls
    ]
    balls = []
    for r in range(n):
        for c in range(n):
            here = [ball for ball in moved if ball[0] == r and ball[1] == c]
            if len(here) < 2:
                balls += here
            elif mass := sum(ball[2] for ball in here) // 5:
                speed = sum(ball[3] for ball in here) // len(here)
                is_mixed = len({ball[4] % 2 for ball in here}) > 1
                balls += [(r, c, mass, speed, d) for d in range(is_mixed, 8, 2)]
print(sum(ball[2] for ball in balls))
