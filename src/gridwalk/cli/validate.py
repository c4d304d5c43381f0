"""Hold an input to the exact format and limits."""

from __future__ import annotations

from argparse import Namespace

from gridwalk.cli import streams
from gridwalk.kit.loading import registry
from gridwalk.kit.reading.exact import ExactReader
from gridwalk.text import tr


def run(arguments: Namespace) -> int:
    problem = registry.load(arguments.problem).with_rules()
    problem.load(ExactReader(streams.chunks(arguments.file, arguments.lang)))
    print(tr("valid").say(arguments.lang))
    return 0
