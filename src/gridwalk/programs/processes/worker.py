"""The process that starts programs for gridwalk, one at a time.

Adopting orphans and setting limits affect a whole process, so they happen here and not in the
host, which may have threads and children of its own. However the host ends, the worker then
ends its program and removes the scratch folder.
"""

from __future__ import annotations

import json
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, Any, BinaryIO

from gridwalk.programs.processes.base import Child
from gridwalk.programs.processes.folders import remove
from gridwalk.programs.processes.job import (
    MOST_ERROR_OUTPUT,
    OPEN_FILES,
    QUIT,
    STACK_MEGABYTES,
    STOP,
    Ending,
    Job,
    Kept,
)
from gridwalk.programs.processes.warm_jvm import WarmJvms
from gridwalk.programs.processes.watch import exceeded, watch

if TYPE_CHECKING:
    from gridwalk.programs.processes.forking import ForkServer
    from gridwalk.programs.processes.kept_sandbox import KeptSandbox

_HEARTBEAT_SECONDS = 0.1


def serve(scratch: str) -> None:
    worker = _Worker()
    try:
        while (request := worker.requests.get()) != QUIT:
            if request != STOP:
                try:
                    _reply({"ending": worker.run(Job(*request))})
                except OSError as error:
                    _reply({"error": [error.errno, error.strerror or str(error)]})
    finally:
        worker.close()
        remove(scratch)
    os._exit(0)  # the listening thread would hold up an ordinary exit


def _reply(message: dict[str, object]) -> None:
    with suppress(OSError):  # the host has gone, which the listener reports
        os.write(1, json.dumps(message).encode() + b"\n")


class _Worker:
    def __init__(self) -> None:
        self.requests: SimpleQueue[Any] = SimpleQueue()
        Thread(target=self._listen, daemon=True).start()
        self._start, self._can_fork = _launcher()
        self._warm: dict[str, ForkServer] = {}
        self._jvms = WarmJvms()
        self._can_keep = self._can_fork
        self._sandbox: KeptSandbox | None = None
        self._last_heartbeat = 0.0

    def run(self, job: Job) -> Ending:
        if job.kept and self._can_keep:
            try:
                return self._run(job, partial(self._start_kept, Kept(*job.kept)))
            except ConnectionError:  # the job's own command builds a sandbox for one run
                self._can_keep = False
                self._close_sandbox()
                for name in (job.stdout, job.stderr):
                    os.truncate(name, 0)
        return self._run(job, self._start)

    def _run(self, job: Job, start: Callable[[Job, BinaryIO], Child]) -> Ending:
        with open(job.stdin, "rb", buffering=0) as stdin:
            warm = self._jvms.start(job) if job.is_warm_jvm else self._fork(job)
            child = warm or start(job, stdin)
            try:
                usage, idle = watch(child, job, self._may_go_on)
            finally:
                end = child.finish()
            read_input = None if warm else stdin.tell() > 0  # the program shared this offset
        usage |= end.usage
        over = "TLE" if idle else exceeded(job, usage)
        if over and job.is_warm_jvm:  # it may have ended by itself, just past the limit
            self._jvms.end(job)
        return Ending(end.status, over, idle, *usage, end.writes, read_input)

    def close(self) -> None:
        for server in self._warm.values():
            server.close()
        self._jvms.close()
        self._close_sandbox()

    def _close_sandbox(self) -> None:
        if self._sandbox:
            self._sandbox.close()
        self._sandbox = None

    def _listen(self) -> None:
        with suppress(OSError, ValueError):
            for line in sys.stdin.buffer:
                self.requests.put(json.loads(line))
        self.requests.put(QUIT)

    def _may_go_on(self) -> bool:
        if time.monotonic() > self._last_heartbeat + _HEARTBEAT_SECONDS:
            self._last_heartbeat = time.monotonic()
            _reply({})
        return self.requests.empty()

    def _start_kept(self, kept: Kept, job: Job, stdin: BinaryIO) -> Child:
        from gridwalk.programs.processes.kept_sandbox import KeptSandbox

        if self._sandbox is None or self._sandbox.launcher != kept.launcher:
            self._close_sandbox()
            self._sandbox = KeptSandbox(kept.launcher)
        return self._sandbox.start(job, kept, stdin)

    def _fork(self, job: Job) -> Child | None:
        if job.fork_server is None or not self._can_fork:
            return None
        from gridwalk.programs.processes.forking import ForkServer

        script = job.command[-1]
        if script not in self._warm:
            self._warm[script] = ForkServer(job)
        with suppress(OSError, ValueError):  # a fresh process will do if the server has gone
            return self._warm[script].start(job)
        return None


def _launcher() -> tuple[Callable[[Job, BinaryIO], Child], bool]:
    """How to start a program on this system, and whether a run can be forked from a server."""
    if sys.platform == "win32":
        from gridwalk.programs.processes import windows

        return windows.start, False
    _prepare_inheritance()
    if sys.platform == "linux" and not os.environ.get("GRIDWALK_PORTABLE"):
        from gridwalk.programs.processes import linux

        if linux.adopt_orphans():
            return linux.start, True
    from gridwalk.programs.processes import portable

    return portable.start, False


def _prepare_inheritance() -> None:
    import resource

    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # if the host ignores it, no status is kept
    for kind in (
        resource.RLIMIT_AS,
        resource.RLIMIT_DATA,
        resource.RLIMIT_CPU,
        resource.RLIMIT_NPROC,
    ):
        with suppress(ValueError, OSError):
            resource.setrlimit(kind, (resource.getrlimit(kind)[1],) * 2)
    for kind, wanted in (
        (resource.RLIMIT_NOFILE, max(OPEN_FILES, resource.getrlimit(resource.RLIMIT_NOFILE)[0])),
        (resource.RLIMIT_STACK, STACK_MEGABYTES << 20),
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_FSIZE, MOST_ERROR_OUTPUT + 1),
    ):
        hard = resource.getrlimit(kind)[1]
        with suppress(ValueError, OSError):
            soft = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(kind, (soft, hard))
