n, k = map(int, input().split())
cmd = input()

# 각 대각선의 첫 번째 수
start = [1] * (2 * n)
for i in range(1, 2 * n):
    start[i] = start[i - 1] + min(i, 2 * n - i)


def get(x, y):
    line = x + y
    skip = 0
    if line >= n:
        skip = line - n + 1
    if line % 2 == 0:
        return start[line] + y - skip
    return start[line] + x - skip


x, y = 0, 0
ans = 1
for i in range(k):
    if cmd[i] == "U":
        x -= 1
    elif cmd[i] == "D":
        x += 1
    elif cmd[i] == "L":
        y -= 1
    else:
        y += 1
    ans += get(x, y)
print(ans)
