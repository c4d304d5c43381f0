from __future__ import annotations

from dataclasses import dataclass

from gridwalk.text import Text

ADD_A_TEST = Text(
    "Add such an input as tests/NAME.in, or steer `generate` toward it.",
    "그런 입력을 tests/NAME.in으로 추가하거나, `generate`가 그런 입력을 만들게 하세요.",
)


@dataclass(frozen=True)
class Fault:
    id: str
    what: Text
    remedy: Text
