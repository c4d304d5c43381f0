from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Launch:
    """How to start a program."""

    command: Sequence[str]
    environment: Mapping[str, str] = field(default_factory=dict)
    files: Sequence[str] = ()
    """Paths at which the input is supplied. What is written to one may be the output."""
    fork_server: list[str] | None = None
    """The command of a process that forks each run, where the system can."""
    warm_jvm: Callable[[], Sequence[str]] | None = None
    """Makes the command of a JVM that runs the program many times."""
    is_warm_jvm: bool = False
    is_quick: bool = False
    """It is started in the quickest way, though its memory may then be overstated."""
    needs_own_proc: bool = False
    """It may look itself up in /proc, which a kept sandbox numbers differently."""
