"""A Python source, wrapped in a tracer."""

from __future__ import annotations

import ast
import warnings
from collections.abc import Iterable, Sequence
from contextlib import suppress

from gridwalk.programs.languages.python.details import Detailer, join_lines
from gridwalk.programs.languages.python.outline import FUNCTIONS, Found, Scope, parameters, steps
from gridwalk.programs.languages.python.runtime.tracer import (
    ALL_VALUES,
    NAMED_VALUES,
    SHARED_VALUES,
    SMALL_VALUES,
)
from gridwalk.programs.languages.shared.tracing.copies import runtime
from gridwalk.programs.languages.shared.tracing.outline import by_line
from gridwalk.programs.languages.shared.tracing.sites import Site
from gridwalk.programs.languages.shared.tracing.wire import key

_OWN_IMPORTS = ("from gridwalk.", "from __future__")
_RUNTIME = ("snapshots", "tracer", "details", "calls", "start")
_NEW_VALUES = (ast.List, ast.ListComp, ast.Dict, ast.DictComp, ast.Set, ast.SetComp, ast.BinOp)
_MAKERS = {"list", "dict", "set", "deque", "defaultdict", "sorted", "deepcopy"}
# Their calls change nothing that the statement does not show.
_PLAIN_CALLS = {
    *("len", "range", "int", "str", "abs", "min", "max", "sum", "print", "input", "map", "list"),
    *("split", "strip", "rstrip", "readline", "enumerate", "zip", "tuple", "set", "deque", "join"),
    *("any", "all", "divmod", "reversed", "sorted", "keys", "values", "items", "count", "index"),
}


class PythonCopy:
    """The copy has one statement on each line, so that `if c: x += 1` is two ticks."""

    def __init__(self, text: str) -> None:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
            self._source = ast.unparse(tree)
            spread = ast.parse(self._source)
        self._found = list(steps(tree.body, Scope()))
        self._spread = list(steps(spread.body, Scope()))
        self.outline = by_line((each.line, each.statement) for each in self._found)
        self.sites: Sequence[Site] = ()
        self._detailed, self._site_tables = "", "()"
        with (
            warnings.catch_warnings(action="ignore"),
            suppress(SyntaxError, ValueError, RecursionError),
        ):
            self._add_details(text)

    def _add_details(self, text: str) -> None:
        tree = ast.parse(text)
        found = list(steps(tree.body, Scope()))
        detailer, lines, given = Detailer(text, found), {}, {}
        for each, moved in zip(found, self._spread, strict=True):
            if isinstance(each.node, FUNCTIONS):
                given[_start(moved), each.node.name] = detailer.parameters(each)
            elif line := detailer.rewrite(each):
                lines[each.node] = line
        detailed = join_lines(tree, lines)
        compile(detailed, "", "exec", dont_inherit=True)
        if detailed.count("\n") == self._source.count("\n"):
            self.sites, self._detailed = detailer.sites, detailed
            self._site_tables = repr((detailer.paths, given))

    def text(self, trace_path: str) -> str:
        borrowed = {name for each in self._found for name in _borrowed(each)}
        defined = {each.node.name for each in self._found if isinstance(each.node, FUNCTIONS)}
        table, functions = {}, {}
        for each, moved in zip(self._found, self._spread, strict=True):
            bound = () if each.scope.is_class else each.bound
            changed = set(each.changed)
            if isinstance(each.node, ast.AugAssign):
                changed.update(bound)
            is_unknown = bool(each.statement.calls - _PLAIN_CALLS - defined) and not changed
            reach = SMALL_VALUES if each.changed or is_unknown else NAMED_VALUES
            if each.changed & borrowed:
                reach = ALL_VALUES
            elif changed & borrowed and not each.changed:
                reach = SHARED_VALUES
            table[moved.line] = (each.line, _places({*bound, *changed}, each.scope), reach)
            if isinstance(each.node, FUNCTIONS) and each.inner:
                owned = tuple(key(each.inner.name, name) for name in sorted(each.inner.names))
                given = _places(parameters(each.node), each.inner)
                functions[_start(moved), each.node.name] = (each.line, given, owned)
        code = "".join(runtime(__file__, f"runtime/{name}.py") for name in _RUNTIME)
        kept = (line for line in code.splitlines() if not line.startswith(_OWN_IMPORTS))
        plain, detailed = (
            f"{_quoted(self._source)}, {(table, functions)!r}",
            _quoted(self._detailed),
        )
        call = f"start({plain}, {detailed}, {self._site_tables}, {trace_path!r})\n"
        return "\n".join(["from __future__ import annotations", *kept, call])

    def retreat(self, message: str) -> bool:
        return False


def _quoted(source: str) -> str:
    """It keeps its line breaks and quotes, since a build looks for imports and paths."""
    escaped = source.replace("\\", "\\\\").replace('"', '\\"')
    return f'"""\\\n{escaped}\n"""' if source else '""'


def _start(found: Found) -> int:
    """The line that Python gives as a function's first."""
    return min([found.line, *(each.lineno for each in getattr(found.node, "decorator_list", ()))])


def _places(names: Iterable[str], scope: Scope) -> tuple[tuple[str, str, bool], ...]:
    owners = ((name, scope.owner(name)) for name in sorted(names))
    return tuple((name, key(owner.name, name), owner.outer is None) for name, owner in owners)


def _borrowed(found: Found) -> Iterable[str]:
    """The names that it may bind to another variable's value, or to a part of that."""
    node = found.node
    if isinstance(node, FUNCTIONS):
        return parameters(node)
    if isinstance(node, ast.Assign) and len(node.targets) == 1:
        is_made = isinstance(node.value, ast.Call) and found.statement.calls & _MAKERS
        if is_made or isinstance(node.value, _NEW_VALUES):
            return ()
    return () if isinstance(node, ast.AugAssign) else found.bound
