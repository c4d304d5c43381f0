"""Habits that failing runs show by themselves, with no copy to compare them with."""

from __future__ import annotations

import re
from collections.abc import Sequence

from gridwalk.judging.habits import spread
from gridwalk.judging.hints import Hint
from gridwalk.judging.outcomes import Outcome, try_test
from gridwalk.judging.suite import Test
from gridwalk.judging.versions import Version
from gridwalk.programs.budget import Budget
from gridwalk.programs.languages import language_of
from gridwalk.programs.languages.shared.habits import is_silent
from gridwalk.programs.source import Source
from gridwalk.text import Text

_SILENT_RUNS, _MOST_LINES = 8, 3

_MISSING = Text(
    "The program needs the module `{name}`{place}, which is not installed here. Most judges have "
    "only the standard library.",
    "프로그램에 필요한 `{name}` 모듈{place}이 이 컴퓨터에 설치되어 있지 않습니다. 대부분의 "
    "채점기에는 표준 라이브러리만 있습니다.",
)
_PLACE = Text(" (line {line})", "({line}번째 줄)")
_SILENT = Text(
    "The program printed nothing on any input that was tried. A judge sees only standard output.",
    "실행해 본 어느 입력에서도 프로그램이 아무것도 출력하지 않았습니다. "
    "채점기는 표준 출력만 봅니다.",
)
_UNREACHED = Text(
    " Check that the print on line {lines} is reached, and that any buffer of your own is flushed.",
    " {lines}번째 줄의 출력이 실행되는지, 직접 만든 버퍼가 있다면 flush하는지 확인하세요.",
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
    source: Source, version: Version, tests: Sequence[Test], budget: Budget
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
