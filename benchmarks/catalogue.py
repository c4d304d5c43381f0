"""The slow proofs, on every problem: `check`, `verifyproblem`, and `debug` of a planted slip."""

import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from benchmarks.measure import GRIDWALK, table
from benchmarks.one_line_slips import Slip, slips
from gridwalk.judging.suite import small_tests
from gridwalk.kit.loading import registry
from tests.support import verifyproblem

SEED, TESTS_TO_TRY, WAIT_SECONDS = "catalogue", 15, 1


def _gives_wrong_answers(name: str, slip: Slip) -> bool:
    """On some of the first tests, with no crash or hang."""
    is_wrong = False
    for test in small_tests(registry.load(name))[:TESTS_TO_TRY]:
        command, text = [sys.executable, "-c", slip.text], test.input.encode()
        try:
            printed = subprocess.check_output(
                command, input=text, timeout=WAIT_SECONDS, stderr=subprocess.DEVNULL
            )
        except subprocess.SubprocessError:
            return False
        is_wrong |= printed.decode().split() != test.answer.split()
    return is_wrong


def wrong_slip(name: str) -> Slip:
    source = (registry.load(name).folder.path / "solution.py").read_text(encoding="utf-8")
    return next(
        s for s in slips(source, is_python=True, seed=SEED) if _gives_wrong_answers(name, s)
    )


def _debugged(name: str, scratch: Path) -> tuple[str, float, str, bool]:
    slip = wrong_slip(name)
    (path := scratch / "wrong.py").write_text(slip.text, encoding="utf-8")
    start = time.perf_counter()
    done = subprocess.run([GRIDWALK, "debug", name, path, "--json"], capture_output=True)
    found, seconds = json.loads(done.stdout), round(time.perf_counter() - start, 1)
    said = [*found["mistakes"], *([found["departure"]["kind"]] if found["departure"] else [])]
    return name, seconds, ", ".join(said) or "–", slip.line in found["lines"]


def debug_each(scratch: Path) -> None:
    rows = [_debugged(name, scratch) for name in registry.built_in()]
    table(["problem", "`debug`, in seconds", "it said", "it gave the line"], rows)
    times = [row[1] for row in rows]
    print(f"\nMedian {median(times):.1f} s, worst {max(times):.1f} s.")


def prove_each(scratch: Path) -> None:
    """Stops at the first fault."""
    for name in registry.built_in():
        subprocess.run([GRIDWALK, "check", name], check=True)
        package = scratch / name.replace("-", "")
        subprocess.run([GRIDWALK, "export", name, "icpc", package], check=True)
        if "0 errors, 0 warnings" not in (report := verifyproblem(package)):
            sys.exit(report)


def run(scratch: Path) -> None:
    debug_each(scratch)
    prove_each(scratch)
