"""Order the steps that led to a symptom by how likely each is to hold the mistake.

A score is a product of odds. They are rounded from a fit to programs whose bugs are known, and
decide only the order of the lines, never what is said of one.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from math import prod, sqrt

from gridwalk.debugging.history.graph import Edge, Graph, Link
from gridwalk.debugging.history.spectrum import Spectrum
from gridwalk.debugging.history.steps import Steps
from gridwalk.debugging.history.symptoms import Crashed, Symptom
from gridwalk.debugging.history.traits import Trait, traits

_ODDS = {
    Trait.READS_INPUT: 0.25,
    Trait.DECLARES: 0.3,
    Trait.PRINTS: 0.5,
    Trait.PASSES_ON: 1,
    Trait.BRANCHES: 0.75,
    Trait.LOOPS: 1.3,
    Trait.COMPUTES: 1.6,
    Trait.TIE: 3.5,
    Trait.ORDERS: 2,
    Trait.NEVER_TRUE: 2,
    Trait.SAME_PASS: 2,
    Trait.OVERWRITES: 5,
    Trait.CARRIED_OVER: 4,
    Trait.NEVER_CHANGED: 12,
    Trait.SAYS_IT_TWICE: 30,
    Trait.SKIPS_A_WRITE: 1.3,
    Trait.ROUTINE: 0.55,
    Trait.STILL_RIGHT: 0.8,
    Trait.MISSES_A_FAILURE: 0.3,
}
# For a step that runs only where runs go wrong, beside one that runs everywhere.
_ONLY_IN_FAILURES = 4
_OUTSIDE_THE_SLICE = 0.1
_OPERATOR_OR_CONSTANT = re.compile(r"[-+*/%<>=!]=?|\b\d+|\b(?:and|or|not|True|False|true|false)\b")
# Every counting loop has these, and a comment does nothing.
_IDIOM = re.compile(r"= *0 *;[^;<]*<|\+\+|(?<=[;{}]) *//.*|#.*")


def rank(steps: Steps, symptom: Symptom, spectrum: Spectrum) -> list[Edge]:
    """One step of each line, likeliest first."""
    best: dict[int, tuple[float, Edge]] = {}
    for edge, weight in _candidates(steps, symptom):
        if (line := steps.lines[edge.step]) in steps.outline:
            odds = prod(_ODDS[each] for each in traits(steps, edge, symptom, spectrum))
            score = sqrt(weight * _room(steps, line)) * odds * _contrast(steps, edge.step, spectrum)
            if score > best.get(line, (0,))[0]:
                best[line] = score, edge
    ranked = (edge for _, edge in sorted(best.values(), key=lambda each: -each[0]))
    by_line: dict[int, Edge] = {}
    for edge in (*symptom.leading(steps), *ranked):
        by_line.setdefault(steps.lines[edge.step], edge)
    return list(by_line.values())


def _candidates(steps: Steps, symptom: Symptom) -> Iterator[tuple[Edge, float]]:
    """A line that writes the wrong cell is in no slice of the right one, so all that ran count."""
    yield from symptom.slice(Graph(steps)).walk()
    for line in () if isinstance(symptom, Crashed) else steps.visits:
        for step in steps.between(line, symptom.since + 1, symptom.tick + 1)[-1:]:
            yield Edge(Link.VALUE, step), _OUTSIDE_THE_SLICE


def _room(steps: Steps, line: int) -> int:
    """A long line, or one for a special case, has more room for a mistake."""
    parts = len(_OPERATOR_OR_CONSTANT.findall(_IDIOM.sub("", steps.code(line))))
    return (1 + parts) * (1 + len(steps.outline[line].guards))


def _contrast(steps: Steps, step: int, spectrum: Spectrum) -> float:
    line, after = steps.lines[step], steps.end(step) + 1
    is_test = steps.statement(step).kind in ("branch", "loop") and after < len(steps.lines)
    suspicion = spectrum.suspicion((line, steps.lines[after]) if is_test else line)
    rarity = 1 - spectrum.right_runs.share(line) if spectrum.wrong_runs.share(line) == 1 else 0
    return float(_ONLY_IN_FAILURES ** (suspicion + rarity))
