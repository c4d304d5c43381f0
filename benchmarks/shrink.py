"""How near the shrinker comes to the minimum, on mistakes that it has no name for.

The programs are the mutants of the plain solutions, shrunk with no theory to guide it. The
yardstick is the shortest failing input among many small random ones.
"""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measure import table
from benchmarks.mutants import mutants
from benchmarks.mutation import WITH_PLAIN_SOLUTIONS, plain_source, verdict_of
from gridwalk.debugging.reduction import Reduction
from gridwalk.judging.oracles import RuleInputs
from gridwalk.judging.suite import make_test, small_tests
from gridwalk.kit.loading import registry
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.kit.rules.rng import Rng

SAMPLES = 60_000


def _results(problem: AnyProblem) -> Iterator[tuple[float, int]]:
    rng = Rng("yardstick")
    texts = {str(problem.generate(rng, rng.integer(1, 12))) for _ in range(SAMPLES)}
    pool = [make_test(problem, "", text) for text in sorted(texts, key=len)]
    for source in mutants(plain_source(problem.name)):
        verdict = verdict_of(source, seconds=0.02)  # longer than this is an endless loop
        found = next((t for t in small_tests(problem) if verdict(t) != "AC"), None)
        if found is None or verdict(found) != "WA":
            continue
        runs = []

        def fails(test, verdict=verdict, runs=runs):
            runs.append(test)
            return verdict(test) == "WA"

        reduction = Reduction(RuleInputs(problem), found, fails)
        reduction.run(seed=0)
        shorter = (test for test in pool if len(test.input) < len(reduction.text))
        best = next((test for test in shorter if verdict(test) == "WA"), reduction.test)
        yield len(reduction.text) / len(best.input), len(runs)


def _row(name: str) -> list[object]:
    ratios, runs = zip(*_results(registry.load(name)), strict=True)
    exact, near = sum(r == 1 for r in ratios), sum(r <= 1.25 for r in ratios)
    return [name, len(ratios), exact, near, f"{max(ratios):.2f}×", f"{median(runs):.0f}"]


def run(scratch: Path) -> None:
    header = ["problem", "mutants", "at the yardstick", "within 1.25×", "worst", "median runs"]
    table(header, map(_row, WITH_PLAIN_SOLUTIONS))
