from __future__ import annotations

import re
from collections.abc import Sequence, Set
from dataclasses import replace
from pathlib import Path

from gridwalk.crashes.rerun import source_of
from gridwalk.judging.outcomes import Outcome, try_test
from gridwalk.mending.edits import Edit, edits
from gridwalk.running.budget import Budget, OutOfTimeError
from gridwalk.running.runner import Change, CompileError, Solution, UnfinishedBuildError

_TRIAL = Path(__file__).with_name("trial.py")
_FOUND = re.compile(r"^gridwalk-mend (\d+)", re.M)
_SECONDS, _GRACE_SECONDS = 1, 1
_MOST_LINES = 2
# A change could put a few inputs right by luck.
_ENOUGH_TESTS = 10


def find_mends(
    solution: Solution,
    change: Change,
    outcomes: Sequence[Outcome],
    suspects: Sequence[int],
    names: Set[str],
    budget: Budget,
) -> list[Edit]:
    """Edits to the `suspects`, tried in order, with which every one of `outcomes` is right."""
    source = source_of(solution, change)
    if source.language != "Python" or len(outcomes) < _ENOUGH_TESTS:
        return []
    lines = re.split(r"\r\n?|\n", source.text)
    words = {word for each in outcomes for word in each.test.input.split() if word.isalpha()}
    letters = {word for word in words if len(word) == 1}
    tried = [edit for at in suspects for edit in edits(at, lines[at - 1], names, letters)]
    ordered = sorted(outcomes, key=lambda each: (not each.failed, len(each.test.input)))
    tests = [(each.test.input, each.test.answer, each.run.stdout) for each in ordered]
    arguments = ("\n".join(lines), list(map(tuple, tried)), tests, _SECONDS, _MOST_LINES)
    trial = f"{_TRIAL.read_text(encoding='utf-8')}\nrun(*{arguments!r})\n"

    def holds_by_itself(edit: Edit) -> bool:
        budget.check()
        text = "\n".join([*lines[: edit.line - 1], edit.text, *lines[edit.line :]])
        program = solution.build(replace(change, text=text))
        return not try_test(program.fresh, ordered[0].test, program.limits.seconds).failed

    try:
        budget.check()
        program = solution.build(replace(change, text=trial))
        run = program.fresh.run("", seconds=_SECONDS + _GRACE_SECONDS)
        found = (tried[int(index)] for index in _FOUND.findall(run.stdout))
        return list(filter(holds_by_itself, found))
    except (CompileError, UnfinishedBuildError, OutOfTimeError):
        return []
