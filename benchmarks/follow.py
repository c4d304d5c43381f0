"""How often `debug` finds where a one-line slip goes wrong, and how long it takes."""

import json
import subprocess
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.measure import GRIDWALK, table
from benchmarks.one_line_slips import slips
from tests.corpus import PROGRAMS, wrong_programs

SLIPS_FOR_A_PROGRAM, TRIES_FOR_A_PROGRAM = 3, 12
SEED = "benchmark"


class Result(NamedTuple):
    suffix: str
    seconds: float
    is_placed: bool
    has_the_line: bool


def _debugged(problem: str, path: Path, line: int) -> Result | None:
    """None unless it gives a wrong answer. Crashes and hangs have their own way to a line."""
    start = time.perf_counter()
    done = subprocess.run([GRIDWALK, "debug", problem, path, "--json"], capture_output=True)
    found, seconds = json.loads(done.stdout), time.perf_counter() - start
    if found["verdict"] != "WA":
        return None
    return Result(path.suffix, seconds, found["departure"] is not None, line in found["lines"])


def _drawn(scratch: Path) -> Iterator[Result]:
    for base in sorted(PROGRAMS.glob("styles/*/*.*")):
        yield from islice(filter(None, _drawn_from(base, scratch)), SLIPS_FOR_A_PROGRAM)


def _drawn_from(base: Path, scratch: Path) -> Iterator[Result | None]:
    drawn = slips(base.read_text("utf-8"), is_python=base.suffix == ".py", seed=SEED)
    for line, text in islice(drawn, TRIES_FOR_A_PROGRAM):
        (path := scratch / base.name).write_text(text, encoding="utf-8")
        yield _debugged(base.parent.name, path, line)


def _written(scratch: Path) -> Iterator[Result | None]:
    for slip in wrong_programs("slips"):
        pairs = zip(slip.source.split("\n"), slip.base.read_text("utf-8").split("\n"), strict=False)
        line = next(number for number, (new, old) in enumerate(pairs, 1) if new != old)
        yield _debugged(slip.problem, slip.write(scratch), line)


def _rows(label: str, results: Iterator[Result | None]) -> Iterator[list[object]]:
    groups = defaultdict(list)
    for result in filter(None, results):
        groups[result.suffix].append(result)
        groups["all"].append(result)
    for suffix, group in sorted(groups.items()):
        placed, pointed = sum(r.is_placed for r in group), sum(r.has_the_line for r in group)
        shares = (f"{count} ({count / len(group):.0%})" for count in (placed, pointed))
        yield [label, suffix, len(group), *shares, f"{median(r.seconds for r in group):.1f} s"]


def run(scratch: Path) -> None:
    header = ["slips", "language", "wrong answers", "departure", "the line", "median time"]
    table(header, chain(_rows("drawn", _drawn(scratch)), _rows("written", _written(scratch))))
