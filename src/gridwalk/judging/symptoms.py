"""Habits that failing runs show by themselves, with no copy to compare them with."""

from __future__ import annotations

import re
from collections.abc import Sequence

from gridwalk.judging.habits import spread
from gridwalk.judging.hints import Hint
from gridwalk.judging.outcomes import Outcome, try_test
from gridwalk.judging.suite import Test
from gridwalk.judging.versions import PatchedProgram
from gridwalk.programs.budget import Budget
from gridwalk.programs.languages import language_of
from gridwalk.programs.languages.shared.habits import is_silent
from gridwalk.programs.source import Source
from gridwalk.text import tr

_SILENT_RUNS, _MOST_LINES = 8, 3

_MISSING = tr(
    "The program needs the module `{name}`{place}, which is not installed here. Most judges have "
    "only the standard library."
)
_PLACE = tr(" (line {line})")
_SILENT = tr(
    "The program printed nothing on any input that was tried. A judge sees only standard output."
)
_UNREACHED = tr(
    " Check that the print on line {lines} is reached, and that any buffer of your own is flushed."
)


def missing_module(source: Source, failure: Outcome) -> tuple[Hint, ...]:
    language, run = language_of(source), failure.run
    if not (language and run.status and (name := language.missing_module(run.stderr, ()))):
        return ()
    importing = re.compile(rf"^(?!\s*(?:#|//)).*\b(?:import|from|require)\b.*\b{re.escape(name)}\b")
    lines = tuple(at for at, line in enumerate(source.lines, 1) if importing.match(line))[:1]
    place = _PLACE.format(line=lines[0]) if lines else ""
    return (Hint("missing-module", _MISSING.format(name=name, place=place), lines),)


def no_output(
    source: Source, version: PatchedProgram, tests: Sequence[Test], budget: Budget
) -> tuple[Hint, ...]:
    """Silence on only some inputs is a fault of the logic."""
    if not all(is_silent(each.run) and each.has_output for each in version.results.outcomes):
        return ()
    program = version.program
    for test in spread(tests, _SILENT_RUNS):
        budget.check()
        run = try_test(program.warm or program.fresh, test, program.limits.seconds).run
        if run.stdout.strip():
            return ()
        if run.exceeded:
            break
    language = language_of(source)
    lines = sorted({each.line for each in language.prints(source)}) if language else []
    if not 0 < len(lines) <= _MOST_LINES:
        return (Hint("no-output", _SILENT),)
    words = _SILENT + _UNREACHED.format(lines=", ".join(map(str, lines)))
    return (Hint("no-output", words, tuple(lines)),)
