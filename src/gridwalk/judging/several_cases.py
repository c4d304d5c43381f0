"""A program written for a judge that puts several cases in one input."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from gridwalk.judging.hints import Hint, Remedy, passes
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.suite import Test
from gridwalk.programs.runner import Run, Runner, Solution
from gridwalk.programs.verdicts import Verdict, tokens
from gridwalk.text import tr

_LABEL = r"^(?:(?:[Cc]ase )?#|[Cc]ase ){number}\b:?[ \t]*\n?"
_FIRST_LABEL, _SECOND_LABEL = (re.compile(_LABEL.format(number=n), re.MULTILINE) for n in (1, 2))
_PART_OF_A_LABEL = re.compile(r"#|[Cc]ase ")

_ONE_CASE = Hint(
    "one-case",
    tr(
        "The program is written for several cases in one input, with a first line T or answers as "
        "`#1 ...`. This format has one case: no T, and no label before the answer."
    ),
)


def several_cases(solution: Solution, failure: Outcome) -> Iterator[Remedy]:
    may_label = bool(_PART_OF_A_LABEL.search("".join(solution.source.strings())))

    def is_promising(again: Outcome) -> bool:
        return passes(again) or (may_label and again.verdict is Verdict.WA)

    def has_the_answers_shape(again: Outcome) -> bool:
        """Numbered lines of debugging text leave more than an answer behind."""
        return len(tokens(again.run.stdout)) == len(tokens(again.test.answer))

    yield Remedy(_ONE_CASE, is_promising, adapt=_AsOneCase, is_a_guess=True, proof=_reads_a_count)
    if _FIRST_LABEL.match(failure.run.stdout) and not _SECOND_LABEL.search(failure.run.stdout):
        yield Remedy(_ONE_CASE, has_the_answers_shape, adapt=_Unlabelled)


def _reads_a_count(run: Callable[[str], Run], test: Test) -> bool:
    """Whether it answers once when told of one case, and twice when told of two."""
    one, two = run(f"1\n{test.input}"), run(f"2\n{test.input}{test.input}")
    if any(each.status or each.exceeded for each in (one, two)):
        return False
    if _FIRST_LABEL.match(one.stdout) and not _SECOND_LABEL.search(one.stdout):
        return two.stdout.startswith(one.stdout.rstrip()) and bool(_SECOND_LABEL.search(two.stdout))
    answer = tokens(test.answer)
    return bool(answer) and (tokens(one.stdout), tokens(two.stdout)) == (answer, answer + answer)


@dataclass(frozen=True)
class _Unlabelled:
    runner: Runner

    def run(self, text: str, *, seconds: float) -> Run:
        run = self.runner.run(text, seconds=seconds)
        return replace(run, stdout=_FIRST_LABEL.sub("", run.stdout))


@dataclass(frozen=True)
class _AsOneCase:
    runner: Runner

    def run(self, text: str, *, seconds: float) -> Run:
        return _Unlabelled(self.runner).run(f"1\n{text}", seconds=seconds)
