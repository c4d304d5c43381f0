"""Conveyor: a deque of durabilities, and a list of the robots' positions from the front back."""

from collections import deque


def main() -> None:
    length, most_worn = map(int, input().split())
    belt = deque(map(int, input().split()))
    way_out = length - 1
    worn = belt.count(0)
    robots: list[int] = []
    rounds = 0
    while True:
        rounds += 1
        belt.rotate(1)
        carried = [position + 1 for position in robots if position + 1 < way_out]
        robots = []
        taken = way_out + 1
        for position in carried:
            ahead = position + 1
            can_walk = ahead != taken and belt[ahead] > 0
            if can_walk:
                belt[ahead] -= 1
                worn += belt[ahead] == 0
            reached = ahead if can_walk else position
            if reached != way_out:
                robots.append(reached)
                taken = reached
        if belt[0] > 0:
            robots.append(0)
            belt[0] -= 1
            worn += belt[0] == 0
        if worn >= most_worn:
            break
    print(rounds)


if __name__ == "__main__":
    main()
