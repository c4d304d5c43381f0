from __future__ import annotations

from dataclasses import dataclass

from gridwalk.text import Text


@dataclass(frozen=True)
class Fault:
    id: str
    what: Text
    remedy: Text
