"""In a browser, what stands in for the worker process: a second Python, reset after every job."""

from __future__ import annotations

import json
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from gridwalk.programs.processes.base import Usage
from gridwalk.programs.processes.job import MOST_ERROR_OUTPUT, MOST_OUTPUT, Ending, Job
from gridwalk.programs.processes.watch import exceeded

# No program can exit with these.
TOO_DEEP, REFUSED = 256, 257
# A pointer has 4 bytes here and 8 in a judge, so what fits in this share also fits there.
_MEMORY_SHARE = 1 / 2
_STATUSES = {"stack": TOO_DEEP, "refused": REFUSED}
_LIMITS = {"time": "TLE", "memory": "MLE", "output": "OLE"}


class BrowserLink:
    """The second Python is reports/web/site/engine/guest.js. It sees only `scratch`."""

    def __init__(self, scratch: Path, waiting: Callable[[], None]) -> None:
        self.waiting = waiting
        self._scratch = scratch
        self._run = import_module("_gridwalk_guest").run

    def run(self, job: Job) -> Ending:
        self.waiting()
        request = job._asdict() | {
            "scratch": str(self._scratch),
            "megabytes": _MEMORY_SHARE * job.megabytes,
            "mostOutput": MOST_OUTPUT,
            "mostWritten": MOST_ERROR_OUTPUT,
        }
        end = json.loads(self._run(json.dumps(request)))
        usage = Usage(end["seconds"], end["megabytes"])
        over = _LIMITS.get(end["halt"]) or exceeded(job, usage)
        if job.is_compiler and end["halt"]:  # which is no fault of the source
            over = over or "TLE"
        status = _STATUSES.get(end["halt"], end["status"])
        return Ending(status, over, False, *usage, None, end["hasRead"])

    def close(self) -> None:
        """Nothing outlasts a job."""
