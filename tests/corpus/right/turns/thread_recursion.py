import sys
import threading


def walk(remaining, now, end):
    """Where the rest of the walk ends, as (ahead, to the left) of the walker."""
    if remaining == 0:
        return end - now, 0
    t, side = sys.stdin.readline().split()
    ahead, left = walk(remaining - 1, int(t), end)
    if side == "left":
        return int(t) - now - left, ahead
    return int(t) - now + left, -ahead


def main():
    n, end = map(int, sys.stdin.readline().split())
    print(*walk(n, 0, end))


sys.setrecursionlimit(10**6)
threading.stack_size(128 * 1024 * 1024)
threading.Thread(target=main).start()
