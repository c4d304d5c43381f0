"""The command line, parsed. A command's own module is imported only when it runs."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

from gridwalk import __version__
from gridwalk.cli import left_out, opening, streams
from gridwalk.cli.argparse_words import speaking
from gridwalk.cli.arguments import exporting, inspecting, learning, problems, teaching
from gridwalk.cli.arguments.shared import Add
from gridwalk.kit.loading import registry
from gridwalk.kit.loading.ambiguity import refuse_if_ambiguous
from gridwalk.text import LANGUAGES, Text, tr

_GROUPS = (problems, learning, inspecting, teaching, exporting)
_COMMANDS = {name: command for group in _GROUPS for name, command in group.COMMANDS.items()}
_ABOUT = tr("Solve, judge, debug and replay grid simulation problems, offline.")
_START = tr("Start with `gridwalk list`, `gridwalk show dice` and `gridwalk new dice dice.py`.")
_PROBLEM = tr("a name, a number, a title, or the path of a problem's folder")
_OR_LEFT_OUT = tr("; may be left out if SOLUTION's name or folder tells it")
_NOTHING_GIVEN = tr("give a PROBLEM, or a SOLUTION that is named for one")
_LANGUAGE = tr("default: the locale's")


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
            command = parsers[words[0]]
            # Left to itself, argparse cuts off as many letters as the English "usage: " has.
            command.usage = command.format_usage().partition(": ")[2].replace("%", "%%")
            arguments = command.parse_intermixed_args(words[1:], start)
        else:
            arguments = parser.parse_args(words)
        if _needs_a_problem(arguments) and arguments.problem is None:
            parsers[arguments.command].error(_NOTHING_GIVEN.say(language))
    arguments.run = _run
    return arguments


def _needs_a_problem(arguments: argparse.Namespace) -> bool:
    """Whether one that was left out must be found. `debug --against` and `--gen` have none."""
    has_none = arguments.command == "debug" and (arguments.against or arguments.gen is not None)
    return arguments.command in left_out.SLOTS and not has_none


def _run(arguments: argparse.Namespace) -> int:
    tests_will_do = arguments.command in left_out.SLOTS
    refuse_if_ambiguous(getattr(arguments, "problem", None), tests_will_do=tests_will_do)
    if _needs_a_problem(arguments):
        left_out.fill_in(arguments)
    with opening.opening(arguments):
        status: int = import_module(f"gridwalk.cli.{arguments.command}").run(arguments)
    return status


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
        help=tr("print the version and exit"),
    )
    add("--lang", choices=LANGUAGES, default=streams.default_language(), help=_LANGUAGE)
    title = tr("commands").say(language)
    commands = parser.add_subparsers(title=title, metavar="COMMAND", required=True)
    parsers = {}
    for name, (summary, add_arguments) in _COMMANDS.items():
        said = summary.say(language)
        parsers[name] = command = commands.add_parser(
            name, help=said, description=said, allow_abbrev=False
        )
        add = adding_to(command)
        if name in left_out.SLOTS:
            add("problem", metavar="PROBLEM", nargs="?", help=_PROBLEM + _OR_LEFT_OUT)
        elif name not in ("list", "grade", "inspect"):
            add("problem", metavar="PROBLEM", help=_PROBLEM)
        add_arguments(add)
        if name in opening.COMMANDS:
            add("--open", action="store_true", help=opening.HELP)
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
