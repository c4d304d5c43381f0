"""Whose a file is, and for which problem, going by its path."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path
from typing import NamedTuple

from gridwalk.kit.loading import registry
from gridwalk.kit.loading.file_names import problems_in, problems_of
from gridwalk.kit.problem.definition import AnyProblem

_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<rest>.*)")
_CANVAS = re.compile(
    r"(?i)(?P<name>[^\W\d_]+)_(late_)?(?P<id>\d{4,})_(?P<file>\d{4,})_(?P<rest>.+)"
)
_PIECE = re.compile(r"\d+|[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W\d_A-Za-z]+")
_LONGEST_MENTION = 10
_NOBODY = re.compile(
    r"""(?<![A-Za-z가-힣])(?:
        boj|bj|baekjoon|백준|main|src|solutions?|submissions?|final|최종|풀이|제출|문제|번
        |(?:hw|homework|week|assignment|과제)[ _-]?\d*|\d+주차|v\d+
    )(?![A-Za-z가-힣])|\(\d{1,2}\)$""",
    re.IGNORECASE | re.VERBOSE,
)
_LANGUAGE_FOLDERS = ("c", "cpp", "c++", "java", "python", "js", "rust")
# Folders that tools make inside others.
_LAYOUTS = {"백준": ("bronze", "silver", "gold", "platinum", "diamond"), "main": ("java",)}
_EDGES = " _-.,"


class SiteName(NamedTuple):
    """A school's site puts the person, and a number for them, before the name that they gave."""

    name: str
    id: str
    rest: str


def site_name(part: str) -> SiteName | None:
    match = _MOODLE.fullmatch(part)
    if not match and (match := _CANVAS.fullmatch(part)):
        # In `kim_20251234_14499_v2`, the second number is the problem's.
        match = None if problems_in(match["file"]) and not problems_in(match["rest"]) else match
    return SiteName(match["name"], match["id"], match["rest"]) if match else None


class Names:
    """`chosen` are the problems that the user asked for. With none, any known problem will do."""

    def __init__(self, chosen: Sequence[AnyProblem]) -> None:
        self._chosen = [problem.name for problem in chosen]
        self._own = {
            _folded(way): problem.name
            for problem in chosen
            if not registry.is_ours(problem)
            for way in _ways_to_write(problem)
        }

    def problems(self, parts: Sequence[str]) -> list[str]:
        """Only one is an answer. `parts` run from the outermost folder to the file's stem."""
        parts = [site.rest if (site := site_name(part)) else part for part in parts]
        found = self._own_problems(parts) or _known_problems(parts)
        if chosen := [name for name in found if name in self._chosen]:
            return chosen
        # A teacher's own tests may be for a problem that we know by another name.
        takes_all = len(self._chosen) == 1 and (self._own or not found)
        return self._chosen if takes_all else found

    def person(self, folders: Sequence[str], stem: str | None) -> str | None:
        """The first part of the path that says more than a problem and words such as `src`."""
        kept = [
            folder
            for above, folder in pairwise(["", *folders])
            if folder.lower() not in _LAYOUTS.get(above, ())
        ]
        # `python/kim` is Kim's, but `js` alone may be someone's initials.
        languages = [folder for folder in kept if folder.lower() in _LANGUAGE_FOLDERS]
        parts = [*(folder for folder in kept if folder not in languages), stem or "", *languages]
        return next(filter(None, map(self._remainder, parts)), None)

    def _own_problems(self, parts: Sequence[str]) -> list[str]:
        for part in reversed(parts):
            spans = [span for span in _spans(part) if _folded(part[span]) in self._own]
            longest = (span for span in spans if sum(_holds(each, span) for each in spans) == 1)
            if found := {self._own[_folded(part[span])] for span in longest}:
                return sorted(found)
        return []

    def _remainder(self, text: str) -> str:
        spans = [s for s in _spans(text) if _folded(text[s]) in self._own or _is_a_mention(text[s])]
        if not spans:
            # A folder such as `Kim Main` keeps its whole name.
            return text.strip() if _without_common_words(text) else ""
        before = _without_common_words(text[: min(span.start for span in spans)])
        after = _without_common_words(text[max(span.stop for span in spans) :])
        is_a_second_try = before and re.fullmatch(r"\d", after)
        return before if is_a_second_try else f"{before} {after}".strip()


def _known_problems(parts: Sequence[str]) -> list[str]:
    found = problems_of(Path("/", *parts[:-1], f"{parts[-1]}.x"))
    return found or next(filter(None, map(problems_in, reversed(parts))), [])


def _ways_to_write(problem: AnyProblem) -> list[str]:
    titles = [problem.title.en, problem.title.ko] if problem.title else []
    return [problem.name, *titles, *([str(problem.number)] if problem.number else [])]


def _spans(text: str) -> Iterator[slice]:
    """Every short run of whole words."""
    pieces = list(_PIECE.finditer(text))
    for first, stop in combinations(range(len(pieces) + 1), 2):
        if stop - first <= _LONGEST_MENTION:
            yield slice(pieces[first].start(), pieces[stop - 1].end())


def _holds(outer: slice, inner: slice) -> bool:
    return bool(outer.start <= inner.start and inner.stop <= outer.stop)


@cache
def _is_a_mention(text: str) -> bool:
    """Whether it names one problem, and needs both its first word and its last to do so."""
    named, words = problems_in(text), _PIECE.findall(text)
    shorter = (problems_in(" ".join(rest)) for rest in (words[1:], words[:-1]))
    return len(named) == 1 and named not in shorter


def _without_common_words(text: str) -> str:
    text = re.sub(r"[\[(]\W*[\])]", "", _NOBODY.sub("", text))
    return text.lstrip(_EDGES + ")]!").rstrip(_EDGES + "([")


def _folded(text: str) -> str:
    return "".join(_PIECE.findall(text)).casefold()
