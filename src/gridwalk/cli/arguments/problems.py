"""Commands about a problem alone."""

from __future__ import annotations

from gridwalk.cli.arguments.shared import Add, Commands, input_file
from gridwalk.text import Text


def _list(add: Add) -> None:
    add(
        "--json",
        action="store_true",
        help=Text("print one JSON object for each problem", "문제마다 JSON 객체 하나를 출력"),
    )


def _gen(add: Add) -> None:
    add("--seed", metavar="N", type=int, default=0, help=Text("default: 0", "기본값: 0"))
    add(
        "--size",
        choices=("small", "medium", "max"),
        default="small",
        help=Text("default: small", "기본값: small"),
    )


COMMANDS: Commands = {
    "list": (Text("list the problems, easiest first", "문제 목록 (쉬운 문제부터)"), _list),
    "solve": (Text("print the answer to an input", "입력에 대한 정답 출력"), input_file),
    "validate": (
        Text("hold an input to the exact format and limits", "입력의 형식과 제한 검사"),
        input_file,
    ),
    "gen": (Text("print a random valid input", "올바른 무작위 입력 출력"), _gen),
}
