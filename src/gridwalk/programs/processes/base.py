from __future__ import annotations

import os
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

_FIRST_PAUSE, _LONGEST_PAUSE = 0.0003, 0.001
# Fields of /proc/PID/stat, counted from the one after the command's name.
_TICKS, _RESIDENT_PAGES = slice(11, 15), 21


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
    if sys.platform == "linux":
        return _from_proc(pids)
    import psutil  # slow to import, and most runs end before they are first measured

    seconds, resident = 0.0, 0
    for pid in pids:
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            times, memory = process.cpu_times(), process.memory_info()
            seconds += times.user + times.system + times.children_user + times.children_system
            resident += getattr(memory, "peak_wset", memory.rss)
    return Usage(seconds, resident / 2**20)


def _from_proc(pids: Iterable[int]) -> Usage:
    """psutil reads the same, but takes a tenth of a core to do so a hundred times a second."""
    ticks = pages = 0
    for pid in pids:
        with suppress(OSError, IndexError), open(f"/proc/{pid}/stat", "rb", buffering=0) as file:
            fields = file.read().rpartition(b")")[2].split()
            pages += int(fields[_RESIDENT_PAGES])
            ticks += sum(map(int, fields[_TICKS]))
    return Usage(ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE") / 2**20)
