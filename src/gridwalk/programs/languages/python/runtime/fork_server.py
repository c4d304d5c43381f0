"""Runs inside the learner's interpreter, so it uses the standard library alone.

On each line of input it forks a run of the script and prints the pid. On the next line it
reaps that run and prints what it used. The script itself never runs here, so no run can
leave state for the next.
"""

from __future__ import annotations

import _io
import _thread
import atexit
import gc
import os
import sys
from os import _exit  # a script may replace the one in `os`

_KILL = 9
_STANDARD_LAYERS = 3 * 3  # each of the three streams has a raw, a buffered and a text layer


def serve(script: str, folder: str, streams: list[str], imports: list[str]) -> object:
    """Returns only in a fork, with the script's code."""
    sys.argv, sys.path[0] = [script], os.path.dirname(script)
    for name in imports:
        __import__(name)
    with open(script, "rb") as source:
        code = compile(source.read(), script, "exec", dont_inherit=True)
    if hasattr(gc, "freeze"):
        gc.freeze()  # so that a run's collections do not touch, and so copy, our pages
    while os.read(0, 1):
        pid = os.fork()
        if not pid:
            os.setsid()
            os.chdir(folder)
            reopen(streams)
            return code
        os.write(1, b"%d" % pid)
        if not os.read(0, 1):
            os.kill(pid, _KILL)
        _, status, used = os.wait4(pid, 0)
        os.write(1, b"%d %f %d" % (status, used.ru_utime + used.ru_stime, used.ru_maxrss))
    _exit(0)


def reopen(streams: list[str]) -> None:
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        opened = os.open(streams[number], os.O_WRONLY | os.O_APPEND if number else os.O_RDONLY)
        os.dup2(opened, number)
        os.close(opened)
        old = getattr(sys, name)
        mode, buffering = "w" if number else "r", 1 if number == 2 else -1
        new = open(number, mode, buffering, old.encoding, old.errors, "\n", False)  # noqa: SIM115
        setattr(sys, name, new)
        setattr(sys, f"__{name}__", new)


def run(code: object, script: str) -> None:
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=script, __builtins__=sys.modules["builtins"])
    exec(code, vars(main))  # type: ignore[arg-type]
    if hasattr(gc, "freeze") and not (_thread._count() or has_own_files()):
        leave()


def has_own_files() -> bool:
    """Whether those are flushed at the end depends on the order of a full shutdown."""
    return sum(isinstance(each, _io._IOBase) for each in gc.get_objects()) > _STANDARD_LAYERS


def leave() -> None:
    """Print what a full shutdown would. That copies all our pages, and takes longer than a run."""
    atexit._run_exitfuncs()
    flush()
    vars(sys.modules["__main__"]).clear()  # which calls `__del__`
    gc.collect()
    flush()
    _exit(0)


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        if stream and not getattr(stream, "closed", False):
            stream.flush()


if __name__ == "__main__":
    # The script replaces us as `__main__`, and our globals must outlive that.
    sys.modules["_fork_server"] = sys.modules["__main__"]
    run(serve(sys.argv[1], sys.argv[-4], sys.argv[-3:], sys.argv[2:-4]), sys.argv[0])
