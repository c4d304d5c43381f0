import io
import sys

sys.stdin = io.StringIO(sys.stdin.read())
sys.stdout = io.StringIO()

n, m, r, c, k = map(int, input().split())
board = [input().split() for _ in range(n)]
die = "000000"  # top, east, bottom, west, north, south
for command in map(int, input().split()):
    nr = r + (command == 4) - (command == 3)
    nc = c + (command == 1) - (command == 2)
    if 0 <= nr < n and 0 <= nc < m:
        r, c = nr, nc
        die = "".join(die[int(i)] for i in ["301245", "123045", "514302", "415320"][command - 1])
        if board[r][c] == "0":
            board[r][c] = die[2]
        else:
            die = die[:2] + board[r][c] + die[3:]
            board[r][c] = "0"
        print(die[0])

sys.__stdout__.write(sys.stdout.getvalue())
