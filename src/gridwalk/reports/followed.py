"""What came of following a program on one input, in words."""

from __future__ import annotations

from gridwalk.debugging.follow import Followed
from gridwalk.programs.verdicts import Verdict
from gridwalk.reports import findings, observation
from gridwalk.reports.departure import followed_names
from gridwalk.reports.screen import Screen
from gridwalk.text import Text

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


def preface(followed: Followed) -> list[Text]:
    """What was changed to run the program, and which variables were followed, or why none was."""
    seen = followed.observation
    if seen is None:
        said = _ALONE.format(reason=_NOT_COMPILED if followed.compiler_message else _NOT_RUN)
    elif seen.comparison and seen.comparison.readings:
        names = followed_names(seen.comparison.readings, seen.source.language)
        said = _FOLLOWED.format(names=names)
    else:
        said = _ALONE.format(reason=seen.unwatched or _NOTHING_FOLLOWS)
    return [*findings.obstacles(followed.obstacles), said]


def show_followed(screen: Screen, name: str, followed: Followed) -> None:
    screen.title(name, followed.verdict)
    if followed.compiler_message is not None:
        screen.compiler_message(followed.compiler_message, is_explained=bool(followed.obstacles))
    if (outcome := followed.outcome) and outcome.verdict is Verdict.WA:
        screen.outputs(outcome.test.answer, outcome.run.stdout)
    for paragraph in preface(followed):
        screen.paragraph(paragraph)
    if followed.observation:
        observation.show_observation(screen, name, followed.observation, is_explained=True)
