"""Why a program is slow or greedy, by measurement."""

from __future__ import annotations

from dataclasses import dataclass

from gridwalk.debugging.subject import Subject
from gridwalk.judging.judge import Outcome
from gridwalk.judging.suite import make_test
from gridwalk.judging.verdicts import Verdict
from gridwalk.problem.definition import AnyProblem
from gridwalk.text import Text, join

_SMALL = 2
_FEWEST_LINES = 100

_DRIVES = {
    Verdict.TLE: Text(
        "The time grows with {sizes}. Look for work that is repeated that many times.",
        "실행 시간을 키우는 것은 {sizes}입니다. 그만큼 되풀이되는 작업을 찾아보세요.",
    ),
    Verdict.MLE: Text(
        "The memory grows with {sizes}. Look for an array or a table of that size.",
        "메모리 사용량을 키우는 것은 {sizes}입니다. 그 크기로 만드는 배열이나 표를 찾아보세요.",
    ),
}
_TOGETHER = Text("{sizes} together, not with one alone", "{sizes}의 조합(하나만 클 때는 괜찮음)")
_ALWAYS = Text(
    "No size drives the cost: it is as high on a tiny input.",
    "입력의 크기 때문이 아닙니다. 아주 작은 입력에서도 마찬가지입니다.",
)
_NEVER = Text(
    "No size drives the cost by itself: other inputs as large are cheap. Look at what is special "
    "about this one.",
    "입력의 크기만으로는 설명되지 않습니다. 같은 크기의 다른 입력은 괜찮으니, 이 입력의 특징을 "
    "살펴보세요.",
)
_STOPPED = Text(" (stopped)", " (중단)")
_WRITES = Text(
    "The program made {writes} writes to print {lines} lines, where one would do. {remedy}",
    "{lines}줄을 출력하는 데 쓰기를 {writes}번 했습니다. 한 번이면 충분합니다. {remedy}",
)
_REMEDIES = {
    "Python": Text(
        'Drop flush=True, or collect the lines and print("\\n".join(lines)) once.',
        'flush=True를 빼거나, 줄을 모아 print("\\n".join(lines))로 한 번에 출력하세요.',
    ),
    "C": Text("Drop fflush() and setbuf().", "fflush()와 setbuf()를 빼세요."),
    "C++": Text(
        "Print '\\n' instead of endl, and call cin.tie(nullptr).",
        "endl 대신 '\\n'을 출력하고 cin.tie(nullptr)를 호출하세요.",
    ),
    "Java": Text(
        "Collect the lines in a StringBuilder, and print that once.",
        "StringBuilder에 줄을 모아 한 번에 출력하세요.",
    ),
    "JavaScript": Text(
        'Collect the lines, and call console.log(lines.join("\\n")) once.',
        '줄을 모아 console.log(lines.join("\\n"))을 한 번만 호출하세요.',
    ),
    "Rust": Text(
        "Write through a BufWriter instead of println!.", "println! 대신 BufWriter로 출력하세요."
    ),
    None: Text("Collect the output, and print it once.", "출력을 모아 한 번에 쓰세요."),
}


@dataclass(frozen=True)
class Costs:
    conclusion: Text
    measurements: list[Text]
    follows_size: bool


def measure_costs(problem: AnyProblem, subject: Subject, verdict: Verdict) -> Costs | None:
    """Raise one size at a time to its limit, with the others tiny, and then all at once."""
    if (cost := problem.cost) is None:
        return None
    limits = subject.program.limits
    measurements = []

    def is_costly(*raised: int) -> bool:
        subject.check_time()
        sizes = [f.high if i in raised else max(f.low, _SMALL) for i, f in enumerate(cost.sizes)]
        # Two fifths of the limit is plenty to show a trend, and spares the wait.
        outcome = subject.fresh(make_test(problem, "cost", cost.case(*sizes)), 0.4 * limits.seconds)
        named = [f"{cost.sizes[index].name} = {sizes[index]:,}" for index in raised]
        label = Text(", ".join(named)) if raised else Text("all sizes tiny", "모든 크기가 작을 때")
        figures = Text(f": {outcome.run.seconds:.2f} s, {outcome.run.megabytes:.0f} MB")
        cut_short = outcome.verdict in (Verdict.TLE, Verdict.MLE)
        measurements.append(label + figures + (_STOPPED if cut_short else Text("")))
        if verdict is Verdict.MLE:
            return outcome.verdict is Verdict.MLE or outcome.run.megabytes > limits.megabytes / 2
        return cut_short

    every = range(len(cost.sizes))
    if is_costly():
        return Costs(_ALWAYS, measurements, follows_size=False)
    if alone := [cost.sizes[index].name for index in every if is_costly(index)]:
        sizes = join(", ", alone)
    elif len(every) > 1 and is_costly(*every):
        sizes = _TOGETHER.format(sizes=join(" × ", [size.name for size in cost.sizes]))
    else:
        return Costs(_NEVER, measurements, follows_size=False)
    return Costs(_DRIVES[verdict].format(sizes=sizes), measurements, follows_size=True)


def wasted_writes(subject: Subject) -> Text | None:
    """Say so if the program writes once a line. Standard error would spoil the count."""

    def lines(outcome: Outcome) -> int:
        return outcome.test.answer.count("\n")

    counted = [o for o in subject.outcomes.values() if o.run.writes and not o.run.stderr]
    longest = max(counted, key=lines, default=None)
    if not longest or not _FEWEST_LINES <= lines(longest) <= (longest.run.writes or 0):
        return None
    remedy = _REMEDIES[subject.program.language]
    return _WRITES.format(
        writes=f"{longest.run.writes:,}", lines=f"{lines(longest):,}", remedy=remedy
    )
