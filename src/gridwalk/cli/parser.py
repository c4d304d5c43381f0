"""Every command's arguments. A command's own module is imported only when it runs."""

from __future__ import annotations

import argparse
import math
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

from gridwalk import __version__, registry
from gridwalk.cli import streams
from gridwalk.cli.argparse_words import speaking
from gridwalk.text import LANGUAGES, Text

Add = Callable[..., object]
"""Like `add_argument`, but takes a Text for `help`."""

_ABOUT = Text(
    "Solve, judge, debug and replay grid simulation problems, offline.",
    "격자 시뮬레이션 문제를 오프라인으로 풀고, 채점하고, 디버깅하고, 재생합니다.",
)
_START = Text(
    "Start with `gridwalk list`, then `gridwalk show dice`.",
    "`gridwalk list`와 `gridwalk show dice`부터 해 보세요.",
)
_PROBLEM = Text(
    "a name, a number, or the path of a problem's folder", "이름, 번호 또는 문제 폴더의 경로"
)
_LANGUAGE = Text("default: the locale's", "기본값: 시스템 언어")
_NOT_POSITIVE = Text("expected a number above 0, found {word}", "0보다 큰 수여야 합니다: {word}")
_NOT_STEPS = Text(
    "expected A:B with A <= B, such as 100:120, found {word}",
    "100:120처럼 A <= B인 A:B 꼴이어야 합니다: {word}",
)
_LONGEST_STEP_NUMBER = 18


def parse(words: list[str]) -> argparse.Namespace:
    language = _language_asked(words)
    with speaking(language):
        parser, parsers = _parsers(language)
        if not words:
            parser.print_help(sys.stderr)
            parser.exit(2)
        if words[0] in parsers:
            # Plain parsing would refuse a FILE that comes after an option.
            start = argparse.Namespace(lang=streams.default_language())
            arguments = parsers[words[0]].parse_intermixed_args(words[1:], start)
        else:
            arguments = parser.parse_args(words)
    arguments.run = import_module(f"gridwalk.cli.{arguments.command}").run
    return arguments


def _language_asked(words: list[str]) -> str:
    """Known before parsing, so that the help and the parser's own errors are in it."""
    line = f" {' '.join(words)} ".replace("--lang=", "--lang ")
    return next(
        (each for each in LANGUAGES if f" --lang {each} " in line), streams.default_language()
    )


def _parsers(language: str) -> tuple[argparse.ArgumentParser, dict[str, argparse.ArgumentParser]]:
    def adding_to(parser: argparse.ArgumentParser) -> Add:
        def add(*names: str, help: Text, **settings: Any) -> None:
            if kind := settings.get("type"):
                settings["type"] = _worded(kind, language)
            parser.add_argument(*names, help=help.say(language), **settings)

        return add

    parser = argparse.ArgumentParser(
        prog="gridwalk",
        description=_ABOUT.say(language),
        epilog=_START.say(language),
        allow_abbrev=False,
    )
    add = adding_to(parser)
    add(
        "--version",
        action=_Version,
        nargs=0,
        help=Text("print the version and exit", "버전을 출력하고 끝냄"),
    )
    add("--lang", choices=LANGUAGES, default=streams.default_language(), help=_LANGUAGE)
    title = Text("commands", "명령").say(language)
    commands = parser.add_subparsers(title=title, metavar="COMMAND", required=True)
    parsers = {}
    for name, (summary, add_arguments) in _COMMANDS.items():
        said = summary.say(language)
        parsers[name] = command = commands.add_parser(
            name, help=said, description=said, allow_abbrev=False
        )
        add = adding_to(command)
        if name != "list":
            add("problem", metavar="PROBLEM", help=_PROBLEM)
        add_arguments(add)
        add("--lang", choices=LANGUAGES, default=argparse.SUPPRESS, help=_LANGUAGE)
        command.set_defaults(command=name)
    return parser, parsers


def _worded(kind: Callable[[str], object], language: str) -> Callable[[str], object]:
    def convert(word: str) -> object:
        value = kind(word)
        if isinstance(value, Text):
            raise argparse.ArgumentTypeError(value.format(word=repr(word)).say(language))
        return value

    return kind if kind is int else convert


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        compiled = any(registry.kernel(name) for name in registry.built_in())
        print(f"gridwalk {__version__} ({'compiled' if compiled else 'pure Python'})")
        parser.exit()


