"""For Windows and macOS, on subprocess and psutil. Time and memory are sampled, so run low."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress

import psutil

from gridwalk.judging.processes.base import (
    STACK_MEGABYTES,
    Child,
    Exit,
    Job,
    Launcher,
    Usage,
    measure,
)

# Descendants inherit this, so they can be found even after their parent has gone.
_MARK = "GRIDWALK_RUN"


class PortableLauncher(Launcher):
    def start(self, job: Job) -> Child:
        return _Child(job)


class _Child(Child):
    def __init__(self, job: Job) -> None:
        self._mark = str(job.stdout)
        self._seen = set(psutil.pids())
        self._family: list[psutil.Process] = []
        with (
            job.stdin.open("rb") as stdin,
            job.stdout.open("ab") as out,
            job.stderr.open("ab") as err,
        ):
            self._process = subprocess.Popen(
                job.command,
                cwd=job.folder,
                env={**job.environment, _MARK: self._mark},
                stdin=stdin,
                stdout=out,
                stderr=err,
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
                preexec_fn=stack_enlarger(),
            )
        if sys.platform == "win32":
            from gridwalk.judging.processes.windows import JobObject

            self._job = JobObject(self._process.pid)
        self._seen.add(self._process.pid)
        self._first = self.sample()

    def wait(self, seconds: float) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(seconds)
        return self._process.returncode is not None

    def sample(self) -> Usage:
        self._discover()
        # Windows soon gives a dead process's number to another.
        self._family = [process for process in self._family if process.is_running()]
        return measure([self._process.pid, *(process.pid for process in self._family)])

    def finish(self) -> Exit:
        self._discover()
        if sys.platform == "win32":
            self._job.close()
        self._process.kill()
        self._process.wait()
        while self._family:
            for process in self._family:
                with suppress(psutil.Error):
                    process.kill()
            # Windows cannot delete a folder until its users are really gone.
            psutil.wait_procs(self._family, timeout=0.2)
            self._family = []
            self._discover()
        return Exit(self._process.returncode, self._first)

    def _discover(self) -> None:
        present = set(psutil.pids())
        for pid in sorted(present - self._seen):
            with suppress(psutil.Error, OSError):
                if self._is_descendant(process := psutil.Process(pid)):
                    self._family.append(process)
        self._seen = present

    def _is_descendant(self, process: psutil.Process) -> bool:
        if sys.platform != "win32" and os.getsid(process.pid) == self._process.pid:
            return True
        parents = [self._process.pid, *(member.pid for member in self._family)]
        return process.ppid() in parents or process.environ().get(_MARK) == self._mark


def stack_enlarger() -> Callable[[], None] | None:
    if sys.platform == "win32":
        return None  # there the linker sets the stack
    import resource

    def enlarge() -> None:
        with suppress(ValueError, OSError):
            hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
            wanted = STACK_MEGABYTES << 20
            soft = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_STACK, (soft, hard))

    return enlarge
