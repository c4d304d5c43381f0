"""What the languages with braces share in looking for habits."""

from __future__ import annotations

from collections.abc import Iterator

from tree_sitter import Language, Node, Parser

from gridwalk.programs.languages.shared.habits import CLOSING, Print, opening
from gridwalk.programs.languages.shared.splices import Splice, line_breaks
from gridwalk.programs.languages.shared.syntax import all_nodes, end, field, line, text

_TESTS = {"<", "<=", ">", ">=", "==", "!=", "===", "!==", "&&", "||", "!"}
_WRAPPERS = {"parenthesized_expression", "condition_clause"}


def nodes_of(grammar: object, source: str) -> list[Node]:
    return list(all_nodes(Parser(Language(grammar)).parse(source.encode()).root_node))


def replaced(node: Node, code: str) -> Splice:
    missing = line_breaks(text(node))[len(line_breaks(code)) :]
    return Splice(node.start_byte, node.end_byte, code + missing)


def inserted(at: int, code: str) -> Splice:
    return Splice(at, at, code)


def printing_statement(statement: Node, form: str) -> Print:
    """`form` prints the string in its `{}` to the stream that the statement prints to."""
    start, stop = statement.start_byte, end(statement)
    before, after = (form.format(f'"{tag}"') for tag in (opening(start), CLOSING))
    removal = Splice(start, stop, "{}" + line_breaks(text(statement)))
    tagging = [inserted(start, f"{{ {before}; "), inserted(stop, f"; {after}; }}")]
    return Print(line(statement), removal, tagging)


def switches_off(nodes: list[Node]) -> Iterator[Splice]:
    for node in nodes:
        if text(field(node, "operator")) in _TESTS or _is_a_branchs_test(node):
            yield from (replaced(node, constant) for constant in ("(1 > 0)", "(1 < 0)"))
        elif node.type == "expression_statement":
            yield replaced(node, ";")


def _is_a_branchs_test(node: Node) -> bool:
    wrapper = node.parent
    branch = wrapper and wrapper.type in _WRAPPERS and wrapper.parent
    return bool(branch and branch.type == "if_statement")
