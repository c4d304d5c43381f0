"""Too slow: it goes through every set of empty cells, and keeps those that have three."""

from itertools import compress, product

rows, columns = map(int, input().split())
lab = {(r, c): word for r in range(rows) for c, word in enumerate(input().split())}
empty = [cell for cell in lab if lab[cell] == "0"]
best = 0
for chosen in product((False, True), repeat=len(empty)):
    if sum(chosen) == 3:
        safe = set(empty).difference(compress(empty, chosen))
        infected = [cell for cell in lab if lab[cell] == "2"]
        for r, c in infected:
            reached = safe.intersection([(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)])
            safe -= reached
            infected.extend(reached)
        best = max(best, len(safe))
print(best)
