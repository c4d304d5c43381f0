"""Runs inside the learner's interpreter, so it uses the standard library alone.

Starting a process for each of hundreds of changes would take too long.
"""

from __future__ import annotations

import builtins
import contextlib
import io
import sys
import time
from types import CodeType, FrameType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    _Check = tuple[str, list[str], int | None]
    """An input, its answer, and how many lines it may run."""

# A change may make the program endless. It gets this much more work than the original did.
_WORK_FACTOR, _LEAST_WORK, _MOST_WORK = 20, 3000, 200_000
_DEEPEST = 900
# A second mend is seldom found, so it gets little time.
_SHARE_FOR_ANOTHER = 0.25


class _Stopped(BaseException):
    pass


class _Output(io.TextIOWrapper):
    def close(self) -> None:
        self.flush()


def _run(code: CodeType, text: str, most_work: int | None) -> tuple[list[str] | None, int]:
    """What it printed, unless it crashed or was stopped, and how many lines it ran."""
    work, real_open, printed = 0, open, io.BytesIO()

    def count(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal work
        work += 1
        # At other events a generator may be closing, which would swallow the exception.
        if most_work and work > most_work and event == "line":
            raise _Stopped
        return count

    def open_input(file: Any, mode: str = "r", *rest: Any, **named: Any) -> Any:
        if file in (0, "/dev/stdin"):
            return io.BytesIO(text.encode()) if "b" in mode else io.StringIO(text)
        return real_open(file, mode, *rest, **named)

    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
    sys.stdout = output = _Output(printed)
    names = {"__name__": "__main__", "__builtins__": {**vars(builtins), "open": open_input}}
    sys.settrace(count if most_work else None)
    try:
        with contextlib.suppress(SystemExit):
            exec(code, names)
    except (Exception, _Stopped):
        return None, work
    finally:
        sys.settrace(None)
    output.flush()
    return printed.getvalue().decode(errors="replace").split(), work


def run(source: str, edits: Any, tests: Any, suite: Any, seconds: float, most_lines: int) -> None:
    """Print the index of each edit that passes `tests` and then `suite`, one for a line."""
    out, lines = sys.stdout, source.split("\n")
    sys.setrecursionlimit(_DEEPEST)
    vars(sys)["setrecursionlimit"] = lambda limit: None
    original = compile(source, "solution", "exec")
    checks: list[_Check] = []
    for text, answer, actual in tests:
        printed, work = _run(original, text, _MOST_WORK)
        if printed != actual.split():
            return  # the program does not behave here as it does by itself
        checks.append((text, answer.split(), _LEAST_WORK + _WORK_FACTOR * work))
    # Counting lines is slow, and a change that has come this far is seldom endless.
    checks += [(text, answer.split(), None) for text, answer in suite]
    mended: set[int] = set()
    deadline = time.process_time() + seconds
    for index, (line, edited) in enumerate(edits):
        if time.process_time() > deadline or len(mended) == most_lines:
            return
        text = "\n".join([*lines[: line - 1], edited, *lines[line:]])
        with contextlib.suppress(SyntaxError):
            if line not in mended and _passes(compile(text, "solution", "exec"), checks):
                mended.add(line)
                deadline = min(deadline, time.process_time() + _SHARE_FOR_ANOTHER * seconds)
                print("gridwalk-mend", index, file=out, flush=True)


def _passes(code: CodeType, checks: list[_Check]) -> bool:
    return all(_run(code, text, most_work)[0] == answer for text, answer, most_work in checks)
