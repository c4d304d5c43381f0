"""Commands for a learner's day."""

from __future__ import annotations

from gridwalk.cli.arguments.shared import (
    Add,
    Commands,
    force,
    input_file,
    interpreter,
    limits,
    nothing,
    positive,
    running,
)
from gridwalk.text import Text

_NOT_STEPS = Text(
    "expected A:B with A <= B, such as 100:120, found {word}",
    "100:120처럼 A <= B인 A:B 꼴이어야 합니다: {word}",
)


_LONGEST_STEP_NUMBER = 18


def _step_range(word: str) -> tuple[int, int | None] | Text:
    first, colon, last = word.partition(":")
    parts = [part for part in (first, last) if part]
    if word and all(part.isdecimal() and len(part) <= _LONGEST_STEP_NUMBER for part in parts):
        start = int(first or 0)
        stop = start if not colon else int(last) if last else None
        if stop is None or start <= stop:
            return start, stop
    return _NOT_STEPS


def _debug(add: Add) -> None:
    add("solution", metavar="SOLUTION", nargs="?", help=Text("a source file", "소스 파일"))
    add(
        "--input",
        metavar="FILE",
        help=Text("start from this input instead of searching", "탐색하지 않고 이 입력에서 시작"),
    )
    add(
        "--seed",
        metavar="N",
        type=int,
        default=0,
        help=Text("for the random inputs (default: 0)", "무작위 입력의 시드 (기본값: 0)"),
    )
    add(
        "--budget",
        metavar="SECONDS",
        type=positive,
        default=60,
        help=Text("in all (default: 60)", "쓸 수 있는 전체 시간 (기본값: 60)"),
    )
    add(
        "--save",
        metavar="FILE",
        help=Text("write the failing input here", "실패한 입력을 이 파일에 저장"),
    )
    add(
        "--html",
        metavar="FILE",
        help=Text(
            "write a page that opens at the first wrong step",
            "처음 틀린 단계에서 열리는 페이지를 만듦",
        ),
    )
    add("--json", action="store_true", help=Text("print one JSON object", "JSON 객체 하나를 출력"))
    force(add)
    running(add)


def _replay(add: Add) -> None:
    input_file(add)
    add(
        "--with",
        metavar="SOLUTION",
        dest="solution",
        help=Text(
            "show this program's run beside the true one",
            "이 프로그램의 실행을 올바른 실행 옆에 표시",
        ),
    )
    add(
        "--steps",
        metavar="A:B",
        type=_step_range,
        help=Text("show steps A to B, both included", "A단계부터 B단계까지 표시"),
    )
    add(
        "--html",
        metavar="FILE",
        help=Text("write a page to step through", "한 단계씩 넘겨 보는 페이지를 만듦"),
    )
    add(
        "--svg",
        metavar="FILE",
        help=Text("write the whole run as one picture", "실행 전체를 그림 한 장으로 만듦"),
    )
    add(
        "--json",
        action="store_true",
        help=Text("print one JSON object for each step", "단계마다 JSON 객체 하나를 출력"),
    )
    force(add)
    add(
        "--budget",
        metavar="SECONDS",
        type=positive,
        help=Text(
            "for following SOLUTION (default: 60)", "SOLUTION을 추적하는 데 쓸 시간 (기본값: 60)"
        ),
    )
    interpreter(add)
    limits(add)


COMMANDS: Commands = {
    "show": (Text("print a problem's statement", "문제 설명 출력"), nothing),
    "debug": (
        Text(
            "find a small input on which a program fails, and why",
            "프로그램이 틀리는 작은 입력과 그 원인 찾기",
        ),
        _debug,
    ),
    "replay": (Text("show a run step by step", "실행 과정을 한 단계씩 보기"), _replay),
}
