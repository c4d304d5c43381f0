"""Runs inside the learner's interpreter, so it uses the standard library alone.

Starting a process for each of hundreds of changes would take too long.
"""

from __future__ import annotations

import _ast
import _thread
import bisect
import builtins
import contextlib
import functools
import gc
import io
import signal
import sys
import time
from types import CodeType
from typing import Any

# A change may make the program endless. It gets this much more time than the original took.
_TIME_FACTOR, _LEAST_SECONDS, _MOST_SECONDS = 10, 0.003, 1
_POLL_SECONDS = 0.002
# A change may also make it wait for ever, as on an empty `queue.Queue`.
_IDLE_SECONDS, _MOST_WAITING = 0.2, 4
# A second fix is seldom found, so it gets little time.
_SECONDS_FOR_ANOTHER = 0.1


class _Stopped(BaseException):
    pass


class _Output(io.TextIOWrapper):
    def close(self) -> None:
        self.flush()


class _Watchdog:
    """Both clocks must agree, as one runs on while a busy machine waits and the other is coarse."""

    def __init__(self) -> None:
        self.limits: tuple[float, float] | None = None
        self._seconds = 0.0
        if sys.platform == "emscripten":  # which has no threads, so the site sends this signal
            signal.signal(signal.SIGPROF, self._stop)
        else:
            signal.signal(signal.SIGINT, self._stop)
            sys.setswitchinterval(_POLL_SECONDS)
            _thread.start_new_thread(self._watch, (_thread.get_ident(),))

    def allow(self, seconds: float) -> None:
        self._seconds = seconds
        self.limits = time.perf_counter() + seconds, time.process_time() + seconds

    def _is_late(self) -> bool:
        if (limits := self.limits) is None:
            return False
        overdue = time.perf_counter() - limits[0]
        left = limits[1] - time.process_time()
        # On a busy machine, a run that is working takes several times as long by the clock.
        patience = _IDLE_SECONDS + _MOST_WAITING**2 * (self._seconds - left)
        return overdue > patience or (overdue > 0 and left < 0)

    def _watch(self, main: int) -> None:
        while True:
            time.sleep(_POLL_SECONDS)
            if not self._is_late():
                continue
            if hasattr(signal, "pthread_kill"):  # only a real signal ends a wait
                signal.pthread_kill(main, signal.SIGINT)
            else:
                _thread.interrupt_main()

    def _stop(self, number: int, frame: Any) -> None:
        if self._is_late() and frame.f_globals is not globals():
            raise _Stopped


class _Program:
    """Compiled a statement at a time, since compiling takes longer than most trials."""

    def __init__(self, lines: list[str]) -> None:
        tree: Any = compile("\n".join(lines), "solution", "exec", _ast.PyCF_ONLY_AST)
        firsts = (
            min(each.lineno for each in [node, *getattr(node, "decorator_list", ())])
            for node in tree.body[1:]
            if node.col_offset == 0
        )
        self._lines, self._starts = lines, [1, *firsts, len(lines) + 1]
        self.parts = [self._part(lines, index) for index in range(len(self._starts) - 1)]

    def edited(self, line: int, text: str) -> list[CodeType]:
        lines = [*self._lines[: line - 1], text, *self._lines[line:]]
        if text.startswith("elif"):  # which may join two statements
            return [compile("\n".join(lines), "solution", "exec")]
        index = bisect.bisect(self._starts, line) - 1
        return [*self.parts[:index], self._part(lines, index), *self.parts[index + 1 :]]

    def _part(self, lines: list[str], index: int) -> CodeType:
        own = lines[self._starts[index] - 1 : self._starts[index + 1] - 1]
        return compile("\n".join(own), "solution", "exec")


def _output(
    code: list[CodeType], text: str, seconds: float, watchdog: _Watchdog
) -> list[str] | None:
    """What it printed, unless it crashed or was stopped."""

    def open_input(file: Any, mode: str = "r", *rest: Any, **named: Any) -> Any:
        if "r" in mode:  # standard input by another name, or a leftover file of input
            return io.BytesIO(text.encode()) if "b" in mode else io.StringIO(text)
        return open(file, mode, *rest, **named)

    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
    sys.stdout = output = _Output(printed := io.BytesIO())
    names = {"__name__": "__main__", "__builtins__": {**vars(builtins), "open": open_input}}
    watchdog.allow(seconds)
    try:
        for part in code:
            exec(part, names)
    except SystemExit:
        pass
    except (Exception, _Stopped):
        return None
    finally:
        watchdog.limits = None
    output.flush()
    return printed.getvalue().decode(errors="replace").split()


def run(lines: Any, edits: Any, tests: Any, suite: Any, deadlines: Any, most_lines: int) -> None:
    """Print the index of each edit that passes `tests` and then `suite`, one for a line.

    Each edit has a deadline, in seconds from the start.
    """
    out, watchdog, program = sys.stdout, _Watchdog(), _Program(lines)
    original = program.parts
    first, _, actual = tests[0]
    if _output(original, first, _MOST_SECONDS, watchdog) != actual.split():
        return  # the program does not behave here as it does by itself
    getattr(gc, "freeze", gc.collect)()  # or a collection could outlast a run's allowance

    @functools.lru_cache(None)
    def allowance(text: str) -> float:
        start = time.perf_counter()
        _output(original, text, _MOST_SECONDS, watchdog)
        return min(_MOST_SECONDS, _LEAST_SECONDS + _TIME_FACTOR * (time.perf_counter() - start))

    def passes(code: list[CodeType]) -> bool:
        return all(
            _output(code, text, allowance(text), watchdog) == answer.split()
            for text, answer, _ in tests
        ) and all(
            _output(code, text, _MOST_SECONDS, watchdog) == answer.split() for text, answer in suite
        )

    fixed: set[int] = set()
    start, start_by_the_clock, cut_off = time.process_time(), time.perf_counter(), float("inf")

    def spent() -> float:
        waited = (time.perf_counter() - start_by_the_clock) / _MOST_WAITING
        return max(time.process_time() - start, waited)

    for index, (line, edited) in enumerate(edits):
        if spent() > min(deadlines[index], cut_off) or len(fixed) == most_lines:
            return
        with contextlib.suppress(SyntaxError):
            if line not in fixed and passes(program.edited(line, edited)):
                fixed.add(line)
                cut_off = spent() + _SECONDS_FOR_ANOTHER
                print("gridwalk-fix", index, file=out, flush=True)
