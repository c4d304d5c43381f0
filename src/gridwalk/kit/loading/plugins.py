"""Problems from other packages, registered under the `gridwalk.problems` entry point."""

from __future__ import annotations

import os
import sys

from gridwalk.text import Text, UserError

# `solve` comes through here, so whatever is slow to import waits until it is needed.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

    from gridwalk.kit.problem.definition import AnyProblem

_BROKEN = Text(
    "the plug-in '{name}' ({target}) is broken: {reason}",
    "플러그인 '{name}'({target})에 문제가 있습니다: {reason}",
)
# No plug-in has ever been able to take these names.
_RESERVED = ("cleaner", "dice", "dice-score", "snake", "turns", "zigzag")

_in_use: list[str] = []


def _entries() -> dict[str, EntryPoint]:
    from importlib.metadata import entry_points

    return {entry.name.lower(): entry for entry in entry_points(group="gridwalk.problems")}


def names() -> list[str]:
    return sorted(_entries())


def takes_over(name: str) -> bool:
    """A plug-in may be older than the built-in problem of its name, and must keep working."""
    return name not in _RESERVED and _has_plugins() and name in names()


def _has_plugins() -> bool:
    """A quick look, since importlib.metadata takes longer to import than most answers take."""
    for folder in filter(os.path.isdir, sys.path):
        for entry in os.listdir(folder) if os.access(folder, os.R_OK) else ():
            path = os.path.join(folder, entry, "entry_points.txt")
            if entry.endswith("-info") and os.access(path, os.R_OK):
                with open(path, "rb") as file:
                    if b"[gridwalk.problems]" in file.read():
                        return True
    return False


def load(name: str) -> AnyProblem:
    from gridwalk.kit.assemble import assemble
    from gridwalk.kit.problem.definition import Problem
    from gridwalk.kit.simulation import Simulation

    try:
        problem = _entries()[name].load()
    except (Exception, SystemExit) as error:
        raise broken(name, f"{type(error).__name__}: {error}") from error
    if isinstance(problem, type) and issubclass(problem, Simulation):
        problem = assemble(problem, name)
    if not isinstance(problem, Problem):
        kind = type(problem).__name__
        raise broken(name, f"it is a {kind}, not a gridwalk.authoring.Problem or Simulation")
    _in_use.append(name)
    if problem.name != name:
        raise broken(name, f"its Problem is named {problem.name!r}, unlike its entry point")
    return problem


def broken(name: str, reason: str) -> UserError:
    return UserError(_BROKEN.format(name=name, target=_entries()[name].value, reason=reason))


def blame(error: Exception) -> UserError | None:
    """Word `error` as the fault of the plug-in whose code it came through, if there is one.

    Failing that, a plug-in in use has probably returned something that the tools cannot use.
    """
    import traceback

    from gridwalk.kit.loading import problem_folders

    if blamed := problem_folders.blame(error):
        return blamed
    packages = {entry.module.partition(".")[0]: name for name, entry in _entries().items()}
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if name := packages.get(frame.f_globals.get("__name__", "").partition(".")[0]):
            place = f"{frame.f_code.co_filename}, line {line}"
            return broken(name, f"{type(error).__name__}: {error} ({place})")
    if _in_use and not isinstance(error, OSError):
        return broken(_in_use[-1], f"using it led to {type(error).__name__}: {error}")
    return None
