from __future__ import annotations

import re
import sys

from gridwalk.programs.languages.javascript.uses import with_exact_paths
from gridwalk.programs.languages.shared.build import COPIES, VIRTUAL_STACK_MEGABYTES, Build
from gridwalk.programs.launch import Launch
from gridwalk.programs.runner import CompileError
from gridwalk.programs.tools import find_tool

# Solutions test the platform to choose between standard input and their author's own file.
_AS_ON_A_JUDGE = """
Object.defineProperty(process, "platform", { value: "linux" });
require("os").type = () => "Linux";
Object.defineProperty(require("os"), "EOL", { value: "\\n" });
"""


def ask(expression: str) -> str:
    return find_tool(["node", "nodejs"], "Node.js", "-p", expression)[1]


def launch(build: Build) -> Launch:
    node = ask("process.execPath")
    script = _checked_copy(build, node)
    if build.helpers:  # which may require the main file in turn, so it keeps its name
        _declare_kind(build, node, is_module=script.endswith(".mjs"))
        script = build.copy(
            build.main.name, lambda path, text: with_exact_paths(path, text, build.files)
        )
    flags = [f"--max-old-space-size={int(build.limits.megabytes)}"]
    if sys.platform == "linux":  # elsewhere the real stack is smaller, and Node would crash
        flags.append(f"--stack-size={VIRTUAL_STACK_MEGABYTES << 10}")
    else:
        flags += ["--require", str(build.folder / build.write("judge.cjs", _AS_ON_A_JUDGE))]
    return Launch([node, *flags, str(build.folder / script)])


def _checked_copy(build: Build, node: str) -> str:
    """As in Node, what does not parse as a script may be a module."""
    errors = []
    for suffix in (".mjs",) if build.main.suffix.lower() == ".mjs" else (".cjs", ".mjs"):
        script = build.copy(f"solution{suffix}")
        try:
            build.compile(node, "--check", script)
        except CompileError as error:
            errors.append(error)
        else:
            return script
    raise max(errors, key=_progress)


def _progress(error: CompileError) -> tuple[int, int]:
    """The kind that the learner meant is read further before its first fault."""
    place = re.search(r":(\d+)\r?\n.*\n(\s*)", str(error))
    return (int(place[1]), len(place[2])) if place else (0, 0)


def _declare_kind(build: Build, node: str, *, is_module: bool) -> None:
    """An older Node takes every `.js` file for a script, unless package.json says otherwise."""
    kinds = {is_module} if build.main.suffix == ".js" else set()
    for text in (text for path, text in build.helpers.items() if path.suffix == ".js"):
        try:
            build.compile(node, "--check", build.write("helper.cjs", text))
            kinds.add(False)
        except CompileError:
            kinds.add(True)
    if kinds == {True}:
        build.write(f"{COPIES}/package.json", '{"type": "module"}')