def _positive(word: str) -> float | Text:
    try:
        number = float(word)
    except ValueError:
        return _NOT_POSITIVE
    return number if math.isfinite(number) and number > 0 else _NOT_POSITIVE


def _step_range(word: str) -> tuple[int, int | None] | Text:
    first, colon, last = word.partition(":")
    parts = [part for part in (first, last) if part]
    if word and all(part.isdecimal() and len(part) <= _LONGEST_STEP_NUMBER for part in parts):
        start = int(first or 0)
        stop = start if not colon else int(last) if last else None
        if stop is None or start <= stop:
            return start, stop
    return _NOT_STEPS


def _nothing(add: Add) -> None:
    pass


def _file(add: Add) -> None:
    add(
        "file",
        metavar="FILE",
        nargs="?",
        default="-",
        help=Text("the input (default: standard input)", "입력 (기본값: 표준 입력)"),
    )


def _gen(add: Add) -> None:
    add("--seed", metavar="N", type=int, default=0, help=Text("default: 0", "기본값: 0"))
    add(
        "--size",
        choices=("small", "medium", "max"),
        default="small",
        help=Text("default: small", "기본값: small"),
    )


def _python(add: Add) -> None:
    add(
        "--python",
        metavar="PATH",
        help=Text(
            "the interpreter for .py files, such as pypy3",
            ".py 파일을 실행할 인터프리터 (예: pypy3)",
        ),
    )


def _running(add: Add) -> None:
    _python(add)
    add(
        "--run",
        metavar="COMMAND",
        dest="run_with",
        help=Text("run this; {} stands for SOLUTION", "이 명령으로 실행. {}는 SOLUTION을 뜻함"),
    )
    _limits(add)


def _limits(add: Add) -> None:
    add(
        "--time-limit",
        metavar="SECONDS",
        type=_positive,
        help=Text("CPU time, with no allowance", "CPU 시간 (언어별 추가 시간 없음)"),
    )
    add(
        "--memory-limit",
        metavar="MB",
        type=_positive,
        help=Text("peak memory, with no allowance", "최대 메모리 (언어별 추가 메모리 없음)"),
    )


def _force(add: Add) -> None:
    add(
        "--force",
        action="store_true",
        help=Text("replace any file that is in the way", "이미 있는 파일을 덮어씀"),
    )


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
    _running(add)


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
        type=_positive,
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
    _force(add)
    _running(add)


def _replay(add: Add) -> None:
    _file(add)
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
    _force(add)
    add(
        "--budget",
        metavar="SECONDS",
        type=_positive,
        help=Text(
            "for following SOLUTION (default: 60)", "SOLUTION을 추적하는 데 쓸 시간 (기본값: 60)"
        ),
    )
    _python(add)
    _limits(add)


def _export(add: Add) -> None:
    add(
        "format",
        choices=("icpc", "oj"),
        help=Text("a Kattis package, or plain test pairs", "Kattis 패키지 또는 입출력 파일 쌍"),
    )
    add("folder", metavar="DIR", help=Text("a new or empty folder", "새 폴더나 빈 폴더"))
    add(
        "--zip",
        action="store_true",
        help=Text("also write DIR.zip, for uploading", "업로드용 DIR.zip도 만듦"),
    )


_COMMANDS: dict[str, tuple[Text, Callable[[Add], None]]] = {
    "list": (Text("list the problems", "문제 목록"), _nothing),
    "show": (Text("print a problem's statement", "문제 설명 출력"), _nothing),
    "solve": (Text("print the answer to an input", "입력에 대한 정답 출력"), _file),
    "validate": (
        Text("hold an input to the exact format and limits", "입력의 형식과 제한 검사"),
        _file,
    ),
    "gen": (Text("print a random valid input", "올바른 무작위 입력 출력"), _gen),
    "judge": (Text("judge programs on the problem's suite", "프로그램 채점"), _judge),
    "debug": (
        Text(
            "find a small input on which a program fails, and why",
            "프로그램이 틀리는 작은 입력과 그 원인 찾기",
        ),
        _debug,
    ),
    "replay": (Text("show a run step by step", "실행 과정을 한 단계씩 보기"), _replay),
    "export": (
        Text(
            "write the problem for another judge or test runner", "다른 채점기용으로 문제 내보내기"
        ),
        _export,
    ),
    "check": (
        Text("report what a problem's author should mend", "문제 작성자가 고칠 곳 검사"),
        _nothing,
    ),
}
