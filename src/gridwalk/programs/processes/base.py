from __future__ import annotations

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

_FIRST_PAUSE, _LONGEST_PAUSE = 0.0003, 0.001


class Usage(NamedTuple):
    seconds: float = 0
    megabytes: float = 0

    def __or__(self, other: Usage) -> Usage:
        return Usage(max(self.seconds, other.seconds), max(self.megabytes, other.megabytes))


class Exit(NamedTuple):
    status: int
    usage: Usage
    writes: int | None = None


class Child(ABC):
    """A running program, together with every process that it starts."""

    @abstractmethod
    def wait(self, seconds: float) -> bool:
        """Whether the program has ended, waiting at most this long."""

    @abstractmethod
    def sample(self) -> Usage: ...

    @abstractmethod
    def finish(self) -> Exit:
        """Kill whatever still runs."""


def poll(has_ended: Callable[[], bool], seconds: float) -> bool:
    """For systems that cannot wait for a process with a timeout."""
    deadline, pause = time.monotonic() + seconds, _FIRST_PAUSE
    while not has_ended():
        if time.monotonic() >= deadline:
            return False
        time.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)
    return True


def measure(pids: Iterable[int]) -> Usage:
    import psutil  # slow to import, and most runs end before they are first measured

    seconds, resident = 0.0, 0
    for pid in pids:
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            times, memory = process.cpu_times(), process.memory_info()
            seconds += times.user + times.system + times.children_user + times.children_system
            resident += getattr(memory, "peak_wset", memory.rss)
    return Usage(seconds, resident / 2**20)
