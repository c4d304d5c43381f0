"""Plain solution to dust: the room is a dictionary, and each cell knows where its wind blows."""

import sys


def downwind(r, c, rows, columns, upper):
    if r in (upper, upper + 1) and c < columns:
        return r, c + 1
    if r in (1, rows) and c > 1:
        return r, c - 1
    outward = -1 if r <= upper else 1
    if c == columns:
        return r + outward, c
    if c == 1:
        return r - outward, c
    return r, c


def solve(text):
    numbers = map(int, text.split())
    rows, columns, seconds = (next(numbers) for _ in range(3))
    room = {(r, c): next(numbers) for r in range(1, rows + 1) for c in range(1, columns + 1)}
    upper = min(r for r, c in room if room[r, c] == -1)
    dust = {cell: amount for cell, amount in room.items() if amount != -1}
    sides = {(r, c): [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] for r, c in dust}
    wind = {(r, c): downwind(r, c, rows, columns, upper) for r, c in dust}
    for _ in range(seconds):
        before = dict(dust)
        for cell in dust:
            share = before[cell] // 5
            if share == 0:
                continue
            for near in sides[cell]:
                if near in dust:
                    dust[near] += share
                    dust[cell] -= share
        blown = dict.fromkeys(dust, 0)
        for source, target in wind.items():
            if target in dust:
                blown[target] = dust[source]
        dust = blown
    return f"{sum(dust.values())}\n"


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))
