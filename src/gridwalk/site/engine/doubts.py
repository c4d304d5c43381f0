"""Signs that a run failed only because it was in a browser."""

from __future__ import annotations

import re

from gridwalk.programs.browser_link import REFUSED, TOO_DEEP
from gridwalk.programs.languages.python import Python
from gridwalk.programs.runner import Run
from gridwalk.programs.verdicts import Verdict
from gridwalk.text import Text, tr

_OUT_OF_STACK = re.compile(r"^RecursionError: Stack overflow", re.M)
_TOO_WIDE = re.compile(r"^OverflowError: .*(C \w+|index-sized|too many items|m(ax|in)imum)", re.M)
_UNSUPPORTED = re.compile(
    r"^(ImportError: .* from|AttributeError: module) '(os|signal|time)'"
    r"|^\w+Error: .*([Nn]ot (supported|implemented)|can't start new thread|[Ee]mscripten)",
    re.M,
)

_TOO_SLOW = tr(
    "The program was still running when its time was up. It may never end, or it may only be that "
    "a browser is slower than a judge."
)
_TOO_LARGE = tr("The program asked for more memory than it can have in a browser.")
_TOO_DEEP = tr("The program's calls nest deeper than a browser allows.")
_32_BITS = tr("Python in a browser has 32-bit sizes, and a number was too large for one.")
_NO_MODULE = tr(
    "The program imports `{name}`, which was not found. Check its spelling; a browser has only "
    "the standard library, and not all of that."
)
_NO_FEATURE = tr("The program uses something that Python in a browser does not have.")


def doubt(run: Run) -> Text | None:
    """Why the command might judge this run otherwise."""
    if run.exceeded is Verdict.OLE or not (run.status or run.exceeded or run.stderr):
        return None
    if run.exceeded is Verdict.TLE:
        return _TOO_SLOW
    if run.exceeded or run.out_of_memory:
        return _TOO_LARGE
    if run.status == TOO_DEEP or _OUT_OF_STACK.search(run.stderr):
        return _TOO_DEEP
    if name := Python().missing_module(run.stderr, ()):
        return _NO_MODULE.format(name=name)
    if _TOO_WIDE.search(run.stderr):
        return _32_BITS
    return _NO_FEATURE if run.status == REFUSED or _UNSUPPORTED.search(run.stderr) else None
