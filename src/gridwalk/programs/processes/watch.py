"""Watch a running program against its limits."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from contextlib import suppress

from gridwalk.programs.processes.base import Child, Usage
from gridwalk.programs.processes.job import (
    MOST_ERROR_OUTPUT,
    MOST_FILE_OUTPUT,
    MOST_OUTPUT,
    Job,
)

_POLL_SECONDS, _COMPILER_POLL_SECONDS = 0.01, 0.05
# A program that gets less of a core than this is waiting, not queueing for a busy machine.
_IDLE_SHARE = 0.02


def watch(child: Child, job: Job, may_go_on: Callable[[], bool]) -> tuple[Usage, bool]:
    """Wait until the program ends or must be stopped. Returns its peak, and whether it idled."""
    usage = Usage()
    next_check, seconds_then = time.monotonic() + job.patience, None
    pause = _COMPILER_POLL_SECONDS if job.is_compiler else _POLL_SECONDS
    while not child.wait(pause) and may_go_on():
        usage |= child.sample()
        if exceeded(job, usage):
            break
        now = time.monotonic()
        if now >= next_check:
            if seconds_then is not None and usage.seconds - seconds_then < _IDLE_SHARE:
                return usage, True
            next_check, seconds_then = now + 1, usage.seconds
    return usage, False


def exceeded(job: Job, usage: Usage) -> str | None:
    if usage.megabytes > job.megabytes:
        return "MLE"
    if (
        os.stat(job.stdout).st_size > MOST_OUTPUT
        or os.stat(job.stderr).st_size > MOST_ERROR_OUTPUT
        or (not job.is_compiler and _bytes_in(job.folder) > MOST_FILE_OUTPUT)
    ):
        return "OLE"
    return "TLE" if usage.seconds > job.seconds else None


def _bytes_in(folder: str) -> int:
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):
                total += os.lstat(os.path.join(parent, name)).st_size
    return total
