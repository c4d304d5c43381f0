"""Plain solution to marbles: nudge both marbles a cell at a time until neither can move."""

import sys

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def nudge(board, marble, other, step):
    """Return the marble's next cell. A marble that has dropped is None."""
    if marble is None:
        return None
    ahead = marble[0] + step[0], marble[1] + step[1]
    if board[ahead] == "#" or ahead == other:
        return marble
    if board[ahead] == "O":
        return None
    return ahead


def tilt(board, red, blue, step):
    while True:
        before = red, blue
        red = nudge(board, red, blue, step)
        blue = nudge(board, blue, red, step)
        if (red, blue) == before:
            return red, blue


def solve(text):
    rows = text.split()[2:]
    board = {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row)}
    where = {letter: cell for cell, letter in board.items()}
    states = [(where["R"], where["B"])]
    seen = set(states)
    tilts = 0
    while states and tilts < 10:
        tilts += 1
        reached = [tilt(board, red, blue, step) for red, blue in states for step in STEPS]
        states = []
        for red, blue in reached:
            if blue is None:
                continue
            if red is None:
                return f"{tilts}\n"
            if (red, blue) not in seen:
                seen.add((red, blue))
                states.append((red, blue))
    return "-1\n"


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))
