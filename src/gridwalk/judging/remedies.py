"""The causes that a failure makes us suspect, each with the change that would test it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from gridwalk.judging.hints import Hint, Remedy, passes
from gridwalk.judging.leftovers import leftover_files
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.several_cases import several_cases
from gridwalk.programs.runner import Change, Run, Runner, Solution
from gridwalk.programs.verdicts import Verdict
from gridwalk.text import tr

_RAISED_LIMIT = 10**6
_UNCAUGHT_EXCEPTION = 1
_TOO_DEEP = re.compile(r"^RecursionError\b", re.MULTILINE)
_LONG = re.compile(r"\blong(?:\s+long\b)?(?!\s+double\b)\b")
_LONG_LITERAL = re.compile(r"(?<![%\w.])(\d+)[lL]\b")

_RECURSION = Hint(
    "recursion-limit",
    tr(
        "The calls nest deeper than Python's recursion limit. Put `import sys; "
        "sys.setrecursionlimit(10**6)` at the top, in place of any lower limit."
    ),
)
_SHORT_LONG = Hint(
    "32-bit-long",
    tr(
        "With this compiler, as on all of Windows, `long` has 32 bits. Write `long long`, `1LL` "
        "for `1L`, and `%lld` for `%ld`."
    ),
)
FINAL_LINE_BREAK = Hint(
    "final-line-break",
    tr(
        "The program is right only when the input has no line break after its last line, so it was "
        "judged that way. Judges differ in this: trim the input before you split it."
    ),
)


def suspects(solution: Solution, change: Change, failure: Outcome) -> Iterator[Remedy]:
    yield from leftover_files(solution, change, failure)
    if failure.verdict not in (Verdict.WA, Verdict.RE):
        return
    if _TOO_DEEP.search(failure.run.stderr):
        if not change.recursion_limit:
            yield Remedy(_RECURSION, _ends, replace(change, recursion_limit=_RAISED_LIMIT))
        return
    yield from several_cases(solution, failure)
    yield Remedy(FINAL_LINE_BREAK, passes, adapt=_Trimmed, is_a_guess=True)
    text = solution.source.text if change.text is None else change.text
    if _has_plain_long(solution) and solution.has_32_bit_long():
        yield Remedy(_SHORT_LONG, passes, replace(change, text=_widened(text)))


def _ends(again: Outcome) -> bool:
    """A recursion that never ends is not the limit's fault."""
    raised_another_error = again.verdict is Verdict.RE and again.run.status == _UNCAUGHT_EXCEPTION
    has_ended = again.verdict in (Verdict.AC, Verdict.WA) or raised_another_error
    return has_ended and not _TOO_DEEP.search(again.run.stderr)


def _has_plain_long(solution: Solution) -> bool:
    code = solution.source.code(keep_strings=False)
    return "long" in _LONG.findall(code) or bool(_LONG_LITERAL.search(code))


def _widened(text: str) -> str:
    text = _LONG_LITERAL.sub(r"\1LL", _LONG.sub("long long", text))
    return re.sub(r"(?<=%)l(?=[diu])", "ll", text)


@dataclass(frozen=True)
class _Trimmed:
    runner: Runner

    def run(self, text: str, *, seconds: float) -> Run:
        return self.runner.run(text.removesuffix("\n"), seconds=seconds)
