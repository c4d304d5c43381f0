"""A PROBLEM that was left out of the command line, taken from the solution's path."""

from __future__ import annotations

import os
from argparse import Namespace
from pathlib import Path

from gridwalk.cli import streams
from gridwalk.kit.loading import registry
from gridwalk.text import UserError, tr

SLOTS = {"run": ("solution", "file"), "judge": ("solutions",), "debug": ("solution",)}
"""For each command that may go without PROBLEM, the arguments that follow it."""

_TAKEN = tr("the problem is {name}, going by the path")
_UNKNOWN = tr("cannot tell the problem from the name or folder of {path}. ")
_AMBIGUOUS = tr("the problem of {path} is ambiguous: it could be {names}. ")
_DIFFERENT = tr("these files are for different problems ({names}); judge one problem at a time")
_NAME_IT = tr("Name it first: gridwalk {command} PROBLEM ...")


def fill_in(arguments: Namespace) -> None:
    """If a solution stands where PROBLEM would, move each word along and put the problem first."""
    slots = SLOTS[arguments.command]
    is_full = isinstance(getattr(arguments, slots[-1]), str)
    if is_full or not _is_a_solution(arguments.problem):
        return
    if arguments.command == "judge":
        arguments.solutions = solutions = [arguments.problem, *arguments.solutions]
    else:
        solutions = [arguments.problem]
        vars(arguments).update(zip(slots, [*solutions, arguments.solution], strict=False))
    names = {_problem_of(Path(word), arguments.command) for word in solutions}
    if len(names) > 1:
        raise UserError(_DIFFERENT.format(names=", ".join(sorted(names))))
    arguments.problem = names.pop()
    streams.note(_TAKEN.format(name=arguments.problem), arguments.lang)


def _is_a_solution(word: str) -> bool:
    """A word that is a problem stays one, even if a file has the same name."""
    try:
        registry.resolve(word)
    except UserError:
        from gridwalk.programs.languages import LANGUAGES

        return os.path.isfile(word) or Path(word).suffix.lower() in LANGUAGES
    return False


def _problem_of(path: Path, command: str) -> str:
    from gridwalk.kit.loading.file_names import problems_of

    names = problems_of(path)
    if len(names) != 1:
        reason = (_AMBIGUOUS if names else _UNKNOWN).format(path=path, names=", ".join(names))
        raise UserError(reason + _NAME_IT.format(command=command))
    return names[0]
