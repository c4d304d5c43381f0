"""How the command takes Ctrl-C. The library never touches its host's signal handlers."""

from __future__ import annotations

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

_STOPS = [
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
    if hasattr(signal, name)
]


@contextmanager
def _handled(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    in_charge = threading.current_thread() is threading.main_thread()
    heeded = [stop for stop in _STOPS if in_charge and signal.getsignal(stop) != signal.SIG_IGN]
    before = [(stop, signal.signal(stop, handler)) for stop in heeded]
    try:
        yield
    finally:
        for stop, previous in before:
            signal.signal(stop, previous)


@contextmanager
def like_ctrl_c() -> Iterator[None]:
    """Treat `kill` and a closed terminal as Ctrl-C, so that clean-up runs for them too."""
    with _handled(signal.default_int_handler):
        yield


@contextmanager
def deferred() -> Iterator[None]:
    """Hold an interrupt until the block is over."""
    caught: list[int] = []
    with _handled(lambda number, _: caught.append(number)):
        yield
    if caught:
        raise KeyboardInterrupt


@contextmanager
def setting(stop: threading.Event) -> Iterator[None]:
    """The first interrupt only sets `stop`, so that the work so far can be reported."""

    def interrupted(number: int, frame: FrameType | None) -> None:
        if stop.is_set():
            raise KeyboardInterrupt
        stop.set()

    with _handled(interrupted):
        yield
