"""Merge: try every five moves. Turning the board makes each of them a move to the left."""

MOVES = 5
DIRECTIONS = 4

Board = list[list[int]]


def pushed_left(row: list[int]) -> list[int]:
    tiles: list[int] = []
    can_merge = False
    for tile in filter(None, row):
        if can_merge and tiles[-1] == tile:
            tiles[-1] *= 2
            can_merge = False
        else:
            tiles.append(tile)
            can_merge = True
    return tiles + [0] * (len(row) - len(tiles))


def largest_tile(board: Board, moves: int) -> int:
    """A move never makes the largest tile smaller, so it does no harm to use them all."""
    if moves == 0:
        return max(map(max, board))
    best = 0
    for _ in range(DIRECTIONS):
        best = max(best, largest_tile([pushed_left(row) for row in board], moves - 1))
        board = [[row[c] for row in reversed(board)] for c in range(len(board))]
    return best


def main() -> None:
    size = int(input())
    print(largest_tile([list(map(int, input().split())) for _ in range(size)], MOVES))


if __name__ == "__main__":
    main()
