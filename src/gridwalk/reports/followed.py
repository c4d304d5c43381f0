"""The report of `replay --with`, as blocks."""

from __future__ import annotations

from gridwalk.debugging.follow import Followed
from gridwalk.judging.suite import Test
from gridwalk.reports.blocks import (
    Block,
    CompilerMessage,
    Detail,
    InputText,
    Outputs,
    Paragraph,
    Title,
)
from gridwalk.reports.observation import observation_blocks
from gridwalk.reports.readings import readings_words
from gridwalk.reports.report import obstacle_blocks, run_blocks
from gridwalk.text import Text, tr

_INPUT = tr("Input")
_FOLLOWED = tr("Variables that were followed: {names}.")
_ALONE = tr("Only the true run is shown: {reason}.")
_NOT_COMPILED = tr("the program does not compile")
_NOT_RUN = tr("time ran out before the program was run; a larger --budget gives more")
_NOTHING_FOLLOWS = tr("none of the program's variables could be shown to follow it")


def followed_report(name: str, test: Test, followed: Followed) -> list[Block]:
    outcome, seen = followed.outcome, followed.observation
    blocks: list[Block] = [Title(name, followed.verdict, outcome.verdict if outcome else None)]
    if followed.compiler_message is not None:
        blocks.append(CompilerMessage(followed.compiler_message, bool(followed.obstacles)))
    blocks.append(Detail(InputText(_INPUT, test.input)))
    for block in run_blocks(outcome) if outcome else [Outputs(test.answer, "", False)]:
        is_news = isinstance(block, Outputs) and block.is_wrong_answer
        blocks.append(block if is_news else Detail(block))
    blocks += [*obstacle_blocks(followed.obstacles), Paragraph([_what_was_followed(followed)])]
    return [*blocks, *observation_blocks(seen, is_explained=True)] if seen else blocks


def _what_was_followed(followed: Followed) -> Text:
    seen = followed.observation
    if seen is None:
        return _ALONE.format(reason=_NOT_COMPILED if followed.compiler_message else _NOT_RUN)
    if seen.comparison and seen.comparison.tracks:
        readings = [track.reading for track in seen.comparison.tracks]
        names = readings_words(readings, seen.comparison.run.truth, seen.source.language)
        return _FOLLOWED.format(names=names)
    return _ALONE.format(reason=seen.unwatched or _NOTHING_FOLLOWS)
