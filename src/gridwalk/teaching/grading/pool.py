"""Marking on every core, with no TLE that the marking itself caused.

Programs that run side by side slow each other, even in CPU time. So one that reaches a time limit
there is set aside, and marked from the start once nothing else is running.
"""

from __future__ import annotations

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from contextlib import contextmanager, suppress
from threading import Thread
from typing import Any

import psutil

from gridwalk.teaching.grading.marks import Mark, Task, mark, mark_among_others
from gridwalk.text import Text

_BYTES_FOR_A_JOB = 1 << 30
_TICK_SECONDS = 0.1
_SAFE_PATH = "PYTHONSAFEPATH"

Marked = Callable[[Task, Mark | Text], None]


def usable_cores() -> int:
    """Fewer if memory is short, since the system would kill a program that kept its limit."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(cores or 1, psutil.virtual_memory().available // _BYTES_FOR_A_JOB))


def mark_all(tasks: Sequence[Task], jobs: int, marked: Marked, waiting: Callable[[], None]) -> None:
    """Calls `marked` once for each task, as its result comes."""
    jobs = min(jobs, len(tasks))
    for task in _side_by_side(tasks, jobs, marked, waiting) if jobs > 1 else tasks:
        marked(task, mark(task, waiting))


def _side_by_side(
    tasks: Sequence[Task], jobs: int, marked: Marked, waiting: Callable[[], None]
) -> list[Task]:
    """Returns those set aside. One whose process failed is too, so that its error shows here."""
    set_aside = []
    with _processes(jobs) as pool:
        running = {pool.submit(mark_among_others, task): task for task in tasks}
        while running:
            for future in wait(running, _TICK_SECONDS, FIRST_COMPLETED).done:
                task = running.pop(future)
                if future.exception() or (result := future.result()) is None:
                    set_aside.append(task)
                else:
                    marked(task, result)
            waiting()
    return set_aside


@contextmanager
def _processes(jobs: int) -> Iterator[ProcessPoolExecutor]:
    """Processes, not threads, because naming a mistake is work for Python itself."""
    context = multiprocessing.get_context("spawn")
    lifeline, ours = context.Pipe(duplex=False)
    with _safe_path(), lifeline, ours:
        pool = ProcessPoolExecutor(jobs, context, _prepare, (lifeline,))
        try:
            yield pool
        except BaseException:
            ours.close()
            raise
        finally:
            pool.shutdown()


@contextmanager
def _safe_path() -> Iterator[None]:
    """Otherwise a new Python would import a student's `pickle.py` from the present folder."""
    was_set = _SAFE_PATH in os.environ
    os.environ[_SAFE_PATH] = "1"
    try:
        yield
    finally:
        if not was_set:
            del os.environ[_SAFE_PATH]


def _prepare(lifeline: Any) -> None:
    """A process ends as soon as the pipe closes, however that happens. Its worker cleans up."""

    def end_with_the_pipe() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(1)

    # SIG_IGN would be passed on to the programs.
    signal.signal(signal.SIGINT, lambda *_: None)
    Thread(target=end_with_the_pipe, daemon=True).start()
