"""The host's end of the pipes to the worker process."""

from __future__ import annotations

import json
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from gridwalk.programs.processes.job import QUIT, STOP, Ending, Job

# The host's folders come last, so that a learner's `queue.py` cannot stand in for the library's.
_START = (
    "import sys; sys.path += sys.argv[2:];"
    "from gridwalk.programs.processes.worker import serve; serve(sys.argv[1])"
)
_PACKAGES = Path(__file__).parents[2]


class WorkerLink:
    """`waiting` is called several times a second during a run. It may raise, to end the run."""

    def __init__(self, scratch: Path, waiting: Callable[[], None]) -> None:
        self.waiting = waiting
        # In a session of its own, the worker does not get the terminal's Ctrl-C.
        self._worker = subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", _START, scratch, _PACKAGES, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def run(self, job: Job) -> Ending:
        self._send(job)
        while not (reply := self._receive()):
            try:
                self.waiting()
            except Exception:
                self._send(STOP)
                while not self._receive():
                    pass
                raise
        if "error" in reply:
            raise OSError(*reply["error"], job.command[0])
        return Ending(*reply["ending"])

    def close(self) -> None:
        with suppress(OSError):
            self._send(QUIT)
        with suppress(OSError):
            self._worker.communicate()

    def _send(self, request: object) -> None:
        assert self._worker.stdin
        self._worker.stdin.write(json.dumps(request).encode() + b"\n")
        self._worker.stdin.flush()

    def _receive(self) -> Any:
        assert self._worker.stdout
        if not (line := self._worker.stdout.readline()):
            raise ChildProcessError("the process that runs programs has ended unexpectedly")
        return json.loads(line)
