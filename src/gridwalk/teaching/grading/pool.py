"""Work on every core, with no TLE that the work itself caused.

Programs that run side by side slow each other, even in CPU time. So a task that reaches a time
limit there is set aside, and done from the start once nothing else is running.
"""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from contextlib import contextmanager, suppress
from threading import Thread
from typing import Any, Protocol, TypeVar

import psutil

from gridwalk.text import Text, UserError

_BYTES_FOR_A_JOB = 1 << 30
_MOST_JOBS_ON_WINDOWS = 61
_TICK_SECONDS = 0.1
_SAFE_PATH = "PYTHONSAFEPATH"

TaskT = TypeVar("TaskT", contravariant=True)
ResultT = TypeVar("ResultT", covariant=True)


class Work(Protocol[TaskT, ResultT]):
    def __call__(
        self, task: TaskT, waiting: Callable[[], None], /, *, is_alone: bool
    ) -> ResultT: ...


class NeedsQuietError(Exception):
    """The result would depend on what else is running."""


def usable_cores() -> int:
    """Fewer if memory is short, since the system would kill a program that kept its limit."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(cores or 1, psutil.virtual_memory().available // _BYTES_FOR_A_JOB))


def do_all(
    work: Work[TaskT, ResultT], tasks: Sequence[TaskT], jobs: int, waiting: Callable[[], None]
) -> Generator[tuple[TaskT, ResultT | Text], None, None]:
    """Each task with its result, as they come. A Text says why there is none."""
    jobs = min(jobs, len(tasks), _MOST_JOBS_ON_WINDOWS if sys.platform == "win32" else jobs)
    set_aside = list(tasks)
    if jobs > 1:
        with _processes(jobs) as pool:
            with _interrupts_held():
                running = {pool.submit(_among_others, work, task): task for task in tasks}
            while running:
                for future in wait(running, _TICK_SECONDS, FIRST_COMPLETED).done:
                    task = running.pop(future)
                    # One that failed is tried again too: the others may have taken its memory.
                    if not future.exception():
                        set_aside.remove(task)
                        yield task, future.result()
                waiting()
    for task in set_aside:
        result: ResultT | Text
        try:
            result = work(task, waiting, is_alone=True)
        except UserError as error:
            result = error.text
        except OSError as error:  # a program can wreck its own scratch folder
            result = Text(str(error))
        yield task, result


def _among_others(work: Work[TaskT, ResultT], task: TaskT) -> ResultT:
    return work(task, lambda: None, is_alone=False)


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


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """New processes inherit this, so a Ctrl-C cannot reach one before it is ready for it."""
    _hold_interrupts(True)
    try:
        yield
    finally:
        _hold_interrupts(False)


def _hold_interrupts(is_held: bool) -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK if is_held else signal.SIG_UNBLOCK, [signal.SIGINT])


def _prepare(lifeline: Any) -> None:
    """A process ends as soon as the pipe closes, however that happens. Its worker cleans up."""

    def end_with_the_pipe() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(1)

    # SIG_IGN would be passed on to the programs.
    signal.signal(signal.SIGINT, lambda *_: None)
    _hold_interrupts(False)
    Thread(target=end_with_the_pipe, daemon=True).start()
