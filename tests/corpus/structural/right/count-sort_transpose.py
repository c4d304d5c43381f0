r, c, k = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(3)]


def sort_rows(table):
    result = []
    longest = 0
    for row in table:
        counter = {}
        for v in row:
            if v == 0:
                continue
            counter[v] = counter.get(v, 0) + 1
        pairs = sorted(counter.items(), key=lambda p: (p[1], p[0]))
        line = []
        for v, times in pairs:
            line.append(v)
            line.append(times)
        line = line[:100]
        longest = max(longest, len(line))
        result.append(line)
    for line in result:
        while len(line) < longest:
            line.append(0)
    return result


def flip(table):
    other = []
    for j in range(len(table[0])):
        other.append([table[i][j] for i in range(len(table))])
    return other


time = 0
while True:
    height = len(arr)
    width = len(arr[0])
    if r <= height and c <= width and arr[r - 1][c - 1] == k:
        print(time)
        break
    if time == 100:
        print(-1)
        break
    if height >= width:
        arr = sort_rows(arr)
    else:
        arr = flip(arr)
        arr = sort_rows(arr)
        arr = flip(arr)
    time += 1
