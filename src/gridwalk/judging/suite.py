"""The tests of a problem, whatever they come from."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path

from gridwalk.judging.oracles import Note, oracle_of
from gridwalk.judging.testcase import Test, make_test
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.text import UserError, tr

__all__ = ["Test", "make_test", "own_tests", "small_tests", "suite", "suite_digest", "tidy_test"]

_NO_TESTS = tr("{folder} holds no .in files")


def suite(problem: AnyProblem) -> Sequence[Test]:
    return oracle_of(problem).tests


def small_tests(problem: AnyProblem) -> list[Test]:
    return oracle_of(problem).small_tests


def suite_digest(problem: AnyProblem) -> str:
    return oracle_of(problem).digest()


def tidy_test(problem: AnyProblem, name: str, chunks: Iterable[bytes], note: Note) -> Test:
    """A user's input, held to the limits and put in the exact format, which programs rely on."""
    return oracle_of(problem).read_input(name, chunks, note)


def own_tests(problem: AnyProblem, folder: Path, note: Note) -> list[Test]:
    paths = sorted(path for path in folder.iterdir() if path.suffix.lower() == ".in")
    if not paths:
        raise UserError(_NO_TESTS.format(folder=folder))
    return oracle_of(problem).read_files(folder, paths, note)
