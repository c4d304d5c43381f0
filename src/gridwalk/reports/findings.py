"""A diagnosis in words, for the terminal and the page alike."""

from __future__ import annotations

from collections.abc import Sequence

from gridwalk.debugging import clutter
from gridwalk.debugging.diagnosis import Diagnosis, Finding, Unfinished
from gridwalk.debugging.naming import Named, Naming
from gridwalk.judging.hints import Hint
from gridwalk.kit.problem.pairs import Pairs
from gridwalk.programs.verdicts import Verdict, first_difference
from gridwalk.reports.endings import BUILD_STOPPED, crash
from gridwalk.text import Text, join

SMALLEST = Text(
    "Smallest failing input found ({size} bytes)", "찾은 것 중 가장 작은 실패 입력 ({size}바이트)"
)
ANOTHER_RUN = Text(
    "Another run, on the same input ({verdict})", "같은 입력으로 다시 실행한 결과 ({verdict})"
)
MEASURED = Text("Measured", "측정 결과")

_NO_FAILURE = Text(
    "No failure found on {suite} suite tests and {random} random inputs (seed {seed}).",
    "테스트 {suite}개와 무작위 입력 {random}개(시드 {seed})에서 틀린 곳을 찾지 못했습니다.",
)
_NO_FAILURE_IN_TESTS = Text(
    "No failure found on the {suite} tests.", "테스트 {suite}개에서 틀린 곳을 찾지 못했습니다."
)
_WITHOUT_RULES = Text(
    "This problem has only tests, so this is the smallest of them that fails. With a format and "
    "rules in a problem.py (see docs/plugins.md), gridwalk would also shrink the input, name known "
    "mistakes, and show the step at which the program goes wrong.",
    "테스트만 있는 문제라서, 실패한 테스트 중 가장 작은 것을 보여 줍니다. problem.py에 입력 형식과 "
    "규칙을 쓰면(docs/plugins.md 참고) 입력을 더 줄이고, 알려진 실수를 찾아내고, 프로그램이 틀리기 "
    "시작하는 단계도 보여 줄 수 있습니다.",
)
_INPUT_PASSES = Text(
    "The program is right on this input. Without --input, gridwalk searches for a failing one.",
    "이 입력에서는 답이 맞습니다. --input 없이 실행하면 틀리는 입력을 찾아봅니다.",
)
_WENT_ON = Text(
    "gridwalk made that change in its own copy, and went on to the logic.",
    "gridwalk가 복사본에서 그 부분을 바꾸고, 이어서 풀이의 논리를 검사했습니다.",
)
_SUPPLIED = Text(
    "gridwalk supplied the file, and went on to the logic.",
    "gridwalk가 그 파일을 대신 마련해 주고, 이어서 풀이의 논리를 검사했습니다.",
)
_SIFTED = Text(
    "gridwalk left that text out of the outputs below, and went on to the logic.",
    "gridwalk가 아래의 출력에서 그 부분을 빼고, 이어서 풀이의 논리를 검사했습니다.",
)
_WRONG_STEP = Text(
    "The first wrong output is at step {step}.", "처음으로 틀린 출력은 {step}단계의 것입니다."
)
_CUT_SHORT = Text(
    "With the input cut short there, the answer is {expected} and the program prints {actual}.",
    "입력을 거기까지만 주면 정답은 {expected}, 프로그램의 출력은 {actual}입니다.",
)
_IN_THE_TRUE_RUN = Text("In the true run: ", "올바른 실행에서: ")
_AS_IF = Text(
    "The program behaves exactly as if it made {what}, on all {probes} inputs compared:",
    "비교한 입력 {probes}개 모두에서, 프로그램은 {what} 것과 똑같이 동작합니다.",
)
_ONE = Text("this mistake", "다음 실수를 한")
_SEVERAL = Text("these mistakes", "다음 실수들을 함께 한")
_ALIKE = Text(
    "Its output cannot tell that from this, so check both:",
    "출력만으로는 다음과 구별할 수 없으니 둘 다 확인하세요.",
)
_PARTING = Text(
    "The true run and a run with that mistake part at step {step}.",
    "올바른 실행과 그 실수를 한 실행은 {step}단계에서 갈립니다.",
)
_NO_MATCH = Text("No known mistake was confirmed.", "알려진 실수 중에는 확인된 것이 없습니다.")
_TWO_WAYS = Text(
    "The program answers this one input in two different ways. Look for an uninitialised variable, "
    "an index out of range, or a dependence on random numbers, the time or the order of a set.",
    "프로그램이 같은 입력에 서로 다른 두 가지 답을 냅니다. 초기화하지 않은 변수, 범위를 벗어난 "
    "인덱스, 난수나 시간이나 집합의 순서에 기대는 부분을 찾아보세요.",
)
_UNFINISHED = {
    Unfinished.BUILDING: BUILD_STOPPED,
    Unfinished.TESTING: Text(
        "The work stopped after {tests} tests had passed, with more still to run.",
        "테스트 {tests}개를 통과한 뒤, 나머지를 실행하지 못하고 멈췄습니다.",
    ),
    Unfinished.NAMING: Text(
        "The search for a known mistake did not finish.",
        "알려진 실수를 끝까지 대조하지 못했습니다.",
    ),
    Unfinished.MEASURING: Text(
        "Measuring what drives the cost did not finish.",
        "비용의 원인을 끝까지 측정하지 못했습니다.",
    ),
    Unfinished.SHRINKING: Text(
        "Shrinking stopped early, so a smaller input may fail too.",
        "입력 줄이기를 도중에 멈췄으므로, 더 작은 입력에서도 틀릴 수 있습니다.",
    ),
}
_MORE_TIME = Text(
    "Each stage has a share of the time; a larger --budget gives it more.",
    "단계마다 쓸 수 있는 시간이 정해져 있습니다. --budget을 늘리면 시간이 더 주어집니다.",
)
_INTERRUPTED = Text(
    "Interrupted, so this is all that is known so far.",
    "중단되어 지금까지 알아낸 것만 보여 줍니다.",
)
_LONGEST_QUOTE = 40


