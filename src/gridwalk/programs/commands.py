"""The command given with --run. No shell reads it, so a file's name stays a name."""

from __future__ import annotations

import os
import re
import shlex
from pathlib import Path

from gridwalk.programs.tools import locate
from gridwalk.text import UserError, tr

_UNREADABLE = tr("cannot read --run: {reason}")
_NOT_FOUND = tr("cannot find the program '{name}' of --run, or it is not executable")
_NO_SOLUTION = tr("--run has {}, but no SOLUTION is given")


def split(line: str) -> list[str]:
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    lexer.escape = "" if os.name == "nt" else "\\"
    try:
        return list(lexer) or [""]
    except ValueError as error:
        raise UserError(_UNREADABLE.format(reason=error)) from error


def custom_command(line: str, solution: Path | None) -> list[str]:
    """Split `line`, and make its paths absolute: the program runs in another folder."""
    words = split(line)
    has_gap = any("{}" in word for word in words)
    if solution is None and has_gap:
        raise UserError(_NO_SOLUTION)
    target = os.path.abspath(solution or "")
    name, *arguments = (word.replace("{}", target) for word in words)
    program = locate(name) or locate(name, [os.curdir])
    if program is None:
        raise UserError(_NOT_FOUND.format(name=name))
    command = [program]
    for before, word in zip([name, *arguments], arguments, strict=False):
        # A bare word such as `run` in `go run` may only happen to be a folder's name.
        is_path = os.path.isfile(word) or (
            os.path.isdir(word) and (before.startswith("-") or not word.isalnum())
        )
        command.append(os.path.abspath(word) if is_path else word)
    return command if solution is None or has_gap or target in command else [*command, target]


def identity(line: str) -> str:
    """The command and its program's file. The program is not asked, as it may be a solution."""
    name = split(line)[0]
    if (program := locate(name) or locate(name, [os.curdir])) is None:
        return line
    seen = os.stat(program)
    return f"{line} {os.path.realpath(program)} {seen.st_size} {seen.st_mtime_ns}"


def named_files(line: str | None) -> list[str]:
    """Whatever in the command may be a file of the user's, as in `sh -c 'python3 <a.py'`."""
    words = split(line) if line else []
    return words + [part for word in words for part in re.split(r"""[\s<>=;|&"']+""", word)]
