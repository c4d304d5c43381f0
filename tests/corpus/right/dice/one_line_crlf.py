import sys

n, m, r, c, k, *rest = map(int, sys.stdin.buffer.read().split())
cells = {divmod(i, m): value for i, value in enumerate(rest[: n * m])}
# Faces are keyed by their outward normal: (south, east, up).
die = {}
for command in rest[n * m :]:
    dr, dc = [(0, 1), (0, -1), (-1, 0), (1, 0)][command - 1]
    if (r + dr, c + dc) not in cells:
        continue
    r, c = r + dr, c + dc
    if dr:
        die = {(dr * u, e, -dr * s): value for (s, e, u), value in die.items()}
    else:
        die = {(s, dc * u, -dc * e): value for (s, e, u), value in die.items()}
    if cells[r, c]:
        die[0, 0, -1], cells[r, c] = cells[r, c], 0
    else:
        cells[r, c] = die.get((0, 0, -1), 0)
    sys.stdout.buffer.write(b"%d " % die.get((0, 0, 1), 0))
sys.stdout.buffer.write(b"  \r\n")
