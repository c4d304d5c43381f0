"""The broken rule, in words."""

from __future__ import annotations

from collections.abc import Iterator

from gridwalk.debugging.rules.finding import BrokenRule
from gridwalk.reports.blocks import Block, Data, Paragraph, Quote
from gridwalk.text import Text

_WHEN = Text("It goes wrong when {clause}.", "{clause} 경우에 틀립니다.")
_LIKE = Text(
    'It goes wrong when something like this happens: "{instance}".',
    '다음과 같은 일이 일어나는 경우에 틀립니다: "{instance}".',
)
_SOME = Text(
    "It fails on {failing} of the {having} small inputs tried in which that happens, "
    "and on none of the {others} others.",
    "실행해 본 작은 입력 중 여기에 해당하는 {having}개 가운데 {failing}개에서 틀렸고, "
    "나머지 {others}개에서는 모두 맞았습니다.",
)
_ALL = Text(
    "It fails on all {having} small inputs tried in which that happens, "
    "and on none of the {others} others.",
    "실행해 본 작은 입력 중 여기에 해당하는 {having}개에서는 모두 틀렸고, "
    "나머지 {others}개에서는 모두 맞았습니다.",
)
_RULE = Text('The rule: "{sentence}"', '문제의 규칙: "{sentence}"')
_CONTRAST = Text(
    "A similar input where that does not happen, which the program gets right",
    "비슷하지만 여기에 해당하지 않아 프로그램이 맞히는 입력",
)


def rule_blocks(found: BrokenRule | None) -> Iterator[Block]:
    if found is None:
        yield Data({"rule": None})
        return
    failing, having, others = found.failing, found.with_event, found.without_event
    counts = {"failing": failing, "with_event": having, "without_event": others}
    yield Data({"rule": {"event": found.event, **counts}})
    tally = (_ALL if failing == having else _SOME).format(
        failing=failing, having=having, others=others
    )
    if isinstance(found.words, Text):
        yield Paragraph([_LIKE.format(instance=found.words), tally])
    else:
        clause, quotation = found.words
        yield Paragraph([_WHEN.format(clause=clause), tally])
        if quotation.en and quotation.ko:
            yield Paragraph([_RULE.format(sentence=quotation)])
    if found.contrast:
        yield Quote(_CONTRAST, found.contrast.test.input)
