"""Test programs that share no code with gridwalk.

plain/   one straightforward solution for each problem, used as the oracle
right/   correct programs in the styles and languages that learners use
wrong/   wrong programs, each stored as a few text edits of a correct one
styles/  more correct programs, which the slips are edits of
slips/   one-line slips, written without sight of the suites, each with an input that it fails
slow/    right programs whose method is too slow by its order of growth
structural/  wrong programs with omissions, fused phases, stale state or wrong choices; each lists
         its bugs, and those marked `held` are kept for measuring

shortcuts.py has edits that make a solution stop early, or keep a number in 8 bits.

A wrong program's `mistakes` is the smallest set of listed mistake ids that describes it, and
is empty when its mistake is not listed. Its `verdict` is given only when every failure is a
TLE, an MLE or an RE.
"""

import io
import tomllib
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from unittest.mock import patch

PROGRAMS = Path(__file__).resolve().parent


@dataclass(frozen=True)
class WrongProgram:
    problem: str
    name: str
    mistakes: tuple[str, ...]
    verdict: str | None
    base: Path
    source: str = field(repr=False)
    witness: str | None = field(repr=False)
    faulty_lines: tuple[int, ...] = ()
    is_held: bool = False

    @property
    def suffix(self) -> str:
        return self.base.suffix

    def write(self, folder: Path) -> Path:
        """Write the source into `folder`, under a name that no other program has."""
        path = Path(folder) / f"{self.problem}-{self.name}{self.suffix}"
        path.write_text(self.source, encoding="utf-8")
        return path


@cache
def plain(problem: str) -> Callable[[str], str]:
    """Return the function that maps an input of `problem` to its exact output."""
    path = plain_path(problem)
    code = compile(path.read_text(encoding="utf-8"), path, "exec")
    if path.is_relative_to(PROGRAMS):
        # An import would put the folder plain/ in the place of this function.
        names = {"__name__": path.stem}
        exec(code, names)
        return names["solve"]

    def solve(text: str) -> str:
        stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
        with patch("sys.stdin", stdin), redirect_stdout(io.StringIO()) as printed:
            exec(code, {"__name__": "__main__"})
        return printed.getvalue()

    return solve


def plain_path(problem: str) -> Path:
    """A problem with no program under plain/ has its own solution.py for an oracle."""
    name = problem.replace("-", "_")
    path = PROGRAMS / "plain" / f"{name}.py"
    own = PROGRAMS.parents[1] / "src/gridwalk/problems" / name / "solution.py"
    return path if path.exists() else own


def right_programs() -> list[tuple[str, Path]]:
    """Return (problem, path) for every program under right/."""
    paths = sorted(PROGRAMS.glob("right/*/*.*"))
    return [(path.parent.name, path) for path in paths]


def wrong_programs(folder: str = "wrong") -> list[WrongProgram]:
    """Return every program that wrong/ or slips/ describes, with its edits applied in order."""
    return [
        _edited(path.stem, entry)
        for path in sorted(PROGRAMS.glob(f"{folder}/*.toml"))
        for entry in tomllib.loads(path.read_text(encoding="utf-8"))["program"]
    ]


def _edited(problem: str, entry: dict) -> WrongProgram:
    base = PROGRAMS / entry["base"]
    source = base.read_text(encoding="utf-8")
    for old, new in entry["edits"]:
        if (count := source.count(old)) != 1:
            raise ValueError(f"{problem}/{entry['name']}: {old!r} occurs {count} times in {base}")
        source = source.replace(old, new)
    mistakes, verdict = tuple(entry["mistakes"]), entry.get("verdict")
    lines = tuple(line for bug in entry.get("bugs", ()) for line in bug["lines"])
    more = entry.get("witness"), lines, entry.get("held", False)
    return WrongProgram(problem, entry["name"], mistakes, verdict, base, source, *more)
