"""What problems written with the kit cost, in processor time, which other work disturbs least."""

import resource
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import BASELINE, GRIDWALK, Command, has_problem, seconds, table
from benchmarks.solve import peak_megabytes
from gridwalk.kit.loading import registry
from tests.corpus import plain_path

ROUNDS = 3


def _least(commands: list[Command], source: Path) -> list[float]:
    def cost(command: Command) -> float:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        with source.open("rb") as stdin:
            subprocess.run(command, stdin=stdin, stdout=subprocess.DEVNULL, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    laps = [list(map(cost, commands)) for _ in range(ROUNDS)]
    return [min(times) for times in zip(*laps, strict=True)]


def _solving(source: Path) -> Iterator[list[str]]:
    for name in registry.built_in():
        seconds([GRIDWALK, "gen", name, "--size", "max"], target=source)
        commands = [[GRIDWALK, "solve", name], [sys.executable, plain_path(name)]]
        commands += [[BASELINE, "solve", name]] * has_problem(BASELINE, name)
        ours, plain, *before = _least(commands, source)
        against = f"{ours / before[0]:.2f}×" if before else "–"
        yield [name, f"{ours * 1000:.0f} ms", f"{ours / plain:.2f}×", against]


def run(scratch: Path) -> None:
    source, page, wrong = scratch / "input", scratch / "run.html", scratch / "wrong.py"
    table(["problem", "`solve`", "to the plain solution", "to the baseline"], _solving(source))
    wrong.write_text("print('wrong')")
    judge = ["sh", "-c", '"$0" judge dust "$1"; [ $? = 1 ]', GRIDWALK, wrong]
    verdict, idle = _least([judge, [sys.executable, "-c", "pass"]], source)
    print(f"\nFirst verdict on dust: {verdict:.2f} s, {verdict / idle:.0f}× `python -c pass`.")
    seconds([GRIDWALK, "gen", "dust", "--size", "max"], target=source)
    peak = peak_megabytes("replay", "dust", source, "--html", page)
    print(
        f"Page of the largest dust: {page.stat().st_size / 1e6:.1f} MB, written in {peak:.0f} MB."
    )
