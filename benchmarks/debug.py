"""`debug` on every wrong program, and beside two usual methods on the Python ones for `dice`."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from statistics import median
from typing import NamedTuple

from hypothesis import HealthCheck, find, settings
from hypothesis import strategies as st
from hypothesis.errors import NoSuchExample

from benchmarks.measure import GRIDWALK, table
from gridwalk.kit.loading import registry
from gridwalk.kit.rules.rng import Rng
from tests.corpus import plain, wrong_programs

GIVE_UP_SECONDS = 30


class Result(NamedTuple):
    seconds: float
    runs: int
    size: int | None
    names: tuple[list[str], ...] = ()


class GaveUp(BaseException):
    """Not an Exception, which Hypothesis would take for a finding."""


def with_gridwalk(problem: str, path: Path) -> Result:
    start = time.perf_counter()
    done = subprocess.run([GRIDWALK, "debug", problem, path, "--json"], capture_output=True)
    found = json.loads(done.stdout)
    names = (found["mistakes"], *found["alternatives"])
    return Result(time.perf_counter() - start, found["runs"], len(found["input"] or ""), names)


def with_processes(search: Callable[[Callable[[str], bool]], None], path: Path) -> Result:
    start, runs, failures = time.perf_counter(), count(), []

    def fails(text: str) -> bool:
        if time.perf_counter() - start > GIVE_UP_SECONDS:
            raise GaveUp
        next(runs)
        done = subprocess.run([sys.executable, path], input=text, capture_output=True, text=True)
        if wrong := bool(done.returncode) or done.stdout.split() != plain("dice")(text).split():
            failures.append(len(text))
        return wrong

    with suppress(GaveUp, NoSuchExample):
        search(fails)
    return Result(time.perf_counter() - start, next(runs), min(failures, default=None))


def plain_loop(fails: Callable[[str], bool]) -> None:
    dice = registry.load("dice")
    next(seed for seed in count() if fails(str(dice.generate(Rng(seed), 100))))


@st.composite
def dice_inputs(draw: st.DrawFn) -> str:
    height, width = draw(st.integers(1, 20)), draw(st.integers(1, 20))
    row, column = draw(st.integers(0, height - 1)), draw(st.integers(0, width - 1))
    board = [[draw(st.integers(0, 9)) for _ in range(width)] for _ in range(height)]
    board[row][column] = 0
    commands = draw(st.lists(st.integers(1, 4), min_size=1, max_size=1000))
    lines = [[height, width, row, column, len(commands)], *board, commands]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def hypothesis(fails: Callable[[str], bool]) -> None:
    options = {"database": None, "derandomize": True, "suppress_health_check": list(HealthCheck)}
    find(dice_inputs(), fails, settings=settings(max_examples=10**5, deadline=None, **options))


def _row(label: str, results: list[Result]) -> list[object]:
    times, sizes = [r.seconds for r in results], [r.size for r in results if r.size]
    return [
        label,
        f"{len(sizes)} of {len(results)}",
        f"{median(times):.2f} s",
        f"{max(times):.1f} s",
        f"{median(r.runs for r in results):.0f}",
        f"{median(sizes):.0f} B",
    ]


def _rows(scratch: Path) -> Iterator[list[object]]:
    programs = list(wrong_programs())
    ours = {wrong: with_gridwalk(wrong.problem, wrong.write(scratch)) for wrong in programs}
    misnamed = [w.name for w in programs if sorted(w.mistakes) not in map(sorted, ours[w].names)]
    costly = [wrong for wrong in programs if wrong.verdict in ("TLE", "MLE")]
    for suffix in sorted({wrong.suffix for wrong in programs}):
        results = [ours[w] for w in programs if w.suffix == suffix and w not in costly]
        yield _row(f"gridwalk: WA and RE, {suffix}", results)
    yield _row("gridwalk: all TLE and MLE", [ours[w] for w in costly])
    dice = [wrong for wrong in programs if (wrong.problem, wrong.suffix) == ("dice", ".py")]
    yield _row("gridwalk: `dice`", [ours[w] for w in dice])
    for label, search in (("plain loop, no shrinking", plain_loop), ("Hypothesis", hypothesis)):
        yield _row(f"{label}: `dice`", [with_processes(search, w.write(scratch)) for w in dice])
    if misnamed:
        sys.exit(f"named otherwise than they are labelled: {', '.join(misnamed)}")


def run(scratch: Path) -> None:
    header = ["method: programs", "found", "median time", "worst", "median runs", "median input"]
    table(header, _rows(scratch))
