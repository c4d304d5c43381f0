n = int(input())
room = [[0] * n for _ in range(n)]
likes = {}
order = []
for _ in range(n * n):
    nums = list(map(int, input().split()))
    order.append(nums[0])
    likes[nums[0]] = nums[1:]

di = [0, 0, 1, -1]
dj = [1, -1, 0, 0]


def look(i, j, who):
    friend = 0
    blank = 0
    for k in range(4):
        ni = i + di[k]
        nj = j + dj[k]
        if 0 <= ni < n and 0 <= nj < n:
            if room[ni][nj] == 0:
                blank += 1
            elif room[ni][nj] in likes[who]:
                friend += 1
    return friend, blank


for student in order:
    max_friend, max_blank = -1, -1
    pi, pj = 0, 0
    for i in range(n):
        for j in range(n):
            if room[i][j] != 0:
                continue
            f, b = look(i, j, student)
            if f > max_friend:
                max_friend = f
                max_blank = b
                pi, pj = i, j
            elif f == max_friend and b > max_blank:
                max_blank = b
                pi, pj = i, j
    room[pi][pj] = student

point = [0, 1, 10, 100, 1000]
happy = 0
for i in range(n):
    for j in range(n):
        f, b = look(i, j, room[i][j])
        happy += point[f]
print(happy)
