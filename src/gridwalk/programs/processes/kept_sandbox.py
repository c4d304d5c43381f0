"""The worker's end of a sandbox that serves many runs. launcher.py is the other end."""

from __future__ import annotations

import marshal
import os
import select
import signal
import socket
import subprocess
from contextlib import suppress
from typing import BinaryIO

from gridwalk.programs.processes.base import Child, Exit, Usage, measure
from gridwalk.programs.processes.job import Job, Kept
from gridwalk.programs.processes.linux import children, cpu_limit

_KILL_AGAIN_SECONDS, _LONGEST_REPLY = 0.01, 256


class KeptSandbox:
    """It raises ConnectionError if a run cannot be had this way, as where AppArmor forbids it."""

    def __init__(self, launcher: list[str]) -> None:
        self.launcher = launcher
        self._socket, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self._bwrap = subprocess.Popen(
                launcher,
                env={name: os.environ[name] for name in ("LD_LIBRARY_PATH",) if name in os.environ},
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )

    def start(self, job: Job, kept: Kept, stdin: BinaryIO) -> Child:
        request = marshal.dumps((kept.command, job.environment, job.folder, cpu_limit(job.seconds)))
        with open(job.stdout, "ab") as out, open(job.stderr, "ab") as err:
            socket.send_fds(self._socket, [request], [each.fileno() for each in (stdin, out, err)])
        return _Run(self._socket, self._bwrap.pid)

    def close(self) -> None:
        self._socket.close()
        self._bwrap.wait()


class _Run(Child):
    def __init__(self, launcher: socket.socket, bwrap: int) -> None:
        self._launcher, self._bwrap = launcher, bwrap

    def wait(self, seconds: float) -> bool:
        return bool(select.select([self._launcher], [], [], seconds)[0])

    def sample(self) -> Usage:
        family = self._first_process()
        for pid in family:
            family += children(pid)
        # The first process is ours, but it holds the time of those that have ended.
        program = measure(family[1:])
        return program._replace(seconds=program.seconds + measure(family[:1]).seconds)

    def finish(self) -> Exit:
        pause = 0.0
        while not self.wait(pause):  # it may not have started yet
            pause = _KILL_AGAIN_SECONDS
            for pid in self._first_process():
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
        try:
            status, seconds, kilobytes, writes = self._launcher.recv(_LONGEST_REPLY).split()
        except ValueError as error:
            raise ConnectionRefusedError from error
        return Exit(int(status), Usage(float(seconds), int(kilobytes) / 1024), int(writes))

    def _first_process(self) -> list[int]:
        return [pid for launcher in children(self._bwrap) for pid in children(launcher)]
