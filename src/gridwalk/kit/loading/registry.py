"""Names, numbers, titles and paths to problems. Nothing is imported until it is asked for."""

from __future__ import annotations

import os
import sys

from gridwalk.text import Text, UserError, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from gridwalk.kit.front_matter import FrontMatter
    from gridwalk.kit.problem.definition import AnyProblem
    from gridwalk.kit.reading.reader import Reader

    Name = str | int | os.PathLike[str]

_FOLDERS = os.path.normpath(os.path.join(__file__, "../../../problems"))
_UNKNOWN = Text(
    "unknown problem '{name}'; choose from {names}, or give the path of a problem's folder",
    "알 수 없는 문제입니다: '{name}'. 문제 폴더의 경로를 주거나 다음 중에서 고르세요: {names}",
)
_MISTYPED = Text(
    "unknown problem '{name}'; did you mean {names}? `gridwalk list` shows them all",
    "알 수 없는 문제입니다: '{name}'. 비슷한 문제: {names}. 전체 목록은 `gridwalk list`로 보세요",
)
# No plug-in has ever been able to take these names.
_RESERVED = ("cleaner", "dice", "dice-score", "snake", "turns", "zigzag")
_MOST_SUGGESTIONS = 5
_LEAST_LIKENESS = 0.7
_SHORTEST_PART = 3


def built_in() -> list[str]:
    """Every folder under problems/ is a problem."""
    return sorted(entry.replace("_", "-") for entry in os.listdir(_FOLDERS) if _is_built_in(entry))


def front_matter(name: str) -> FrontMatter:
    from gridwalk.kit.front_matter import read_built_in

    return read_built_in(_text_of(name))


def in_practice_order() -> dict[str, FrontMatter]:
    """The built-in problems from easy to hard, with those of one topic together at each level."""
    from gridwalk.kit.front_matter import TOPICS

    fronts = {name: front_matter(name) for name in built_in()}
    topics = [None, *TOPICS]
    order = sorted(fronts, key=lambda n: (fronts[n].level or 0, topics.index(fronts[n].topic)))
    return {name: fronts[name] for name in order}


def resolve(wanted: Name) -> str:
    """A problem's name, or the absolute path of its folder. `load` takes it to the same problem."""
    word = str(wanted) if isinstance(wanted, int) else os.fspath(wanted)
    if isinstance(wanted, str | int):
        if _is_built_in(word.lower()):
            return word.lower().replace("_", "-")
        if word.isdecimal() and (numbered := _numbered(word)):
            return _own_word(numbered)
        if os.path.basename(word) == word:
            from gridwalk.kit.loading import plugins

            if word.lower() in plugins.names():
                return word.lower()
            # A folder of solutions may well have a problem's title, and must not hide the problem.
            is_a_problem_folder = os.path.isfile(os.path.join(word, "text.md"))
            if not is_a_problem_folder and (titled := _titles().get(_folded(word))):
                return _own_word(titled[0])
    if os.path.isdir(word):
        return os.path.abspath(word)
    raise _unknown(word)


def load(wanted: Name) -> AnyProblem:
    from pathlib import Path

    from gridwalk.kit.loading import problem_folders

    name = resolve(wanted)
    if name.isdecimal() and (numbered := _numbered(name)):
        return problem_folders.load_built_in(numbered)
    if _is_built_in(name) and not is_left_to_a_plugin(name):
        return problem_folders.load_built_in(name)
    if os.path.isabs(name):
        return problem_folders.load_folder(Path(name))
    from gridwalk.kit.loading import plugins

    return plugins.load(name)


def is_ours(problem: AnyProblem) -> bool:
    """A variant may keep a built-in problem's name, but not its kernel or its stored answers."""
    from gridwalk.kit.loading import problem_folders

    return _is_built_in(problem.name) and problem is problem_folders.load_built_in(problem.name)


def is_left_to_a_plugin(name: str) -> bool:
    """A plug-in may be older than the built-in problem of its name, and must keep working."""
    if name in _RESERVED or not _has_plugins():
        return False
    from gridwalk.kit.loading import plugins

    return name in plugins.names()


def _own_word(name: str) -> str:
    """What leads to a built-in problem: its name, or its number if a plug-in has the name."""
    return str(front_matter(name).number) if is_left_to_a_plugin(name) else name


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


def _numbered(number: str) -> str | None:
    from gridwalk.kit.front_matter import has_number

    return next((name for name in built_in() if has_number(_text_of(name), number)), None)


def _folded(title: str) -> str:
    """Only its letters and digits. Hangul is taken apart, so one wrong key is a small change."""
    from unicodedata import normalize

    return "".join(filter(str.isalnum, normalize("NFKD", title).casefold()))


def _titles() -> dict[str, tuple[str, str]]:
    """For all that a built-in problem is called, folded: its name, and that title as written."""
    found = {}
    for name in built_in():
        front = front_matter(name)
        own = (front.title.en, front.title.ko) if front.title else ()
        found.update({_folded(title): (name, title) for title in (*own, *front.aliases, name)})
    return found


def _unknown(word: str) -> UserError:
    from gridwalk.kit.loading import plugins

    if os.path.basename(word) == word and (similar := _similar(word, plugins.names())):
        return UserError(_MISTYPED.format(name=printable(word), names=", ".join(similar)))
    listed = ", ".join(dict.fromkeys([*built_in(), *plugins.names()]))
    return UserError(_UNKNOWN.format(name=printable(word), names=listed))


def _similar(word: str, plugin_names: list[str]) -> list[str]:
    """The problems with a title that holds `word`, or else with one that is nearly it."""
    from difflib import get_close_matches

    typed = _folded(word)
    titles = {_folded(name): (name, name) for name in plugin_names} | _titles()
    matches = [key for key in titles if typed in key] if len(typed) >= _SHORTEST_PART else []
    matches.sort(key=len)
    shown: dict[str, str] = {}
    for key in matches or get_close_matches(typed, titles, cutoff=_LEAST_LIKENESS):
        name, title = titles[key]
        shown.setdefault(name, name if title == name else f"{name} ({title})")
    return list(shown.values())[:_MOST_SUGGESTIONS]


def _text_of(name: str) -> str:
    return os.path.join(_FOLDERS, name.replace("-", "_"), "text.md")


def _is_built_in(name: str) -> bool:
    return name.replace("-", "_").isidentifier() and os.path.isfile(_text_of(name))
