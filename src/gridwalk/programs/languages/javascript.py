from __future__ import annotations

import re
import sys

from gridwalk.programs.languages.build import VIRTUAL_STACK_MEGABYTES, Build, Language
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Limits
from gridwalk.programs.tools import find_tool
from gridwalk.programs.workspace import Launch

# Solutions test the platform to choose between standard input and their author's own file.
_AS_ON_A_JUDGE = """
Object.defineProperty(process, "platform", { value: "linux" });
require("os").type = () => "Linux";
Object.defineProperty(require("os"), "EOL", { value: "\\n" });
"""


def _build(build: Build) -> Launch:
    node = find_tool(["node", "nodejs"], "Node.js", "-p", "process.execPath")[1]
    code = build.source.code(keep_strings=False)
    is_module = build.path.suffix == ".mjs" or re.search(r"^\s*(import\s|export\s)", code, re.M)
    script = build.copy("solution.mjs" if is_module else "solution.cjs")
    build.compile(node, "--check", script)
    flags = [f"--max-old-space-size={int(build.limits.megabytes)}"]
    if sys.platform == "linux":  # elsewhere the real stack is smaller, and Node would crash
        flags.append(f"--stack-size={VIRTUAL_STACK_MEGABYTES << 10}")
    else:
        flags += ["--require", str(build.folder / build.write("judge.cjs", _AS_ON_A_JUDGE))]
    return Launch([node, *flags, str(build.folder / script)])


def _allowance(limits: Limits, options: Options) -> Limits:
    return Limits(3 * limits.seconds + 2, 2 * limits.megabytes)


JAVASCRIPT = Language("JavaScript", (".js", ".mjs", ".cjs"), _build, _allowance)
