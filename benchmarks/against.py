"""`debug --against`, given only each problem's examples and its solution.py.

Every third problem was set aside while the shape learner was written, and is counted apart.
GRIDWALK_RIGHT may name a folder of right programs, with a labels.jsonl that has for each its `file`
and `problem`. GRIDWALK_PROBLEMS may list the problems to run, and GRIDWALK_EACH says how many wrong
programs and pairs to take for each. Every run is logged to standard error.
"""

import json
import os
import random
import subprocess
import sys
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any, NamedTuple

from benchmarks.measure import GRIDWALK, table
from benchmarks.one_line_slips import slips
from gridwalk.kit.loading import registry
from tests.corpus import wrong_programs

EACH = int(os.environ.get("GRIDWALK_EACH", "3"))
TRIES_FOR_SLIPS = 30
SEED = "against"
# So that a busy machine tries as many inputs as an idle one does.
BUDGET = "240"


class Wrong(NamedTuple):
    is_found: bool
    is_legal: bool
    slowdown: float


def _debugged(*words: str | Path) -> tuple[Any, float]:
    start = perf_counter()
    command = [GRIDWALK, "debug", *words, "--json", "--budget", BUDGET]
    done = subprocess.run(command, capture_output=True)
    return json.loads(done.stdout or "{}"), perf_counter() - start


def _candidates(problem: str, solution: Path, scratch: Path) -> Iterator[Path]:
    """The corpus's programs, and then slips. Those that are only slow or greedy are left out."""
    folders = ("wrong", "slips", "structural")
    corpus = [each for name in folders for each in wrong_programs(name) if each.problem == problem]
    random.Random(SEED).shuffle(corpus)
    yield from (each.write(scratch) for each in corpus if each.verdict not in ("TLE", "MLE"))
    drawn = slips(solution.read_text("utf-8"), is_python=True, seed=SEED)
    for line, text in islice(drawn, TRIES_FOR_SLIPS):
        (path := scratch / f"{problem}-line{line}.py").write_text(text, "utf-8")
        yield path


def _wrong(problem: str, solution: Path, samples: Sequence[Path], scratch: Path) -> Iterator[Wrong]:
    for path in _candidates(problem, solution, scratch):
        examples = [GRIDWALK, "run", problem, path, "--time-limit", "1"]
        if subprocess.run(examples, capture_output=True).returncode:
            continue
        known, usual = _debugged(problem, path)
        if known.get("verdict") in ("AC", None):
            continue
        found, seconds = _debugged(path, "--against", solution, *samples)
        text = found.get("input")
        validate = [GRIDWALK, "validate", problem]
        checked = text and subprocess.run(validate, input=text.encode(), capture_output=True)
        result = Wrong(bool(text), bool(checked and not checked.returncode), seconds / usual)
        print(path.name, result, f"{seconds:.1f} s", repr(text), file=sys.stderr, flush=True)
        yield result


def _pairs(problem: str, solution: Path, samples: Sequence[Path]) -> Iterator[bool]:
    """Whether each pair is said to differ. The first has solution.py for its right program."""
    if not (folder := os.environ.get("GRIDWALK_RIGHT")):
        return
    labels = map(json.loads, Path(folder, "labels.jsonl").read_text("utf-8").splitlines())
    paths = [Path(folder, label["file"]) for label in labels if label["problem"] == problem]
    for right, other in pairwise([solution, *paths]):
        found = _debugged(other, "--against", right, *samples)[0]
        said = found.get("verdict"), found.get("against", {}).get("tried"), found.get("input")
        print(other.name, "against", right.name, said, file=sys.stderr, flush=True)
        if found.get("verdict"):
            yield found["verdict"] != "AC"


def _share(count: int, total: int) -> str:
    return f"{count} of {total} ({count / total:.0%})" if total else "–"


def _row(label: str, problems: Sequence[str], scratch: Path) -> list[str]:
    wrong: list[Wrong] = []
    differing: list[bool] = []
    for name in problems:
        problem = registry.load(name)
        solution, samples = problem.folder.path / "solution.py", []
        for number, example in enumerate(problem.statement.examples, 1):
            samples.append(scratch / f"{name}-{number}.in")
            samples[-1].write_text(example.input, "utf-8")
        wrong += islice(_wrong(name, solution, samples, scratch), EACH)
        differing += islice(_pairs(name, solution, samples), EACH)
    found = sum(each.is_found for each in wrong)
    return [
        label,
        _share(found, len(wrong)),
        _share(sum(each.is_legal for each in wrong), found),
        _share(sum(differing), len(differing)),
        f"{median(each.slowdown for each in wrong):.1f}×" if wrong else "–",
    ]


def run(scratch: Path) -> None:
    names = sorted(registry.built_in())
    chosen = os.environ.get("GRIDWALK_PROBLEMS", "").split() or names
    groups = {
        "tuned on": [name for name in names if name in chosen and name not in names[2::3]],
        "set aside": [name for name in names[2::3] if name in chosen],
    }
    header = ["problems", "difference found", "input is legal", "right pairs differ", "median time"]
    table(header, (_row(label, group, scratch) for label, group in groups.items() if group))
