from collections import deque

wheel = []
for _ in range(4):
    wheel.append(deque(map(int, input().strip())))

k = int(input())
for _ in range(k):
    num, way = map(int, input().split())
    num -= 1
    spin = [0, 0, 0, 0]
    spin[num] = way

    for i in range(num - 1, -1, -1):
        if wheel[i][2] == wheel[i + 1][6]:
            break
        spin[i] = -spin[i + 1]

    for i in range(num + 1, 4):
        if wheel[i - 1][2] == wheel[i][6]:
            break
        spin[i] = -spin[i - 1]

    for i in range(4):
        wheel[i].rotate(spin[i])

score = 0
for i in range(4):
    if wheel[i][0] == 1:
        score += 2**i
print(score)
