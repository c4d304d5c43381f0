"""The command that hands a problem to other tools."""

from __future__ import annotations

from gridwalk.cli.arguments.shared import Add, Commands
from gridwalk.text import Text


def _export(add: Add) -> None:
    add(
        "format",
        choices=("icpc", "dmoj", "oj"),
        help=Text(
            "a package for DOMjudge or Kattis, one for DMOJ, or plain test pairs",
            "DOMjudge·Kattis용 패키지, DMOJ용 패키지 또는 입출력 파일 쌍",
        ),
    )
    add("folder", metavar="DIR", help=Text("a new or empty folder", "새 폴더나 빈 폴더"))
    add(
        "--zip",
        action="store_true",
        help=Text("also write DIR.zip, for uploading", "업로드용 DIR.zip도 만듦"),
    )


COMMANDS: Commands = {
    "export": (
        Text(
            "write the problem for another judge or test runner", "다른 채점기용으로 문제 내보내기"
        ),
        _export,
    ),
}
