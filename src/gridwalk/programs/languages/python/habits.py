"""The habits that a failing Python program may have, and its prints and checks."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from gridwalk.programs.languages.python.rows import repeated_rows, shallow_copies
from gridwalk.programs.languages.python.tree import Tree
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
    shared_rows,
)
from gridwalk.programs.languages.shared.splices import Splice, line_breaks
from gridwalk.programs.runner import Run
from gridwalk.text import tr

_PRINTS = ("print", "pprint", "pprint.pprint", "sys.stdout.write", "stdout.write")

_BREAKPOINT = tr(
    "Line {line}: `{code}` starts the debugger, which takes the input for its commands and prints "
    "among the answers. Remove it."
)
_UNUSED_IMPORT = tr(
    "Line {line} imports `{name}`, which is not installed here. The program never uses it, so "
    "remove the import."
)


def habits(source: str, run: Run, missing_module: str | None) -> Iterator[Habit]:
    tree = Tree(source)
    if missing_module:
        yield Habit("missing-module", Proof.CHANGES, list(_unused_imports(tree, missing_module)))
        return
    if "(Pdb)" in run.stdout:
        yield Habit("breakpoint", Proof.CHANGES, list(_breakpoints(tree)))
    if is_silent(run):
        yield from _never_called(tree, run)
    yield from shared_rows(list(repeated_rows(tree)), list(shallow_copies(tree)))


def prints(source: str) -> Iterator[Print]:
    tree = Tree(source)
    for call in tree.calls(*_PRINTS):
        if not any(keyword.arg == "file" for keyword in call.keywords):
            tags = opening(tree.span(call)[0]), CLOSING
            before, after = (f"__import__('sys').stdout.write('{tag}')" for tag in tags)
            tagging = tree.wrapped(call, f"({before}, ", f", {after})[1]")
            yield Print(call.lineno, tree.replaced(call, "None"), tagging)
    for call in tree.calls("input"):
        for prompt in call.args[:1]:
            before = f"'{opening(tree.span(call)[0])}' + str("
            tagging = tree.wrapped(prompt, before, f") + '{CLOSING}'")
            yield Print(call.lineno, tree.replaced(call, "input()"), tagging)


def switches_off(source: str) -> Iterator[Splice]:
    tree = Tree(source)
    for node in tree.nodes:
        tests = [node.test] if isinstance(node, ast.If | ast.IfExp) else []
        tests += [node, *node.values] if isinstance(node, ast.BoolOp) else []
        tests += [node] if isinstance(node, ast.Compare) else []
        yield from (tree.replaced(test, word) for test in tests for word in ("True", "False"))
        if isinstance(node, ast.Assign | ast.AugAssign | ast.Expr):
            yield tree.replaced(node, "None")


def _breakpoints(tree: Tree) -> Iterator[Site]:
    for call in tree.calls("breakpoint", "pdb.set_trace", "set_trace"):
        words = _BREAKPOINT.format(line=call.lineno, code=tree.code(call))
        yield Site(call.lineno, words, [tree.replaced(call, "None")])


def _unused_imports(tree: Tree, module: str) -> Iterator[Site]:
    used = {node.id for node in tree.nodes if isinstance(node, ast.Name)} | {"*"}

    def is_missing(name: str) -> bool:
        return f"{name}.".startswith(f"{module}.")

    for node in tree.nodes:
        if not isinstance(node, ast.Import | ast.ImportFrom):
            continue
        origin = (node.module or "") if isinstance(node, ast.ImportFrom) else ""
        lost = [each for each in node.names if is_missing(origin or each.name)]
        if lost and used.isdisjoint(each.asname or each.name.partition(".")[0] for each in lost):
            kept = [each for each in node.names if each not in lost]
            code = ast.unparse(ast.Import(kept)) if kept else "pass"
            removal = Splice(*tree.span(node), code + line_breaks(tree.code(node)))
            yield Site(node.lineno, _UNUSED_IMPORT.format(line=node.lineno, name=module), [removal])


def _never_called(tree: Tree, run: Run) -> Iterator[Habit]:
    used = {node.id for node in tree.nodes if isinstance(node, ast.Name)}
    used |= {node.attr for node in tree.nodes if isinstance(node, ast.Attribute)}
    functions = [node for node in tree.module.body if isinstance(node, ast.FunctionDef)]
    unused = [each for each in functions if each.name not in used and not each.decorator_list]
    entries = [each for each in unused if may_be_the_entry(each.name, run)]
    if not entries:
        return
    entry = max(entries, key=lambda each: len(tree.code(each)))
    returns = any(isinstance(node, ast.Return) and node.value for node in entry.body)
    call = f"print({entry.name}())" if returns else f"{entry.name}()"
    needs_arguments = len(entry.args.args) > len(entry.args.defaults)
    yield never_called(tree.source, entry.lineno, entry.name, None if needs_arguments else call)
