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
from gridwalk.text import Text

_INPUT = Text("Input", "입력")
_FOLLOWED = Text("Variables that were followed: {names}.", "추적한 변수: {names}.")
_ALONE = Text("Only the true run is shown: {reason}.", "올바른 실행만 보여 줍니다: {reason}.")
_NOT_COMPILED = Text("the program does not compile", "프로그램이 컴파일되지 않습니다")
_NOT_RUN = Text(
    "time ran out before the program was run; a larger --budget gives more",
    "프로그램을 실행하기 전에 시간이 다 되었습니다. --budget을 늘리면 시간이 더 주어집니다",
)
_NOTHING_FOLLOWS = Text(
    "none of the program's variables could be shown to follow it",
    "이를 따라가는 변수를 찾지 못했습니다",
)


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
