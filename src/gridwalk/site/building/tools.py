"""Node's part of the build. It needs a checkout in which `npm ci` has been run."""

from __future__ import annotations

import shutil
import subprocess
from pathlib import Path

from gridwalk.text import UserError, tr

CHECKOUT = Path(__file__).parents[4]
NODE_MODULES = CHECKOUT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
_WEB = CHECKOUT / "src/gridwalk/reports/web/site"
_KEPT_LINES = 6

_NO_TOOLS = tr("building a site needs Node.js and a clone of gridwalk; run scripts/site there")
_FAILED = tr("{tool} could not finish: {cause}")


def bundled(entry: str, *, is_module: bool = True) -> str:
    """One of the site's scripts, with all that it imports."""
    options = ["--bundle", "--minify", "--charset=utf8", "--log-level=error"]
    options += ["--format=esm" if is_module else "--format=iife", "--external:node:*"]
    return _call(str(NODE_MODULES / ".bin/esbuild"), _WEB / entry, *options, "--external:ws")


def in_pyodide(folder: Path, script: Path) -> None:
    """Run a script in the browser's Python, which sees `folder` as /site."""
    _call("node", _WEB / "engine/in_node.js", folder, script)


def _call(tool: str, *words: str | Path) -> str:
    if not (program := shutil.which(tool)):
        raise UserError(_NO_TOOLS)
    done = subprocess.run([program, *words], capture_output=True, encoding="utf-8", cwd=CHECKOUT)
    if done.returncode:
        cause = "\n".join(done.stderr.strip().splitlines()[-_KEPT_LINES:])
        raise UserError(_FAILED.format(tool=Path(tool).name, cause=cause))
    return done.stdout
