"""The habits that a failing C or C++ program may have, and its prints."""

from __future__ import annotations

import re
from collections.abc import Iterator

import tree_sitter_cpp
from tree_sitter import Node

from gridwalk.programs.languages.c.uninitialised import unset_locals
from gridwalk.programs.languages.c.visual_cpp import extensions
from gridwalk.programs.languages.shared.brace_habits import nodes_of, printing_statement, replaced
from gridwalk.programs.languages.shared.habits import Habit, Print, Proof, Site
from gridwalk.programs.languages.shared.syntax import children, field, line, text
from gridwalk.text import tr

_C_READERS = {"scanf", "getchar", "gets", "fgets", "getc", "fgetc", "fread"}
_C_PRINT = re.compile(r"(?:std::)?(?:printf|puts|putchar)\s*\(")
_CPP_PRINT = re.compile(r"(?:std::)?cout\s*<<")

_UNSYNCED = tr(
    "Line {line} reads with `{reader}`, but after `sync_with_stdio(false)` on line {switch}, `cin` "
    "has a buffer of its own: whichever reads first takes input that the other never sees. Read "
    "with only one of them, or remove that call."
)


def nodes(source: str) -> list[Node]:
    """C++'s grammar reads enough of C for these purposes."""
    return nodes_of(tree_sitter_cpp.language(), source)


def habits(source: str) -> Iterator[Habit]:
    found = nodes(source)
    yield Habit("mixed-input", Proof.CHANGES, list(_unsynced(found)))
    yield Habit("uninitialised", Proof.CHANGES, list(unset_locals(found)), is_exact=False)


def refused_habit(source: str, message: str) -> Habit | None:
    sites = list(extensions(source, nodes(source), message))
    return Habit("visual-cpp", Proof.NONE, sites) if sites else None


def prints(source: str) -> Iterator[Print]:
    for node in nodes(source):
        if node.type == "expression_statement" and _C_PRINT.match(text(node)):
            yield printing_statement(node, "printf({})")
        elif node.type == "expression_statement" and _CPP_PRINT.match(text(node)):
            yield printing_statement(node, "std::cout << {}")


def _unsynced(found: list[Node]) -> Iterator[Site]:
    calls = [
        (re.split(r"::|\.", text(field(node, "function")))[-1].strip(), node)
        for node in found
        if node.type == "call_expression"
    ]
    readers = [(name, call) for name, call in calls if name in _C_READERS]
    switches = [call for name, call in calls if name == "sync_with_stdio"]
    flags = [flag for call in switches for flag in children(field(call, "arguments"))]
    if readers and flags and any(text(node) == "cin" for node in found):
        name, call = readers[0]
        words = _UNSYNCED.format(line=line(call), reader=name, switch=line(flags[0]))
        yield Site(line(call), words, [replaced(flag, "true") for flag in flags])
