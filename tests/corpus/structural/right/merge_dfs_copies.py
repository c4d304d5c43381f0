n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
answer = 0


def push(line):
    tiles = [v for v in line if v != 0]
    res = []
    joined = False
    for v in tiles:
        if res and res[-1] == v and not joined:
            res[-1] = v * 2
            joined = True
        else:
            res.append(v)
            joined = False
    return res + [0] * (n - len(res))


def move(grid, d):
    for i in range(n):
        if d == 0:
            grid[i][:] = push(grid[i])
        elif d == 1:
            grid[i][:] = push(grid[i][::-1])[::-1]
        else:
            col = [grid[j][i] for j in range(n)]
            if d == 3:
                col.reverse()
            col = push(col)
            if d == 3:
                col.reverse()
            for j in range(n):
                grid[j][i] = col[j]


def dfs(grid, depth):
    global answer
    if depth == 5:
        for row in grid:
            answer = max(answer, max(row))
        return
    for d in range(4):
        nxt = [row[:] for row in grid]
        move(nxt, d)
        dfs(nxt, depth + 1)


dfs(start, 0)
print(answer)
