import atexit

total = 1
atexit.register(lambda: print(total))

n, k = map(int, input().split())
d = r = 0
for move in input().strip():
    d += 1 if move in "DR" else -1
    r += (move == "D") - (move == "U")
    if d < n:
        total += d * (d + 1) // 2 + 1 + (r if d & 1 else d - r)
    else:
        left = 2 * n - 1 - d
        total += n * n - left * (left - 1) // 2 - (n - 1 - (r if d & 1 else d - r))
