"""Scripts that need no gridwalk: each is one file that carries the problem's own code.

A second, hand-written validator could drift from `gridwalk validate`. This one cannot.
"""

from __future__ import annotations

import ast
import inspect
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import resolve_name

from gridwalk.kit.rules.mistake import Mistake

# The problem's folder goes under one name, whatever it was imported as.
_FOLDER = "the_problem"
_HEAD = '''#!/usr/bin/env python3
"""{purpose}

Written by `gridwalk export`, for Python 3.9 or later. SOURCES holds the code that it needs.
"""

import importlib.util
import sys

SOURCES = {{}}
'''
_LOADER = """

class Bundle:
    def find_spec(self, name, path=None, target=None):
        if name in SOURCES:
            is_package = any(other.startswith(name + ".") for other in SOURCES)
            return importlib.util.spec_from_loader(name, self, is_package=is_package)

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        exec(compile(SOURCES[module.__name__], module.__name__, "exec"), vars(module))


sys.meta_path.insert(0, Bundle())
"""
_VALIDATE = """
from gridwalk.kit.reading.errors import InputError
from gridwalk.kit.reading.exact import ExactReader
from {module} import {name}

reader = ExactReader([sys.stdin.buffer.read()])
try:
    {name}.format.read(reader)
    reader.finish()
except InputError as error:
    print(error, file=sys.stderr)
    sys.exit(43)
sys.exit(42)
"""
_SOLVE = """
from gridwalk.kit.rules.simulation import printed_lines
from gridwalk.kit.reading.reader import Reader
from {module} import {name}

rules = {name}({name}.format.read(Reader([sys.stdin.buffer.read()])))
rules.guessing = True
for line in printed_lines(rules):
    print(line)
"""


def validator_source(rules: type) -> str:
    purpose = "Input validator: exit status 42 if standard input is valid, else 43."
    return _script(purpose, rules, _VALIDATE)


def mistaken_source(mistake: type[Mistake]) -> str:
    """`mistake` must be a class of the problem's own, with a single form."""
    return _script(f"A wrong solution, with the mistake {mistake.id}.", mistake, _SOLVE)


def _script(purpose: str, entry: type, main: str) -> str:
    package = entry.__module__.rpartition(".")[0]

    def bundled(name: str) -> str:
        is_inside = name == entry.__module__ or name.startswith(f"{package}.")
        return f"{_FOLDER}.{name.removeprefix(f'{package}.')}" if is_inside else name

    sources = {_FOLDER: ""}
    wanted = [entry.__module__, "gridwalk.kit.reading.exact"]
    for name in wanted:
        is_needed = bundled(name) != name or name.partition(".")[0] == "gridwalk"
        if is_needed and bundled(name) not in sources:
            sources[bundled(name)] = source = inspect.getsource(import_module(name))
            wanted += _imported_modules(name, source)
    for name in list(sources):
        while name := name.rpartition(".")[0]:
            sources.setdefault(name, "")
    entries = "".join(
        f'\nSOURCES["{name}"] = {_literal(sources[name])}\n' for name in sorted(sources)
    )
    ending = main.format(module=bundled(entry.__module__), name=entry.__name__)
    return _HEAD.format(purpose=purpose) + entries + _LOADER + ending


def _imported_modules(importer: str, source: str) -> Iterator[str]:
    """Those imported at the top level. Imports inside functions serve only for drawing."""
    for node in ast.parse(source).body:
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield from _providers(alias.name, "*")
        elif isinstance(node, ast.ImportFrom):
            spelt = "." * node.level + (node.module or "")
            module = resolve_name(spelt, sys.modules[importer].__package__)
            for alias in node.names:
                yield from _providers(module, alias.name)


def _providers(module: str, name: str) -> Iterator[str]:
    """The modules that it takes to import `name` from `module`."""
    loaded = import_module(module)
    if getattr(loaded, "__file__", None):  # a problem's folder has no source of its own
        yield module
    if homes := vars(loaded).get("_HOMES"):
        yield "gridwalk.kit.lazy"
        for home, names in homes.items():
            if name in names.split() or (name == "*" and home != "api"):
                yield f"gridwalk.{home}"
    if inspect.ismodule(inner := getattr(loaded, name, None)):
        yield from _providers(inner.__name__, "*")


def _literal(source: str) -> str:
    return repr(source) if "'''" in source else f"r'''\n{source}'''"
