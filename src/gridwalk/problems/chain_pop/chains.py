"""Long chains hardly ever come by chance, so they are built from the last round back."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from gridwalk.authoring import Cell, Draft, Rng

_GROUP_SIZES = (4, 4, 4, 4, 5)


def lengthened(
    field: Draft,
    colours: Sequence[int],
    popping: Callable[[Draft], list[list[Cell]]],
    rng: Rng,
    attempts: int,
) -> Draft:
    """Push each new group in through the last one, and keep it if it alone would pop."""
    last = [(field.height - 1, rng.integer(0, field.width - 1))]
    for _ in range(attempts):
        shape, size = {rng.choice(last)}, rng.choice(_GROUP_SIZES)
        while len(shape) < size:
            shape.add(rng.choice(field.neighbours(rng.choice(sorted(shape)))))
        earlier = _pushed_in(field, shape, rng.choice(colours))
        if earlier and list(map(set, popping(earlier))) == [shape]:
            field, last = earlier, sorted(shape)
    return field


def _pushed_in(field: Draft, shape: set[Cell], colour: int) -> Draft | None:
    """What was there moves up. None if a column overflows, or the shape would hang in the air."""
    pushed = field.copy()
    for row, column in sorted(shape, reverse=True):
        if pushed[0, column] or (row + 1 < field.height and not pushed[row + 1, column]):
            return None
        for above in range(row):
            pushed[above, column] = pushed[above + 1, column]
        pushed[row, column] = colour
    return pushed
