from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import NamedTuple

from gridwalk.kit.boards.heading import Heading

SIDES = ("top", "bottom", "north", "south", "east", "west")
TOP, BOTTOM, NORTH, SOUTH, EAST, WEST = range(6)

# For each of SIDES, the side that its face comes from.
ROLLS = {
    Heading.EAST: (WEST, EAST, NORTH, SOUTH, TOP, BOTTOM),
    Heading.WEST: (EAST, WEST, NORTH, SOUTH, BOTTOM, TOP),
    Heading.NORTH: (SOUTH, NORTH, TOP, BOTTOM, EAST, WEST),
    Heading.SOUTH: (NORTH, SOUTH, BOTTOM, TOP, EAST, WEST),
}
_ROLL = {heading: itemgetter(*sources) for heading, sources in ROLLS.items()}


def _orientations() -> dict[tuple[int, int], tuple[int, ...]]:
    """The labels by side for each (top, north) that rolling can reach."""
    found = [(1, 6, 2, 5, 3, 4)]
    for labels in found:
        found += [rolled for roll in _ROLL.values() if (rolled := roll(labels)) not in found]
    return {(labels[TOP], labels[NORTH]): labels for labels in found}


_ORIENTATIONS = _orientations()


class Face(NamedTuple):
    label: int
    """Which face it is, 1 to 6. Opposite labels add up to 7."""
    value: int
    """What is written on it."""


class Die:
    """A die in one of its 24 orientations. Every operation is O(1).

    `top` and `north` are labels, and `values[i]` is written on the face labelled i + 1.
    """

    __slots__ = ("_faces",)

    def __init__(self, top: int = 1, north: int = 2, values: Sequence[int] = (0,) * 6) -> None:
        if (top, north) not in _ORIENTATIONS:
            raise ValueError(f"no die has label {top} on top and label {north} facing north")
        if len(values) != 6:
            raise ValueError(f"a die has 6 values, not {len(values)}")
        self._faces = tuple(Face(label, values[label - 1]) for label in _ORIENTATIONS[top, north])

    @property
    def top(self) -> Face:
        return self._faces[TOP]

    @property
    def bottom(self) -> Face:
        return self._faces[BOTTOM]

    @property
    def north(self) -> Face:
        return self._faces[NORTH]

    @property
    def south(self) -> Face:
        return self._faces[SOUTH]

    @property
    def east(self) -> Face:
        return self._faces[EAST]

    @property
    def west(self) -> Face:
        return self._faces[WEST]

    @property
    def faces(self) -> tuple[Face, ...]:
        """Top, bottom, north, south, east, west."""
        return self._faces

    def roll(self, heading: Heading) -> Die:
        """The die after it tips over one edge, toward `heading`."""
        return _assemble(_ROLL[heading](self._faces))

    def with_bottom(self, value: int) -> Die:
        """The die with `value` written on its bottom face."""
        top, bottom, *around = self._faces
        return _assemble((top, Face(bottom.label, value), *around))

    def rearranged(self, sources: Sequence[int]) -> Die:
        """Each side takes the face of the side at that index of `faces`, as no real die could."""
        return _assemble(self._faces[source] for source in sources)

    def __eq__(self, other: object) -> bool:
        return self._faces == other._faces if isinstance(other, Die) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._faces)

    def __repr__(self) -> str:
        values = tuple(face.value for face in sorted(self._faces))
        return f"Die(top={self.top.label}, north={self.north.label}, values={values})"

    def __str__(self) -> str:
        return ", ".join(f"{side} {face.value} [{face.label}]" for side, face in faces(self))

    def _repr_svg_(self) -> str:
        from gridwalk.kit.boards.tiles import die_net
        from gridwalk.kit.shapes.svg import grid_document

        return grid_document(die_net(self._faces))


def faces(die: Die) -> list[tuple[str, Face]]:
    return list(zip(SIDES, die._faces))  # noqa: B905 - exported validators run on Python 3.9


def _assemble(faces_by_side: Iterable[Face]) -> Die:
    """A die from faces in the order of SIDES, unchecked: mistaken rules make impossible dice."""
    die = object.__new__(Die)
    die._faces = tuple(faces_by_side)
    return die
