"""Problems from other packages, registered under the `gridwalk.problems` entry point."""

from __future__ import annotations

import os
import sys

from gridwalk.text import Text, UserError, tr

# `solve` comes through here, so whatever is slow to import waits until it is needed.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

    from gridwalk.kit.problem.definition import RuledProblem

_BROKEN = tr("the plug-in '{name}' ({target}) is broken: {reason}")
_NOT_A_SIMULATION = tr(
    "an entry point must name a class derived from Simulation; `Problem` and `Rules` are gone. "
    "Replace `read` with a `format` and `run` with `start` and `phases`, and put a text.md beside "
    "the class, as docs/plugins.md shows"
)
# `solve` goes straight to these problems' kernels, since looking for plug-ins would slow it.
_RESERVED = ("dice", "turns", "zigzag")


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


def load(name: str) -> RuledProblem:
    from gridwalk.kit.loading.assemble import assemble
    from gridwalk.kit.loading.blame import AUTHORS_PACKAGES
    from gridwalk.kit.rules.simulation import Simulation

    entry = _entries()[name]
    try:
        rules = entry.load()
    except (Exception, SystemExit) as error:
        raise _broken(name, _reason(error)) from error
    if not (isinstance(rules, type) and issubclass(rules, Simulation) and hasattr(rules, "format")):
        raise _broken(name, _NOT_A_SIMULATION)
    AUTHORS_PACKAGES.add(rules.__module__.partition(".")[0])
    return assemble(rules, name)


def _reason(error: BaseException) -> Text:
    said = str(error)
    if "'gridwalk.authoring'" in said and ("'Problem'" in said or "'Rules'" in said):
        return _NOT_A_SIMULATION
    return Text(f"{type(error).__name__}: {said}")


def _broken(name: str, reason: Text) -> UserError:
    return UserError(_BROKEN.format(name=name, target=_entries()[name].value, reason=reason))
