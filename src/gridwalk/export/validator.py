"""An input validator that needs no gridwalk: one file that carries the problem's own reader.

A second, hand-written validator could drift from `gridwalk validate`. This one cannot.
"""

from __future__ import annotations

import ast
import inspect
from collections.abc import Iterator
from importlib import import_module

from gridwalk.problem.definition import AnyProblem

_HEAD = '''#!/usr/bin/env python3
"""Input validator for {name}: exit status 42 if standard input is valid, else 43.

Written by `gridwalk export`, for Python 3.9 or later. SOURCES holds gridwalk's reader.
"""

import importlib.util
import sys

SOURCES = {{}}
'''
_TAIL = """

class Bundle:
    def find_spec(self, name, path=None, target=None):
        if name in SOURCES:
            return importlib.util.spec_from_loader(name, self, is_package=True)

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        exec(compile(SOURCES[module.__name__], module.__name__, "exec"), vars(module))


def main():
    sys.meta_path.insert(0, Bundle())
    from {module} import {function}
    from gridwalk.reading.errors import InputError
    from gridwalk.reading.exact import ExactReader

    reader = ExactReader([sys.stdin.buffer.read()])
    try:
        {function}(reader)
        reader.finish()
    except InputError as error:
        print(error, file=sys.stderr)
        return 43
    return 42


sys.exit(main())
"""


def validator_source(problem: AnyProblem) -> str:
    module = problem.read.__module__
    sources: dict[str, str] = {}
    wanted = [module, "gridwalk.reading.exact"]
    for name in wanted:
        if name.partition(".")[0] == "gridwalk" and name not in sources:
            sources[name] = inspect.getsource(import_module(name))
            wanted += [name.rpartition(".")[0], *_imported_modules(sources[name])]
    sources["gridwalk"] = ""
    entries = "".join(
        f'\nSOURCES["{name}"] = {_literal(sources[name])}\n' for name in sorted(sources)
    )
    tail = _TAIL.format(module=module, function=problem.read.__name__)
    return _HEAD.format(name=problem.name) + entries + tail


def _imported_modules(source: str) -> Iterator[str]:
    """Those imported at the top level. Imports inside functions serve only for drawing."""
    for node in ast.parse(source).body:
        if isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            for alias in node.names:
                if inspect.ismodule(getattr(import_module(node.module), alias.name)):
                    yield f"{node.module}.{alias.name}"


def _literal(source: str) -> str:
    return repr(source) if "'''" in source else f"r'''\n{source}'''"
