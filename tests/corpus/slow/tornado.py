"""Too slow: after every step, it adds up the whole board to see how much sand was lost."""

SHARES = [(2, 0, 5), (1, 1, 10), (0, 1, 7), (0, 2, 2), (-1, 1, 1)]
SHARES += [(ahead, -side, percent) for ahead, side, percent in SHARES if side]

n = int(input())
sand = [list(map(int, input().split())) for _ in range(n)]
total = left = sum(map(sum, sand))
r, c, dr, dc = n // 2, n // 2, 0, -1


def drop(ahead, side, amount):
    y, x = r + ahead * dr + side * dc, c + ahead * dc + side * dr
    if 0 <= y < n and 0 <= x < n:
        sand[y][x] += amount
    return amount


for leg in range(2 * n - 1):
    for _ in range(min(leg // 2 + 1, n - 1)):
        r, c = r + dr, c + dc
        lifted, sand[r][c] = sand[r][c], 0
        blown = sum(drop(ahead, side, lifted * percent // 100) for ahead, side, percent in SHARES)
        drop(1, 0, lifted - blown)
        left = sum(map(sum, sand))
    dr, dc = -dc, dr
print(total - left)
