n, q = map(int, input().split())
size = 2**n
ice = [list(map(int, input().split())) for _ in range(size)]
levels = list(map(int, input().split()))
dirs = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def inside(a, b):
    return 0 <= a < size and 0 <= b < size


for lv in levels:
    step = 2**lv
    turned = [[0] * size for _ in range(size)]
    for top in range(0, size, step):
        for left in range(0, size, step):
            for i in range(step):
                for j in range(step):
                    turned[top + j][left + step - 1 - i] = ice[top + i][left + j]
    ice = turned

    weak = []
    for i in range(size):
        for j in range(size):
            if ice[i][j] == 0:
                continue
            near = 0
            for a, b in dirs:
                if inside(i + a, j + b) and ice[i + a][j + b] > 0:
                    near += 1
            if near < 3:
                weak.append((i, j))
    for i, j in weak:
        ice[i][j] -= 1

check = [[0] * size for _ in range(size)]
biggest = 0
for i in range(size):
    for j in range(size):
        if ice[i][j] > 0 and check[i][j] == 0:
            area = 0
            check[i][j] = 1
            stack = [(i, j)]
            while stack:
                x, y = stack.pop()
                area += 1
                for a, b in dirs:
                    nx, ny = x + a, y + b
                    if inside(nx, ny) and ice[nx][ny] > 0 and check[nx][ny] == 0:
                        check[nx][ny] = 1
                        stack.append((nx, ny))
            biggest = max(biggest, area)

print(sum(sum(row) for row in ice))
print(biggest)
