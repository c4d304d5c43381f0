"""Arguments that several commands take."""

from __future__ import annotations

import math
from collections.abc import Callable

from gridwalk.text import Text

Add = Callable[..., object]
"""Like `add_argument`, but takes a Text for `help`."""
Commands = dict[str, tuple[Text, Callable[[Add], None]]]
"""For each name, a summary and what adds its arguments."""

_NOT_POSITIVE = Text("expected a number above 0, found {word}", "0보다 큰 수여야 합니다: {word}")


def positive(word: str) -> float | Text:
    try:
        number = float(word)
    except ValueError:
        return _NOT_POSITIVE
    return number if math.isfinite(number) and number > 0 else _NOT_POSITIVE


def nothing(add: Add) -> None:
    pass


def input_file(add: Add) -> None:
    add(
        "file",
        metavar="FILE",
        nargs="?",
        default="-",
        help=Text("the input (default: standard input)", "입력 (기본값: 표준 입력)"),
    )


def interpreter(add: Add) -> None:
    add(
        "--python",
        metavar="PATH",
        help=Text(
            "the interpreter for .py files, such as pypy3",
            ".py 파일을 실행할 인터프리터 (예: pypy3)",
        ),
    )


def running(add: Add) -> None:
    interpreter(add)
    add(
        "--run",
        metavar="COMMAND",
        dest="run_with",
        help=Text("run this; {} stands for SOLUTION", "이 명령으로 실행. {}는 SOLUTION을 뜻함"),
    )
    limits(add)


def limits(add: Add) -> None:
    add(
        "--time-limit",
        metavar="SECONDS",
        type=positive,
        help=Text("CPU time, with no allowance", "CPU 시간 (언어별 추가 시간 없음)"),
    )
    add(
        "--memory-limit",
        metavar="MB",
        type=positive,
        help=Text("peak memory, with no allowance", "최대 메모리 (언어별 추가 메모리 없음)"),
    )


def force(add: Add) -> None:
    add(
        "--force",
        action="store_true",
        help=Text("replace any file that is in the way", "이미 있는 파일을 덮어씀"),
    )
