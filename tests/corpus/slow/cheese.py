"""Too slow: from every side of every cell of cheese, it searches afresh for the edge."""

rows, columns = map(int, input().split())
paper = [list(map(int, input().split())) for _ in range(rows)]


def near(r, c):
    return (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)


def is_outside(r, c):
    if paper[r][c]:
        return False
    region, seen = [(r, c)], {(r, c)}
    for cell in region:
        for y, x in near(*cell):
            if 0 <= y < rows and 0 <= x < columns and not paper[y][x] and (y, x) not in seen:
                seen.add((y, x))
                region.append((y, x))
    return (0, 0) in seen


hours = 0
while cheese := [(r, c) for r in range(rows) for c in range(columns) if paper[r][c]]:
    for r, c in [cell for cell in cheese if sum(is_outside(*side) for side in near(*cell)) >= 2]:
        paper[r][c] = 0
    hours += 1
print(hours)
