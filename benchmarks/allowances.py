"""Where CPython is given more time: a right solution has room, and a slow method still fails."""

import sys
from pathlib import Path

from benchmarks.measure import GRIDWALK, judged, table
from tests.corpus import PROGRAMS, plain_path


def _row(slow: Path) -> list[str]:
    right, wrong = (judged(GRIDWALK, slow.stem, path) for path in (plain_path(slow.stem), slow))
    longest = (max(test["seconds"] for test in each["tests"]) for each in (right, wrong))
    passed = sum(test["verdict"] == "AC" for test in wrong["tests"])
    return [slow.stem, wrong["verdict"], str(passed), *(f"{each:.1f} s" for each in longest)]


def run(scratch: Path) -> None:
    rows = [_row(path) for path in sorted(PROGRAMS.glob("slow/*.py"))]
    table(["problem", "slow method", "tests passed first", "right, at most", "slow, at most"], rows)
    if others := [problem for problem, verdict, *_ in rows if verdict != "TLE"]:
        sys.exit(f"the slow method gets no TLE on: {', '.join(others)}")
