"""Commands for a learner's day."""

from __future__ import annotations

from gridwalk.cli.arguments.shared import (
    Add,
    Commands,
    force,
    input_file,
    interpreter,
    limits,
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


def _show(add: Add) -> None:
    add(
        "--html",
        metavar="FILE",
        help=Text(
            "write a page to read or print, with a replay of each example",
            "읽거나 인쇄할 페이지를 만듦 (예제마다 재생 포함)",
        ),
    )
    force(add)


def _new(add: Add) -> None:
    add(
        "file",
        metavar="FILE",
        help=Text(
            "a new file; its extension chooses the language", "새 파일. 확장자에 따라 언어가 정해짐"
        ),
    )


def _run(add: Add) -> None:
    add("solution", metavar="SOLUTION", nargs="?", help=Text("a source file", "소스 파일"))
    add(
        "file",
        metavar="FILE",
        nargs="?",
        help=Text(
            "your own input, or - for standard input (default: the examples)",
            "직접 만든 입력. -는 표준 입력 (기본값: 예제)",
        ),
    )
    add(
        "--watch",
        action="store_true",
        help=Text("run again on each save", "저장할 때마다 다시 실행"),
    )
    running(add)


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
    "show": (Text("print a problem's statement", "문제 설명 출력"), _show),
    "new": (
        Text("write a starter that reads the input", "입력을 읽는 시작 코드 만들기"),
        _new,
    ),
    "run": (
        Text(
            "run a program on the examples, and show what it prints",
            "예제로 프로그램을 실행하고 출력 보기",
        ),
        _run,
    ),
    "debug": (
        Text(
            "find a small input on which a program fails, and why",
            "프로그램이 틀리는 작은 입력과 그 원인 찾기",
        ),
        _debug,
    ),
    "replay": (Text("show a run step by step", "실행 과정을 한 단계씩 보기"), _replay),
}
