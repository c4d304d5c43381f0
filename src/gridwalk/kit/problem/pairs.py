"""A problem that is only its tests: a folder of .in files, each with an .out or .ans file."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, NoReturn

from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.kit.reading.decoding import decode, plain, tidy
from gridwalk.kit.reading.front_matter import read_page
from gridwalk.kit.reading.hangul_twins import as_meant
from gridwalk.text import UserError, tr, unreadable

ANSWER_SUFFIXES = (".out", ".ans")
# Enough for a package's data/secret/group, without searching a whole disk by mistake.
_DEEPEST = 3
_COMPILED = "a.out"

_NO_ANSWER = tr("{path} has no answer: put an .out or .ans file of the same name beside it")
_NO_INPUT = tr("{path} has no input: put an .in file of the same name beside it")
_TWO_ANSWERS = tr("{one} and {other} give different answers to one input; remove one of them")
_NO_RULES = tr(
    "{folder} holds only tests, which serve for run, judge, grade and debug. This needs a format "
    "and rules too: add a problem.py, as docs/plugins.md shows"
)
_UNKNOWN_INPUT = tr("this input is none of the tests in {folder}, so its answer is not known")


class UnknownInputError(UserError):
    """Without rules, only the given inputs have answers."""


class Pair(NamedTuple):
    name: str
    input: str
    answer: str
    has_odd_spaces: bool
    """Whether the answer's file has spaces such as U+3000, which `answer` has as plain ones."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Pairs(AnyProblem):
    path: Path
    pairs: tuple[Pair, ...]
    """The smallest first."""

    def with_rules(self) -> NoReturn:
        raise UserError(_NO_RULES.format(folder=self.path))

    def find(self, text: str) -> Pair:
        """The test that has this input, whatever its white space."""
        wanted = text.split()
        for pair in self.pairs:
            if pair.input.split() == wanted:
                return pair
        raise UnknownInputError(_UNKNOWN_INPUT.format(folder=self.path))


def holds_pairs(folder: Path) -> bool:
    return any(path.suffix.lower() == ".in" for path in _files(folder))


def pair_files(folder: Path) -> list[Path]:
    files = list(_files(folder))
    stems = {path.with_suffix("") for path in files if path.suffix.lower() == ".in"}
    tests = (path for path in files if path.suffix.lower() in (".in", *ANSWER_SUFFIXES))
    return [path for path in tests if path.with_suffix("") in stems]


def load_pairs(folder: Path) -> Pairs:
    """The top of a text.md, if there is one, gives the title and the limits."""

    pairs = tuple(sorted(_pairs(folder), key=lambda pair: len(pair.input)))
    problem = Pairs(name=folder.name, path=folder, pairs=pairs)
    if not (folder / "text.md").is_file():
        return problem
    front = read_page(str(folder / "text.md"))[0]
    return replace(
        problem,
        title=front.title,
        number=front.number,
        seconds=front.seconds,
        python_seconds=front.python_seconds,
        megabytes=front.megabytes,
    )


def _pairs(folder: Path) -> Iterator[Pair]:
    files = list(_files(folder))
    answers: dict[Path, list[Path]] = {}
    for path in files:
        if path.suffix.lower() in ANSWER_SUFFIXES:
            answers.setdefault(path.with_suffix(""), []).append(path)
    for path in files:
        if path.suffix.lower() == ".in":
            stem = path.with_suffix("")
            answer = _answer(path, answers.pop(stem, []))
            name = stem.relative_to(folder).as_posix()
            yield Pair(name, tidy(_text(path)), tidy(answer), plain(answer) != answer)
    for path, *_ in answers.values():
        if path.name != _COMPILED:
            raise UserError(_NO_INPUT.format(path=path))


def _answer(question: Path, paths: list[Path]) -> str:
    if not paths:
        raise UserError(_NO_ANSWER.format(path=question))
    answer = _text(paths[0])
    for other in paths[1:]:
        if tidy(_text(other)).split() != tidy(answer).split():
            raise UserError(_TWO_ANSWERS.format(one=paths[0], other=other))
    return answer


def _files(folder: Path) -> Iterator[Path]:
    def fail(error: OSError) -> NoReturn:
        raise unreadable(error.filename, error) from error

    for parent, folders, names in os.walk(folder, onerror=fail):
        is_deepest = len(Path(parent).relative_to(folder).parts) == _DEEPEST
        folders[:] = [] if is_deepest else sorted(filter(_is_shown, folders))
        yield from (Path(parent, name) for name in sorted(filter(_is_shown, names)))


def _is_shown(name: str) -> bool:
    return not name.startswith(".")


def _text(path: Path) -> str:
    try:
        return as_meant(decode(path.read_bytes()))
    except OSError as error:
        raise unreadable(path, error) from error
