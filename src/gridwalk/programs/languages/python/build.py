from __future__ import annotations

import re
import sys
from functools import cache
from pathlib import Path

from gridwalk.programs.languages.shared.build import Build
from gridwalk.programs.launch import Launch
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Limits
from gridwalk.programs.tools import find_tool

_CHECK_SYNTAX = """
import sys, traceback
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
"""
_IDENTIFY = """
import sys
sys.stdout.buffer.write("|".join([sys.implementation.name, sys.executable, sys.version]).encode())
"""
# Modules that a forked run may share: they hold no state, or renew it on fork.
_SHAREABLE = {
    *("array", "bisect", "collections", "copy", "dataclasses", "decimal", "enum", "fractions"),
    *("functools", "heapq", "itertools", "math", "operator", "random", "re", "string"),
    *("threading", "typing"),
}
_FORK_SERVER = Path(__file__).parent / "runtime/fork_server.py"
_SPARE_MEGABYTES = {"cpython": 32, "pypy": 128}


@cache
def interpreter(chosen: str | None) -> tuple[str, ...]:
    """Its kind, real path and version. A manager's shim is slow, and needs the user's shell."""
    if chosen is None:
        return sys.implementation.name, sys.executable, sys.version
    kind, _, rest = find_tool([chosen], "Python 3", "-I", "-c", _IDENTIFY)[1].partition("|")
    return kind, *rest.partition("|")[::2]


def launch(build: Build) -> Launch:
    python, script = interpreter(build.options.python)[1], build.copy(_name(build))
    if not build.is_instrumented:
        build.compile(python, "-I", "-S", "-X", "utf8", "-c", _CHECK_SYNTAX, script)
    lines = re.findall(r"^(?:from (\w+) import|import ([\w, ]+))", build.source.text, re.M)
    imported = set(re.findall(r"\w+", " ".join(map(" ".join, lines))))
    imported -= {part.removesuffix(".py") for path in build.helpers for part in path.parts}
    path, server = str(build.folder / script), _FORK_SERVER.read_text(encoding="utf-8")
    return Launch(
        [python, path], fork_server=[python, "-c", server, path, *sorted(imported & _SHAREABLE)]
    )


def _name(build: Build) -> str:
    """The script keeps its name only for a helper that imports it, as it could hide a library."""
    stem = build.main.stem
    pattern = rf"\b(from|import)\b.*\b{re.escape(stem)}\b"
    is_imported = any(re.search(pattern, text) for text in build.helpers.values())
    return f"{stem}.py" if is_imported and stem not in sys.stdlib_module_names else "solution.py"


def allowance(limits: Limits, options: Options) -> Limits:
    kind = "pypy" if "pypy" in (options.run_with or "") else interpreter(options.python)[0]
    spare = _SPARE_MEGABYTES.get(kind, _SPARE_MEGABYTES["cpython"])
    # PyPy does not need a raised limit, which would let too slow a method pass.
    seconds = limits.usual_python_seconds if kind == "pypy" else limits.cpython_seconds
    usual = limits.usual_python_seconds if seconds > limits.usual_python_seconds else None
    return Limits(seconds, 2 * limits.megabytes + spare, usual_seconds=usual)


def with_recursion_limit(build: Build, limit: int) -> dict[str, str]:
    """Variables that make Python start with this limit, and keep it whatever the script sets."""
    code = f"import sys\nsys.setrecursionlimit({limit})\nsys.setrecursionlimit = lambda _: None\n"
    return {"PYTHONPATH": str((build.folder / build.write("site/sitecustomize.py", code)).parent)}
