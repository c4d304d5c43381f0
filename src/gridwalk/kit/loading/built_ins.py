"""The problems under problems/. None is imported until it is asked for."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from gridwalk.kit.reading.front_matter import FrontMatter
    from gridwalk.kit.reading.reader import Reader

_FOLDERS = os.path.normpath(os.path.join(__file__, "../../../problems"))


def built_in() -> list[str]:
    """Every folder under problems/ is a problem."""
    return sorted(entry.replace("_", "-") for entry in os.listdir(_FOLDERS) if is_built_in(entry))


def front_matter(name: str) -> FrontMatter:
    from gridwalk.kit.reading.front_matter import read_built_in

    return read_built_in(_text_of(name))


def in_practice_order() -> dict[str, FrontMatter]:
    """The built-in problems from easy to hard, with those of one topic together at each level."""
    from gridwalk.kit.reading.front_matter import TOPICS

    fronts = {name: front_matter(name) for name in built_in()}
    topics = [None, *TOPICS]
    order = sorted(fronts, key=lambda n: (fronts[n].level or 0, topics.index(fronts[n].topic)))
    return {name: fronts[name] for name in order}


def kernel(name: str) -> Callable[[Reader], Iterator[bytes]] | None:
    """A built-in problem's compiled solver, if it has one and the install could build it."""
    if not is_built_in(name):
        return None
    path = f"gridwalk.problems.{name.replace('-', '_')}._kernel"
    try:
        __import__(path)  # importlib itself would add to the start-up time
    except ImportError:
        return None
    solve: Callable[[Reader], Iterator[bytes]] = sys.modules[path].solve
    return solve


def numbered(number: str) -> str | None:
    from gridwalk.kit.reading.front_matter import has_number

    return next((name for name in built_in() if has_number(_text_of(name), number)), None)


def _text_of(name: str) -> str:
    return os.path.join(_FOLDERS, name.replace("-", "_"), "text.md")


def is_built_in(name: str) -> bool:
    """The case is checked here, since the file system may ignore it."""
    is_plain = name.isascii() and name.islower() and name.replace("-", "_").isidentifier()
    return is_plain and os.path.isfile(_text_of(name))
