"""The problem that a file is named for, as in `BOJ_14499.java` or `주사위 굴리기/Main.java`."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unicodedata import combining, normalize

from gridwalk.kit.loading import plugins, registry

# A number, a word that may start with a capital, a word in capitals, or a word of another script.
# A class or a year, such as `1반`, is one word, so that it is not taken for the number alone.
_WORD = re.compile(r"\d+(?:반|학년|주차)?|[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W\d_A-Za-z]+")
_MOST_WORDS = 12
_PROBLEM_NUMBER, _SEQUEL = re.compile(r"\d{4,5}"), re.compile(r"[2-9]")
# What people write beside a problem's number.
_LABELS = ("boj", "bj", "baekjoon", "백준", "문제", "번")
# Editors put these between a project's folder and its sources.
SOURCE_FOLDERS = ("src", "main", "java")

Spellings = Mapping[str, frozenset[str]]
"""From each way to write a problem, as `folded` gives it, to the problems that it may mean."""


class Word(NamedTuple):
    text: str
    """In lower case, and without accents or leading zeros."""
    start: int
    stop: int


class Mention(NamedTuple):
    """A stretch of a file's or a folder's name that speaks of a problem."""

    start: int
    stop: int
    problems: frozenset[str]
    """Empty for a problem that is not ours, but has a title like one of ours."""
    is_a_number: bool


def words(text: str) -> list[Word]:
    """`text` must be in a composed form, such as NFKC: macOS stores Hangul letter by letter."""
    return [Word(_plain(match[0]), *match.span()) for match in _WORD.finditer(text)]


def folded(text: str) -> str:
    """The same for all ways to space, capitalise and punctuate it."""
    return "".join(word.text for word in words(normalize("NFKC", text)))


def phrases(found: Sequence[Word]) -> Iterator[tuple[int, int, str]]:
    """Each short run of words: the index of its first, the index after its last, and its text."""
    for first in range(len(found)):
        for stop in range(first + 1, min(first + _MOST_WORDS, len(found)) + 1):
            yield first, stop, "".join(word.text for word in found[first:stop])


def spellings_of(ways: Iterable[tuple[str, str]]) -> Spellings:
    """From pairs of a way to write a problem, and the problem's name."""
    spellings = defaultdict(set)
    for way, name in ways:
        spellings[folded(way)].add(name)
    return {way: frozenset(names) for way, names in spellings.items() if way}


@cache
def known_spellings() -> Spellings:
    """Of the built-in problems and the plug-ins."""
    ways = [(name, name) for name in plugins.names()]
    for name in registry.built_in():
        front = registry.front_matter(name)
        titles = (front.title.en, front.title.ko) if front.title else ()
        ways += [(way, name) for way in (name, str(front.number or name), *titles, *front.aliases)]
    return spellings_of(ways)


def mentions(text: str, spellings: Spellings, *, may_be_others: bool = True) -> list[Mention]:
    """The longest only, so that `dice score` is no mention of `dice`.

    With `may_be_others`, a title is another problem's if it stands beside a number that is not
    ours, as in `2636. 치즈`, or is a sequel, as in `연구소 3`.
    """
    found = words(text)
    spelt = {(first, stop): way for first, stop, way in phrases(found) if way in spellings}
    has_our_number = any(map(_PROBLEM_NUMBER.fullmatch, spelt.values()))
    result = []
    for (first, stop), way in spelt.items():
        is_inside_another = sum(start <= first and stop <= end for start, end in spelt) > 1
        if is_inside_another or (way.isdecimal() and stop - first > 1):
            continue
        problems = spellings[way]
        is_a_title = way not in map(folded, problems)
        if may_be_others and is_a_title and not has_our_number:
            if first and _PROBLEM_NUMBER.fullmatch(found[first - 1].text):
                first, problems = first - 1, frozenset()
            elif stop < len(found) and _is_a_number_of_its_own(found[stop].text):
                stop, problems = stop + 1, frozenset()
        while first and found[first - 1].text in _LABELS:
            first -= 1
        while stop < len(found) and found[stop].text in _LABELS:
            stop += 1
        result.append(Mention(found[first].start, found[stop - 1].stop, problems, way.isdecimal()))
    return result


def has_anothers_number(text: str) -> bool:
    """Whether it has a problem's number that is not ours, as `2636_cheese` and `boj2636` do."""
    said = [word.text for word in words(text) if word.text not in _LABELS]
    found = mentions(text, known_spellings())
    if any(each.is_a_number for each in found) or (len(said) > 1 and not found):
        return False
    return any(map(_PROBLEM_NUMBER.fullmatch, said))


def problems_of(path: Path) -> list[str]:
    """Those that the file's name and its folder's point to. Only one is an answer."""
    folders = (folder.name for folder in Path(os.path.abspath(path)).parents)
    folder = next(name for name in folders if name.lower() not in SOURCE_FOLDERS)
    parts = [normalize("NFKC", part) for part in (path.stem, folder)]
    by_name, by_folder = (mentions(part, known_spellings()) for part in parts)
    # A number is never there by chance, as a word such as "lab" may be in a folder's name.
    if any(each.is_a_number for each in by_name):
        parts, by_folder = parts[:1], []
    found = [each.problems for each in (*by_name, *by_folder)]
    if not all(found) or any(map(has_anothers_number, parts)):
        return []
    return sorted(frozenset[str]().union(*found))


def _is_a_number_of_its_own(word: str) -> bool:
    return bool(_PROBLEM_NUMBER.fullmatch(word) or _SEQUEL.fullmatch(word))


def _plain(word: str) -> str:
    letters = "".join(char for char in normalize("NFD", word) if not combining(char))
    return normalize("NFC", letters).casefold().lstrip("0") or "0"
