"""Commands that judge programs, or make a problem ready for a class."""

from __future__ import annotations

from gridwalk.cli.arguments.shared import (
    Add,
    Commands,
    nothing,
    running,
)
from gridwalk.text import Text


def _judge(add: Add) -> None:
    add(
        "solutions",
        metavar="SOLUTION",
        nargs="*",
        help=Text("a source file, or a folder of them", "소스 파일이나 그 폴더"),
    )
    add(
        "--all",
        action="store_true",
        help=Text("go on after the first failing test", "실패한 뒤에도 모든 테스트를 실행"),
    )
    add(
        "--tests",
        metavar="DIR",
        help=Text("add the .in files of this folder", "이 폴더의 .in 파일을 테스트에 추가"),
    )
    add(
        "--json",
        action="store_true",
        help=Text("print one JSON object for each solution", "풀이마다 JSON 객체 하나를 출력"),
    )
    running(add)


COMMANDS: Commands = {
    "judge": (Text("judge programs on the problem's suite", "프로그램 채점"), _judge),
    "check": (
        Text("report what a problem's author should mend", "문제 작성자가 고칠 곳 검사"),
        nothing,
    ),
}
