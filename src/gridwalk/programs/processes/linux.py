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
from contextlib import suppress
from typing import BinaryIO

from gridwalk.programs.processes.base import Child, Exit, Usage, measure, poll
from gridwalk.programs.processes.job import Job

_SET_CHILD_SUBREAPER = 36
# Fields of /proc/PID/stat, counted from the one after the command's name.
_STATE, _THREADS = 0, 17
_LONGEST_CPU_LIMIT = 10**6
# The kernel's limit goes by clock ticks, which run well ahead of the true time on a busy machine.
_CPU_LIMIT_FACTOR, _SPARE_CPU_SECONDS = 2, 2
# The fork waits for a line on descriptor 2, so that it is adopted and limited before it starts.
_SHELL = """
exec 3<&0
(read go <&2 && exec <&3 3<&- >>"$1" 2>>"$2" && shift 2 && exec "$@") >/dev/null &
echo $!
"""


def adopt_orphans() -> bool:
    """Become a subreaper. False where the kernel lacks something that this module needs."""
    has_tools = all(map(os.path.exists, (f"/proc/self/task/{os.getpid()}/children", "/bin/sh")))
    return has_tools and ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == 0


class Family(Child):
    """A program, its descendants, and whatever we have adopted since it started."""

    def __init__(self, pid: int, others: set[int], seconds: float) -> None:
        self.pid = pid
        self._others = others | {pid}
        hard = resource.getrlimit(resource.RLIMIT_CPU)[1]
        resource.prlimit(pid, resource.RLIMIT_CPU, (cpu_limit(seconds), hard))

    def wait(self, seconds: float) -> bool:
        try:
            handle = os.pidfd_open(self.pid)
        except (AttributeError, OSError):  # an old kernel, or a Python that was built for one
            return poll(self._has_ended, seconds)
        try:
            return bool(select.select([handle], [], [], seconds)[0])
        finally:
            os.close(handle)

    def sample(self) -> Usage:
        family = [self.pid, *self._strays()]
        for pid in family:
            family += children(pid)
        return measure(family)

    def finish(self) -> Exit:
        with suppress(ProcessLookupError):
            os.kill(self.pid, signal.SIGKILL)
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

    def _has_ended(self) -> bool:
        try:
            with open(f"/proc/{self.pid}/stat", "rb", buffering=0) as file:
                fields = file.read().rpartition(b")")[2].split()
        except OSError:
            return True
        return fields[_STATE] == b"Z" and int(fields[_THREADS]) <= 1

    def _strays(self) -> set[int]:
        return children(os.getpid()) - self._others


def start(job: Job, stdin: BinaryIO) -> Child:
    others = children(os.getpid())
    if job.is_quick:
        return _start_directly(job, stdin, others)
    gate, opener = os.pipe()
    with open(gate, "rb") as waiting, open(opener, "wb") as go:
        shell = subprocess.run(
            ["/bin/sh", "-c", _SHELL, "sh", job.stdout, job.stderr, *job.command],
            cwd=job.folder,
            env=job.environment,
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=waiting,
            start_new_session=True,
        )
        if not shell.stdout:
            raise ChildProcessError(f"could not start {job.command[0]}")
        family = Family(int(shell.stdout), others, job.seconds)
        go.write(b"\n")
        go.flush()
    return family


def _start_directly(job: Job, stdin: BinaryIO, others: set[int]) -> Child:
    """The shell takes as long as a small program does."""
    with open(job.stdout, "ab", buffering=0) as out, open(job.stderr, "ab", buffering=0) as errors:
        process = subprocess.Popen(
            job.command,
            cwd=job.folder,
            env=job.environment,
            stdin=stdin,
            stdout=out,
            stderr=errors,
            start_new_session=True,
        )
    process.returncode = 0  # or `subprocess` would reap it, and what it used would be lost
    return Family(process.pid, others, job.seconds)


def cpu_limit(seconds: float) -> int:
    """A limit that ends an endless loop even if we are killed outright."""
    wanted = math.ceil(min(_CPU_LIMIT_FACTOR * seconds, _LONGEST_CPU_LIMIT)) + _SPARE_CPU_SECONDS
    hard = resource.getrlimit(resource.RLIMIT_CPU)[1]
    return wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)


def children(pid: int) -> set[int]:
    found: set[int] = set()
    with suppress(OSError):
        for thread in os.listdir(f"/proc/{pid}/task"):
            with suppress(OSError), open(f"/proc/{pid}/task/{thread}/children", "rb") as listing:
                found.update(map(int, listing.read().split()))
    return found


def _writes() -> int | None:
    try:
        with open("/proc/self/io", "rb") as file:
            return int(file.read().partition(b"syscw:")[2].split()[0])
    except (OSError, IndexError):
        return None
