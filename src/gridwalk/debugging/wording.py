"""A diagnosis in words, for the terminal and the page alike."""

from __future__ import annotations

from gridwalk.debugging.diagnosis import Diagnosis
from gridwalk.judging.verdicts import Verdict, first_difference
from gridwalk.text import Text

_NO_FAILURE = Text(
    "No failure found on {suite} suite tests and {random} random inputs (seed {seed}).",
    "테스트 {suite}개와 무작위 입력 {random}개(시드 {seed})에서 틀린 곳을 찾지 못했습니다.",
)
_INPUT_PASSES = Text(
    "The program is right on this input. Without --input, gridwalk searches for a failing one.",
    "이 입력에서는 답이 맞습니다. --input 없이 실행하면 틀리는 입력을 찾아봅니다.",
)
_WRONG_STEP = Text("The first wrong output is at step {step}.", "{step}단계에서 처음으로 틀립니다.")
_PREFIX = Text(
    "With the input cut short there, the answer is {expected} and the program prints {actual}.",
    "입력을 거기까지만 주면 정답은 {expected}, 프로그램의 출력은 {actual}입니다.",
)
_MISTAKE = Text("Mistake: {id}. {explanation}", "실수: {id}. {explanation}")
_EVIDENCE = Text(
    "(This predicted the program's output on {probes} inputs, and never wrongly.)",
    "(입력 {probes}개에서 프로그램의 출력을 이 설명대로 예측했고, 빗나간 적이 없습니다.)",
)
_PARTING = Text(
    "The true run and the mistaken run part at step {step}.",
    "올바른 실행과 실수가 있는 실행은 {step}단계에서 갈립니다.",
)
_NO_MATCH = Text("No known mistake matches.", "알려진 실수 중에는 맞는 것이 없습니다.")
_UNNAMED = Text(
    "The search for a known mistake did not finish.", "알려진 실수를 끝까지 대조하지 못했습니다."
)
_TWO_WAYS = Text(
    "The program answers this one input in two different ways. Look for an uninitialised variable, "
    "an index out of range, or a dependence on random numbers, the time or the order of a set.",
    "프로그램이 같은 입력에 서로 다른 두 가지 답을 냅니다. 초기화하지 않은 변수, 범위를 벗어난 "
    "인덱스, 난수나 시간이나 집합의 순서에 기대는 부분을 찾아보세요.",
)
_OUT_OF_TIME = Text(
    "The time for the search ran out, so this is the best so far.",
    "탐색 시간이 다 되어 지금까지 찾은 결과를 보여 줍니다.",
)
_INTERRUPTED = Text(
    "Interrupted, so this is the best so far.", "중단되어 지금까지 찾은 결과를 보여 줍니다."
)


def nothing_failed(diagnosis: Diagnosis, seed: int, *, had_input: bool) -> Text:
    tried = diagnosis.tried
    if had_input and diagnosis.runs:
        return _INPUT_PASSES
    return _NO_FAILURE.format(suite=tried.suite, random=tried.random, seed=seed)


def location(diagnosis: Diagnosis) -> list[Text]:
    failure, at_step = diagnosis.failure, diagnosis.at_step
    if diagnosis.step is None or failure is None:
        return []
    said = [_WRONG_STEP.format(step=diagnosis.step)]
    if difference := first_difference(failure.test.answer, failure.run.stdout):
        said.append(difference.text)
    if at_step and at_step.test.input != failure.test.input:
        expected, actual = (_quote(text) for text in (at_step.test.answer, at_step.run.stdout))
        said.append(_PREFIX.format(expected=expected, actual=actual))
    return [*said, diagnosis.origin] if diagnosis.origin else said


def causes(diagnosis: Diagnosis) -> list[Text]:
    said = []
    if diagnosis.other_answer:
        said.append(_TWO_WAYS)
    elif naming := diagnosis.naming:
        said += [_MISTAKE.format(id=id_, explanation=text) for id_, text in naming.explanations()]
        said += filter(None, [naming.caveat()])
        said[-1] += Text(" ") + _EVIDENCE.format(probes=naming.probes)
    elif diagnosis.verdict in (Verdict.WA, Verdict.RE):
        said.append(_NO_MATCH if diagnosis.named_in_full else _UNNAMED)
    if diagnosis.costs:
        said.append(diagnosis.costs.conclusion)
    said += diagnosis.notes
    if diagnosis.interrupted or diagnosis.out_of_time:
        said.append(_INTERRUPTED if diagnosis.interrupted else _OUT_OF_TIME)
    if diagnosis.naming and diagnosis.parting is not None:
        said.append(_PARTING.format(step=diagnosis.parting))
    return said


def _quote(output: str) -> str:
    words = " ".join(output[-200:].split())
    return f"'{words}'" if len(words) <= 40 else f"'...{words[-40:]}'"
