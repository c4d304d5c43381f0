stones, _ = map(int, input().split())
laps, stone = divmod(sum(map(int, input().split())), stones)
print(stone, laps)
