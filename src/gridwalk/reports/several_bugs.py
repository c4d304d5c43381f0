"""The words for a program that has more than one thing wrong with it."""

from __future__ import annotations

from collections.abc import Iterator

from gridwalk.debugging.diagnosis import Diagnosis
from gridwalk.reports.blocks import Block, Data, Paragraph
from gridwalk.text import Text

_ANOTHER_BUG = Text(
    "With that set aside it still fails, so there is another bug.",
    "그 문제를 빼고도 여전히 틀리므로 다른 버그가 더 있습니다.",
)


def more_bugs_blocks(diagnosis: Diagnosis) -> Iterator[Block]:
    yield Data({"more_bugs": diagnosis.has_more_bugs or None})
    if diagnosis.has_more_bugs:
        yield Paragraph([_ANOTHER_BUG])
