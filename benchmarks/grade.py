"""A class through `grade`, beside `judge --all` on its files one by one.

A third of the solutions are wrong, so `grade` also has mistakes to name. None is too slow: a
program that reaches the time limit is judged alone, and gains nothing from more cores.
"""

import json
import os
import subprocess
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean

from benchmarks.measure import GRIDWALK, Command, table
from tests.corpus import PROGRAMS, plain_path, wrong_programs

PEOPLE = 9
PROBLEMS = ("cleaner", "dice", "dice-score", "snake", "turns")
_ONE_WRONG_IN = 3


def _class(folder: Path, people: int, problems: Sequence[str]) -> Iterator[tuple[str, Path]]:
    for column, problem in enumerate(problems):
        own = sorted(PROGRAMS.glob(f"right/{problem}/ordinary.*")) or [plain_path(problem)]
        right = [(path.suffix, path.read_text(encoding="utf-8")) for path in own]
        listed = (each for each in wrong_programs() if each.problem == problem and each.mistakes)
        wrong = [(each.suffix, each.source) for each in listed if each.verdict is None]
        for person in range(people):
            turn, place = divmod(person + column, _ONE_WRONG_IN)
            sources = right if place else wrong
            suffix, source = sources[turn % len(sources)]
            path = folder / f"person{person}" / f"{problem}{suffix}"
            path.parent.mkdir(parents=True, exist_ok=True)
            # Identical files would be judged only once.
            path.write_text(f"{source}\n{'#' if suffix == '.py' else '//'} {person}\n", "utf-8")
            yield problem, path


def _timed(commands: Sequence[Command], cache: Path) -> tuple[float, float, list[dict]]:
    """Seconds by the clock, seconds of CPU, and the objects that were printed."""
    environment = {**os.environ, "GRIDWALK_CACHE": str(cache)}
    start, before = time.perf_counter(), os.times()
    done = [subprocess.run(each, env=environment, capture_output=True) for each in commands]
    seconds, after = time.perf_counter() - start, os.times()
    cpu = sum(after[2:4]) - sum(before[2:4])
    return seconds, cpu, [json.loads(line) for each in done for line in each.stdout.splitlines()]


def _rows(scratch: Path, people: int, problems: Sequence[str]) -> Iterator[list[object]]:
    files = list(_class(scratch / "class", people, problems))
    singly = [[GRIDWALK, "judge", problem, path, "--all", "--json"] for problem, path in files]
    baseline, cpu, judged = _timed(singly, scratch / "cache of judge")
    yield ["`judge --all`, one by one", f"{baseline:.1f} s", f"{cpu:.1f} s", "1×"]
    scores = {j["solution"]: sum(test["verdict"] == "AC" for test in j["tests"]) for j in judged}
    assert len(scores) == len(files)
    grade = [GRIDWALK, "grade", scratch / "class", "--json"]
    bare, safe = ("--no-cache", "--no-sandbox"), ("--no-cache",)
    times = defaultdict(list)
    for more in (bare, safe, safe, bare, ()):  # in this order, a drift in speed hits both alike
        seconds, cpu, graded = _timed([[*grade, *more]], scratch / "cache of grade")
        assert {row["solution"]: row["passed"] for row in graded} == scores
        times[more].append((seconds, cpu))
    labels = {bare: "`grade --no-sandbox`", safe: "`grade`", (): "again, unchanged"}
    for more, label in labels.items():
        seconds, cpu = map(mean, zip(*times[more], strict=True))
        yield [label, f"{seconds:.1f} s", f"{cpu:.1f} s", f"{seconds / baseline:.2f}×"]


def run(scratch: Path, people: int = PEOPLE, problems: Sequence[str] = PROBLEMS) -> None:
    size = f"{people} people, {len(problems)} problems"
    table([size, "clock", "CPU", "ratio"], _rows(scratch, people, problems))
