n, turns = map(int, input().split())
row, column = map(int, input().split())
sand = {(r + 1, c + 1): int(word) for r in range(n) for c, word in enumerate(input().split())}
for _ in range(turns):
    sand[row, column] += 1
    before = dict(sand)
    for r, c in sand:
        if before[r, c] >= 4:
            sand[r, c] -= 4
            for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if near in sand:
                    sand[near] += 1
print(sum(sand.values()))
