"""Run a Java program many times in a JVM that has already started. It needs no fork."""

from __future__ import annotations

import os
import signal
import subprocess
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from gridwalk.programs.processes.base import Child, Exit, Usage, measure
from gridwalk.programs.processes.job import Job

_MOST_KEPT = 3
# The JVM writes its own warnings to the same pipe.
_REPLY = b"gridwalk "
_READY, _ENDED, _GONE = "ready", "ended", "gone"
_STATUSES = 2**32 if os.name == "nt" else 2**8
_KILLED = -getattr(signal, "SIGKILL", -1)


class WarmJvms:
    """One JVM for each of the programs that ran last."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, ...], _Jvm] = {}

    def start(self, job: Job) -> Child:
        """The run's `finish` raises ChildProcessError if the JVM could not see it through."""
        key = tuple(job.command)
        jvm = self._kept.pop(key, None)
        if jvm and not jvm.can_run(job):
            jvm.close()
            jvm = None
        if len(self._kept) >= _MOST_KEPT:
            self._kept.pop(next(iter(self._kept))).close()
        self._kept[key] = jvm or _Jvm(job)
        return _Run(self._kept[key])

    def end(self, job: Job) -> None:
        self._kept.pop(tuple(job.command)).close()

    def close(self) -> None:
        for jvm in self._kept.values():
            jvm.close()


class _Jvm:
    """It starts no process: a program that could is never run warm."""

    def __init__(self, job: Job) -> None:
        self._folder = os.stat(job.folder)
        self._process = subprocess.Popen(
            [*job.command, job.stdin, job.stdout, job.stderr],
            cwd=job.folder,
            env=job.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self.replies: SimpleQueue[list[str]] = SimpleQueue()
        self.is_ready = False
        Thread(target=self._listen, daemon=True).start()

    def can_run(self, job: Job) -> bool:
        """A JVM cannot change its folder, so one that was made anew needs a new JVM."""
        return self._process.poll() is None and os.path.samestat(self._folder, os.stat(job.folder))

    def request(self) -> None:
        assert self._process.stdin
        with suppress(OSError):  # it has gone, which the listener reports
            os.write(self._process.stdin.fileno(), b"\n")

    def usage(self) -> Usage:
        return measure([self._process.pid])

    def close(self) -> None:
        assert self._process.stdin
        self._process.kill()
        self._process.wait()
        self._process.stdin.close()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                if line.startswith(_REPLY):
                    self.replies.put(line.removeprefix(_REPLY).decode().split())
        self.replies.put([_GONE])


class _Run(Child):
    def __init__(self, jvm: _Jvm) -> None:
        self._jvm = jvm
        self._reply: list[str] | None = None
        self._seconds_before = 0.0
        if jvm.is_ready:
            self._begin()

    def wait(self, seconds: float) -> bool:
        with suppress(Empty):
            reply = self._jvm.replies.get(timeout=seconds)
            if reply == [_READY]:
                self._jvm.is_ready = True
                self._begin()
            else:
                self._reply = reply
        return self._reply is not None

    def sample(self) -> Usage:
        if not self._jvm.is_ready:
            return Usage()
        seconds, megabytes = self._jvm.usage()
        return Usage(max(0, seconds - self._seconds_before), megabytes)

    def finish(self) -> Exit:
        usage = self.sample()
        if self._reply is None or self._reply[0] != _ENDED:
            self._jvm.close()
        if self._reply == [_GONE]:
            raise ChildProcessError("the warm JVM has gone")
        return Exit(int(self._reply[1]) % _STATUSES if self._reply else _KILLED, usage)

    def _begin(self) -> None:
        self._seconds_before = self._jvm.usage().seconds
        self._jvm.request()
