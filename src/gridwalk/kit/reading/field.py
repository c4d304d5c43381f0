from __future__ import annotations

from gridwalk.text import Text

LARGEST_NUMBER = 10**18
MOST_CELLS = 10**7


class Field:
    """An integer of the input and its limits, declared once.

    `low` and `high` are the problem's limits. `solve` and `replay` use `relaxed` instead,
    where it is given.
    """

    __slots__ = ("high", "low", "name", "relaxed")

    def __init__(
        self, name: str | Text, low: int, high: int, *, relaxed: tuple[int, int] | None = None
    ) -> None:
        self.name = Text(name) if isinstance(name, str) else name
        self.low = low
        self.high = high
        self.relaxed = relaxed or (low, high)

    def __repr__(self) -> str:
        return f"Field({self.name.en!r}, {self.low}, {self.high})"
