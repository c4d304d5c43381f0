import sys


def main() -> None:
    words = iter(sys.stdin.read().split())
    count, total = int(next(words)), int(next(words))
    x = y = now = 0
    dx, dy = 1, 0
    for _ in range(count):
        time, side = int(next(words)), next(words)
        x, y, now = x + dx * (time - now), y + dy * (time - now), time
        dx, dy = (-dy, dx) if side == "left" else (dy, -dx)
    x, y = x + dx * (total - now), y + dy * (total - now)
    print(x, y)


if __name__ == "__main__":
    main()
