N, M, K = map(int, input().split())
fireballs = []
for _ in range(M):
    r, c, m, s, d = map(int, input().split())
    fireballs.append([r - 1, c - 1, m, s, d])

graph = [[[] for _ in range(N)] for _ in range(N)]
dx = [-1, -1, 0, 1, 1, 1, 0, -1]
dy = [0, 1, 1, 1, 0, -1, -1, -1]

for _ in range(K):
    # 이동
    while fireballs:
        x, y, m, s, d = fireballs.pop()
        nx = (x + s * dx[d]) % N
        ny = (y + s * dy[d]) % N
        graph[nx][ny].append([m, s, d])

    # 합치고 나누기
    for i in range(N):
        for j in range(N):
            cnt = len(graph[i][j])
            if cnt == 1:
                fireballs.append([i, j, *graph[i][j].pop()])
            elif cnt >= 2:
                sum_m, sum_s, odd, even = 0, 0, 0, 0
                while graph[i][j]:
                    m, s, d = graph[i][j].pop()
                    sum_m += m
                    sum_s += s
                    if d % 2:
                        odd += 1
                    else:
                        even += 1
                nd = [1, 3, 5, 7]
                if odd == cnt or even == cnt:
                    nd = [0, 2, 4, 6]
                if sum_m >= 5:
                    for d in nd:
                        fireballs.append([i, j, sum_m // 5, sum_s // cnt, d])

print(sum([f[2] for f in fireballs]))
