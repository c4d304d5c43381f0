"""What can be worked out from a board's height and width."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping

from gridwalk.kit.boards.heading import Cell, Heading

_SIDES = ((-1, 0), (0, 1), (1, 0), (0, -1))
_SIDES_AND_CORNERS = (*_SIDES, (-1, 1), (1, 1), (1, -1), (-1, -1))


class Area:
    """A rectangle of cells."""

    __slots__ = ("_height", "_width")

    def __init__(self, height: int, width: int) -> None:
        self._height, self._width = height, width

    @property
    def height(self) -> int:
        return self._height

    @property
    def width(self) -> int:
        return self._width

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self._height and 0 <= cell[1] < self._width

    def __iter__(self) -> Iterator[Cell]:
        return ((row, column) for row in range(self._height) for column in range(self._width))

    def is_border(self, cell: Cell) -> bool:
        return cell[0] in (0, self._height - 1) or cell[1] in (0, self._width - 1)

    def neighbours(self, cell: Cell, *, corners: bool = False) -> list[Cell]:
        """The cells of the area that share a side with `cell`, and with `corners` a corner."""
        (row, column), height, width = cell, self._height, self._width
        return [
            (row + down, column + across)
            for down, across in (_SIDES_AND_CORNERS if corners else _SIDES)
            if 0 <= row + down < height and 0 <= column + across < width
        ]

    def wrap(self, cell: Cell) -> Cell:
        """Where `cell` lies if opposite edges are joined."""
        return cell[0] % self._height, cell[1] % self._width

    def bounce(self, cell: Cell) -> tuple[Cell, bool]:
        """Where a straight move to `cell` ends if it turns back at edges, and whether it is then
        going the other way."""
        (row, flipped_down), (column, flipped_across) = (
            _fold(cell[0], self._height),
            _fold(cell[1], self._width),
        )
        return (row, column), flipped_down or flipped_across

    def distances(
        self, starts: Iterable[Cell], is_open: Callable[[Cell], bool], *, corners: bool = False
    ) -> dict[Cell, int]:
        """The fewest steps to each cell that can be reached over open cells, nearest first."""
        found = dict.fromkeys(starts, 0)
        queue = list(found)
        for cell in queue:
            for neighbour in self.neighbours(cell, corners=corners):
                if neighbour not in found and is_open(neighbour):
                    found[neighbour] = found[cell] + 1
                    queue.append(neighbour)
        return found

    def shortest_routes(
        self,
        start: Cell,
        is_open: Callable[[Cell], bool],
        is_goal: Callable[[Cell], bool],
        *,
        order: Iterable[Heading] = Heading,
    ) -> list[list[Cell]]:
        """A route over open cells to each of the nearest goals, with both of its ends.

        They are listed as a breadth-first search finds them, if it tries headings in `order`.
        """
        offsets, height, width = [way.step((0, 0)) for way in order], self._height, self._width
        came_from, frontier = {start: start}, [start]
        while frontier and not any(map(is_goal, frontier)):
            nearer, frontier = frontier, []
            for cell in nearer:
                for down, across in offsets:
                    row, column = onward = cell[0] + down, cell[1] + across
                    is_new = 0 <= row < height and 0 <= column < width and onward not in came_from
                    if is_new and is_open(onward):
                        came_from[onward] = cell
                        frontier.append(onward)
        return [_traced_back(goal, came_from) for goal in filter(is_goal, frontier)]

    def flood(
        self, starts: Iterable[Cell], is_open: Callable[[Cell], bool], *, corners: bool = False
    ) -> set[Cell]:
        """`starts`, and every cell that can be reached from them over open cells."""
        return set(self.distances(starts, is_open, corners=corners))

    def figure(self, marks: Mapping[Cell, object]) -> str:
        """The area as indented text for a statement, with a dot on each cell that has no mark."""
        texts = {cell: str(marks.get(cell, ".")) for cell in self}
        widest = max(map(len, texts.values()))
        return "\n".join(
            "    " + " ".join(texts[row, column].rjust(widest) for column in range(self._width))
            for row in range(self._height)
        )


def _traced_back(goal: Cell, came_from: Mapping[Cell, Cell]) -> list[Cell]:
    route = [goal]
    while came_from[route[-1]] != route[-1]:
        route.append(came_from[route[-1]])
    return route[::-1]


def _fold(at: int, length: int) -> tuple[int, bool]:
    """A mover that ends on an edge has not turned back there yet."""
    last = length - 1
    if 0 <= at <= last:
        return at, False
    if not last:
        return 0, False
    place = at % (2 * last)
    is_reversed = not 0 < place <= last if at > 0 else place >= last
    return (place if place <= last else 2 * last - place), is_reversed
