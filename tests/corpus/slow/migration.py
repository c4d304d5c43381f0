"""Too slow: after each search, it scans the whole land for the members of the union."""

n, low, high = map(int, input().split())
land = [list(map(int, input().split())) for _ in range(n)]
cells = [(r, c) for r in range(n) for c in range(n)]
days = 0
while True:
    union_of, after = {}, [row[:] for row in land]
    for start in cells:
        if start in union_of:
            continue
        union_of[start], queue = start, [start]
        for r, c in queue:
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                is_free = 0 <= y < n and 0 <= x < n and (y, x) not in union_of
                if is_free and low <= abs(land[r][c] - land[y][x]) <= high:
                    union_of[y, x] = start
                    queue.append((y, x))
        members = [cell for cell in cells if union_of.get(cell) == start]
        share = sum(land[r][c] for r, c in members) // len(members)
        for r, c in members:
            after[r][c] = share
    if after == land:
        break
    land, days = after, days + 1
print(days)
