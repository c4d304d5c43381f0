"""A learner's attempt at `fishing`. It has one bug, for `gridwalk debug` to find."""

rows, cols, count = map(int, input().split())
sharks = {}
for _ in range(count):
    r, c, speed, d, size = map(int, input().split())
    sharks[r, c] = (speed, d, size)
dr, dc, back = [0, -1, 1, 0, 0], [0, 0, 0, 1, -1], [0, 2, 1, 4, 3]
caught = 0
for angler in range(1, cols + 1):
    for row in range(1, rows + 1):
        if (row, angler) in sharks:
            caught += sharks.pop((row, angler))[2]
            break
    moved = {}
    for (r, c), (speed, d, size) in sharks.items():
        for _ in range(speed % (2 * (rows if d <= 2 else cols) - 2)):
            if not (1 <= r + dr[d] <= rows and 1 <= c + dc[d] <= cols):
                d = back[d]
            r, c = r + dr[d], c + dc[d]
        moved[r, c] = (speed, d, size)
    sharks = moved
print(caught)
