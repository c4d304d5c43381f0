import builtins
import math

# Right only in a fresh interpreter: this state outlives the program's own globals.
rabbit = vars(builtins).setdefault("rabbit", {"U": 0, "D": 0, "L": 0, "R": 0})
math.total = getattr(math, "total", 0) + 1

n = int(input().split()[0])
for move in input().strip():
    rabbit[move] += 1
    r, c = rabbit["D"] - rabbit["U"], rabbit["R"] - rabbit["L"]
    math.total += math.comb(r + c + 1, 2) + 1 + (c, r)[(r + c) % 2]
    if r + c >= n:
        math.total -= (r + c - n + 1) ** 2
print(math.total)
