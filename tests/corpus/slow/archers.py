"""Too slow: it plays the game for every set of columns, and only then counts the archers."""

from itertools import compress, product

rows, columns, reach = map(int, input().split())
enemies = {(r, c) for r in range(rows) for c, word in enumerate(input().split()) if word == "1"}


def kills(archers):
    alive = set(enemies)
    for wall in range(rows, 0, -1):
        targets = set()
        for archer in archers:
            seen = [(wall - r + abs(c - archer), c, r) for r, c in alive if r < wall]
            if seen and min(seen)[0] <= reach:
                targets.add(min(seen)[:0:-1])
        alive -= targets
    return len(enemies) - len(alive)


choices = [list(compress(range(columns), taken)) for taken in product((0, 1), repeat=columns)]
played = [(len(archers), kills(archers)) for archers in choices]
print(max(score for count, score in played if count == 3))
