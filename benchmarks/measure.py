"""Timing whole processes, and printing tables."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import median
from typing import Any

GRIDWALK = shutil.which("gridwalk") or sys.exit("install gridwalk first, or use `uv run`")
BASELINE = os.environ.get("GRIDWALK_BASELINE")
"""The command of another version of gridwalk, to measure beside this one."""
Command = Sequence[str | Path]


def has_problem(command: str | None, problem: str) -> bool:
    if command is None:
        return False
    return not subprocess.run([command, "show", problem], capture_output=True).returncode


def judged(command: str, problem: str, path: Path) -> Any:
    """The object that `judge --json` prints."""
    done = subprocess.run([command, "judge", problem, path, "--json"], capture_output=True)
    return json.loads(done.stdout)


def seconds(command: Command, source: Path | None = None, target: Path | None = None) -> float:
    with open(source or os.devnull, "rb") as stdin, open(target or os.devnull, "wb") as stdout:
        start = time.perf_counter()
        subprocess.run(command, stdin=stdin, stdout=stdout, check=True)
        return time.perf_counter() - start


def race(commands: Sequence[Command], source: Path | None, rounds: int) -> list[float]:
    """Median seconds of each. They take turns, so that a noisy moment hits all alike."""
    laps = [[seconds(command, source) for command in commands] for _ in range(rounds)]
    return [median(times) for times in zip(*laps, strict=True)]


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
