"""How often `debug` gives the faulty line, on programs that its methods were not tuned on.

GRIDWALK_LABELLED may name a folder of more programs, with a labels.jsonl that has for each its
`file`, `problem` and `bugs`. If GRIDWALK_REPORTS names a folder, each report is kept there to read.
"""

import json
import os
import subprocess
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.measure import BASELINE, GRIDWALK, table
from benchmarks.one_line_slips import slips
from gridwalk.kit.loading import registry
from tests.corpus import PROGRAMS, wrong_programs

SLIPS_FOR_A_PROGRAM, TRIES_FOR_A_PROGRAM = 2, 12
SEED = "set aside"


class Faulty(NamedTuple):
    problem: str
    path: Path
    lines: set[int]


class Result(NamedTuple):
    seconds: float
    is_first: bool
    is_among_three: bool


def _debugged(command: str, program: Faulty) -> Result:
    start = time.perf_counter()
    words = [command, "debug", program.problem, program.path, "--json"]
    done = subprocess.run(words, capture_output=True)
    seconds, lines = time.perf_counter() - start, json.loads(done.stdout)["lines"]
    if command == GRIDWALK and (folder := os.environ.get("GRIDWALK_REPORTS")):
        Path(folder, f"{program.path.name}.txt").write_bytes(done.stderr)
    return Result(seconds, *(not program.lines.isdisjoint(lines[:most]) for most in (1, 3)))


def _structural(scratch: Path) -> Iterator[Faulty]:
    for each in wrong_programs("structural"):
        if each.is_held:
            yield Faulty(each.problem, each.write(scratch), set(each.faulty_lines))


def _slips(scratch: Path) -> Iterator[Faulty]:
    """Only wrong answers: crashes and hangs have an easier way to a line."""
    for base in sorted(PROGRAMS.glob("structural/right/*.*")):
        name = base.name.replace("_", "-")
        problem = max((each for each in registry.built_in() if name.startswith(each)), key=len)
        wrong = (each for each in _slips_of(problem, base, scratch) if _is_a_wrong_answer(each))
        yield from islice(wrong, SLIPS_FOR_A_PROGRAM)


def _slips_of(problem: str, base: Path, scratch: Path) -> Iterator[Faulty]:
    drawn = slips(base.read_text("utf-8"), is_python=base.suffix == ".py", seed=SEED)
    for number, (line, text) in enumerate(islice(drawn, TRIES_FOR_A_PROGRAM)):
        (path := scratch / f"slip{number}-line{line}-{base.name}").write_text(text, "utf-8")
        yield Faulty(problem, path, {line})


def _is_a_wrong_answer(program: Faulty) -> bool:
    """Only the examples are tried, since a whole suite for each slip would take hours."""
    words = [GRIDWALK, "run", program.problem, program.path, "--time-limit", "1"]
    return b": WA" in subprocess.run(words, capture_output=True).stdout


def _labelled(scratch: Path) -> Iterator[Faulty]:
    if folder := os.environ.get("GRIDWALK_LABELLED"):
        for label in map(json.loads, Path(folder, "labels.jsonl").read_text("utf-8").splitlines()):
            lines = {line for bug in label["bugs"] for line in bug["lines"]}
            yield Faulty(label["problem"], Path(folder, label["file"]), lines)


def _rows(label: str, programs: Iterator[Faulty]) -> Iterator[list[object]]:
    commands = {"this version": GRIDWALK, **({"baseline": BASELINE} if BASELINE else {})}
    groups = defaultdict(list)
    for program in programs:
        for version, command in commands.items():
            result = _debugged(command, program)
            for language in ("all", program.path.suffix):
                groups[language, version].append(result)
    for (language, version), group in sorted(groups.items()):
        counts = sum(r.is_first for r in group), sum(r.is_among_three for r in group)
        shares = (f"{count} ({count / len(group):.0%})" for count in counts)
        seconds = median(result.seconds for result in group)
        yield [label, language, version, len(group), *shares, f"{seconds:.1f} s"]


def run(scratch: Path) -> None:
    header = ["bugs", "language", "version", "programs", "first line", "among three", "median time"]
    sets = {"labelled": _labelled, "structural": _structural, "slips": _slips}
    table(header, (row for name, make in sets.items() for row in _rows(name, make(scratch))))
