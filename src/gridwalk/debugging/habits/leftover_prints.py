"""Find the prints that are no part of the answer, and take them out of a copy.

One copy tags what each print writes. Its output then tells what any choice of prints would give.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace
from itertools import combinations

from gridwalk.debugging.filters import EXTRA_OUTPUT, WORDING
from gridwalk.judging.habits import spread
from gridwalk.judging.hints import Hint
from gridwalk.judging.outcomes import Outcome, try_test
from gridwalk.judging.suite import Test
from gridwalk.judging.versions import PatchedProgram
from gridwalk.programs.budget import Budget
from gridwalk.programs.crashes.rerun import source_of
from gridwalk.programs.languages import language_of
from gridwalk.programs.languages.shared.habits import TAG
from gridwalk.programs.languages.shared.splices import Splice, spliced
from gridwalk.programs.runner import CompileError, Solution
from gridwalk.programs.verdicts import Verdict, tokens
from gridwalk.text import tr

_UNTAGGED = -1
_PROBES, _MOST_STOPPED, _WAIT_SECONDS = 24, 2, 1
_LONGEST_OUTPUT = 200_000
_MOST_UNDECIDED, _MOST_LINES = 6, 8
_ENOUGH_ANSWERS = 3
# A print that spoils only a few runs may be a branch of the logic that should not be reached.
_FEWEST_SPOILED = 1 / 3

_ONE_LINE = tr("Line {lines} prints something that is not part of the answer. ")
_LINES = tr("Lines {lines} print things that are not part of the answer. ")
_ADVICE = tr(
    "A judge takes everything on standard output as the answer: remove prompts and debugging "
    "prints, or send them to standard error."
)


@dataclass(frozen=True)
class TaggedOutput:
    """A run's output in pieces, each with the print that wrote it."""

    test: Test
    pieces: Sequence[tuple[int, str]]

    @classmethod
    def of(cls, test: Test, output: str) -> TaggedOutput:
        # One print may call a function that holds another.
        pieces, open_prints = [], [_UNTAGGED]
        parts = re.split(TAG, output)
        for tag, piece in zip(["", *parts[1::2]], parts[::2], strict=True):
            open_prints = [*open_prints, int(tag)] if tag else open_prints[:-1] or [_UNTAGGED]
            pieces.append((open_prints[-1], piece))
        return cls(test, pieces)

    def without(self, prints: Set[int]) -> list[str]:
        return tokens(self._text_without(prints))

    def lines_without(self, prints: Set[int]) -> list[str]:
        """Those that are not blank."""
        return [line for line in self._text_without(prints).splitlines() if line.strip()]

    def _text_without(self, prints: Set[int]) -> str:
        return "".join(piece for source, piece in self.pieces if source not in prints)

    def written_by(self, one: int) -> str:
        return "".join(piece for source, piece in self.pieces if source == one)

    def is_right(self, removed: Set[int]) -> bool:
        return self.without(removed) == tokens(self.test.answer)

    def has_the_shape(self, removed: Set[int]) -> bool:
        return _has_the_shape(self.without(removed), self.test.answer)


