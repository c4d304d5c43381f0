n, m = map(int, input().split())
x, y, direction = map(int, input().split())
array = []
for _ in range(n):
    array.append(list(map(int, input().split())))

visited = [[0] * m for _ in range(n)]
visited[x][y] = 1

# 북 동 남 서
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]


def turn_left():
    global direction
    direction -= 1
    if direction == -1:
        direction = 3


count = 1
turn_time = 0
while True:
    turn_left()
    nx = x + dx[direction]
    ny = y + dy[direction]
    if visited[nx][ny] == 0 and array[nx][ny] == 0:
        visited[nx][ny] = 1
        x = nx
        y = ny
        count += 1
        turn_time = 0
        continue
    turn_time += 1
    if turn_time == 4:
        nx = x - dx[direction]
        ny = y - dy[direction]
        if array[nx][ny] == 1:
            break
        x, y = nx, ny
        turn_time = 0  # 후진

print(count)
