"""`solve` beside two C++ programs on 100 MB, and beside `python -c pass` within the limits."""

import filecmp
import random
import subprocess
import sys
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

from benchmarks.measure import GRIDWALK, race, seconds, table

BASELINES = Path(__file__).parent / "baselines"
BLOCK = 100_000


def turns(scale: int) -> Iterator[bytes]:
    rng, count, time = random.Random(1), 6_500_000 * scale, 0
    yield b"%d %d\n" % (count, 10**9 * scale)
    for _ in range(count // BLOCK):
        times = list(accumulate(rng.choices(range(1, 300), k=BLOCK), initial=time))[1:]
        sides = rng.choices([b"left", b"right"], k=BLOCK)
        yield b"".join(b"%d %b\n" % turn for turn in zip(times, sides, strict=True))
        time = times[-1]


def dice(scale: int) -> Iterator[bytes]:
    rng, count = random.Random(2), 50_000_000 * scale
    yield b"20 20 0 0 %d\n0" % count
    yield b"".join(b"%c%d" % (32 if i % 20 else 10, rng.randrange(10)) for i in range(1, 400))
    for block in range(count // BLOCK):
        text = bytearray(b" " * 2 * BLOCK)
        text[1::2] = rng.randbytes(BLOCK).translate(b"1234" * 64)
        yield text if block else b"\n" + text[1:]
    yield b"\n"


def zigzag(scale: int) -> Iterator[bytes]:
    rng, count, size = random.Random(3), 100_000_000 * scale, 100_000
    yield b"%d %d\n" % (size, count)
    row = column = 0
    while count:
        moves = rng.randbytes(min(count, 4096, max(1, _to_wall(row, column, size))))
        moves = moves.translate(b"UDLR" * 64)
        down = row + moves.count(b"D") - moves.count(b"U")
        across = column + moves.count(b"R") - moves.count(b"L")
        if _to_wall(down, across, size) >= 0:
            row, column, count = down, across, count - len(moves)
            yield moves
    yield b"\n"


def _to_wall(row: int, column: int, size: int) -> int:
    return min(row, column, size - 1 - row, size - 1 - column)


def peak_megabytes(*words: str | Path) -> float:
    # A child's peak starts from its parent's, so a bare interpreter stands in between.
    spawn = (
        "import os, sys; pid = os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]);"
        "_, status, usage = os.wait4(pid, 0); assert not status;"
        "print(usage.ru_maxrss, file=sys.stderr)"
    )
    command = [sys.executable, "-S", "-c", spawn, GRIDWALK, *words]
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(done.stderr.split()[-1]) / 1024


def _large(scratch: Path) -> Iterator[list[str]]:
    for name in ("typical", "tuned"):
        subprocess.run(["g++", "-O2", "-o", scratch / name, BASELINES / f"{name}.cpp"], check=True)
    source = scratch / "input"
    for generate in (turns, dice, zigzag):
        problem = generate.__name__
        commands = [
            [GRIDWALK, "solve", problem],
            [scratch / "typical", problem],
            [scratch / "tuned", problem],
        ]
        peaks = []
        for scale in (10, 1):
            with source.open("wb") as file:
                file.writelines(generate(scale))
            peaks.append(peak_megabytes("solve", problem, source))
        for index, command in enumerate(commands):
            seconds(command, source, scratch / f"{index}.out")
            if not filecmp.cmp(scratch / "0.out", scratch / f"{index}.out", shallow=False):
                sys.exit(f"{command[0]} disagrees on {problem}")
        ours, typical, tuned = race(commands, source, rounds=7)
        yield [
            problem,
            f"{source.stat().st_size / 1e6:.0f} MB",
            f"{ours * 1000:.0f} ms",
            f"{typical / ours:.1f}×",
            f"{tuned / ours:.2f}×",
            f"{peaks[1]:.0f} MB",
            f"{peaks[0]:.0f} MB",
        ]


def _within_limits(scratch: Path) -> Iterator[list[str]]:
    source = scratch / "input"
    for problem in ("turns", "dice", "zigzag"):
        seconds([GRIDWALK, "gen", problem, "--size", "max"], target=source)
        commands = [[GRIDWALK, "solve", problem], [sys.executable, "-c", "pass"]]
        ours, idle = race(commands, source, rounds=41)
        yield [problem, f"{ours * 1000:.1f} ms", f"{idle * 1000:.1f} ms", f"{ours / idle:.2f}×"]


def run(scratch: Path) -> None:
    speed = ["speed vs typical.cpp", "speed vs tuned.cpp"]
    table(["problem", "input", "time", *speed, "memory", "at 10× the moves"], _large(scratch))
    table(["problem", "largest legal input", "`python -c pass`", "ratio"], _within_limits(scratch))
