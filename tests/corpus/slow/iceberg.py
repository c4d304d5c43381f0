"""Too slow: its search keeps the cells that it has seen in a list."""

rows, columns = map(int, input().split())
ice = {(r, c): int(h) for r in range(rows) for c, h in enumerate(input().split()) if h != "0"}


def near(r, c):
    return (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)


year = 0
while ice:
    seen = [next(iter(ice))]
    for cell in seen:
        seen.extend(other for other in near(*cell) if other in ice and other not in seen)
    if len(seen) < len(ice):
        break
    lowered = {cell: h - sum(other not in ice for other in near(*cell)) for cell, h in ice.items()}
    ice = {cell: height for cell, height in lowered.items() if height > 0}
    year += 1
print(year if ice else 0)
