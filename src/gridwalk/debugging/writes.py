"""A right program that prints a line at a time, and would be quicker if it did not."""

from __future__ import annotations

from collections.abc import Iterable

from gridwalk.judging.hints import Hint
from gridwalk.judging.outcomes import Outcome
from gridwalk.text import Text

_FEWEST_LINES = 100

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


def wasted_writes(outcomes: Iterable[Outcome], language: str | None) -> Hint | None:
    """Say so if the program writes once a line. Standard error would spoil the count."""

    def lines(outcome: Outcome) -> int:
        return outcome.test.answer.count("\n")

    counted = [outcome for outcome in outcomes if outcome.run.writes and not outcome.run.stderr]
    longest = max(counted, key=lines, default=None)
    if not longest or not _FEWEST_LINES <= lines(longest) <= (longest.run.writes or 0):
        return None
    figures = {"writes": f"{longest.run.writes:,}", "lines": f"{lines(longest):,}"}
    return Hint("many-writes", _WRITES.format(**figures, remedy=_REMEDIES[language]))
