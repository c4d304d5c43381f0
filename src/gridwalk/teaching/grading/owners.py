"""Whose a file is, going by the class list."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from unicodedata import normalize

from gridwalk.kit.loading.file_names import folded, known_spellings, phrases, words
from gridwalk.teaching.grading.download import File
from gridwalk.teaching.grading.roster import Person
from gridwalk.teaching.grading.sites import SiteName
from gridwalk.text import Text, tr

# A shorter number may be a section's, a week's or a version's, so it only tells namesakes apart.
_SHORTEST_NUMBER = 4
# Korean needs no space, as in `윤서준재제출`. A name this long is not part of a longer name, if
# what is joined to it has two syllables or more.
_FULL_KOREAN_NAME = re.compile("[가-힣]{3,}")

_NOBODY = tr(
    "its path has no name or number from the roster; add one to the path, or add its owner to the "
    "roster"
)
_SEVERAL = tr("it could belong to {people}; rename it so that its path has one person's number")
_OTHER_NUMBER = tr(
    "it has the name of {person}, but the number {number}; correct the path or the roster"
)
_NAMESAKE = tr(
    "several people named {name} handed in work; put each one's number in their files' names"
)


class Owner(NamedTuple):
    person: Person | None
    names: Sequence[str]
    """The parts of the file's path, without what spoke of the person."""
    depth: int = 0
    """The first part that is the person's own. Those above it are the class's."""
    reason: Text | None = None
    """Why there is no person."""
    candidates: frozenset[Person] = frozenset()
    """Those whose file it may be. With none, it may be anyone's."""


class _Hit(NamedTuple):
    depth: int
    start: int
    stop: int
    people: frozenset[Person]
    is_a_number: bool


class Roll:
    """Finds the people of a roster in paths."""

    def __init__(self, people: Sequence[Person]) -> None:
        names, numbers = defaultdict(set), defaultdict(set)
        for person in people:
            for name in filter(None, (person.name, person.other_name)):
                for way in _ways_to_write(name):
                    names[way].add(person)
            if person.number and len(person.number) >= _SHORTEST_NUMBER:
                for way in (person.number, re.sub(r"\W", "", person.number)):
                    numbers[folded(way)].add(person)
        self._names = {way: frozenset(found) for way, found in names.items()}
        self._numbers = {way: frozenset(found) for way, found in numbers.items()}
        self._korean = list(filter(_FULL_KOREAN_NAME.fullmatch, names))

    def owner(self, file: File, site: SiteName | None) -> Owner:
        names = file.names
        if site:  # its ids are not student numbers
            names[site.depth] = f"{site.name} {site.rest}"
        hits = [hit for depth, name in enumerate(names) for hit in self._hits(depth, name)]
        if site:
            submitter = [h for h in hits if h.depth == site.depth and h.stop <= len(site.name)]
            if len(_named_by(submitter)) == 1 and not site.has_namesake:
                hits = submitter  # the site knows who handed it in, whatever the file is called
        people = _named_by(hits)
        if len(people) > 1:
            people = _with_their_number(people, [names[hit.depth] for hit in hits]) or people
        if len(people) != 1:
            people = people or frozenset[Person]().union(*(hit.people for hit in hits))
            listed = ", ".join(sorted(map(str, people)))
            reason = _SEVERAL.format(people=listed) if people else _NOBODY
            return Owner(None, names, reason=reason, candidates=people)
        (person,) = people
        if not _with_their_number(people, names):
            if site and site.has_namesake:
                return Owner(None, names, 0, _NAMESAKE.format(name=site.name), people)
            if not site and (number := _anothers_number(person, [names[h.depth] for h in hits])):
                return Owner(None, names, 0, _OTHER_NUMBER.format(person=person, number=number))
        own = [hit for hit in hits if person in hit.people]
        for depth, start, stop, *_ in own:
            names[depth] = names[depth][:start] + " " * (stop - start) + names[depth][stop:]
        return Owner(person, names, own[0].depth)

    def _hits(self, depth: int, text: str) -> list[_Hit]:
        """The longest only, so that `Kim Minsu` is no mention of another student, `Kim`."""
        hits = list(self._all_hits(depth, text))
        return [
            hit
            for hit in hits
            if not any(
                other.start <= hit.start and hit.stop <= other.stop and other[1:3] != hit[1:3]
                for other in hits
            )
        ]

    def _all_hits(self, depth: int, text: str) -> Iterator[_Hit]:
        found = words(text)
        for first, stop, way in phrases(found):
            span = found[first].start, found[stop - 1].stop
            if way in self._names:
                yield _Hit(depth, *span, self._names[way], False)
            if way in self._numbers:
                yield _Hit(depth, *span, self._numbers[way], True)
        for name in (name for name in self._korean if name in text):
            alone = rf"(?:(?<![가-힣])|(?<=[가-힣]{{2}})){name}(?![가-힣](?![가-힣]))"
            for match in re.finditer(alone, text):
                yield _Hit(depth, *match.span(), self._names[name], False)


def _named_by(hits: Iterable[_Hit]) -> frozenset[Person]:
    """Those whom every hit fits. A number that is also a problem's proves nothing by itself."""
    sure = [
        hit.people
        for hit in hits
        if not (hit.is_a_number and any(p.number in known_spellings() for p in hit.people))
    ]
    return frozenset.intersection(*sure) if sure else frozenset()


def _with_their_number(people: Iterable[Person], texts: Sequence[str]) -> frozenset[Person]:
    """A copy's or a version's number, as in `kim (2)` and `kim_v2`, is not a student's."""
    plain = (re.sub(r"\(\d\)\s*$|[vV]\d+", "", text) for text in texts)
    said = {way for text in plain for _, _, way in phrases(words(text))}
    return frozenset(
        person
        for person in people
        if person.number and {folded(person.number), re.sub(r"\W", "", person.number)} & said
    )


def _anothers_number(person: Person, texts: Sequence[str]) -> str | None:
    """One of the same length as theirs: it may be a namesake's who is not on the roster."""
    if person.number is None or len(person.number) < _SHORTEST_NUMBER:
        return None
    numbers = (number for text in texts for number in re.findall(r"\d+", text))
    alike = (n for n in numbers if len(n) == len(person.number) and n not in known_spellings())
    return next(alike, None)


def _ways_to_write(name: str) -> set[str]:
    """Either the family name or the given name may come first."""
    parts = list(map(folded, re.split(r"[\s,]+", normalize("NFKC", name))))
    return {"".join(parts[at:] + parts[:at]) for at in range(len(parts))} - {""}
