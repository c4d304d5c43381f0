"""Seating: rank every empty seat for each student in turn."""

SCORES = (0, 1, 10, 100, 1000)
NOBODY = 0

Seat = tuple[int, int]
Room = dict[Seat, int]


def beside(room: Room, seat: Seat) -> list[int]:
    """List who is in each neighbouring seat."""
    r, c = seat
    return [room[near] for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if near in room]


def best_seat(room: Room, liked: set[int]) -> Seat:
    def rank(seat: Seat) -> tuple[int, int, Seat]:
        neighbours = beside(room, seat)
        return -len(liked.intersection(neighbours)), -neighbours.count(NOBODY), seat

    return min((seat for seat in room if room[seat] == NOBODY), key=rank)


def main() -> None:
    size = int(input())
    room = {(r, c): NOBODY for r in range(size) for c in range(size)}
    likes = {}
    for _ in range(size * size):
        student, *liked = map(int, input().split())
        likes[student] = set(liked)
        room[best_seat(room, likes[student])] = student
    print(sum(SCORES[len(likes[room[seat]].intersection(beside(room, seat)))] for seat in room))


if __name__ == "__main__":
    main()
