"""A program with details does what the plain one does, and its reads agree with its writes."""

import json
from pathlib import Path

import pytest

from gridwalk import problems
from gridwalk.programs.runner import Change

from .detail_checks import disagreements
from .test_details import detailed
from .test_watching import needs, watch

__all__ = ["watch"]

AWKWARD = Path(__file__).with_name("awkward")
STYLES = Path(__file__).parents[1] / "corpus/styles"


def compare(seen, text=""):
    plain = seen.solution.build(Change()).fresh.run(text, seconds=20)
    detailed(seen, text)
    assert (plain.status, plain.stdout) == (0, seen.trace.run.stdout)
    assert seen.trace.has_whole_details


@pytest.mark.parametrize(
    "name",
    [
        "hooks.py.txt",
        pytest.param("order.c", marks=needs("gcc")),
        pytest.param("references.cpp", marks=needs("g++")),
        pytest.param("Types.java", marks=needs("javac")),
        pytest.param("chains.js", marks=needs("node")),
    ],
)
def test_awkward_constructs(watch, name):
    compare(watch(name.removesuffix(".txt"), (AWKWARD / name).read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    "name",
    [
        "snake/letter_class.py",
        "dust/row_slices.py",
        pytest.param("cleaner/if_chain.c", marks=needs("gcc")),
        pytest.param("dust/eight_loops.cpp", marks=needs("g++")),
        pytest.param("snake/string_keys.js", marks=needs("node")),
    ],
)
def test_right_programs(watch, name):
    path = STYLES / name
    suite = Path(problems.__path__[0], path.parent.name, "suite.json")
    inputs = (test.get("input") for test in json.loads(suite.read_bytes())["tests"])
    seen = watch(path.name, path.read_text(encoding="utf-8"))
    compare(seen, next(filter(None, inputs)))
    assert disagreements(seen.trace)[0]
