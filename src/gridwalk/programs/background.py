"""Builds that go on beside the runs, in a thread with a worker of its own."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path
from threading import Event, local
from typing import TypeVar

from gridwalk.programs.budget import OutOfTimeError
from gridwalk.programs.worker_link import WorkerLink

T = TypeVar("T")

_POLL_SECONDS = 0.1


class Background:
    """It does one piece of work at a time, which leaves a core for the runs."""

    def __init__(self, scratch: Path, waiting: Callable[[], None]) -> None:
        self._waiting, self._closing = waiting, Event()
        self._worker = WorkerLink(scratch, self._heed_closing)
        self._here = local()
        self._thread = ThreadPoolExecutor(
            1, initializer=setattr, initargs=(self._here, "worker", self._worker)
        )

    @property
    def worker(self) -> WorkerLink | None:
        """None in any thread but its own."""
        return getattr(self._here, "worker", None)

    def start(self, work: Callable[[], T]) -> Callable[[], T]:
        """Returns a function that waits for the result."""
        return partial(self._result, self._thread.submit(work))

    def close(self) -> None:
        self._closing.set()
        try:
            self._thread.shutdown(cancel_futures=True)
        finally:
            self._worker.close()

    def _result(self, future: Future[T]) -> T:
        while not wait([future], _POLL_SECONDS).done:
            self._waiting()
        return future.result()

    def _heed_closing(self) -> None:
        if self._closing.is_set():
            raise OutOfTimeError
