"""Words for a build or a run that ended badly. They stand apart so that `judge` starts quickly."""

from __future__ import annotations

from gridwalk.judging.hints import ending
from gridwalk.judging.outcomes import Outcome
from gridwalk.programs.verdicts import Verdict
from gridwalk.text import Text

BUILD_STOPPED = Text(
    "The compiler did not finish, and was stopped. Check that the source includes only ordinary "
    "files.",
    "컴파일러가 끝나지 않아 중단했습니다. 소스가 보통의 파일만 포함하는지 확인하세요.",
)


def crash(failure: Outcome | None) -> list[Text]:
    return [ending(failure.run.status)] if failure and failure.verdict is Verdict.RE else []
