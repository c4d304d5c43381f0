"""Words for a build or a run that ended badly. They stand apart so that `judge` starts quickly."""

from __future__ import annotations

from gridwalk.judging.hints import ending
from gridwalk.judging.outcomes import Outcome
from gridwalk.programs.verdicts import Verdict
from gridwalk.text import Text, tr

BUILD_STOPPED = tr(
    "The compiler did not finish, and was stopped. Check that the source includes only ordinary "
    "files."
)


def crash(failure: Outcome | None) -> list[Text]:
    return [ending(failure.run.status)] if failure and failure.verdict is Verdict.RE else []
