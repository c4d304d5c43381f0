"""The problem that a file is named for, as in `BOJ_14499.java` or `주사위 굴리기/Main.java`."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from functools import cache
from itertools import combinations
from pathlib import Path
from unicodedata import normalize

from gridwalk.kit.loading import plugins, registry

# A number, a word that may start with a capital, a word in capitals, or a word of another script.
_WORD = re.compile(r"\d+|[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W\d_A-Za-z]+")
# Editors put these between a project's folder and its sources.
_SOURCE_FOLDERS = ("src", "main", "java")


def problems_of(path: Path) -> list[str]:
    """Those that the file's name and its folder's point to. Only one is an answer."""
    by_name = problems_in(path.stem)
    # A number is never there by chance, as a word such as "lab" may be in a folder's name.
    if any(word.isdecimal() and word in _spellings() for word in _words(path.stem)):
        return by_name
    folders = (folder.name for folder in Path(os.path.abspath(path)).parents)
    folder = next(name for name in folders if name.lower() not in _SOURCE_FOLDERS)
    return sorted({*by_name, *problems_in(folder)})


def problems_in(text: str) -> list[str]:
    """Those whose name, number or title stands in `text` as whole words."""
    words, spellings = _words(text), _spellings()
    found = {
        (start, stop): spellings[spelt]
        for start, stop in combinations(range(len(words) + 1), 2)
        if (spelt := "".join(words[start:stop])) in spellings
    }

    def is_part_of_another(start: int, stop: int) -> bool:
        """As "dice" is in "dice score"."""
        return sum(first <= start and stop <= last for first, last in found) > 1

    return sorted({name for span in found if not is_part_of_another(*span) for name in found[span]})


def _words(text: str) -> list[str]:
    # macOS stores Hangul as separate letters, which this joins again.
    words = _WORD.findall(normalize("NFKC", text))
    return [word.lower().lstrip("0") or "0" for word in words]


@cache
def _spellings() -> dict[str, set[str]]:
    """From each way to write a problem, without its spaces and marks, to the problem's name."""
    known = {name: [name] for name in plugins.names()}
    for name in registry.built_in():
        front = registry.front_matter(name)
        titles = (front.title.en, front.title.ko) if front.title else ()
        known[name] = [name, str(front.number or name), *titles, *front.aliases]
    spellings = defaultdict(set)
    for name, ways in known.items():
        for way in ways:
            spellings["".join(_words(way))].add(name)
    return dict(spellings)
