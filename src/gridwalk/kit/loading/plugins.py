"""Problems from other packages, registered under the `gridwalk.problems` entry point."""

from __future__ import annotations

import traceback
from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING

from gridwalk.text import Text, UserError

# `list` asks only for names unless there is a plug-in, so the kit is imported when it is needed.
if TYPE_CHECKING:
    from gridwalk.kit.problem.definition import AnyProblem

_BROKEN = Text(
    "the plug-in '{name}' ({target}) is broken: {reason}",
    "플러그인 '{name}'({target})에 문제가 있습니다: {reason}",
)


_in_use: list[str] = []


def _entries() -> dict[str, EntryPoint]:
    return {entry.name.lower(): entry for entry in entry_points(group="gridwalk.problems")}


def names() -> list[str]:
    return sorted(_entries())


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
