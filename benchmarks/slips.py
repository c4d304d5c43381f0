"""The suites' strength on slips such as learners make, which were written without sight of them."""

import sys
from itertools import groupby
from pathlib import Path

from benchmarks.measure import BASELINE, GRIDWALK, has_problem, judged, table
from tests.corpus import wrong_programs


def _passing(command: str, problem: str, paths: list[Path]) -> list[str]:
    verdicts = {path.stem: judged(command, problem, path)["verdict"] for path in paths}
    if unbuilt := [name for name, found in verdicts.items() if found in ("CE", None)]:
        sys.exit(f"these were not judged: {unbuilt}")
    return [name for name, found in verdicts.items() if found == "AC"]


def run(scratch: Path) -> None:
    rows, missed = [], []
    for problem, slips in groupby(wrong_programs("slips"), key=lambda slip: slip.problem):
        paths = [slip.write(scratch) for slip in slips]
        passing = _passing(GRIDWALK, problem, paths)
        before = "–"
        if has_problem(BASELINE, problem):
            before = str(len(paths) - len(_passing(BASELINE, problem, paths)))
        missed += passing
        rows.append([problem, len(paths), len(paths) - len(passing), before])
    table(["problem", "slips", "caught", "caught by the baseline"], rows)
    if missed:
        sys.exit(f"the suites pass {len(missed)} slips: {', '.join(missed)}")
