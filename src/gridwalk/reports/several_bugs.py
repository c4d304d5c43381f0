"""The words for a program that has more than one thing wrong with it."""

from __future__ import annotations

from collections.abc import Iterator

from gridwalk.debugging.diagnosis import Diagnosis
from gridwalk.debugging.partial_naming import PartialNaming
from gridwalk.reports.blocks import Block, Data, Paragraph
from gridwalk.text import Text

_ANOTHER_BUG = Text(
    "With that set aside it still fails, so there is another bug.",
    "그 문제를 빼고도 여전히 틀리므로 다른 버그가 더 있습니다.",
)
_ONE_OF_SEVERAL = Text(
    "The output above is just what this mistake gives. So is the output on {predicted} of the "
    "{showing} other inputs tried on which the mistake matters:",
    "위의 출력은 다음 실수를 했을 때의 출력과 같습니다. 이 실수가 답을 바꾸는 다른 입력 "
    "{showing}개 중 {predicted}개에서도 그렇습니다.",
)
_FAILS_ELSEWHERE = Text(
    "It also fails on {others} inputs on which that mistake changes nothing, so there is more to "
    "fix.",
    "그 실수가 답을 바꾸지 않는 입력 {others}개에서도 틀리므로 고칠 곳이 더 있습니다.",
)


def more_bugs_blocks(diagnosis: Diagnosis) -> Iterator[Block]:
    is_partial = diagnosis.finding and diagnosis.finding.partial
    yield Data({"more_bugs": True if diagnosis.fails_without_obstacles or is_partial else None})
    if diagnosis.fails_without_obstacles:
        yield Paragraph([_ANOTHER_BUG])


def partial_naming_words(partial: PartialNaming) -> list[Text]:
    return [
        _ONE_OF_SEVERAL.format(predicted=partial.predicted, showing=partial.showing),
        Text(f"{partial.mistake.id}: ") + partial.mistake.explanation,
        _FAILS_ELSEWHERE.format(others=partial.others),
    ]
