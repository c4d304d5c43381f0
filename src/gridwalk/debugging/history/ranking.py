"""Of the steps that led to a symptom, choose those that made a choice, and tell what they did."""

from __future__ import annotations

import re
from collections.abc import Iterator

from gridwalk.debugging.history.describing import describe, is_same_pass
from gridwalk.debugging.history.facts import Fact
from gridwalk.debugging.history.graph import Edge, Graph, Link
from gridwalk.debugging.history.places import Place
from gridwalk.debugging.history.slicing import W
from gridwalk.debugging.history.spectrum import Spectrum
from gridwalk.debugging.history.steps import Steps
from gridwalk.debugging.history.symptoms import Symptom
from gridwalk.debugging.history.ties import has_tie

W.update(base=0.3, setup=0.3, header=0.1, input=0.4, mover=0.5, tie=1.5, samepass=1.5, pbranch=1.0, ploop=0.7, pjump=0.6, pprint=0.5, const=1.0, ran=0.3, never=1.5, table=1.0, empty=0.4, cover=0.0, arc=1.0, sums=1.0)
_CHOICE = re.compile(r"[-+*/%<>!?]|==|\d")


def rank(steps: Steps, symptom: Symptom, spectrum: Spectrum) -> list[Edge]:
    """One step of each line, likeliest first."""
    best: dict[int, tuple[float, Edge]] = {}
    found = list(symptom.slice(Graph(steps)).walk())
    for line in steps.visits:
        for step in steps.between(line, symptom.since + 1, symptom.tick + 1)[-1:]:
            found.append((Edge(Link.VALUE, step), W["ran"] * spectrum.suspicion(line)))
    for edge, weight in found:
        line = steps.lines[edge.step]
        suspicion = _suspicion(steps, edge.step, symptom, spectrum)
        score = weight * _prior(steps, edge) * _evidence(steps, edge, spectrum) * (W["base"] + suspicion)
        if line in steps.outline and score > best.get(line, (0,))[0]:
            best[line] = score, edge
    return [edge for _, edge in sorted(best.values(), key=lambda each: -each[0])]


def facts(steps: Steps, edges: list[Edge]) -> Iterator[Fact]:
    return filter(None, (describe(steps, edge) for edge in edges))


def _suspicion(steps: Steps, step: int, symptom: Symptom, spectrum: Spectrum) -> float:
    line, after = steps.lines[step], steps.end(step) + 1
    if not spectrum.coverage(line):
        return W["setup"]
    is_test = steps.statement(step).kind in ("branch", "loop") and after < len(steps.lines)
    own = spectrum.suspicion(line)
    return own + W["arc"] * (spectrum.suspicion(line, steps.lines[after]) - own) if is_test else own


def _prior(steps: Steps, edge: Edge) -> float:
    """How much room the line has for a mistake."""
    statement, code = steps.statement(edge.step), steps.code(steps.lines[edge.step])
    if edge.step in steps.callers:
        return W["header"]
    if statement.reads_input:
        return W["input"]
    if statement.kind != "other":
        return W["p" + statement.kind]
    if not statement.reads and not any(mark in code for mark in "=[("):
        return W["header"]
    if not statement.reads:
        return W["table"] if len(set(re.findall(r"-?\d+", code))) > 1 else W["const"] if _CHOICE.search(code) or re.search("rue|alse", code) else W["empty"]
    if "+=" in code or "++" in code:
        return W["sums"]
    return 1 if _CHOICE.search(code) else W["mover"]


def _evidence(steps: Steps, edge: Edge, spectrum: Spectrum) -> float:
    step, statement = edge.step, steps.statement(edge.step)
    found = W["tie"] if has_tie(steps, step) else 1
    for read in steps.reads(step)[:8]:
        place = Place(read.variable, read.path)
        writer = steps.writer(place, step) if read.path and steps.writes(step) else None
        if writer is not None and is_same_pass(steps, step, writer, place):
            found *= W["samepass"]
            break
    body = [each for each in statement.body if each in steps.outline]
    if statement.kind == "branch" and body and spectrum.visited.isdisjoint(body):
        found *= W["never"]
    return found
