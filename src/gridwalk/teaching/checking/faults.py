from __future__ import annotations

from dataclasses import dataclass

from gridwalk.text import Text, tr

ADD_A_TEST = tr("Add such an input as tests/NAME.in, or steer `generate` toward it.")


@dataclass(frozen=True)
class Fault:
    id: str
    what: Text
    remedy: Text
