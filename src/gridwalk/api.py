"""The functions of the library."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Sequence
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


def debug_against(
    path: str | PathLike[str],
    right: str | PathLike[str],
    samples: Sequence[str | bytes],
    *,
    gen: str | None = None,
    seed: int = 0,
    budget: float = 60,
    python: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
) -> Diagnosis:
    """Compare two source files, as `gridwalk debug --against` does. `samples` are inputs' texts.

    Warns if `right` cannot be run in the sandbox. Raises ValueError as `judge` does, for a sample
    that `right` does not answer, and if no other input can be made.
    """
    from gridwalk.debugging.against import Against, confined
    from gridwalk.debugging.pipeline import debug_file
    from gridwalk.judging.against.inputs import UNKNOWN
    from gridwalk.judging.against.samples import sample_of
    from gridwalk.programs.options import Options
    from gridwalk.reports.data import Diagnosis

    _check_positive(budget=budget, time_limit=time_limit, memory_limit=memory_limit)
    if not samples or isinstance(samples, str | bytes):
        raise ValueError("samples must be a list of at least one input")
    given = [sample_of(f"#{at}", b"".join(_chunks(text))) for at, text in enumerate(samples, 1)]
    options = Options(python, None, time_limit, memory_limit)
    for_right = confined(options, lambda words: warnings.warn(words.en, stacklevel=4))
    against = Against(Path(right), for_right, given, gen)
    found = debug_file(UNKNOWN, Path(path), options, seed=seed, seconds=budget, against=against)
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
