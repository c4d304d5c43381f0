"""The user's own generator of inputs. It is given a seed as its argument, and prints one input."""

from __future__ import annotations

import os
from dataclasses import dataclass

from gridwalk.judging.hints import ending
from gridwalk.kit.reading.decoding import tidy
from gridwalk.programs.commands import split
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Change, Limits
from gridwalk.programs.solution import SolutionFile
from gridwalk.programs.tools import locate
from gridwalk.programs.workspace import Workspace
from gridwalk.text import Text, UserError, printable, tr

_LIMITS = Limits(seconds=10, megabytes=2048)
_ERROR_LINES = 6

_UNREADABLE = tr("cannot read --gen: check its quotation marks, and leave {} out of it")
_NOT_FOUND = tr(
    "cannot run '{name}' of --gen; give a whole command, such as --gen 'python3 gen.py'"
)
_FAILS = tr("the generator fails with the seed {seed}. {what}")
_STOPPED = tr("It was stopped: {verdict}.")
_SILENT = tr("It printed nothing.")


@dataclass(frozen=True)
class Generator:
    command: str
    space: Workspace

    def __post_init__(self) -> None:
        try:
            name = split(self.command)[0]
        except UserError as error:
            raise UserError(_UNREADABLE) from error
        if "{}" in self.command:
            raise UserError(_UNREADABLE)
        if not (locate(name) or locate(name, [os.curdir])):
            raise UserError(_NOT_FOUND.format(name=printable(name)))

    def input(self, seed: int) -> str:
        """Raises UserError if it prints none."""
        options = Options(run_with=f"{self.command} {seed}")
        program = SolutionFile(self.space, None, _LIMITS, options).build(Change())
        run = program.fresh.run("", seconds=_LIMITS.seconds)
        if run.exceeded:
            what = _STOPPED.format(verdict=run.exceeded.text)
        elif run.status:
            said = "\n".join(["", *run.stderr.splitlines()[-_ERROR_LINES:]])
            what = ending(run.status) + Text(printable(said))
        elif run.stdout.strip():
            return tidy(run.stdout)
        else:
            what = _SILENT
        raise UserError(_FAILS.format(seed=seed, what=what))
