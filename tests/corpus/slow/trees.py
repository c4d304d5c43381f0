"""Too slow: it keeps all the trees in one list, and searches it for each one that dies."""

n, planted, years = map(int, input().split())
added = [list(map(int, input().split())) for _ in range(n)]
food = [[5] * n for _ in range(n)]
trees = [list(map(int, input().split())) for _ in range(planted)]
for _ in range(years):
    trees.sort(key=lambda tree: tree[2])
    dead = []
    for tree in trees:
        r, c, age = tree
        if food[r - 1][c - 1] >= age:
            food[r - 1][c - 1] -= age
            tree[2] += 1
        else:
            dead.append(tree)
    for tree in dead:
        food[tree[0] - 1][tree[1] - 1] += tree[2] // 2
        trees.remove(tree)
    for r, c, _ in [tree for tree in trees if tree[2] % 5 == 0]:
        for y in range(max(1, r - 1), min(n, r + 1) + 1):
            for x in range(max(1, c - 1), min(n, c + 1) + 1):
                if (y, x) != (r, c):
                    trees.append([y, x, 1])
    for r in range(n):
        for c in range(n):
            food[r][c] += added[r][c]
print(len(trees))
