"""What each statement of a Python source reads, writes and may change."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from gridwalk.programs.trace import Statement

Step = ast.stmt | ast.ExceptHandler | ast.match_case
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_LOOPS = (ast.For, ast.AsyncFor, ast.While)
_JUMPS = (ast.Break, ast.Continue, ast.Return, ast.Raise)
_EXITS = {"exit", "quit", "_exit"}
_PRINTS = {"print", "write", "writelines"}
CHANGING_METHODS = {
    *("append", "appendleft", "extend", "extendleft", "insert", "pop", "popleft", "popitem"),
    *("remove", "clear", "sort", "reverse", "rotate", "add", "discard", "update", "setdefault"),
    *("put", "put_nowait", "get_nowait", "fill", "subtract", "move_to_end", "__setitem__"),
    *("difference_update", "intersection_update", "symmetric_difference_update"),
}
CHANGING_FUNCTIONS = {
    *("heappush", "heappop", "heapify", "heappushpop", "heapreplace", "insort", "shuffle"),
    *("insort_left", "insort_right", "setattr"),
}


@dataclass
class Scope:
    name: str = ""
    outer: Scope | None = None
    names: set[str] = field(default_factory=set)
    globals: set[str] = field(default_factory=set)
    is_class: bool = False

    def owner(self, name: str) -> Scope:
        if self.outer is None or (name in self.names and not self.is_class):
            return self
        owner = self.outer.owner(name)
        while name in self.globals and owner.outer:
            owner = owner.outer
        return owner


@dataclass(frozen=True)
class Found:
    node: Step
    scope: Scope
    statement: Statement
    bound: frozenset[str]
    """The names that it gives a value."""
    changed: frozenset[str]
    """The names through which it may change a value in place."""
    inner: Scope | None
    """The scope that it opens."""

    @property
    def line(self) -> int:
        return line_of(self.node)


def line_of(node: Step) -> int:
    return node.pattern.lineno if isinstance(node, ast.match_case) else node.lineno


def steps(nodes: Sequence[Step], scope: Scope, guards: tuple[int, ...] = ()) -> Iterator[Found]:
    for node in nodes:
        found = _describe(node, scope, guards)
        yield found
        decides = found.statement.kind in ("branch", "loop")
        within = (found.line, *guards) if decides else guards
        yield from steps(_children(node), found.inner or scope, () if found.inner else within)
        guards = (*reversed(list(_escapes(node))), *guards)


def parameters(node: ast.FunctionDef | ast.AsyncFunctionDef) -> list[str]:
    given = node.args
    each = (*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg)
    return [parameter.arg for parameter in each if parameter]


def _children(node: Step) -> list[Step]:
    return [child for child in ast.iter_child_nodes(node) if isinstance(child, Step)]


def _own_parts(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, Step):
            yield from _own_parts(child)


def _escapes(node: Step) -> Iterator[int]:
    """The lines of the tests in an `if` that can skip the rest of its block."""
    if isinstance(node, ast.If):
        inner = [line for child in _children(node) for line in _escapes(child)]
        if inner or any(map(_is_jump, _children(node))):
            yield from (node.lineno, *inner)


def _is_jump(node: Step) -> bool:
    is_exit = isinstance(node, ast.Expr) and _called(node.value) in _EXITS
    return is_exit or isinstance(node, _JUMPS)


def _called(node: ast.AST) -> str:
    function = node.func if isinstance(node, ast.Call) else None
    return getattr(function, "id", "") or getattr(function, "attr", "")


def _path(node: ast.AST) -> list[str]:
    """`a.b[i].c` gives a, b and c."""
    if isinstance(node, ast.Attribute):
        return [*_path(node.value), node.attr]
    if isinstance(node, ast.Subscript | ast.Starred):
        return _path(node.value)
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        return _path(node.func.value)
    return [node.id] if isinstance(node, ast.Name) else []


def _bound(node: Step) -> set[str]:
    parts = list(_own_parts(node))
    private = {
        name for p in parts if isinstance(p, ast.comprehension) for name in ast.walk(p.target)
    }
    stored = (p for p in parts if isinstance(p, ast.Name) and isinstance(p.ctx, ast.Store))
    captures = (p.name for p in parts if isinstance(p, ast.MatchAs | ast.MatchStar | ast.ClassDef))
    return {*(name.id for name in stored if name not in private), *filter(None, captures)}


def _changed_paths(parts: list[ast.AST]) -> Iterator[list[str]]:
    for part in parts:
        if isinstance(part, ast.Subscript | ast.Attribute) and not isinstance(part.ctx, ast.Load):
            yield _path(part)
        elif isinstance(part, ast.Call):
            if _called(part) in CHANGING_FUNCTIONS and part.args:
                yield _path(part.args[0])
            elif _called(part) in CHANGING_METHODS:
                yield _path(part)


def _inner_scope(node: Step, outer: Scope) -> Scope | None:
    if isinstance(node, ast.ClassDef):
        return Scope(outer.name, outer, is_class=True)
    if not isinstance(node, FUNCTIONS):
        return None
    scope, shared, waiting = Scope(node.name, outer, set(parameters(node))), set(), _children(node)
    while waiting:
        step = waiting.pop()
        scope.names |= _bound(step)
        if isinstance(step, ast.Global):
            scope.globals.update(step.names)
        elif isinstance(step, ast.Nonlocal):
            shared.update(step.names)
        elif not isinstance(step, (*FUNCTIONS, ast.ClassDef)):
            waiting += _children(step)
    scope.names -= scope.globals | shared
    return scope


def _describe(node: Step, scope: Scope, guards: tuple[int, ...]) -> Found:
    parts, bound, inner = list(_own_parts(node)), _bound(node), _inner_scope(node, scope)
    paths = [path for path in _changed_paths(parts) if path]
    callees = {part.func for part in parts if isinstance(part, ast.Call)}
    calls = frozenset(filter(None, map(_called, parts)))
    reads = {
        part.id if isinstance(part, ast.Name) else part.attr
        for part in parts
        if isinstance(part, ast.Name | ast.Attribute)
        and isinstance(part.ctx, ast.Load)
        and part not in callees
    }
    if isinstance(node, ast.AugAssign):
        reads.update(_path(node.target))
    writes = bound.union(*paths, parameters(node) if isinstance(node, FUNCTIONS) else ())
    kind = _kind(node, calls)
    body = range(0)
    if kind in ("branch", "loop"):
        block: list[ast.stmt] = getattr(node, "body", [])
        body = range(block[0].lineno, (block[-1].end_lineno or 0) + 1)
    name = (inner or scope).name
    statement = Statement(kind, name, frozenset(reads), frozenset(writes), calls, guards, body)
    changed = frozenset(path[0] for path in paths)
    return Found(node, scope, statement, frozenset(bound), changed, inner)


def _kind(node: Step, calls: frozenset[str]) -> Literal["branch", "loop", "jump", "print", "other"]:
    if isinstance(node, ast.If | ast.match_case):
        return "branch"
    if isinstance(node, _LOOPS):
        return "loop"
    if _is_jump(node):
        return "jump"
    return "print" if calls & _PRINTS else "other"
