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
from gridwalk.text import LANGUAGES


def parse(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="gridwalk",
        description="Solve, judge, debug and replay grid-walk simulation problems, offline.",
        epilog="Start with `gridwalk list`, then `gridwalk show dice`.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version and exit")
    _add_language(parser, streams.default_language())
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    parsers = {}
    for name, (summary, add_arguments) in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name != "list":
            command.add_argument("problem", metavar="PROBLEM", help="a name or its number")
        add_arguments(command)
        _add_language(command, argparse.SUPPRESS)
        command.set_defaults(command=name)
        parsers[name] = command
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


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        compiled = any(registry.kernel(name) for name in registry.built_in())
        print(f"gridwalk {__version__} ({'compiled' if compiled else 'pure Python'})")
        parser.exit()


def _add_language(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument("--lang", choices=LANGUAGES, default=default, help="default: the locale's")


def _positive(word: str) -> float:
    try:
        if math.isfinite(number := float(word)) and number > 0:
            return number
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected a number above 0, found {word!r}")


def _nothing(parser: argparse.ArgumentParser) -> None:
    pass


def _file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", nargs="?", default="-", help="the input (default: standard input)"
    )


def _gen(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="default: 0")
    parser.add_argument(
        "--size", choices=("small", "medium", "max"), default="small", help="default: small"
    )


def _running(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("running the program").add_argument
    add("--python", metavar="PATH", help="the interpreter for .py files, such as pypy3")
    add("--run", metavar="COMMAND", dest="run_with", help="run this; {} stands for SOLUTION")
    add("--time-limit", metavar="SECONDS", type=_positive, help="CPU time, with no allowance")
    add("--memory-limit", metavar="MB", type=_positive, help="peak memory, with no allowance")


def _judge(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("solutions", metavar="SOLUTION", nargs="*", help="a source file, or a folder of them")
    add("--all", action="store_true", help="go on after the first failing test")
    add("--tests", metavar="DIR", help="add the .in files of this folder")
    add("--json", action="store_true", help="print one JSON object for each solution")
    _running(parser)


def _force(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="replace any file that is in the way")


def _debug(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("solution", metavar="SOLUTION", nargs="?", help="a source file")
    add("--input", metavar="FILE", help="start from this input instead of searching")
    add("--seed", metavar="N", type=int, default=0, help="for the random inputs (default: 0)")
    add("--budget", metavar="SECONDS", type=_positive, default=60, help="in all (default: 60)")
    add("--save", metavar="FILE", help="write the failing input here")
    add("--html", metavar="FILE", help="write a page that opens at the first wrong step")
    add("--json", action="store_true", help="print one JSON object")
    _force(parser)
    _running(parser)


def _step_range(word: str) -> tuple[int, int | None]:
    first, colon, last = word.partition(":")
    if all(not part or (part.isdecimal() and len(part) < 19) for part in (first, last)) and word:
        start = int(first or 0)
        stop = start if not colon else int(last) if last else None
        if stop is None or start <= stop:
            return start, stop
    raise argparse.ArgumentTypeError(f"expected A:B with A <= B, such as 100:120, found {word!r}")


def _replay(parser: argparse.ArgumentParser) -> None:
    _file(parser)
    add = parser.add_argument
    add("--steps", metavar="A:B", type=_step_range, help="show steps A to B, both included")
    add("--html", metavar="FILE", help="write a page to step through")
    add("--svg", metavar="FILE", help="write the whole run as one picture")
    add("--json", action="store_true", help="print one JSON object for each step")
    _force(parser)


def _export(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("format", choices=("icpc", "oj"), help="a Kattis package, or plain test pairs")
    add("folder", metavar="DIR", help="a new or empty folder")
    add("--zip", action="store_true", help="also write DIR.zip, for uploading")


_COMMANDS: dict[str, tuple[str, Callable[[argparse.ArgumentParser], None]]] = {
    "list": ("list the problems", _nothing),
    "show": ("print a problem's statement", _nothing),
    "solve": ("print the answer to an input", _file),
    "validate": ("hold an input to the exact format and limits", _file),
    "gen": ("print a random valid input", _gen),
    "judge": ("judge programs on the problem's suite", _judge),
    "debug": ("find a small input on which a program fails, and the mistake behind it", _debug),
    "replay": ("show a run step by step", _replay),
    "export": ("write the problem for another judge or test runner", _export),
}
