"""The suites' strength: how many mutants of an independent plain solution they catch.

A survivor is run on thousands of random inputs. If one shows a difference the suite has a
hole, and this fails. Otherwise it is printed, to be checked by reading.
"""

import ast
import difflib
import resource
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.measure import table
from benchmarks.mutants import mutants
from gridwalk.judging.suite import Test, make_test, suite
from gridwalk.kit.loading import registry
from gridwalk.kit.rules.rng import Rng
from tests.corpus import PROGRAMS, plain_path

RANDOM_INPUTS = 3000
WITH_PLAIN_SOLUTIONS = [n for n in registry.built_in() if plain_path(n).is_relative_to(PROGRAMS)]


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    def stop(*_: object) -> None:
        raise TimeoutError

    signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds, seconds)  # again, if one is swallowed
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def verdict_of(source: str, seconds: float) -> Callable[[Test], str]:
    """Judge a module's `solve` in this process, which is far quicker than starting one."""
    code = compile(source, "mutant", "exec")

    def verdict(test: Test) -> str:
        names: dict = {"__name__": "mutant"}
        try:
            with _time_limit(seconds):
                exec(code, names)
                output = names["solve"](test.input)
            return "AC" if output.split() == test.answer.split() else "WA"
        except Exception:
            return "RE"

    return verdict


def plain_source(name: str) -> str:
    return plain_path(name).read_text()


def survivors(sources: Iterable[str], tests: list[Test], seconds: float) -> list[str]:
    return [s for s in sources if all(v == "AC" for v in map(verdict_of(s, seconds), tests))]


def _changed_line(name: str, mutant: str) -> str:
    original = ast.unparse(ast.parse(plain_source(name))).splitlines()
    return next(line for line in difflib.ndiff(original, mutant.splitlines()) if line[0] == "+")


def run(scratch: Path) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (4 << 30, resource.RLIM_INFINITY))  # some mutants hog
    rows, unexplained, holes = [], [], 0
    for name in WITH_PLAIN_SOLUTIONS:
        problem, every = registry.load(name), mutants(plain_source(name))
        tests = list(suite(problem))
        seconds = 3 * problem.seconds  # what the judge allows Python
        if not survivors([plain_source(name)], tests, seconds):
            sys.exit(f"the plain solution of {name} fails, so no mutant could survive")
        alive = survivors(every, tests, seconds)
        sizes = [1 + seed % 150 for seed in range(RANDOM_INPUTS)]
        fuzz = [make_test(problem, "", problem.generate(Rng(i), n)) for i, n in enumerate(sizes)]
        unchanged = survivors(alive, fuzz, seconds)
        caught, changing = len(every) - len(alive), len(every) - len(unchanged)
        holes += changing - caught
        rows.append([name, len(tests), len(every), len(unchanged), f"{caught} of {changing}"])
        for mutant in alive:
            kind = "equivalent" if mutant in unchanged else "MISSED"
            unexplained.append(f"- {name}, {kind}: `{_changed_line(name, mutant)[1:].strip()}`")
    table(["problem", "tests", "mutants", "equivalent", "caught"], rows)
    print("\nSurvivors:\n", *unexplained, sep="\n")
    if holes:
        sys.exit(f"the suites miss {holes} mutants")
