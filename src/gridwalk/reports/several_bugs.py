"""The words for a program that has more than one thing wrong with it."""

from __future__ import annotations

from collections.abc import Iterator

from gridwalk.debugging.diagnosis import Diagnosis
from gridwalk.debugging.partial_naming import PartialNaming
from gridwalk.reports.blocks import Block, Data, Paragraph
from gridwalk.text import Text, tr

_ANOTHER_BUG = tr("With that set aside it still fails, so there is another bug.")
_ONE_OF_SEVERAL = tr(
    "The output above is just what this mistake gives. So is the output on {predicted} of the "
    "{showing} other inputs tried on which the mistake matters:"
)
_FAILS_ELSEWHERE = tr(
    "It also fails on {others} inputs on which that mistake changes nothing, so there is more to "
    "fix."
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
