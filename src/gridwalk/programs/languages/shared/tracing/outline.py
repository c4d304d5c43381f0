"""Statements, gathered by line."""

from __future__ import annotations

from collections.abc import Iterable

from gridwalk.programs.trace import Statement

_WEAKEST_FIRST = ("other", "print", "jump", "branch", "loop")


def by_line(statements: Iterable[tuple[int, Statement]]) -> dict[int, Statement]:
    outline: dict[int, Statement] = {}
    for line, statement in statements:
        outline[line] = _merged(outline[line], statement, line) if line in outline else statement
    return dict(sorted(outline.items()))


def _merged(first: Statement, second: Statement, line: int) -> Statement:
    guards = dict.fromkeys(guard for guard in (*second.guards, *first.guards) if guard != line)
    return Statement(
        max(first.kind, second.kind, key=_WEAKEST_FIRST.index),
        first.scope or second.scope,
        first.reads | second.reads,
        first.writes | second.writes,
        first.calls | second.calls,
        tuple(guards),
        first.body or second.body,
    )
