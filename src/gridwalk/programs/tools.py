"""Finding compilers and interpreters."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Sequence

from gridwalk.programs.machine import tight_limits
from gridwalk.text import Text, UserError, tr

_MISSING = tr("cannot find {tools}; install {package}, or use --run")
_UNUSABLE = tr("cannot run {tool}: {reason}")
_WINDOWS_SUFFIXES = (".exe", ".com", ".cmd", ".bat")
_CHECK_SECONDS = 60


def locate(name: str, folders: Sequence[str] | None = None) -> str | None:
    """A program by its path, or by its name in `folders` (by default, those of PATH).

    On Windows `shutil.which` looks in the present folder first, and takes `node.js` for `node`.
    """
    needs_suffix = os.name == "nt" and not name.lower().endswith(_WINDOWS_SUFFIXES)
    if os.path.dirname(name):
        folders = [os.curdir]
    for folder in filter(None, os.get_exec_path()) if folders is None else folders:
        for suffix in _WINDOWS_SUFFIXES if needs_suffix else ("",):
            path = os.path.join(folder.strip('"'), name + suffix)
            if os.path.isfile(path) and os.access(path, os.X_OK):
                return os.path.abspath(path)
    return None


def find_tool(names: Sequence[str], package: str, *check: str) -> tuple[str, str]:
    """The first of `names` that works, and what it printed. Systems ship stubs that do not."""
    reason = None
    for tool in filter(None, map(locate, names)):
        try:
            done = subprocess.run(
                [tool, *check],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_CHECK_SECONDS,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            reason = _UNUSABLE.format(tool=tool, reason=error)
            continue
        if done.returncode == 0:
            return tool, (done.stdout or done.stderr).decode(errors="replace").strip()
        said = (done.stderr + done.stdout).decode(errors="replace").strip()
        reason = _UNUSABLE.format(tool=tool, reason=said)
    missing = _MISSING.format(tools=" / ".join(names), package=package)
    raise UserError(reason + Text("\n") + (tight_limits(0) or missing) if reason else missing)
