"""Report what a problem's author should fix."""

from __future__ import annotations

import sys
from argparse import Namespace

from gridwalk.judging.suite import suite
from gridwalk.kit.loading import registry
from gridwalk.programs import interrupts
from gridwalk.reports.screen import Screen
from gridwalk.teaching.checking.check import check
from gridwalk.text import Text, printable, tr

_SOUND = tr("{name}: {tests} tests, and nothing to mend")
_FAULTY = tr("{name}: {tests} tests, and {count} to mend")


def run(arguments: Namespace) -> int:
    problem, screen = (
        registry.load(arguments.problem).with_rules(),
        Screen(sys.stdout, arguments.lang),
    )
    with interrupts.like_ctrl_c():
        faults = list(check(problem))
    figures = {"name": printable(problem.name), "tests": len(suite(problem)), "count": len(faults)}
    screen.line((_FAULTY if faults else _SOUND).format(**figures))
    for fault in faults:
        screen.paragraph(Text(f"{fault.id}:"), fault.what, fault.remedy)
    return int(bool(faults))