def remove_prints(
    solution: Solution, version: PatchedProgram, tests: Sequence[Test], budget: Budget
) -> tuple[Hint, PatchedProgram] | None:
    source, failure = source_of(solution, version.change), version.results.failure
    if not (failure and _prints_too_much(failure) and (language := language_of(source))):
        return None
    prints = {each.removal.start: each for each in language.prints(source)}

    def copy(splices: list[Splice]) -> PatchedProgram:
        budget.check()
        return version.rebuilt(
            solution, replace(version.change, text=spliced(source.text, splices))
        )

    try:
        probes = [failure.test, *spread(tests, _PROBES)]
        tagging = [splice for each in prints.values() for splice in each.tagging]
        outputs = list(_tagged_outputs(copy(tagging), probes, budget)) if prints else []
        if not (stray := stray_prints(outputs)):
            return None
        removed = stray | _blank_lines(stray, outputs)
        quiet = copy([prints[each].removal for each in removed if each in prints])
    except CompileError:
        return None
    # What a print is given may do some of the work, as in `print(queue.pop())`.
    for output in outputs[:: max(1, len(outputs) // _ENOUGH_ANSWERS)]:
        budget.check()
        run = try_test(quiet.program.fresh, output.test, quiet.program.limits.seconds).run
        if tokens(run.stdout) != output.without(stray):
            return None
    lines = sorted({prints[each].line for each in stray})
    listed = ", ".join(map(str, lines[:_MOST_LINES])) + (", ..." if lines[_MOST_LINES:] else "")
    words = (_LINES if lines[1:] else _ONE_LINE).format(lines=listed) + _ADVICE
    is_exact = all(each.has_the_shape(stray) for each in outputs)
    return Hint(EXTRA_OUTPUT.id, words, tuple(lines), is_exact), quiet


def stray_prints(outputs: Sequence[TaggedOutput]) -> Set[int]:
    """Empty unless one choice of prints is plainly the best, and leaves answers behind."""
    seen = {source for each in outputs for source, piece in each.pieces if piece.strip()}
    seen.discard(_UNTAGGED)
    certain = {one for one in seen if _cannot_be_the_answer(one, outputs)}
    undecided = sorted(seen - certain)
    sizes = range(len(undecided) + 1 if len(undecided) <= _MOST_UNDECIDED else 2)
    choices = [certain.union(more) for size in sizes for more in combinations(undecided, size)]

    def merit(removed: Set[int]) -> tuple[int, int]:
        shaped = [each for each in outputs if each.has_the_shape(removed)]
        return len(shaped), sum(each.is_right(removed) for each in shaped)

    merits = list(map(merit, choices))
    best, *rivals = (each for each, m in zip(choices, merits, strict=True) if m == max(merits))
    if any(each.without(rival) != each.without(best) for rival in rivals for each in outputs):
        return set()
    return best if _is_borne_out(best, outputs) else set()


def _blank_lines(stray: Set[int], outputs: Sequence[TaggedOutput]) -> Set[int]:
    """The prints that only space the stray ones out. They would push the answer out of sight."""
    ran = {source for each in outputs for source, piece in each.pieces if piece}
    blank = {one for one in ran if not any(each.written_by(one).strip() for each in outputs)}
    is_idle = all(o.lines_without(stray | blank) == o.lines_without(stray) for o in outputs)
    return blank if is_idle else set()


def _is_borne_out(removed: Set[int], outputs: Sequence[TaggedOutput]) -> bool:
    spoiled = [each for each in outputs if each.without(removed) != each.without(set())]
    if not spoiled or any(each.is_right(set()) for each in spoiled):
        return False
    # A print that is some run's only output is where the program gives its answer.
    if any(not each.without(removed) and each.has_the_shape(set()) for each in spoiled):
        return False
    # So is one that is right by itself more often than what is left without it.
    right = sum(each.is_right(removed) for each in outputs)
    for one in removed:
        if sum(tokens(o.written_by(one)) == tokens(o.test.answer) for o in outputs) > right:
            return False
    is_wording = all(_is_wording(one, outputs) for one in removed)
    if len(spoiled) < _FEWEST_SPOILED * len(outputs) and not is_wording:
        return False
    answers = {each.test.answer for each in spoiled if each.is_right(removed)}
    return len(answers) >= _ENOUGH_ANSWERS or all(each.has_the_shape(removed) for each in outputs)


def _cannot_be_the_answer(one: int, outputs: Sequence[TaggedOutput]) -> bool:
    written = [(tokens(each.written_by(one)), tokens(each.test.answer)) for each in outputs]
    sizes = [len(own) > len(answer) for own, answer in written if own]
    return _is_wording(one, outputs) or 2 * sum(sizes) > len(sizes)


def _is_wording(one: int, outputs: Sequence[TaggedOutput]) -> bool:
    """Whether all that it prints has letters or marks, where the answers are only numbers."""
    if any(_is_not_numbers(each.test.answer) for each in outputs):
        return False
    written = (each.written_by(one) for each in outputs)
    return all(_is_not_numbers(text) for text in written if text.strip())


def _is_not_numbers(text: str) -> bool:
    return bool(WORDING.search(text) or re.search(r"[\[(*]|--", text))


def _has_the_shape(words: Sequence[str], answer: str) -> bool:
    is_alike = _is_not_numbers(answer) or not _is_not_numbers(" ".join(words))
    return len(words) == len(tokens(answer)) and is_alike


def _prints_too_much(failure: Outcome) -> bool:
    output, answer = failure.run.stdout, failure.test.answer
    if failure.verdict not in (Verdict.WA, Verdict.RE):
        return False
    is_longer = len(tokens(output)) > len(tokens(answer))
    return is_longer or (_is_not_numbers(output) and not _is_not_numbers(answer))


def _tagged_outputs(
    copy: PatchedProgram, tests: Sequence[Test], budget: Budget
) -> Iterator[TaggedOutput]:
    program, stopped = copy.program, 0
    for test in {test.input: test for test in tests}.values():
        budget.check()
        run = (program.warm or program.fresh).run(test.input, seconds=_WAIT_SECONDS)
        if (stopped := stopped + bool(run.exceeded)) > _MOST_STOPPED:
            return
        if not (run.status or run.exceeded) and len(run.stdout) <= _LONGEST_OUTPUT:
            yield TaggedOutput.of(test, run.stdout)
