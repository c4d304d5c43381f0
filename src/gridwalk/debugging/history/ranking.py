"""Of the steps that led to a symptom, choose those that made a choice, and tell what they did."""

from __future__ import annotations

from collections.abc import Iterator
from math import prod

from gridwalk.debugging.history.describing import describe
from gridwalk.debugging.history.facts import Fact
from gridwalk.debugging.history.graph import Edge, Graph, Link
from gridwalk.debugging.history.slicing import W
from gridwalk.debugging.history.spectrum import Spectrum
from gridwalk.debugging.history.steps import Steps
from gridwalk.debugging.history.symptoms import Symptom
from gridwalk.debugging.history.traits import Trait, traits

W.update(base=0.3, setup=0.3, ran=0.3, arc=1.0, power=1.0, wpower=1.0)
W.update(DECLARES=0.1, READS_INPUT=0.4, PRINTS=0.5, BRANCHES=1.0, LOOPS=0.7, JUMPS=0.4, LISTS_A_TABLE=1.0, SETS_A_CONSTANT=0.6, COPIES=0.6, COUNTS=0.4, ADDS_UP=0.8, COMPUTES=1.0, TIE=1.5, HARMLESS_TIE=1.0, AT_ZERO=1.0, STALE=1.2, SAME_PASS=1.5, NEVER_TRUE=1.5, SKIPS_A_WRITE=1.0)


def candidates(steps: Steps, symptom: Symptom, spectrum: Spectrum):
    found = [(e, w, False) for e, w in symptom.slice(Graph(steps)).walk()]
    for line in steps.visits:
        for step in steps.between(line, symptom.since + 1, symptom.tick + 1)[-1:]:
            found.append((Edge(Link.VALUE, step), spectrum.suspicion(line), True))
    out = []
    for edge, weight, ran in found:
        line, after = steps.lines[edge.step], steps.end(edge.step) + 1
        if line not in steps.outline: continue
        own = arc = spectrum.suspicion(line)
        if steps.statement(edge.step).kind in ("branch", "loop") and after < len(steps.lines):
            arc = spectrum.suspicion(line, steps.lines[after])
        out.append((edge, line, weight, ran, own, arc, edge.step <= symptom.since and not spectrum.coverage(line), [t.name for t in traits(steps, edge, symptom.since, spectrum)]))
    return out


def scores(found):
    best = {}
    for edge, line, weight, ran, own, arc, setup, ts in found:
        suspicion = W["setup"] if setup else own + min(1, W["arc"]) * (arc - own)
        score = (weight * (W["ran"] if ran else 1)) ** W["wpower"] * prod(W[t] for t in ts) * (W["base"] + suspicion) ** W["power"]
        if score > best.get(line, (0,))[0]:
            best[line] = score, edge
    return best


def rank(steps: Steps, symptom: Symptom, spectrum: Spectrum) -> list[Edge]:
    """One step of each line, likeliest first."""
    best = scores(candidates(steps, symptom, spectrum))
    return [edge for _, edge in sorted(best.values(), key=lambda each: -each[0])]


def facts(steps: Steps, edges: list[Edge]) -> Iterator[Fact]:
    return filter(None, (describe(steps, edge) for edge in edges))
