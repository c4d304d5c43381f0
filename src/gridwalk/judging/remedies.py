"""The causes that a failure makes us suspect, each with the change that would test it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from gridwalk.judging.hints import Hint, Remedy
from gridwalk.judging.leftovers import leftover_files
from gridwalk.judging.outcomes import Outcome
from gridwalk.running.runner import Change, Run, Runner, Solution
from gridwalk.running.verdicts import Verdict
from gridwalk.text import Text

_RAISED_LIMIT = 10**6
_TOO_DEEP = re.compile(r"^RecursionError\b", re.MULTILINE)
_CASE_LABEL = re.compile(r"^(?:Case )?#1\b:?", re.MULTILINE)
# White space, so it counts for nothing in an answer, but of a kind that no program prints.
_WHERE_THE_LABEL_WAS = "\f"
_LONG = re.compile(r"\blong(?:\s+long\b)?(?!\s+double\b)\b")

_RECURSION = Hint(
    "recursion-limit",
    Text(
        "The calls nest deeper than Python's recursion limit. Put `import sys; "
        "sys.setrecursionlimit(10**6)` at the top, in place of any lower limit.",
        "호출이 Python의 재귀 한도보다 깊어집니다. 맨 위에 `import sys; "
        "sys.setrecursionlimit(10**6)`을 넣고, 더 낮은 한도를 정한 줄이 있으면 지우세요.",
    ),
)
_ONE_CASE = Hint(
    "one-case",
    Text(
        "The program is written for several cases in one input, with a first line T or answers as "
        "`#1 ...`. This format has one case: no T, and no label before the answer.",
        "첫 줄의 T를 읽거나 답을 `#1 ...` 꼴로 쓰는, 여러 테스트 케이스용 프로그램입니다. 이 "
        "문제의 입력은 케이스 하나입니다. T가 없고, 답 앞에 번호도 붙이지 않습니다.",
    ),
)
_SHORT_LONG = Hint(
    "32-bit-long",
    Text(
        "With this compiler, as on all of Windows, `long` has 32 bits. Write `long long`, and "
        "`%lld` for `%ld`.",
        "Windows를 비롯해 이 컴파일러에서는 `long`이 32비트입니다. `long long`을 쓰고, `%ld` 대신 "
        "`%lld`를 쓰세요.",
    ),
)
FINAL_LINE_BREAK = Hint(
    "final-line-break",
    Text(
        "The program is right only when the input has no line break after its last line, so it was "
        "judged that way. Judges differ in this: trim the input before you split it.",
        "입력의 마지막 줄 뒤에 줄바꿈이 없을 때만 맞는 프로그램이라 그렇게 채점했습니다. "
        "채점기마다 다르므로, 입력을 나누기 전에 양 끝의 공백을 지우세요.",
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
    if _is_labelled(failure):
        yield Remedy(_ONE_CASE, _passes, adapt=_Unlabelled)
    if "#" in "".join(solution.source.strings()):
        yield Remedy(_ONE_CASE, _lost_a_label, adapt=_AsOneCase)
    yield Remedy(_ONE_CASE, _passes, adapt=_AsOneCase, is_a_guess=True)
    yield Remedy(FINAL_LINE_BREAK, _passes, adapt=_Trimmed, is_a_guess=True)
    text = solution.source.text if change.text is None else change.text
    if _has_plain_long(solution) and solution.has_32_bit_long():
        yield Remedy(_SHORT_LONG, _passes, replace(change, text=_widened(text)), is_a_guess=True)


def _passes(again: Outcome) -> bool:
    return not again.failed


def _is_labelled(outcome: Outcome) -> bool:
    return bool(_CASE_LABEL.match(outcome.run.stdout))


def _lost_a_label(again: Outcome) -> bool:
    return not again.run.status and again.run.stdout.startswith(_WHERE_THE_LABEL_WAS)


def _ends(again: Outcome) -> bool:
    """A recursion that never ends is not the limit's fault."""
    return again.verdict in (Verdict.AC, Verdict.WA)


def _has_plain_long(solution: Solution) -> bool:
    return "long" in _LONG.findall(solution.source.code(keep_strings=False))


def _widened(text: str) -> str:
    return re.sub(r"(?<=%)l(?=[diu])", "ll", _LONG.sub("long long", text))


@dataclass(frozen=True)
class _Trimmed:
    runner: Runner

    def run(self, text: str, *, seconds: float) -> Run:
        return self.runner.run(text.removesuffix("\n"), seconds=seconds)


@dataclass(frozen=True)
class _Unlabelled:
    runner: Runner

    def run(self, text: str, *, seconds: float) -> Run:
        run = self.runner.run(text, seconds=seconds)
        return replace(run, stdout=_CASE_LABEL.sub(_WHERE_THE_LABEL_WAS, run.stdout))


@dataclass(frozen=True)
class _AsOneCase:
    runner: Runner

    def run(self, text: str, *, seconds: float) -> Run:
        return _Unlabelled(self.runner).run(f"1\n{text}", seconds=seconds)
