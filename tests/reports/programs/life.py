n, turns = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]


def neighbours(r, c):
    count = 0
    for y in range(max(r - 1, 0), min(r + 2, n)):
        for x in range(max(c - 1, 0), min(c + 2, n)):
            if (y, x) != (r, c):
                count += field[y][x]
    return count


for _ in range(turns):
    after = field[:]
    for r in range(n):
        for c in range(n):
            around = neighbours(r, c)
            after[r][c] = int(around == 3 or (around == 2 and field[r][c] == 1))
    field = after
print(sum(map(sum, field)))
