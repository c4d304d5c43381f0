"""Too slow: each cell spreads into an empty board of its own, which is then added to the rest."""

rows, columns, seconds = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(rows)]
upper = [row[0] for row in room].index(-1)


def spread_from(r, c):
    moved = [[0] * columns for _ in range(rows)]
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < rows and 0 <= x < columns and room[y][x] != -1:
            moved[y][x] += room[r][c] // 5
            moved[r][c] -= room[r][c] // 5
    return moved


def blow(start, edge, step):
    loop = [(start, c) for c in range(1, columns - 1)]
    loop += [(r, columns - 1) for r in range(start, edge, step)]
    loop += [(edge, c) for c in range(columns - 1, 0, -1)]
    carried = 0
    for r, c in loop + [(r, 0) for r in range(edge, start, -step)]:
        room[r][c], carried = carried, room[r][c]


for _ in range(seconds):
    after = [row[:] for row in room]
    for r, c in [(r, c) for r in range(rows) for c in range(columns) if room[r][c] >= 5]:
        for y, row in enumerate(spread_from(r, c)):
            for x, amount in enumerate(row):
                after[y][x] += amount
    room = after
    blow(upper, 0, -1)
    blow(upper + 1, rows - 1, 1)
print(sum(map(sum, room)) + 2)
