"""List the problems, in an order in which to practise them."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from shutil import get_terminal_size
from typing import TYPE_CHECKING

from rich.cells import cell_len

from gridwalk.cli import streams
from gridwalk.kit.loading import built_ins, plugins
from gridwalk.kit.reading.front_matter import TOPICS, FrontMatter
from gridwalk.text import UserError, printable, say, tr

if TYPE_CHECKING:
    from gridwalk.kit.problem.definition import AnyProblem

    Listed = FrontMatter | AnyProblem

_TAKEN = tr("the plug-in '{name}' is ignored, because a built-in problem has that name")
_HEADER = {
    "name": tr("name"),
    "number": tr("number"),
    "level": tr("level"),
    "topic": tr("topic"),
    "time": tr("time"),
    "memory": tr("memory"),
    "title": tr("title"),
    "alias": tr("familiar title"),
}
_RIGHT_ALIGNED = ("number", "level", "time", "memory")
# A narrow terminal loses these columns, in this order, until the table fits.
_DISPENSABLE = {"en": ("memory", "time", "alias"), "ko": ("memory", "time", "title")}
_SECONDS = tr("{seconds} s")
_GAP = "  "


def run(arguments: Namespace) -> int:
    problems = _problems(arguments.lang)
    if arguments.json:
        lines = [json.dumps(_to_json(name, problem)) for name, problem in problems.items()]
    else:
        lines = _table([_row(name, problem) for name, problem in problems.items()], arguments.lang)
    print("\n".join(lines))
    return 0


def _problems(language: str) -> dict[str, Listed]:
    problems: dict[str, Listed] = dict(built_ins.in_practice_order())
    for name in plugins.names():
        if name in problems and not plugins.takes_over(name):
            streams.note(_TAKEN.format(name=name), language)
            continue
        if built_in := problems.pop(name, None):
            problems[str(built_in.number)] = built_in
        try:
            problems[name] = plugins.load(name)
        except UserError as error:
            streams.note(error.text, language)
    return problems


def _aliases(problem: Listed) -> tuple[str, ...]:
    """A plug-in has none, since it would have to be imported for them to be known."""
    return problem.aliases if isinstance(problem, FrontMatter) else ()


def _to_json(name: str, problem: Listed) -> dict[str, object]:
    return {
        "name": name,
        "number": problem.number,
        "title": problem.title.en if problem.title else None,
        "title_ko": problem.title.ko if problem.title else None,
        "aliases": _aliases(problem),
        "topic": problem.topic,
        "level": problem.level,
        "seconds": problem.seconds,
        "python_seconds": problem.python_seconds,
        "megabytes": problem.megabytes,
    }


def _row(name: str, problem: Listed) -> dict[str, object]:
    return {
        "name": name,
        "number": problem.number,
        "level": problem.level,
        "topic": TOPICS.get(problem.topic or ""),
        "time": _SECONDS.format(seconds=f"{problem.seconds:g}"),
        "memory": f"{problem.megabytes} MB",
        "title": problem.title,
        "alias": next(iter(_aliases(problem)), None),
    }


def _table(rows: list[dict[str, object]], language: str) -> list[str]:
    columns = {}
    for key, heading in _HEADER.items():
        values = [heading, *(row[key] or "" for row in rows)]
        cells = [printable(say(value, language)) for value in values]
        columns[key] = _aligned(cells, right=key in _RIGHT_ALIGNED)
    for key in _DISPENSABLE[language] if sys.stdout.isatty() else ():
        if (
            cell_len(_GAP.join(cells[0] for cells in columns.values()))
            > get_terminal_size().columns
        ):
            del columns[key]
    return [_GAP.join(cells).rstrip() for cells in zip(*columns.values(), strict=True)]


def _aligned(cells: list[str], *, right: bool) -> list[str]:
    """str.ljust would not do: it takes Hangul for one column wide."""
    width = max(map(cell_len, cells))
    padded = [(cell, " " * (width - cell_len(cell))) for cell in cells]
    return [spaces + cell if right else cell + spaces for cell, spaces in padded]
