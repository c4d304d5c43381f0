"""Problems by their titles, and the nearest ones to a word that is none."""

from __future__ import annotations

import os
from unicodedata import normalize

from gridwalk.kit.loading import plugins
from gridwalk.kit.loading.built_ins import built_in, front_matter
from gridwalk.text import UserError, printable, tr

_UNKNOWN = tr(
    "unknown problem '{name}'; choose from {names}, or give the path of a problem's folder"
)
_MISTYPED = tr("unknown problem '{name}'; did you mean {names}? `gridwalk list` shows them all")
_MOST_SUGGESTIONS = 5
_LEAST_LIKENESS = 0.7
_SHORTEST_PART = 3


def titled(word: str) -> str | None:
    """The name of the built-in problem that has this title."""
    found = _titles().get(_folded(word))
    return found[0] if found else None


def _folded(title: str) -> str:
    """Only its letters and digits. Hangul is taken apart, so one wrong key is a small change."""
    return "".join(filter(str.isalnum, normalize("NFKD", title).casefold()))


def _titles() -> dict[str, tuple[str, str]]:
    """For all that a built-in problem is called, folded: its name, and that title as written."""
    found = {}
    for name in built_in():
        front = front_matter(name)
        own = (front.title.en, front.title.ko) if front.title else ()
        found.update({_folded(title): (name, title) for title in (*own, *front.aliases, name)})
    return found


def unknown_problem(word: str) -> UserError:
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
