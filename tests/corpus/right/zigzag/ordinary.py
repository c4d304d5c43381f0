n, k = map(int, input().split())
moves = input().strip()

# first[d] is the smallest number on diagonal d
first = [1]
for d in range(2 * n - 2):
    length = d + 1 if d < n else 2 * n - 1 - d
    first.append(first[-1] + length)


def value(r, c):
    d = r + c
    outside = max(0, d - n + 1)
    if d % 2 == 1:
        return first[d] + r - outside
    return first[d] + c - outside


r, c = 0, 0
total = 1
for move in moves:
    if move == "U":
        r -= 1
    elif move == "D":
        r += 1
    elif move == "L":
        c -= 1
    else:
        c += 1
    total += value(r, c)
print(total)
