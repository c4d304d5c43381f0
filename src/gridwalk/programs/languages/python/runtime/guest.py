"""Runs inside the learner's interpreter in a browser, so it uses the standard library alone.

It does what `python SCRIPT` or `python -c CODE` would. The interpreter's memory is copied after
`prepare`, and put back before each `start`, so no run can leave state for the next.
"""

from __future__ import annotations

import _io
import atexit
import gc
import json
import marshal
import os
import random
import sys
import threading
import traceback
from contextlib import suppress
from os import _exit  # a script may replace the one in `os`
from types import CodeType
from typing import Any

# Importing one of these takes longer than most runs.
_COMMON = (
    *("array", "ast", "bisect", "collections", "copy", "functools", "heapq", "itertools"),
    *("math", "operator", "re", "signal", "string", "typing"),
)
_PYODIDES = ("js", "pyodide", "_pyodide", "pyodide_js", "_pyodide_core")
_JOB, _STREAMS = "/job.json", ("stdin", "stdout", "stderr")
_OWN_FRAMES, _USUAL_LIMIT, _LARGEST_LIMIT = 3, 1000, 2**31 - 1
_UNCAUGHT, _STATUS_BITS = 1, 0xFF


def prepare() -> None:
    for name in _COMMON:
        __import__(name)
    sys.meta_path[:] = [each for each in sys.meta_path if "pyodide" not in each.__module__]
    for name in [name for name in sys.modules if name.partition(".")[0] in _PYODIDES]:
        del sys.modules[name]
    # Programs use it for infinity, and a judge's is this large.
    vars(sys).update(maxsize=2**63 - 1, excepthook=sys.__excepthook__)
    _run_threads_at_once()
    _hide_own_frames()
    gc.collect()
    gc.freeze()


def _hide_own_frames() -> None:
    """They must not count against the program's recursion limit."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - _OWN_FRAMES,
        setrecursionlimit=lambda limit: set_limit(min(limit + _OWN_FRAMES, _LARGEST_LIMIT)),
    )
    sys.setrecursionlimit(_USUAL_LIMIT)


def _run_threads_at_once() -> None:
    """There are no threads. Programs start one for its larger stack, and only wait for it."""

    def start(thread: threading.Thread) -> None:
        try:
            thread.run()
        except SystemExit:
            pass
        except Exception:
            print(f"Exception in thread {thread.name}:", file=sys.stderr)
            traceback.print_exc()

    setattr(threading.Thread, "start", start)  # noqa: B010
    setattr(threading.Thread, "join", lambda thread, timeout=None: None)  # noqa: B010
    vars(threading).update(stack_size=lambda size=0: 0)


def start() -> None:
    """The job is in a file, and its three streams are open already."""
    with open(_JOB, "rb") as file:
        job = json.loads(file.read())
    os.chdir(job["folder"])
    os.environ.update(job["environment"])
    for number, name in enumerate(_STREAMS):
        _reopen(number, name)
    random.seed()
    status = _status_of(job["command"])
    atexit._run_exitfuncs()
    _flush()
    vars(sys.modules["__main__"]).clear()  # which calls `__del__`
    _flush()
    _exit(status & _STATUS_BITS)


def _reopen(number: int, name: str) -> None:
    buffering, errors = (1, "backslashreplace") if number == 2 else (-1, "surrogateescape")
    stream = open(number, "w" if number else "r", buffering, "utf-8", errors, "\n", False)  # noqa: SIM115
    vars(sys).update({name: stream, f"__{name}__": stream})


def _status_of(command: list[str]) -> int:
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__builtins__=sys.modules["builtins"])
    try:
        if "-c" in command:
            code, *arguments = command[command.index("-c") + 1 :]
            sys.argv = ["-c", *arguments]
            exec(code, vars(main))
        else:
            sys.argv, main.__file__ = [command[-1]], command[-1]
            if folder := os.environ.get("PYTHONPATH"):
                exec(_compiled(f"{folder}/sitecustomize.py"), {})
            exec(_compiled(command[-1]), vars(main))
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return leaving.code or 0
        print(leaving.code, file=sys.stderr)
    except BaseException as error:
        error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error, error.__traceback__)
    else:
        return 0
    return _UNCAUGHT


def _compiled(script: str) -> Any:
    """The code is kept beside the script, since compiling takes longer than most runs."""
    with suppress(FileNotFoundError), open(f"{script}c", "rb") as kept:
        return marshal.loads(kept.read())
    with open(script, "rb") as source:
        code: CodeType = compile(source.read(), script, "exec", dont_inherit=True)
    with open(f"{script}c", "wb") as file:
        file.write(marshal.dumps(code))
    return code


def _flush() -> None:
    own = [each for each in gc.get_objects() if isinstance(each, _io._IOBase)]
    for stream in (sys.stdout, *own):
        with suppress(Exception):
            stream.flush()
