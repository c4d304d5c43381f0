"""The habits that a failing JavaScript program may have, and its prints."""

from __future__ import annotations

import re
from collections.abc import Iterator

import tree_sitter_javascript
from tree_sitter import Node

from gridwalk.programs.languages.shared.brace_habits import inserted, nodes_of, replaced
from gridwalk.programs.languages.shared.habits import (
    CLOSING,
    Habit,
    Print,
    Proof,
    Site,
    is_silent,
    may_be_the_entry,
    never_called,
    opening,
    repeated_row,
    shallow_copy,
    shared_rows,
)
from gridwalk.programs.languages.shared.syntax import (
    FUNCTIONS,
    children,
    field,
    function_name,
    line,
    text,
)
from gridwalk.programs.runner import Run
from gridwalk.text import tr

_PRINTS = {"console.log", "console.info", "console.table", "console.dir", "process.stdout.write"}
_NEW_ROW = re.compile(r"\[|\{|new\s|Array\b")
_COPY = re.compile(r"\[\.\.\.(\w+)\]|(\w+)\.(?:slice\(0?\)|concat\(\))|Array\.from\((\w+)\)")
_AS_TEXT = '].map((value) => (typeof value === "bigint" ? String(value) : value))'

_BIGINT = tr(
    "Line {line} gives console.log a BigInt, which it prints with an `n` at the end, as in "
    "`{seen}`. Print `String(value)` instead."
)


def nodes(source: str) -> list[Node]:
    return nodes_of(tree_sitter_javascript.language(), source)


def habits(source: str, run: Run) -> Iterator[Habit]:
    found = nodes(source)
    if seen := re.search(r"(?<!\S)-?\d+n(?!\S)", run.stdout):
        yield Habit("bigint", Proof.CHANGES, list(_logs_as_text(found, seen[0])))
    if is_silent(run):
        yield from _never_called(source, found, run)
    yield from shared_rows(list(_repeated_rows(found)), list(_shallow_copies(source, found)))


def prints(source: str) -> Iterator[Print]:
    for call in nodes(source):
        if call.type == "call_expression" and text(field(call, "function")) in _PRINTS:
            tags = opening(call.start_byte), CLOSING
            before, after = (f'process.stdout.write("{tag}")' for tag in tags)
            # A line that starts with a bracket would continue one that has no semicolon.
            tagging = [
                inserted(call.start_byte, f"void ({before}, "),
                inserted(call.end_byte, f", {after})"),
            ]
            yield Print(line(call), replaced(call, "void 0"), tagging)


def _logs_as_text(found: list[Node], seen: str) -> Iterator[Site]:
    for call in found:
        if text(field(call, "function")) == "console.log" and (given := field(call, "arguments")):
            splices = inserted(given.start_byte + 1, "...["), inserted(given.end_byte - 1, _AS_TEXT)
            yield Site(line(call), _BIGINT.format(line=line(call), seen=seen), splices)


def _repeated_rows(found: list[Node]) -> Iterator[Site]:
    for call in found:
        method, given = field(field(call, "function"), "property"), field(call, "arguments")
        rows = children(given)
        if text(method) == "fill" and len(rows) == 1 and _NEW_ROW.match(row := text(rows[0])):
            made = f"({row})" if row.startswith("{") else row
            correction = [
                inserted(rows[0].start_byte, "0).map(() => ("),
                inserted(rows[0].end_byte, ")"),
            ]
            yield repeated_row(
                line(rows[0]), f".fill({row})", f".fill(0).map(() => {made})", correction
            )


def _shallow_copies(source: str, found: list[Node]) -> Iterator[Site]:
    grids = set(re.findall(r"(\w+)\[[^\[\]]+\]\[", source))
    for node in found:
        if node.type in ("array", "call_expression") and (copy := _COPY.fullmatch(text(node))):
            original, target = copy[copy.lastindex or 0], text(field(node.parent, "name", "left"))
            if not grids.isdisjoint({original, target}):
                code = f"{original}.map((row) => [...row])"
                yield shallow_copy(line(node), text(node), code, [replaced(node, code)])


def _never_called(source: str, found: list[Node], run: Run) -> Iterator[Habit]:
    words = [text(node) for node in found if node.type.endswith("identifier")]
    entries = [
        node
        for node in found
        if node.type in FUNCTIONS
        and _is_outermost(node)
        and words.count(name := function_name(node)) == 1
        and may_be_the_entry(name, run)
    ]
    if not entries:
        return
    entry = max(entries, key=lambda each: len(text(each)))
    name, body = function_name(entry), children(field(entry, "body"))
    returns = any(each.type == "return_statement" and children(each) for each in body)
    call = f";console.log(String({name}()));" if returns else f";{name}();"
    needs_arguments = field(entry, "parameter") or children(field(entry, "parameters"))
    yield never_called(source, line(entry), name, None if needs_arguments else call)


def _is_outermost(function: Node) -> bool:
    holder = function.parent
    while holder and holder.type.endswith(("declarator", "l_declaration", "e_declaration")):
        holder = holder.parent
    return holder is not None and holder.type == "program"
