"""For macOS, and any other Unix: a program's descendants are found with psutil."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from contextlib import suppress
from typing import BinaryIO

import psutil

from gridwalk.programs.processes.base import Child, Exit, Usage, measure, poll
from gridwalk.programs.processes.job import Job

# Descendants inherit this, so they can be found even after their parent has gone.
_MARK = "GRIDWALK_RUN"
_PEAK_UNITS_IN_A_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10
_DYING_SECONDS = 0.2


def start(job: Job, stdin: BinaryIO) -> Child:
    return _Child(job, stdin)


class _Child(Child):
    def __init__(self, job: Job, stdin: BinaryIO) -> None:
        self._mark = job.stdout
        self._seen = set(psutil.pids())
        self._family: list[psutil.Process] = []
        self._exit: Exit | None = None
        with open(job.stdout, "ab") as out, open(job.stderr, "ab") as err:
            self._process = subprocess.Popen(
                job.command,
                cwd=job.folder,
                env={**job.environment, _MARK: self._mark},
                stdin=stdin,
                stdout=out,
                stderr=err,
                start_new_session=True,
            )
        self._seen.add(self._process.pid)

    def wait(self, seconds: float) -> bool:
        return poll(lambda: self._reap(os.WNOHANG), seconds)

    def sample(self) -> Usage:
        self._discover()
        return measure([self._process.pid, *(process.pid for process in self._family)])

    def finish(self) -> Exit:
        self._discover()
        if self._exit is None:
            os.kill(self._process.pid, signal.SIGKILL)
            self._reap(0)
        while self._family:
            for process in self._family:
                with suppress(psutil.Error):
                    process.kill()
            psutil.wait_procs(self._family, timeout=_DYING_SECONDS)
            self._family = []
            self._discover()
        assert self._exit
        return self._exit

    def _reap(self, options: int) -> bool:
        """The kernel's own totals catch a peak that came between two samples."""
        pid, status, used = os.wait4(self._process.pid, options)
        if pid:
            self._process.returncode = os.waitstatus_to_exitcode(status)
            peak = used.ru_maxrss / _PEAK_UNITS_IN_A_MEGABYTE
            self._exit = Exit(self._process.returncode, Usage(used.ru_utime + used.ru_stime, peak))
        return bool(pid)

    def _discover(self) -> None:
        present = set(psutil.pids())
        for pid in sorted(present - self._seen):
            # On macOS, psutil before 8 can raise SystemError for another process's environment.
            with suppress(psutil.Error, OSError, SystemError):
                if self._is_descendant(process := psutil.Process(pid)):
                    self._family.append(process)
        self._seen = present

    def _is_descendant(self, process: psutil.Process) -> bool:
        parents = [self._process.pid, *(member.pid for member in self._family)]
        return (
            os.getsid(process.pid) == self._process.pid
            or process.ppid() in parents
            or process.environ().get(_MARK) == self._mark
        )
