"""The modules beside a script that it imports."""

from __future__ import annotations

import ast
import re
import sys
import warnings
from collections.abc import Iterator
from pathlib import PurePosixPath

from gridwalk.programs.languages.shared.files import Files, reached
from gridwalk.programs.source import HASH_COMMENT, Source

_SUFFIXES = (".py",)
# Patterns, since the learner's Python may know syntax that ours does not.
_IMPORT = re.compile(r"\b(?:from\b([\w. ]+?))?\bimport\b[ \t]*(\([^)]*\)|[^\n;]*)")
_BY_NAME = re.compile(r"""\b(?:import_module|__import__)\(\s*["']([\w.]+)""")
_PRINTS = re.compile(r"\b(print|write|writelines)\b")


def helpers(main: PurePosixPath, files: Files) -> list[PurePosixPath]:
    def imported(path: PurePosixPath) -> Iterator[PurePosixPath | None]:
        text = files.text(path)
        for module, names in _imports(text):
            steps = [step for step in module.split(".") if step]
            dots = len(module) - len(module.lstrip("."))
            folder = files.follow(path.parent, "." + "/.." * (dots - 1)) if dots else main.parent
            if folder is None:
                continue
            is_library = not dots and steps[0] in sys.stdlib_module_names
            if is_library and not _stands_in(_module(files, folder, steps[:1]), files, text, names):
                continue
            for count in range(1, len(steps) + 1):
                yield _module(files, folder, steps[:count])
            yield from (_module(files, folder, [*steps, name]) for name in names)

    return reached([main], imported)[1:]


def can_run_alone(text: str) -> bool:
    """Whether it does more than define things."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return bool(re.search(r"__main__|^print\b", text, re.M))
    defined = {node.name for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    prints = bool(_PRINTS.search(_code(text)))
    waiting: list[ast.AST] = [tree]
    for node in waiting:
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef() | ast.Lambda():
                continue
            case ast.Constant("__main__"):
                return True
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if _PRINTS.fullmatch(name):
                return True
            case ast.Expr(ast.Call(ast.Name(name))) if name not in defined:
                return True
            case ast.Expr(call) if prints and defined & set(re.findall(r"\w+", ast.dump(call))):
                return True
        waiting += ast.iter_child_nodes(node)
    return False


def _code(text: str) -> str:
    return re.sub(r"\\\r?\n", " ", Source(text=text, comment=HASH_COMMENT).code(keep_strings=False))


def _imports(text: str) -> Iterator[tuple[str, list[str]]]:
    """Each module, with the names that are taken from it."""
    for module, listed in _IMPORT.findall(_code(text)):
        names = re.findall(r"\w[\w.]*", re.sub(r"\bas\s+\w+", "", listed))
        yield from (
            [(module.replace(" ", ""), names)] if module.strip() else ((n, []) for n in names)
        )
    yield from ((module, []) for module in _BY_NAME.findall(text))
    for listed in re.findall(r"^__all__\s*=\s*[\[(]([^\])]*)", text, re.M):
        yield ".", re.findall(r"\w+", listed)


def _module(files: Files, folder: PurePosixPath, steps: list[str]) -> PurePosixPath | None:
    way = "/".join(steps)
    package = files.find(folder, f"{way}/__init__.py", _SUFFIXES)
    return package or files.find(folder, f"{way}.py", _SUFFIXES)


def _stands_in(module: PurePosixPath | None, files: Files, user: str, names: list[str]) -> bool:
    """Whether a file with a library's name is a helper that has all that is asked of it."""
    if module is None or can_run_alone(text := files.text(module)):
        return False
    asked = names or re.findall(rf"\b{re.escape(module.stem)}\.(\w+)", _code(user))
    defined = re.findall(r"^(?:def |class )?(\w+)", _code(text), re.M)
    return bool(asked) and set(asked) <= set(defined)
