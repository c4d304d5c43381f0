"""A whole suite on a right Python solution, beside a bare loop over the same exported tests."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import GRIDWALK, race, seconds, table
from gridwalk import registry
from tests.programs import plain_path


def _rows(scratch: Path) -> Iterator[list[object]]:
    for name in registry.built_in():
        solution = plain_path(name)
        subprocess.run(
            [GRIDWALK, "export", name, "oj", scratch / name], check=True, capture_output=True
        )
        inputs = list((scratch / name / "test").glob("*.in"))
        (ours,) = race([[GRIDWALK, "judge", name, solution]], None, rounds=1)
        loop = sum(seconds([sys.executable, solution], each) for each in inputs)
        yield [name, len(inputs), f"{ours:.1f} s", f"{loop:.1f} s", f"{ours / loop:.1f}×"]


def run(scratch: Path) -> None:
    table(["problem", "tests", "`judge`", "only running the tests", "ratio"], _rows(scratch))
