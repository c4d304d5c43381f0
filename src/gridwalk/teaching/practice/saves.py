"""Noticing that a file has been saved.

It looks a few times a second. The system's own notices miss saves on network drives and in WSL.
"""

from __future__ import annotations

import time
from collections.abc import Sequence
from pathlib import Path

_LOOK_SECONDS = 0.15

_Stamp = tuple[int, int] | None


class Saves:
    def __init__(self, paths: Sequence[Path]) -> None:
        self._paths = paths
        self._seen = self._stamps()

    def has_new(self) -> bool:
        return self._stamps() != self._seen

    def wait(self) -> None:
        """Until a save is complete: an editor may empty or remove the file before it writes it."""
        before = self._seen
        while (now := self._stamps()) == self._seen or now != before:
            before = now
            time.sleep(_LOOK_SECONDS)
        self._seen = now

    def _stamps(self) -> list[_Stamp]:
        return [_stamp(path) for path in self._paths]


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
