import sys
from collections import deque


def main() -> None:
    words = iter(sys.stdin.read().split())
    size = int(next(words))
    apples = {(int(next(words)), int(next(words))) for _ in range(int(next(words)))}
    turns = {int(next(words)): next(words) for _ in range(int(next(words)))}
    body = deque([(1, 1)])
    down, across, time = 0, 1, 1
    while True:
        head = body[0][0] + down, body[0][1] + across
        if min(head) < 1 or max(head) > size or head in body:
            break
        body.appendleft(head)
        if head in apples:
            apples.remove(head)
        else:
            body.pop()
        if time in turns:
            down, across = (-across, down) if turns[time] == "L" else (across, -down)
        time += 1
    print(time)


if __name__ == "__main__":
    main()
