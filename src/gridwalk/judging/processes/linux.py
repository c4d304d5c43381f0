"""For Linux: exact time, memory and write counts, and no escape for a stray process.

A process inherits its parent's peak memory as the floor of its own. So a program is not our
child at first: a shell forks it and exits, and we adopt it as a "subreaper". The same
adoption hands us every orphan that the program leaves.
"""

from __future__ import annotations

import ctypes
import math
import os
import resource
import select
import signal
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from gridwalk.judging.processes.base import (
    STACK_MEGABYTES,
    Child,
    Exit,
    Job,
    Launcher,
    Usage,
    measure,
)

_SET_CHILD_SUBREAPER = 36
# The fork waits for a line from us, so that it is adopted and limited before it starts.
_SHELL = """
exec 3<&0
(read go <&3 && exec 3<&- <"$1" >>"$2" 2>>"$3" && shift 3 && exec "$@") >/dev/null &
echo $!
"""


def is_supported() -> bool:
    try:
        os.close(os.pidfd_open(os.getpid()))
    except (AttributeError, OSError):
        return False
    return os.path.exists(f"/proc/self/task/{os.getpid()}/children") and os.path.exists("/bin/sh")


class LinuxLauncher(Launcher):
    def __init__(self) -> None:
        _adopt_orphans(True)

    def start(self, job: Job) -> Child:
        return _Adopted(job)

    def warm(self, job: Job, imports: Sequence[str]) -> Launcher:
        from gridwalk.judging.processes.warm import WarmLauncher

        return WarmLauncher(job, imports)

    def close(self) -> None:
        _adopt_orphans(False)


class Family(Child):
    """A program, its descendants, and whatever we have adopted since it started."""

    def __init__(self, pid: int, others: set[int]) -> None:
        self.pid = pid
        self._others = others | {pid}
        self._handle = os.pidfd_open(pid)

    def wait(self, seconds: float) -> bool:
        return bool(select.select([self._handle], [], [], seconds)[0])

    def sample(self) -> Usage:
        family = [self.pid, *self._strays()]
        for pid in family:
            family += children(pid)
        return measure(family)

    def finish(self) -> Exit:
        with suppress(ProcessLookupError):
            signal.pidfd_send_signal(self._handle, signal.SIGKILL)
        os.close(self._handle)
        result = self.reap()
        while strays := self._strays():  # killing one generation hands us the next
            for pid in strays:
                os.kill(pid, signal.SIGKILL)
            for pid in strays:
                os.waitpid(pid, 0)
        return result

    def reap(self) -> Exit:
        before = _writes()
        _, status, used = os.wait4(self.pid, 0)
        after = _writes()  # a reaped child's count is added to ours
        usage = Usage(used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)
        writes = None if before is None or after is None else after - before
        return Exit(os.waitstatus_to_exitcode(status), usage, writes)

    def _strays(self) -> set[int]:
        return children(os.getpid()) - self._others


class _Adopted(Family):
    def __init__(self, job: Job) -> None:
        others = children(os.getpid())
        with subprocess.Popen(
            ["/bin/sh", "-c", _SHELL, "sh", job.stdin, job.stdout, job.stderr, *job.command],
            cwd=job.folder,
            env=job.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        ) as shell:
            assert shell.stdin
            assert shell.stdout
            if not (line := shell.stdout.readline()):
                raise OSError(f"could not start {job.command[0]}")
            shell.wait()
            super().__init__(int(line), others)
            restrain(self.pid, job.seconds)
            shell.stdin.write(b"\n")


def restrain(pid: int, seconds: float) -> None:
    for kind, wanted in (
        (resource.RLIMIT_STACK, STACK_MEGABYTES << 20),
        (resource.RLIMIT_CORE, 0),
        # This ends an endless loop even if we are killed outright.
        (resource.RLIMIT_CPU, math.ceil(min(seconds, 10**6)) + 2),
    ):
        hard = resource.getrlimit(kind)[1]
        soft = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.prlimit(pid, kind, (soft, hard))


def children(pid: int) -> set[int]:
    found: set[int] = set()
    with suppress(OSError):
        for thread in os.listdir(f"/proc/{pid}/task"):
            with suppress(OSError), open(f"/proc/{pid}/task/{thread}/children", "rb") as listing:
                found.update(map(int, listing.read().split()))
    return found


def _writes() -> int | None:
    try:
        return int(Path("/proc/self/io").read_text().partition("syscw:")[2].split()[0])
    except (OSError, IndexError):
        return None


def _adopt_orphans(adopt: bool) -> None:
    ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, int(adopt), 0, 0, 0)
