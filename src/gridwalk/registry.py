"""Names, numbers and paths to problems. Nothing is imported until it is asked for."""

from __future__ import annotations

import os
import sys

from gridwalk.text import Text, UserError, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from gridwalk.front_matter import FrontMatter
    from gridwalk.problem.definition import AnyProblem
    from gridwalk.reading.reader import Reader

    Name = str | int | os.PathLike[str]

_FOLDERS = os.path.join(os.path.dirname(__file__), "problems")
_UNKNOWN = Text(
    "unknown problem '{name}'; choose from {names}, or give the path of a problem's folder",
    "알 수 없는 문제입니다: '{name}'. 문제 폴더의 경로를 주거나 다음 중에서 고르세요: {names}",
)


def built_in() -> list[str]:
    """Every folder under problems/ is a problem."""
    return sorted(entry.replace("_", "-") for entry in os.listdir(_FOLDERS) if _is_built_in(entry))


def front_matter(name: str) -> FrontMatter:
    from gridwalk.front_matter import read_page

    return read_page(_text_of(name))[0]


def resolve(wanted: Name) -> str:
    """A problem's name, or the absolute path of its folder."""
    word = str(wanted) if isinstance(wanted, int) else os.fspath(wanted)
    if isinstance(wanted, str | int):
        if _is_built_in(word.lower()):
            return word.lower().replace("_", "-")
        for name in built_in() if word.isdecimal() else ():
            if word == str(front_matter(name).number):
                return name
        if os.path.basename(word) == word:
            from gridwalk import plugins

            if word.lower() in plugins.names():
                return word.lower()
    if os.path.isdir(word):
        return os.path.abspath(word)
    from gridwalk import plugins

    listed = ", ".join(dict.fromkeys([*built_in(), *plugins.names()]))
    raise UserError(_UNKNOWN.format(name=printable(word), names=listed))


def load(wanted: Name) -> AnyProblem:
    from pathlib import Path

    from gridwalk import problem_folders

    name = resolve(wanted)
    if _is_built_in(name):
        return problem_folders.load_built_in(name)
    if os.path.isabs(name):
        return problem_folders.load_folder(Path(name))
    from gridwalk import plugins

    return plugins.load(name)


def is_ours(problem: AnyProblem) -> bool:
    """A variant may keep a built-in problem's name, but not its kernel or its stored answers."""
    return _is_built_in(problem.name) and problem is load(problem.name)


def kernel(name: str) -> Callable[[Reader], Iterator[bytes]] | None:
    """A built-in problem's compiled solver, if it has one and the install could build it."""
    if not _is_built_in(name):
        return None
    path = f"gridwalk.problems.{name.replace('-', '_')}._kernel"
    try:
        __import__(path)  # importlib itself would add to the start-up time
    except ImportError:
        return None
    solve: Callable[[Reader], Iterator[bytes]] = sys.modules[path].solve
    return solve


def _text_of(name: str) -> str:
    return os.path.join(_FOLDERS, name.replace("-", "_"), "text.md")


def _is_built_in(name: str) -> bool:
    return name.replace("-", "_").isidentifier() and os.path.isfile(_text_of(name))
