"""Everything under a class's folder, each with its person and its problem."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.kit.problem.pairs import Pairs
from gridwalk.programs.folders import NEEDS_RUN, Skipped, entries
from gridwalk.teaching.grading.archives import Unpacker, decoded_name
from gridwalk.teaching.grading.names import Names, site_name
from gridwalk.text import Text, UserError

_NOT_A_CLASS = Text(
    "{path} is neither a folder nor a zip archive", "폴더도 zip 파일도 아닙니다: {path}"
)
_LINK = Text("a link, which could lead to anyone's work", "남의 풀이를 가리킬 수도 있는 링크")
_OTHER_LANGUAGE = Text("its language needs `judge --run`", "`judge --run`이 필요한 언어")
_NOTHING_INSIDE = Text("an archive with nothing to judge", "채점할 파일이 없는 압축 파일")
_UNKNOWN = Text(
    "its path names no problem; rename it, or give one --problem",
    "경로에 문제 이름이 없음. 이름을 바꾸거나 --problem을 하나만 주세요",
)
_AMBIGUOUS = Text("its path names several problems: {names}", "경로에 문제가 여럿 나옴: {names}")
_NOT_ASKED = Text("it is for {name}, which was not asked for", "--problem에 없는 문제: {name}")


@dataclass(frozen=True)
class Submission:
    label: str
    """Its path as the user would write it, going on through archives."""
    person: str | None
    problem: str | None = None
    path: Path | None = None
    """None unless it can be judged. It lasts as long as the scratch folder."""
    reason: Text | None = None
    """Why it cannot be judged."""
    is_work: bool = True
    """False for what nobody expects a mark for, such as a README."""


@dataclass(frozen=True)
class _Found:
    parts: tuple[str, ...]
    entry: Path | Skipped
    is_folder: bool
    """An archive counts as one."""

    @property
    def is_work(self) -> bool:
        return isinstance(self.entry, Path) or self.entry.may_hold_work

    @property
    def folders(self) -> list[str]:
        return [_bare(part) for part in (self.parts if self.is_folder else self.parts[:-1])]

    @property
    def stem(self) -> str | None:
        return None if self.is_folder else PurePosixPath(self.parts[-1]).stem


def collect(root: Path, scratch: Path, chosen: Sequence[AnyProblem]) -> list[Submission]:
    """Archives are unpacked into `scratch`."""
    unpacker = Unpacker(scratch)
    if root.is_dir():
        found = [
            each
            for each in _in_folder(root, (), unpacker, 1)
            if not any(_is_part_of(problem, each, root) for problem in chosen)
        ]
    elif root.is_file() and _is_zip(root.name):
        found = list(_in_archive(root, (), unpacker, 1))
    else:
        raise UserError(_NOT_A_CLASS.format(path=root))
    found.sort(key=lambda each: each.parts)
    names, title = Names(chosen), _bare(_decoded(Path(os.path.abspath(root)).name))
    people = _people(found, names, title, is_archive=not root.is_dir())
    asked = [problem.name for problem in chosen]
    return [
        _submission(
            each, root, person, names.problems([title, *each.folders, each.stem or ""]), asked
        )
        for each, person in zip(found, people, strict=True)
    ]


def _submission(
    found: _Found, root: Path, person: str | None, problems: list[str], asked: list[str]
) -> Submission:
    label = str(Path(*map(_decoded, root.parts), *found.parts))
    problem = problems[0] if len(problems) == 1 else None
    if problem and asked and problem not in asked:
        return Submission(label, person, reason=_NOT_ASKED.format(name=problem), is_work=False)
    if isinstance(skipped := found.entry, Skipped):
        reason = _OTHER_LANGUAGE if skipped.reason is NEEDS_RUN else skipped.reason
        problem = problem if found.is_work else None
        return Submission(label, person, problem, reason=reason, is_work=found.is_work)
    if problem is None:
        reason = _AMBIGUOUS.format(names=", ".join(problems)) if problems else _UNKNOWN
        return Submission(label, person, reason=reason)
    return Submission(label, person, problem, skipped)


def _is_part_of(problem: AnyProblem, found: _Found, root: Path) -> bool:
    """A problem's own folder may lie among the solutions. One of test pairs may hold some."""
    path = found.entry if isinstance(found.entry, Path) else found.entry.path
    place = path.parent.resolve()
    if isinstance(problem, Pairs):
        return place.is_relative_to(problem.path.resolve()) and not found.is_work
    home = problem.folder.path.resolve() if problem.folder else None
    return bool(home and place.is_relative_to(home) and not root.resolve().is_relative_to(home))


