"""Commands that judge programs, or make a problem ready for a class."""

from __future__ import annotations

from gridwalk.cli.arguments.shared import (
    Add,
    Commands,
    force,
    interpreter,
    limits,
    nothing,
    running,
)
from gridwalk.text import Text

_NOT_A_COUNT = Text("expected a whole number above 0, found {word}", "자연수여야 합니다: {word}")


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
    add(
        "--sandbox",
        action="store_true",
        help=Text(
            "keep programs from your files and the network (Linux, with bubblewrap)",
            "프로그램이 내 파일과 네트워크에 닿지 못하게 격리 (Linux, bubblewrap 필요)",
        ),
    )
    running(add)


def _grade(add: Add) -> None:
    add(
        "folder",
        metavar="DIR",
        help=Text("a folder or a zip archive of solutions", "풀이가 든 폴더나 zip 파일"),
    )
    add(
        "--roster",
        metavar="FILE",
        help=Text(
            "the class list, as a CSV file of names and any student numbers",
            "수강생 명단. 이름과 (있다면) 학번을 적은 CSV 파일",
        ),
    )
    add(
        "--problem",
        metavar="[WORD=]PROBLEM",
        dest="problems",
        action="append",
        help=Text(
            "grade this problem, which paths may call WORD; may be repeated (default: those that "
            "the files name)",
            "채점할 문제. 경로에서 WORD라고 부르는 문제도 지정 가능. 여러 번 쓸 수 있음 (기본값: "
            "파일 이름에 나오는 문제)",
        ),
    )
    add("--csv", metavar="FILE", help=Text("write the table for Excel", "표를 Excel용 파일로 저장"))
    add(
        "--json",
        action="store_true",
        help=Text("print one JSON object for each solution", "풀이마다 JSON 객체 하나를 출력"),
    )
    add(
        "--feedback",
        metavar="DIR",
        help=Text("write a page for each person here", "사람마다 피드백 페이지를 이 폴더에 저장"),
    )
    add(
        "--sandbox",
        action="store_true",
        help=Text("keep programs from your files (the default)", "프로그램을 격리 (기본값)"),
    )
    add(
        "--no-sandbox",
        action="store_true",
        help=Text(
            "run programs with your own rights; only for work that you trust",
            "프로그램을 내 권한으로 실행. 믿을 수 있는 풀이에만 사용",
        ),
    )
    add(
        "--jobs",
        metavar="N",
        type=_count,
        help=Text("judge this many at once (default: all cores)", "동시 채점 수 (기본값: 코어 수)"),
    )
    add(
        "--no-cache",
        action="store_true",
        help=Text("judge unchanged files again too", "바뀌지 않은 파일도 다시 채점"),
    )
    interpreter(add)
    limits(add)
    force(add)


def _count(word: str) -> int | Text:
    return int(word) if word.isdecimal() and int(word) else _NOT_A_COUNT


COMMANDS: Commands = {
    "judge": (Text("judge programs on the problem's suite", "프로그램 채점"), _judge),
    "grade": (
        Text("judge a whole class into one table", "여러 사람의 풀이를 표 하나로 채점"),
        _grade,
    ),
    "check": (
        Text("report what a problem's author should mend", "문제 작성자가 고칠 곳 검사"),
        nothing,
    ),
}
