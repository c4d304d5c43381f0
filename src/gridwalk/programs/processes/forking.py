"""Run a program many times by forking an interpreter that has already started."""

from __future__ import annotations

import os
import subprocess

from gridwalk.programs.processes.base import Child, Exit, Usage
from gridwalk.programs.processes.job import Job
from gridwalk.programs.processes.linux import Family, children


class ForkServer:
    """Every job must have the command, the environment and the paths of the first."""

    def __init__(self, job: Job) -> None:
        assert job.fork_server
        self._server = subprocess.Popen(
            [*job.fork_server, job.folder, job.stdin, job.stdout, job.stderr],
            cwd=os.path.dirname(job.command[-1]),
            env=job.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            start_new_session=True,
        )

    def start(self, job: Job) -> Child:
        return _Forked(self, job)

    def close(self) -> None:
        with self._server:
            self._server.kill()

    def ask(self) -> list[float]:
        """Have the server fork a run, or reap the one that it forked."""
        assert self._server.stdin
        assert self._server.stdout
        self._server.stdin.write(b"\n")
        if not (line := os.read(self._server.stdout.fileno(), 256)):
            raise BrokenPipeError("the warm interpreter has gone")
        return [float(word) for word in line.split()]


class _Forked(Family):
    def __init__(self, parent: ForkServer, job: Job) -> None:
        self._parent = parent
        others = children(os.getpid())
        super().__init__(int(parent.ask()[0]), others, job.seconds)

    def reap(self) -> Exit:
        try:
            status, seconds, kilobytes = self._parent.ask()
        except BrokenPipeError:
            self._parent.close()  # which hands its child to us
            return super().reap()
        return Exit(os.waitstatus_to_exitcode(int(status)), Usage(seconds, kilobytes / 1024))
