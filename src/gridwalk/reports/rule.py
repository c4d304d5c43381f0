"""The broken rule, in words."""

from __future__ import annotations

from collections.abc import Iterator

from gridwalk.debugging.rules.finding import BrokenRule
from gridwalk.reports.blocks import Block, Data, Paragraph, Quote
from gridwalk.text import Text, tr

_WHEN = tr("It goes wrong when {clause}.")
_LIKE = tr('It goes wrong when something like this happens: "{instance}".')
_SOME = tr(
    "It fails on {failing} of the {having} small inputs tried in which that happens, "
    "and on none of the {others} others."
)
_ALL = tr(
    "It fails on all {having} small inputs tried in which that happens, "
    "and on none of the {others} others."
)
_RULE = tr('The rule: "{sentence}"')
_CONTRAST = tr("A similar input where that does not happen, which the program gets right")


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
