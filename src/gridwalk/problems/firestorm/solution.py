"""Firestorm: the field is one flat list, and each level's turn is worked out only once."""

ICY_NEIGHBOURS_TO_LAST = 3


def sources(size: int, side: int) -> list[int]:
    """For each cell, find where its ice comes from when squares of this side turn."""
    found = []
    for r in range(size):
        for c in range(size):
            i, j = r % side, c % side
            found.append((r - i + side - 1 - j) * size + (c - j + i))
    return found


def neighbours_of(cell: int, size: int) -> list[int]:
    r, c = divmod(cell, size)
    near = ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
    return [y * size + x for y, x in near if 0 <= y < size and 0 <= x < size]


def melted(ice: list[int], neighbours: list[list[int]]) -> list[int]:
    icy_neighbours = list(map(len, neighbours))
    for cell, amount in enumerate(ice):
        if amount == 0:
            for other in neighbours[cell]:
                icy_neighbours[other] -= 1
    return [
        amount - 1 if amount and icy_neighbours[cell] < ICY_NEIGHBOURS_TO_LAST else amount
        for cell, amount in enumerate(ice)
    ]


def largest_piece(ice: list[int], neighbours: list[list[int]]) -> int:
    unseen = {cell for cell, amount in enumerate(ice) if amount}
    largest = 0
    while unseen:
        piece = [unseen.pop()]
        for cell in piece:
            joined = unseen.intersection(neighbours[cell])
            unseen -= joined
            piece.extend(joined)
        largest = max(largest, len(piece))
    return largest


def main() -> None:
    power, _storms = map(int, input().split())
    size = 2**power
    ice = [int(word) for _ in range(size) for word in input().split()]
    neighbours = [neighbours_of(cell, size) for cell in range(size * size)]
    turns = [sources(size, 2**level) for level in range(power + 1)]
    for level in map(int, input().split()):
        ice = melted([ice[source] for source in turns[level]], neighbours)
    print(sum(ice))
    print(largest_piece(ice, neighbours))


if __name__ == "__main__":
    main()
