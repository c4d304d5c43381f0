"""Names and numbers to problems. Nothing is imported until it is asked for."""

from __future__ import annotations

import os
import sys

from gridwalk.text import Text, UserError, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import ModuleType

    from gridwalk.problem.definition import AnyProblem
    from gridwalk.reading.reader import Reader

_UNKNOWN = Text(
    "unknown problem '{name}'; choose from {names}",
    "알 수 없는 문제 '{name}'입니다. 다음 중에서 고르세요: {names}",
)


def built_in() -> list[str]:
    """Every folder under problems/ is a problem."""
    folder = os.path.join(os.path.dirname(__file__), "problems")
    return sorted(
        entry.replace("_", "-")
        for entry in os.listdir(folder)
        if os.path.isfile(os.path.join(folder, entry, "definition.py"))
    )


def resolve(name_or_number: str | int) -> str:
    wanted = str(name_or_number).lower()
    names = built_in()
    if wanted in names:
        return wanted
    for name in names:
        if wanted == str(_module(name).NUMBER):
            return name

    from gridwalk import plugins

    others = plugins.names()
    if wanted in others:
        return wanted
    listed = ", ".join(dict.fromkeys([*names, *others]))
    raise UserError(_UNKNOWN.format(name=printable(str(name_or_number)), names=listed))


def load(name_or_number: str | int) -> AnyProblem:
    name = resolve(name_or_number)
    if name not in built_in():
        from gridwalk import plugins

        return plugins.load(name)
    problem: AnyProblem = _module(name, ".definition").PROBLEM
    return problem


def kernel(name: str) -> Callable[[Reader], Iterator[bytes]] | None:
    """The problem's compiled solver, if it has one and the install could build it."""
    try:
        solve: Callable[[Reader], Iterator[bytes]] = _module(name, "._kernel").solve
    except ImportError:
        return None
    return solve


def _module(name: str, part: str = "") -> ModuleType:
    path = f"gridwalk.problems.{name.replace('-', '_')}{part}"
    __import__(path)  # importlib itself would add to the start-up time
    return sys.modules[path]
