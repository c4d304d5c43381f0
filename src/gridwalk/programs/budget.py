"""The time that a piece of work may take."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from threading import Event


class OutOfTimeError(Exception):
    pass


@dataclass(frozen=True)
class Budget:
    """A deadline. Setting `stop`, as Ctrl-C does, ends this budget and all its shares."""

    deadline: float = math.inf
    stop: Event = field(default_factory=Event)
    clock: Callable[[], float] = time.monotonic

    @property
    def left(self) -> float:
        return 0 if self.stop.is_set() else max(0, self.deadline - self.clock())

    def check(self) -> None:
        if not self.left:
            raise OutOfTimeError

    def share(self, seconds: float) -> Budget:
        """At most this long, for one stage."""
        return replace(self, deadline=min(self.deadline, self.clock() + seconds))

    def at_least(self, seconds: float) -> Budget:
        """Time to finish a report, even if this budget is spent."""
        return replace(self, deadline=max(self.deadline, self.clock() + seconds))