def obstacles(hints: Sequence[Hint]) -> list[Text]:
    """What had to be changed before the logic could be tried."""
    if not hints:
        return []
    ids = {hint.id for hint in hints}
    went_on = _SIFTED if clutter.ID in ids else _SUPPLIED if ids == {"leftover-file"} else _WENT_ON
    return [*(hint.text for hint in hints), went_on]


def nothing_failed(diagnosis: Diagnosis) -> list[Text]:
    tried = diagnosis.tried
    if diagnosis.finding or diagnosis.unfinished or not tried.tests:
        return []
    if tried.is_users_input:
        return [_INPUT_PASSES]
    if not tried.random:
        return [_NO_FAILURE_IN_TESTS.format(suite=tried.tests)]
    return [_NO_FAILURE.format(suite=tried.tests, random=tried.random, seed=tried.seed)]


def location(finding: Finding) -> list[Text]:
    failure, place = finding.failure, finding.location
    if failure.verdict is not Verdict.WA or finding.other_answer:
        return []
    said = [_WRONG_STEP.format(step=place.step)] if place else []
    if difference := first_difference(failure.test.answer, failure.run.stdout):
        said.append(difference.text)
    if place and (cut := place.cut_short) and cut.test.input != failure.test.input:
        expected, actual = _quote(cut.test.answer), _quote(cut.run.stdout)
        said.append(_CUT_SHORT.format(expected=expected, actual=actual))
    return [*said, _IN_THE_TRUE_RUN + place.origin] if place and place.origin else said


def causes(diagnosis: Diagnosis) -> list[Text]:
    is_seen = bool(diagnosis.observation.pointers)
    said = _causes_of(diagnosis.finding, is_seen) if diagnosis.finding else []
    return said + [hint.text for hint in diagnosis.hints]


def is_explained(diagnosis: Diagnosis) -> bool:
    return diagnosis.finding is None or diagnosis.finding.naming is not None


def has_departure(diagnosis: Diagnosis) -> bool:
    """What the program's own variables did is shown in place of what was inferred."""
    comparison = diagnosis.observation.comparison
    return bool(comparison and comparison.departure)


def parting(finding: Finding) -> list[Text]:
    return [] if finding.parting is None else [_PARTING.format(step=finding.parting)]


def loose_ends(diagnosis: Diagnosis) -> list[Text]:
    """What was left undone, and why."""
    said = [
        _UNFINISHED[stage].format(tests=diagnosis.tried.tests) for stage in diagnosis.unfinished
    ]
    if diagnosis.finding and _has_no_rules(diagnosis.finding):
        said.append(_WITHOUT_RULES)
    if diagnosis.interrupted:
        return [*(text for text in said if text.en != BUILD_STOPPED.en), _INTERRUPTED]
    wants_time = any(stage is not Unfinished.BUILDING for stage in diagnosis.unfinished)
    return [*said, _MORE_TIME] if wants_time else said


def _causes_of(finding: Finding, is_seen: bool) -> list[Text]:
    if finding.other_answer:
        return [_TWO_WAYS]
    said = crash(finding.failure)
    if finding.naming:
        said += _naming(finding.naming)
    elif finding.failure.verdict is Verdict.WA and Unfinished.NAMING not in finding.unfinished:
        said += [] if is_seen or _has_no_rules(finding) else [_NO_MATCH]
    return [*said, finding.costs.conclusion] if finding.costs else said


def _has_no_rules(finding: Finding) -> bool:
    return isinstance(finding.failure.test.problem, Pairs)


def _naming(naming: Naming) -> list[Text]:
    what = _SEVERAL if len(naming.mistakes) > 1 else _ONE
    said = [_AS_IF.format(what=what, probes=naming.probes), *map(_named, naming.mistakes)]
    for others in naming.alternatives:
        said += [_ALIKE, _instead(others, naming.mistakes)]
    return said


def _instead(others: Sequence[Named], named: Sequence[Named]) -> Text:
    known = {mistake.id for mistake in named}
    return join(" + ", [Text(each.id) if each.id in known else _named(each) for each in others])


def _named(mistake: Named) -> Text:
    return Text(f"{mistake.id}: ") + mistake.explanation


def _quote(output: str) -> str:
    words = " ".join(output[-5 * _LONGEST_QUOTE :].split())
    return f"'{words}'" if len(words) <= _LONGEST_QUOTE else f"'...{words[-_LONGEST_QUOTE:]}'"
