"""The habits that a failing Java program may have, and its prints."""

from __future__ import annotations

import re
from collections.abc import Iterator

import tree_sitter_java
from tree_sitter import Node

from gridwalk.programs.languages.shared.brace_habits import nodes_of, printing_statement, replaced
from gridwalk.programs.languages.shared.habits import (
    Habit,
    Print,
    Proof,
    Site,
    repeated_row,
    shallow_copy,
    shared_rows,
)
from gridwalk.programs.languages.shared.syntax import children, field, line, text
from gridwalk.text import tr

_COPY = re.compile(
    r"(\w+)\.clone\(\)|(?:java\.util\.)?Arrays\.copyOf\((\w+),\s*(?:\2\.length|\w+)\)"
)
_WHOLE_COPY = re.compile(r"System\.arraycopy\((\w+),\s*0,\s*(\w+),\s*0,\s*(.+)\);")
_ROW_COPY = re.compile(r"(\w+)\[(\w+)\]\s*=\s*(?!\1\b)(\w+)\[\2\]")
_FILL = re.compile(r"(?:java\.util\.)?Arrays\.fill\(([\w\[\]]+),\s*(new\s.+)\);")
_WRITER = re.compile(r"\b(?:BufferedWriter|PrintWriter)\s+(\w+)")
# A reader that is given one byte at a time takes no more than it needs.
_UNBUFFERED = (
    "new java.io.FilterInputStream(System.in) { public int available() { return 0; } "
    "public int read(byte[] b, int at, int n) throws java.io.IOException "
    "{ return in.read(b, at, 1); } }"
)

_READERS = tr(
    "The program makes more than one reader of System.in (line {lines}). The first takes a whole "
    "block of the input, which the next never sees. Make one reader, and use it everywhere."
)


def habits(source: str) -> Iterator[Habit]:
    found = nodes_of(tree_sitter_java.language(), source)
    yield Habit("mixed-input", Proof.CHANGES, list(_several_readers(found)))
    yield from shared_rows(list(_repeated_rows(found)), list(_shallow_copies(source, found)))


def prints(source: str) -> Iterator[Print]:
    writers = set(_WRITER.findall(source))
    for statement in nodes_of(tree_sitter_java.language(), source):
        if statement.type == "expression_statement" and (parts := children(statement)):
            stream, method = text(field(parts[0], "object")), text(field(parts[0], "name"))
            if stream in ("System.out", *writers) and method.startswith(("print", "write")):
                yield printing_statement(statement, f"{stream}.append({{}})")


def _several_readers(found: list[Node]) -> Iterator[Site]:
    streams = [
        node
        for node in found
        if text(node) == "System.in" and node.parent and node.parent.type == "argument_list"
    ]
    if len(streams) > 1 or any(map(_may_run_again, streams)):
        lines = list(dict.fromkeys(map(line, streams)))
        words = _READERS.format(lines=", ".join(map(str, lines)))
        yield Site(lines[-1], words, [replaced(each, _UNBUFFERED) for each in streams])


def _may_run_again(node: Node) -> bool:
    """Whether it is in a loop, or in a method that is called from a loop or from two places."""
    root, method = node, ""
    while root.parent:
        root = root.parent
        if root.type in ("for_statement", "while_statement", "do_statement"):
            return True
        method = method or (text(field(root, "name")) if root.type == "method_declaration" else "")
    return bool(method) and len(re.findall(rf"\b{re.escape(method)}\s*\(", text(root))) > 2


def _repeated_rows(found: list[Node]) -> Iterator[Site]:
    for node in found:
        if node.type == "expression_statement" and (fill := _FILL.fullmatch(text(node))):
            loop = f"for (int at = 0; at < {fill[1]}.length; at++) {fill[1]}[at] = {fill[2]};"
            yield repeated_row(line(node), text(node), loop, [replaced(node, _unclashing(loop))])


def _shallow_copies(source: str, found: list[Node]) -> Iterator[Site]:
    cells = _grids(source)
    for node in found:
        code, advice = text(node), None
        if node.type == "method_invocation" and (copy := _COPY.fullmatch(code)):
            if cell := cells.get(name := copy[1] or copy[2]):
                rows = f"java.util.Arrays.stream({name})"
                advice = f"{rows}.map({cell}[]::clone).toArray({cell}[][]::new)"
        elif node.type == "expression_statement" and (copy := _WHOLE_COPY.fullmatch(code)):
            if copy[1] in cells:
                row = f"{copy[2]}[at] = {copy[1]}[at].clone();"
                advice = f"for (int at = 0; at < {copy[3]}; at++) {row}"
        elif node.type == "assignment_expression" and (copy := _ROW_COPY.fullmatch(code)):
            advice = f"{code}.clone()" if copy[3] in cells else None
        if advice:
            is_a_loop = advice.startswith("for ")
            correction = replaced(node, _unclashing(advice) if is_a_loop else advice)
            yield shallow_copy(line(node), code, advice, [correction])


def _grids(source: str) -> dict[str, str]:
    """The arrays of two dimensions, each with the type of its cells."""
    cells = {name: cell for cell, name in re.findall(r"(\w+)\s+(\w+)\s*\[\]\s*\[\](?!\[)", source)}
    for cell, names in re.findall(
        r"(\w+)\s*\[\]\s*\[\]\s*(\w+(?:\s*,\s*\w+\b(?!\s*[\w\[]))*)", source
    ):
        cells |= dict.fromkeys(re.findall(r"\w+", names), cell)
    return cells


def _unclashing(loop: str) -> str:
    return re.sub(r"\bat\b", "gridwalkAt", loop)
