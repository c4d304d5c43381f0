"""Signs that a failure is the machine's fault, and not the program's."""

from __future__ import annotations

import re
import signal
import sys

from gridwalk.programs.processes.job import MOST_ERROR_OUTPUT, OPEN_FILES, STACK_MEGABYTES
from gridwalk.programs.runner import Run
from gridwalk.programs.verdicts import Verdict
from gridwalk.text import Text, tr

# Virtual machines reserve far more addresses than they use.
_ADDRESSES = 32 << 30
_REFUSED = re.compile(
    r"can't start new thread|unable to create (new )?native thread|failed to spawn thread"
    r"|pthread_create.*fail|uv_thread_create|Resource temporarily unavailable|\bEAGAIN\b.*spawn"
    r"|spawn.*\bEAGAIN\b|[Cc]annot fork"
)
_KILLED_PART = re.compile(r"Killed signal terminated program|unable to execute command: Killed")
_STARVED = re.compile(
    r"out of memory|memory exhausted|insufficient memory|Could not (reserve|allocate)"
    r"|failed to map segment|Too many open files|File too large|limit exceeded",
    re.IGNORECASE,
)

_NO_THREADS = tr("the system refused it a thread or a process")
_KILLED = tr(
    "something other than gridwalk killed it, perhaps because the machine ran out of memory"
)
_LIMITED = tr(
    "gridwalk was started under {limits}, which is less than it needs; start it without that limit"
)


def doubt(run: Run, seconds: float) -> Text | None:
    """Why a run that was allowed `seconds` may have failed through no fault of its own."""
    is_killed = sys.platform != "win32" and run.status == -signal.SIGKILL
    # The system's limit on the size of a file is reported as OLE too.
    if not run.status or (run.exceeded and (is_killed or run.exceeded is not Verdict.OLE)):
        return None
    is_starved = run.out_of_memory or _STARVED.search(run.stderr + run.stdout[:1000])
    if (run.status < 0 or is_starved) and (limits := tight_limits(seconds)):
        return limits
    if _REFUSED.search(run.stderr):
        return _NO_THREADS
    return _KILLED if is_killed or _KILLED_PART.search(run.stderr) else None


def tight_limits(seconds: float) -> Text | None:
    """Only hard limits count, since the worker raises the soft ones."""
    if sys.platform == "win32" or sys.platform == "emscripten":
        return None
    import resource

    # Elsewhere the linker sets a program's stack, and the hard limit is always low.
    stack = STACK_MEGABYTES << 20 if sys.platform == "linux" else 0
    needs = (
        ("-v", resource.RLIMIT_AS, _ADDRESSES, 1024),
        ("-d", resource.RLIMIT_DATA, _ADDRESSES, 1024),
        ("-s", resource.RLIMIT_STACK, stack, 1024),
        ("-t", resource.RLIMIT_CPU, seconds + 1, 1),
        ("-f", resource.RLIMIT_FSIZE, MOST_ERROR_OUTPUT, 1024),
        ("-n", resource.RLIMIT_NOFILE, OPEN_FILES, 1),
    )
    tight = [
        f"ulimit {flag} {hard // unit}"
        for flag, kind, need, unit in needs
        if (hard := resource.getrlimit(kind)[1]) != resource.RLIM_INFINITY and hard < need
    ]
    return _LIMITED.format(limits=", ".join(tight)) if tight else None
