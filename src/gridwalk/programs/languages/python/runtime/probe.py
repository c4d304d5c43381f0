"""Runs inside the learner's interpreter, so it uses the standard library alone.

It runs the script with each `a[i]` on one line passed through `Watched`, which notes the operands
of an access that fails. Nothing is evaluated twice, so the script does just what it did before.
"""

from __future__ import annotations

import ast
import builtins
import json
import sys
from collections import deque
from typing import Any

_WATCHED = "_gridwalk_watched"
_MARK = "gridwalk-subscript"
_SPARE_DEPTH = 10


class Watched:
    def __init__(self, name: str, container: Any) -> None:
        self.name, self.container = name, container

    def __getitem__(self, key: Any) -> Any:
        try:
            return self.container[key]
        except LookupError as error:
            self.note(error, key)
            raise

    def __setitem__(self, key: Any, value: Any) -> None:
        try:
            self.container[key] = value
        except LookupError as error:
            self.note(error, key)
            raise

    def __delitem__(self, key: Any) -> None:
        try:
            del self.container[key]
        except LookupError as error:
            self.note(error, key)
            raise

    def note(self, error: LookupError, key: Any) -> None:
        # Any other class may have raised the error from an access of its own.
        if type(self.container) is dict:
            vars(error)[_MARK] = [self.name, None, None]
        elif type(self.container) in (list, tuple, str, bytes, bytearray, range, deque):
            vars(error)[_MARK] = [self.name, int(key), len(self.container)]


def watching(source: str, line: int, script: str) -> Any:
    tree = ast.parse(source)
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Subscript) and node.lineno <= line <= (node.end_lineno or 0):
            name = ast.Constant(ast.get_source_segment(source, node.value))
            call = ast.Call(ast.Name(_WATCHED, ast.Load()), [name, node.value], [])
            node.value = ast.copy_location(call, node.value)
    return compile(ast.fix_missing_locations(tree), script, "exec", dont_inherit=True)


def run(source: str, line: int) -> None:
    def report(kind: Any, error: BaseException, traceback: Any) -> None:
        if _MARK in vars(error):
            print(f"\n{_MARK} {json.dumps(vars(error)[_MARK])}", file=sys.__stderr__)

    sys.excepthook = report
    sys.setrecursionlimit(sys.getrecursionlimit() + _SPARE_DEPTH)
    setattr(builtins, _WATCHED, Watched)
    exec(watching(source, line, __file__), {"__name__": "__main__", "__file__": __file__})
