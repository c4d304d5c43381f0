"""Two kinds of wrong program, each as a few text edits of a problem's solution.py."""

# A condition on row r and column c of a board with h rows and w columns, less its fixed border.
PARTS = {
    "no-last-row": "r < h - 1",
    "no-last-column": "c < w - 1",
    "no-first-row": "r > 0",
    "no-first-column": "c > 0",
    "top-half": "r <= h // 2",
    "left-half": "c <= w // 2",
    "height-for-width": "c < h",
    "first-8-lines": "r < 8 or c < 8",
}
LOOKS = """
def looks(cells, h, w, border=0):
    h, w = h - 2 * border, w - 2 * border
    return [(r, c) for r, c in ((y - border, x - border) for y, x in cells) if {part}]
"""

# Each stops once it sees nothing more to do in the part that it looks at.
STOPS_EARLY = {
    "cheese": [("if not melting:", "if not looks(melting, rows, columns, 1):")],
    "iceberg": [
        ("def year_of_split(ice: Ice, columns: int)", "def year_of_split(ice, columns, rows)"),
        ("while ice:", "while looks([divmod(cell, columns) for cell in ice], rows, columns, 1):"),
        ("if height}, columns)", "if height}, columns, rows)"),
    ],
    "migration": [
        (
            "changed += union\n",
            "changed += union\n"
            "        if not looks([divmod(each, size) for each in changed], size, size): break\n",
        )
    ],
    "dust": [
        ("board = spread(board)", "old, board = board, spread(board)"),
        (
            "            blow(board, loop)\n",
            "            blow(board, loop)\n"
            "        cells = [(r, c) for r in range(rows) for c in range(columns)]\n"
            "        cells = [(r, c) for r, c in cells if old[r][c] != board[r][c]]\n"
            "        if not looks(cells, rows, columns): break\n",
        ),
    ],
    "fireballs": [
        (
            "board = fly(board, size)",
            "if not looks([at for at in board if board[at]], size, size): break\n"
            "        board = fly(board, size)",
        )
    ],
    "firestorm": [
        (
            "ice = melted([",
            "icy = [divmod(at, size) for at, amount in enumerate(ice) if amount]\n"
            "        if not looks(icy, size, size): break\n"
            "        ice = melted([",
        )
    ],
    "trees": [
        (
            "        autumn(groves)\n",
            "        autumn(groves)\n"
            "        alive = [(r, c) for r in range(size) for c in range(size) if groves[r][c]]\n"
            "        if size > 2 and not looks(alive, size, size): break\n",
        )
    ],
    "shark": [
        (
            "total += seconds\n",
            "total += seconds\n"
            "        if not looks([cell for cell in tank if tank[cell]], side, side): break\n",
        )
    ],
    "fishing": [
        (
            "pool = after_swimming(pool, rows, columns)",
            "pool = after_swimming(pool, rows, columns)\n"
            "        if not looks(pool, rows, columns): break",
        )
    ],
    "discs": [
        (
            "            move_toward_mean(discs)\n",
            "            move_toward_mean(discs)\n"
            "        left = [(i, j) for i, on in enumerate(discs) for j, n in enumerate(on) if n]\n"
            "        if not looks(left, count, positions): break\n",
        )
    ],
    "taxi": [
        (
            "        fuel += 2 * carrying\n",
            "        fuel += 2 * carrying\n"
            "        if not looks([(r - 1, c - 1) for r, c in waiting], size, size): break\n",
        ),
        ("def main() -> None:\n", "def main() -> None:\n    global size\n"),
    ],
}

# Each keeps one number in 8 bits.
WRAPS = {
    ("iceberg", "year"): [("year += 1", "year = (year + 1) % 256")],
    ("migration", "days"): [("days += 1", "days = (days + 1) % 256")],
    ("migration", "stamp"): [
        ("def unions(", "stamps, day = [0] * 2500, [0]\n\n\ndef unions("),
        ("seen = [False] * len(people)", "now = day[0] = (day[0] + 1) % 256"),
        ("if seen[start]:", "if stamps[start] == now:"),
        ("seen[start] = True", "stamps[start] = now"),
        ("if not seen[other] and", "if stamps[other] != now and"),
        ("seen[other] = True", "stamps[other] = now"),
    ],
    ("dust", "seconds"): [("range(seconds)", "range(seconds % 256)")],
    ("trees", "years"): [("range(years)", "range(years % 256)")],
    ("fireballs", "rounds"): [("range(rounds)", "range(rounds % 256)")],
    # A stamp that is cut to a byte never equals a later round's number.
    ("fireballs", "stamp"): [
        ("for _ in range(rounds)", "for now in range(rounds)"),
        ("if len(balls) > 1:", "if len(balls) > 1 and now % 256 == now:"),
    ],
    ("firestorm", "stamp"): [
        (
            "for level in map(int, input().split()):",
            "stamps = [0] * len(ice)\n"
            "    for now, level in enumerate(map(int, input().split()), 1):",
        ),
        (
            "ice = melted([ice[source] for source in turns[level]], neighbours)",
            "ice = [ice[source] for source in turns[level]]\n"
            "        for at, amount in enumerate(melted(ice, neighbours)):\n"
            "            if amount != ice[at]: stamps[at] = now % 256\n"
            "        ice = [n - (n > 0 and at == now % 256) for n, at in zip(ice, stamps)]",
        ),
    ],
    ("shark", "stamp"): [
        ("Cell = tuple[int, int]", "Cell = tuple[int, int]\nstamps, searches = {}, [0]"),
        (
            "unseen = {cell for cell, fish in tank.items() if fish <= size}",
            "now = searches[0] = (searches[0] + 1) % 256\n"
            "    unseen = {at for at in tank if tank[at] <= size and stamps.get(at, 0) != now}",
        ),
        ("    while ring:\n", "    while ring:\n        stamps.update(dict.fromkeys(ring, now))\n"),
    ],
}


def edited(source: str, edits: list[tuple[str, str]], part: str = "True") -> str:
    for old, new in edits:
        if source.count(old) != 1:
            raise ValueError(f"{old!r} occurs {source.count(old)} times")
        source = source.replace(old, new)
    return source.replace("def main()", LOOKS.format(part=part) + "\n\ndef main()")
