"""A whole suite on a right Python solution, beside a bare loop over the same exported tests.

For some problems only: `python -m benchmarks.judge NAME...`
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.measure import GRIDWALK, seconds, table
from gridwalk.kit.loading import registry
from tests.corpus import plain_path

# `judge` should take at most this many times as long as the loop, and this much more.
FACTOR, SPARE_SECONDS = 1.5, 1
ROUNDS = 3


class Timing(NamedTuple):
    problem: str
    tests: int
    judge: float
    loop: float

    @property
    def target(self) -> float:
        return FACTOR * self.loop + SPARE_SECONDS


def _timing(name: str, scratch: Path) -> Timing:
    solution = plain_path(name)
    subprocess.run(
        [GRIDWALK, "export", name, "oj", scratch / name], check=True, capture_output=True
    )
    inputs = list((scratch / name / "test").glob("*.in"))
    judged, looped = [], []
    for _ in range(ROUNDS):  # they take turns, so that a noisy moment hits both alike
        judged.append(seconds([GRIDWALK, "judge", name, solution]))
        looped.append(sum(seconds([sys.executable, solution], each) for each in inputs))
    return Timing(name, len(inputs), median(judged), median(looped))


def run(scratch: Path, names: Sequence[str] = ()) -> None:
    timings = []

    def rows() -> Iterator[list[object]]:
        for name in names or registry.built_in():
            timings.append(each := _timing(name, scratch))
            times = [f"{time:.1f} s" for time in (each.judge, each.loop, each.target)]
            yield [name, each.tests, *times, f"{each.judge / each.loop:.1f}×"]

    table(["problem", "tests", "`judge`", "only running the tests", "target", "ratio"], rows())
    missed = [each.problem for each in timings if each.judge > each.target]
    ratio = median(each.judge / each.loop for each in timings)
    print(
        f"\nWithin {FACTOR}× plus {SPARE_SECONDS} s: {len(timings) - len(missed)} of "
        f"{len(timings)}. Over it: {', '.join(missed) or 'none'}. The median ratio is {ratio:.1f}×."
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        run(Path(folder), [registry.resolve(word) for word in sys.argv[1:]])
