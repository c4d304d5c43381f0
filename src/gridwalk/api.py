"""The functions of the library."""

from __future__ import annotations

from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gridwalk.kit import solving
from gridwalk.kit.loading import registry
from gridwalk.kit.loading.ambiguity import refuse_if_ambiguous
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.reading.streaming import StreamingReader
from gridwalk.kit.rules.steps import Step

if TYPE_CHECKING:
    from gridwalk.judging.judge import Judgement
    from gridwalk.reports.data import Diagnosis

_CHUNK = 1 << 18


def solve(problem: str | int, text: str | bytes) -> str:
    """Return exactly what a judge expects for the input `text`, last line break included.

    Raises InputError for a bad input, and ValueError for an unknown problem.
    """
    reader = StreamingReader(_chunks(text))
    return b"".join(solving.output(registry.resolve(problem), reader)).decode()


def trace(problem: str | int, text: str | bytes) -> Iterator[Step[Any]]:
    """Yield the start as step 0, then each step, reading no more of `text` than it needs.

    A fault in the input raises InputError when the run comes to it.
    """
    return _Trace(registry.load(problem).with_rules(), text)


def judge(
    problem: str | int,
    path: str | PathLike[str],
    *,
    all_tests: bool = False,
    python: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
) -> Judgement:
    """Judge the source file at `path`, as `gridwalk judge` does.

    Raises ValueError for an unknown problem, an unreadable file or a missing compiler.
    """
    from gridwalk.judging.judge import judge_file
    from gridwalk.judging.suite import suite
    from gridwalk.programs.options import Options

    _check_positive(time_limit=time_limit, memory_limit=memory_limit)
    refuse_if_ambiguous(problem, tests_will_do=True)
    loaded, options = registry.load(problem), Options(python, None, time_limit, memory_limit)
    return judge_file(loaded, Path(path), suite(loaded), options, keep_going=all_tests)


def debug(
    problem: str | int,
    path: str | PathLike[str],
    *,
    input: str | bytes | None = None,
    seed: int = 0,
    budget: float = 60,
    python: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
) -> Diagnosis:
    """Explain why the source file at `path` fails, as `gridwalk debug` does.

    Raises ValueError as `judge` does, and for an `input` that is not the problem's.
    """
    from gridwalk.debugging.pipeline import debug_file
    from gridwalk.judging.suite import tidy_test
    from gridwalk.programs.options import Options
    from gridwalk.reports.data import Diagnosis

    _check_positive(budget=budget, time_limit=time_limit, memory_limit=memory_limit)
    refuse_if_ambiguous(problem, tests_will_do=True)
    loaded, options = registry.load(problem), Options(python, None, time_limit, memory_limit)
    start = None if input is None else tidy_test(loaded, "input", _chunks(input), lambda _: None)
    found = debug_file(loaded, Path(path), options, start=start, seed=seed, seconds=budget)
    return Diagnosis(**vars(found))


def _check_positive(**numbers: float | None) -> None:
    for name, number in numbers.items():
        if number is not None and not 0 < number < float("inf"):
            raise ValueError(f"{name} must be a finite number above 0, not {number!r}")


class _Trace(Iterator[Step[Any]]):
    def __init__(self, problem: RuledProblem, text: str | bytes) -> None:
        self._problem = problem
        self._text = text
        self._steps = solving.steps(problem, StreamingReader(_chunks(text)))

    def __next__(self) -> Step[Any]:
        return next(self._steps)

    def _repr_svg_(self) -> str:
        from gridwalk.reports.replay.recording import Input
        from gridwalk.reports.replay.still import still_picture

        return still_picture(Input.read(self._problem, _chunks(self._text)), "en")


def _chunks(text: str | bytes) -> Iterator[bytes]:
    for start in range(0, len(text), _CHUNK):
        piece = text[start : start + _CHUNK]
        yield piece.encode(errors="replace") if isinstance(piece, str) else piece
