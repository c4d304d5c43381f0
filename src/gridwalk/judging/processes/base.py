from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

STACK_MEGABYTES = 512


@dataclass(frozen=True)
class Job:
    """The standard streams are files: unlike pipes, they never block and never stay open."""

    command: Sequence[str]
    environment: Mapping[str, str]
    folder: Path
    stdin: Path
    stdout: Path
    stderr: Path
    seconds: float


@dataclass(frozen=True)
class Usage:
    seconds: float = 0
    megabytes: float = 0

    def __or__(self, other: Usage) -> Usage:
        return Usage(max(self.seconds, other.seconds), max(self.megabytes, other.megabytes))


@dataclass(frozen=True)
class Exit:
    status: int
    """Negative for death by a signal."""
    usage: Usage
    writes: int | None = None
    """How many write calls it made, where the system counts them."""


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


class Launcher(ABC):
    @abstractmethod
    def start(self, job: Job) -> Child: ...

    def warm(self, job: Job, imports: Sequence[str]) -> Launcher | None:
        """A launcher that forks this Python job from a running interpreter, if there can be one."""
        return None

    def close(self) -> None:  # noqa: B027 - most launchers hold nothing
        pass


def measure(pids: Iterable[int]) -> Usage:
    seconds, resident = 0.0, 0
    for pid in pids:
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            times, memory = process.cpu_times(), process.memory_info()
            seconds += times.user + times.system + times.children_user + times.children_system
            resident += getattr(memory, "peak_wset", memory.rss)
    return Usage(seconds, resident / 2**20)
