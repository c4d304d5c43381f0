"""The right program: it gives the answers, and refuses the inputs that it cannot make sense of."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from gridwalk.judging.hints import ending
from gridwalk.programs.runner import (
    Change,
    CompileError,
    Program,
    Run,
    Solution,
    UnfinishedBuildError,
)
from gridwalk.programs.verdicts import tokens
from gridwalk.text import Text, UserError, printable, tr

# On a small input, a run that takes far longer than the samples did will not end.
_SMALL_INPUT, _LEAST_WAIT, _WAIT_FACTOR = 1000, 0.25, 4
_LONGEST_ERROR, _COMPILER_LINES, _SPARE_LINES = 200, 12, 12
# What a search prints when it has found nothing, on an input that should always have an answer.
_NO_ANSWERS = frozenset({
    *("inf", "-inf", "nan", "-nan", "None", "Infinity", "-Infinity", "NaN", "undefined", "null"),
    *(str(sign * each) for sign in (1, -1) for each in (10**9, 987654321, 2**31 - 1, 2**63 - 1)),
    str(-(2**31)),
})  # fmt: skip

_NOT_BUILT = tr("the right program, {name}, does not compile:\n{message}")
_BUILD_STOPPED = tr("the compiler did not finish with the right program, {name}")
_SILENT = tr("It printed nothing.")
_UNREAD = tr("It read nothing from standard input; perhaps it opens a file of its own.")
_STOPPED = tr("It was stopped: {verdict}.")


class RightProgram:
    """Each input is run once. Raises UserError if the program cannot be built."""

    def __init__(self, name: str, solution: Solution) -> None:
        self.name, self.solution = name, solution
        self._runs: dict[str, Run] = {}
        self._samples: Sequence[str] = ()
        self.usual_seconds = 0.0
        """What it takes on a sample."""
        checked = self._checked()
        self._program, self._is_checked = checked or self._built(), checked is not None

    def calibrate(self, samples: Sequence[str]) -> None:
        """Learn how it behaves on inputs that are known to be legal, and that it answers."""
        self._samples = samples
        self.usual_seconds = max(self.run(sample).seconds for sample in samples)

    def run(self, text: str) -> Run:
        if text not in self._runs:
            runner, seconds = (
                self._program.warm or self._program.fresh,
                self._program.limits.seconds,
            )
            if len(text) <= _SMALL_INPUT and self._samples:
                seconds = _LEAST_WAIT + _WAIT_FACTOR * self.usual_seconds
            self._runs[text] = runner.run(text, seconds=seconds)
        return self._runs[text]

    def complaint(self, sample: str) -> Text | None:
        """Why it has no answer to a sample."""
        if self.run(sample).status and self._is_checked:
            # Many accepted programs do something undefined, and harmless, on every input.
            self._program, self._is_checked, self._runs = self._built(), False, {}
        run = self.run(sample)
        if run.exceeded:
            return _STOPPED.format(verdict=run.exceeded.text)
        if run.status:
            lines = [line for line in run.stderr.splitlines() if line.strip()]
            said = next((line for line in reversed(lines) if "Error" in line), "".join(lines[:1]))
            return ending(run.status) + Text(f" {printable(said[:_LONGEST_ERROR])}".rstrip())
        if run.read_input is False:
            return _UNREAD
        return None if run.stdout.strip() else _SILENT

    def answer(self, text: str) -> str | None:
        """None if it crashes, hangs, or prints what is no answer."""
        run = self.run(text)
        printed = set(tokens(run.stdout))
        if run.status or run.exceeded or not printed:
            return None
        known = (word for sample in self._samples for word in tokens(self.run(sample).stdout))
        return None if (printed & _NO_ANSWERS).difference(known) else run.stdout

    def leaves_some_unread(self, text: str) -> bool:
        """False where that cannot be seen, as in C, which reads past the end without a word."""
        return self._misses_a_line and self.answer(_without_last_line(text)) == self.answer(text)

    def reads_exactly(self, text: str) -> bool:
        """Whether it reads neither less than this input nor more, as far as that can be seen."""
        if self._misses_a_line:
            return not self.leaves_some_unread(text)
        return not self.reads_past_the_end(text)

    def reads_past_the_end(self, text: str) -> bool:
        """Of a program that does so without failing, and that does not read whatever there is."""
        if self._misses_a_line or not self.minds_more(text):
            return False
        return not any(map(self.minds_more, self._samples))

    def minds_more(self, text: str) -> bool:
        """Whether more lines after the input change what it does."""
        return self.answer(text + "1 2 1 1 2 2 1\n" * _SPARE_LINES) != self.answer(text)

    @cached_property
    def _misses_a_line(self) -> bool:
        return all(self.run(_without_last_line(sample)).status for sample in self._samples)

    def _checked(self) -> Program | None:
        """In C and C++, an index out of range then crashes, and so shows an illegal input."""
        with suppress(CompileError, UnfinishedBuildError):
            return self.solution.build(Change(checked=True))
        return None

    def _built(self) -> Program:
        try:
            return self.solution.build(Change())
        except CompileError as error:
            message = printable("\n".join(str(error).splitlines()[:_COMPILER_LINES]))
            raise UserError(_NOT_BUILT.format(name=self.name, message=message)) from error
        except UnfinishedBuildError as error:
            raise UserError(_BUILD_STOPPED.format(name=self.name)) from error


def _without_last_line(text: str) -> str:
    return "".join(text.splitlines(keepends=True)[:-1])
