"""From a name, a number, a title or a path to a problem. Little is imported until needed."""

from __future__ import annotations

import os

from gridwalk.kit.loading.built_ins import built_in, front_matter, is_built_in, kernel, numbered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gridwalk.kit.problem.definition import AnyProblem

    Name = str | int | os.PathLike[str]

__all__ = ["built_in", "front_matter", "is_ours", "kernel", "load", "resolve"]


def resolve(wanted: Name) -> str:
    """A problem's name, or the absolute path of its folder. `load` takes it to the same problem."""
    word = str(wanted) if isinstance(wanted, int) else os.fspath(wanted)
    if isinstance(wanted, str | int):
        if is_built_in(word.lower()):
            return word.lower().replace("_", "-")
        if word.isdecimal() and (name := numbered(word)):
            return _own_word(name)
    from gridwalk.kit.loading import plugins, titles

    if isinstance(wanted, str | int) and os.path.basename(word) == word:
        if word.lower() in plugins.names():
            return word.lower()
        # A folder of solutions may well have a problem's title, and must not hide the problem.
        if not os.path.isfile(os.path.join(word, "text.md")) and (name := titles.titled(word)):
            return _own_word(name)
    if os.path.isdir(word):
        return os.path.abspath(word)
    raise titles.unknown_problem(word)


def load(wanted: Name) -> AnyProblem:
    from pathlib import Path

    from gridwalk.kit.loading import plugins, problem_folders

    name = resolve(wanted)
    if name.isdecimal() and (found := numbered(name)):
        return problem_folders.load_built_in(found)
    if is_built_in(name) and not plugins.takes_over(name):
        return problem_folders.load_built_in(name)
    return problem_folders.load_folder(Path(name)) if os.path.isabs(name) else plugins.load(name)


def is_ours(problem: AnyProblem) -> bool:
    """A variant may keep a built-in problem's name, but not its kernel or its stored answers."""
    from gridwalk.kit.loading import problem_folders

    return is_built_in(problem.name) and problem is problem_folders.load_built_in(problem.name)


def _own_word(name: str) -> str:
    """What leads to a built-in problem: its name, or its number if a plug-in has the name."""
    from gridwalk.kit.loading import plugins

    return str(front_matter(name).number) if plugins.takes_over(name) else name
