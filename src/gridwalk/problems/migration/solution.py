"""Migration: flood each union. Only a country that was in one yesterday can open a new border."""

from collections.abc import Iterable


def unions(
    people: list[int], neighbours: list[list[int]], starts: Iterable[int], low: int, high: int
) -> list[list[int]]:
    found = []
    seen = [False] * len(people)
    for start in starts:
        if seen[start]:
            continue
        seen[start] = True
        union = [start]
        for country in union:
            here = people[country]
            for other in neighbours[country]:
                if not seen[other] and low <= abs(here - people[other]) <= high:
                    seen[other] = True
                    union.append(other)
        if len(union) > 1:
            found.append(union)
    return found


def main() -> None:
    size, low, high = map(int, input().split())
    people = [int(word) for _ in range(size) for word in input().split()]
    neighbours: list[list[int]] = [[] for _ in people]
    for country in range(size * size):
        r, c = divmod(country, size)
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < size and 0 <= x < size:
                neighbours[country].append(y * size + x)
    changed = list(range(size * size))
    days = 0
    while today := unions(people, neighbours, changed, low, high):
        days += 1
        changed = []
        for union in today:
            share = sum(people[country] for country in union) // len(union)
            for country in union:
                people[country] = share
            changed += union
    print(days)


if __name__ == "__main__":
    main()
