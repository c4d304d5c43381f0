"""Too slow: it copies the whole field for each square that it turns."""

from copy import deepcopy

size = 2 ** int(input().split()[0])
ice = [list(map(int, input().split())) for _ in range(size)]
cells = [(r, c) for r in range(size) for c in range(size)]


def icy_neighbours(r, c):
    near = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    return [(y, x) for y, x in near if 0 <= y < size and 0 <= x < size and ice[y][x]]


for level in map(int, input().split()):
    side = 2**level
    for top in range(0, size, side):
        for left in range(0, size, side):
            before = deepcopy(ice)
            for i in range(side):
                for j in range(side):
                    ice[top + i][left + j] = before[top + side - 1 - j][left + i]
    for r, c in [(r, c) for r, c in cells if ice[r][c] and len(icy_neighbours(r, c)) < 3]:
        ice[r][c] -= 1
print(sum(map(sum, ice)))
largest = 0
for r, c in cells:
    piece = [(r, c)] if ice[r][c] else []
    ice[r][c] = 0
    for cell in piece:
        for y, x in icy_neighbours(*cell):
            ice[y][x] = 0
            piece.append((y, x))
    largest = max(largest, len(piece))
print(largest)
