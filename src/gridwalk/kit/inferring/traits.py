"""What is true of every sample beyond its ranges, and so may be a guarantee of the problem."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from gridwalk.kit.inferring.ranges import Reach
from gridwalk.kit.rules.rng import Rng
from gridwalk.text import Text

if TYPE_CHECKING:
    from gridwalk.kit.formats.items import Known


@dataclass(frozen=True, eq=False)
class Trait:
    words: Text
    holds: Callable[[Known], bool]
    mend: Callable[[Known, Rng], None] | None = None
    """Makes it hold in a case that was drawn, where chance seldom would."""
    rows: str | None = None
    """The list whose entries can be checked one by one, as they are drawn."""
    unique: int | None = None
    """The field of those entries that it forbids to repeat."""
    until: Reach = Reach.LOOSER
    """The furthest reach that keeps it."""
