"""How long `list` and `solve` take with every problem, beside a copy that has only six."""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import gridwalk
from benchmarks.measure import race, table
from tests.support import FIRST_SIX, PROBLEMS, example

ROUNDS = 41
# A number is looked for in the order of the names, so zigzag's is the slowest to find.
COMMANDS = (["list"], ["solve", "zigzag"], ["solve", "3101"], ["solve", "토끼의 이동"])
START = "import sys; sys.path[0] = {!r}; from gridwalk.cli import main; sys.exit(main())"


def _copy_with(problems: list[str], folder: Path) -> list[str]:
    """The command of a copy of gridwalk that has only these problems."""
    left_out = [name.replace("-", "_") for name in PROBLEMS if name not in problems]
    package = shutil.copytree(Path(gridwalk.__file__).parent, folder / "gridwalk")
    for name in left_out:
        shutil.rmtree(package / "problems" / name)
    return [sys.executable, "-c", START.format(str(folder))]


def _rows(scratch: Path) -> Iterator[list[object]]:
    copies = _copy_with(FIRST_SIX, scratch / "six"), _copy_with(PROBLEMS, scratch / "all")
    for words in COMMANDS:
        six, every = race([[*copy, *words] for copy in copies], example("zigzag"), ROUNDS)
        times = [f"{time * 1000:.1f} ms" for time in (six, every)]
        yield [f"`{' '.join(words)}`", *times, f"{every / six:.2f}×"]


def run(scratch: Path) -> None:
    table(["command", "6 problems", f"{len(PROBLEMS)} problems", "ratio"], _rows(scratch))
