"""Too slow: for each robot, it goes through all the others to see whether one is in the way."""

n, most_worn = map(int, input().split())
belt = list(map(int, input().split()))
robots, rounds = [], 0
while True:
    rounds += 1
    belt.insert(0, belt.pop())
    robots = [at + 1 for at in robots if at + 1 < n - 1]
    for index, at in enumerate(robots):
        is_blocked = False
        for other in robots:
            if other == at + 1 and other != n - 1:
                is_blocked = True
        if belt[at + 1] and not is_blocked:
            belt[at + 1] -= 1
            robots[index] += 1
    robots = [at for at in robots if at < n - 1]
    if belt[0]:
        belt[0] -= 1
        robots.append(0)
    if belt.count(0) >= most_worn:
        break
print(rounds)
