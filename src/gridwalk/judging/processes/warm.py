"""Run a Python program many times by forking an interpreter that has already started."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from gridwalk.judging.processes.base import Child, Exit, Job, Launcher, Usage
from gridwalk.judging.processes.linux import Family, children, restrain
from gridwalk.judging.processes.portable import stack_enlarger


class WarmLauncher(Launcher):
    """Every job must have the command and the paths of the first."""

    def __init__(self, job: Job, imports: Sequence[str]) -> None:
        python, script = job.command
        server = Path(__file__).with_name("fork_server.py").read_text(encoding="utf-8")
        paths = (job.folder, job.stdin, job.stdout, job.stderr)
        self._server = subprocess.Popen(
            [python, "-c", server, script, *paths, *imports],
            cwd=Path(script).parent,
            env=job.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            start_new_session=True,
            preexec_fn=stack_enlarger(),
        )

    def start(self, job: Job) -> Child:
        return _Forked(self, job)

    def close(self) -> None:
        with self._server:
            self._server.kill()

    def tell(self) -> None:
        assert self._server.stdin
        self._server.stdin.write(b"\n")

    def hear(self) -> list[float]:
        assert self._server.stdout
        if not (line := os.read(self._server.stdout.fileno(), 256)):
            raise ChildProcessError("the warm interpreter has gone")
        return [float(word) for word in line.split()]


class _Forked(Family):
    def __init__(self, launcher: WarmLauncher, job: Job) -> None:
        self._launcher = launcher
        others = children(os.getpid())
        launcher.tell()
        super().__init__(int(launcher.hear()[0]), others)
        restrain(self.pid, job.seconds)

    def reap(self) -> Exit:
        self._launcher.tell()
        status, seconds, kilobytes = self._launcher.hear()
        return Exit(os.waitstatus_to_exitcode(int(status)), Usage(seconds, kilobytes / 1024))
