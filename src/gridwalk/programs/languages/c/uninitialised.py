"""The local variables of a C or C++ program that may be read before they are set."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tree_sitter import Node

from gridwalk.programs.languages.shared.brace_habits import inserted
from gridwalk.programs.languages.shared.habits import Site
from gridwalk.programs.languages.shared.syntax import all_nodes, field, has_word, line, text
from gridwalk.text import tr

_NUMBER = re.compile(r"(?:(?:unsigned|signed|long|short|int|char|bool|double|float|ll)\s*)+")

_UNSET = tr(
    "Line {line} declares `{name}` without a value, and the program reads it before setting it: "
    "the result depends on what happened to be in memory. Give it a starting value; gridwalk "
    "tried 0."
)
_UNSET_ARRAY = tr(
    "Line {line} declares the array `{name}` inside a function, where it does not start as zeros, "
    "and the program reads a cell that it never set. Fill the array first; gridwalk tried zeros."
)


def unset_locals(found: list[Node]) -> Iterator[Site]:
    for node in found:
        block = node.parent
        if (
            node.type != "declaration"
            or not (block and block.type in ("compound_statement", "for_statement"))
            or not _NUMBER.fullmatch(text(field(node, "type")))
            or any(has_word(node, word) for word in ("static", "extern"))
        ):
            continue
        for declarator in node.children_by_field_name("declarator"):
            name = text(declarator).partition("[")[0].strip()
            uses = [
                each
                for each in all_nodes(block)
                if each.start_byte >= declarator.end_byte
                and each.type == "identifier"
                and text(each) == name
            ]
            if not uses:
                continue
            at, words = line(declarator), {"line": line(declarator), "name": name}
            if declarator.type == "identifier" and not _is_set_first(uses[0], block):
                zero, other = ([inserted(declarator.end_byte, f" = {n}")] for n in (0, 77))
                yield Site(at, _UNSET.format(**words), zero, other)
            elif declarator.type == "array_declarator" and not _is_filled(uses[0]):
                fills = (f" __builtin_memset({name}, {n}, sizeof {name});" for n in (0, 1))
                zero, other = ([inserted(node.end_byte, fill)] for fill in fills)
                yield Site(at, _UNSET_ARRAY.format(**words), zero, other)


def _is_set_first(use: Node, block: Node) -> bool:
    if _is_read_in(use) or (use.parent and use.parent.type == "argument_list"):
        return True
    holder = use.parent
    if not holder or field(holder, "left") != use or text(field(holder, "operator")) != "=":
        return False
    if re.search(rf"\b{text(use)}\b", text(field(holder, "right"))):
        return False
    while holder and holder != block:
        if holder.type == "if_statement" and not field(holder, "alternative"):
            return False
        holder = holder.parent
    return True


def _is_filled(use: Node) -> bool:
    """Whether its first use reads the input into it, or clears it."""
    while use.parent and use.parent.type == "subscript_expression":
        use = use.parent
    call = use.parent and use.parent.parent
    return _is_read_in(use) or text(field(call, "function")).endswith(("memset", "memcpy", "scanf"))


def _is_read_in(use: Node) -> bool:
    operator = text(field(use.parent, "operator"))
    is_addressed = operator == "&" and use.parent and use.parent.type == "pointer_expression"
    return bool(is_addressed) or (operator == ">>" and field(use.parent, "right") == use)