def _in_folder(
    folder: Path, above: tuple[str, ...], unpacker: Unpacker, depth: int
) -> Iterator[_Found]:
    for entry in entries(folder, any_suffix=False):
        path = entry if isinstance(entry, Path) else entry.path
        parts = (*above, *map(_decoded, path.relative_to(folder).parts))
        if os.path.islink(path):
            is_work = os.path.isdir(path) or _Found(parts, entry, False).is_work
            yield _Found(parts, Skipped(path, _LINK, is_work), os.path.isdir(path))
        elif _is_zip(path.name) and os.path.isfile(path):
            yield from _in_archive(path, parts, unpacker, depth)
        else:
            yield _Found(parts, entry, os.path.isdir(path))


def _in_archive(
    path: Path, parts: tuple[str, ...], unpacker: Unpacker, depth: int
) -> Iterator[_Found]:
    try:
        folder, refused = unpacker.unpack(path, depth)
    except UserError as error:
        if not parts:
            raise UserError(Text(f"{path}: ") + error.text) from error
        yield _Found(parts, Skipped(path, error.text, may_hold_work=True), True)
        return
    found = list(_in_folder(folder, parts, unpacker, depth + 1))
    for each in refused:
        inside = each.path.relative_to(folder).parts
        found.append(_Found((*parts, *inside), each, is_folder=not inside))
    yield from found or [_Found(parts, Skipped(path, _NOTHING_INSIDE), True)]


def _people(
    found: Sequence[_Found], names: Names, title: str, *, is_archive: bool
) -> list[str | None]:
    wrapping = _wrapping(found, is_archive=is_archive)
    fallback = names.person([_bare(part) for part in reversed(wrapping)], None) or title
    namesakes = _namesakes(found)

    def person(each: _Found) -> str | None:
        for site in filter(None, map(site_name, each.parts)):
            return f"{site.name} ({site.id})" if site.name in namesakes else site.name
        skip = sum(each.parts[: at + 1] == wrapping[: at + 1] for at in range(len(wrapping)))
        name = names.person(each.folders[skip:], each.stem if each.is_work else None)
        is_the_classes = each.is_folder and len(each.parts) == skip
        return name or (fallback if each.is_work and not is_the_classes else None)

    return list(map(person, found))


def _wrapping(found: Sequence[_Found], *, is_archive: bool) -> tuple[str, ...]:
    """An archive that holds all of the work is the class's, and so is a lone folder inside it."""
    work = [each for each in found if each.is_work]
    wrapping: list[str] = []
    for depth in range(1 if is_archive else 2):
        inside = [each for each in work if len(each.parts) > depth]
        names = {each.parts[depth] for each in inside}
        if len(names) != 1 or any(len(each.folders) == depth for each in inside):
            break
        if not (is_archive or wrapping or _is_zip(*names)):
            break
        wrapping += names
    return tuple(wrapping)


def _namesakes(found: Sequence[_Found]) -> set[str]:
    """Names that two people share. A site may number one person anew in each download."""
    ids = defaultdict(set)
    for each in found:
        for depth, site in enumerate(map(site_name, each.parts)):
            if site:
                ids[each.parts[:depth], site.name].add(site.id)
                break
    return {name for (_, name), seen in ids.items() if len(seen) > 1}


def _decoded(name: str) -> str:
    """`unzip` leaves CP949 names as they are."""
    return decoded_name(os.fsencode(name))


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _bare(name: str) -> str:
    return name[: -len(".zip")] if _is_zip(name) else name
