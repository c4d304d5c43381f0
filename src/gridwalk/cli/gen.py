"""Print a random valid input."""

from __future__ import annotations

import sys
from argparse import Namespace

from gridwalk import registry
from gridwalk.problem.definition import SIZES
from gridwalk.problem.rng import Rng


def run(arguments: Namespace) -> int:
    problem = registry.load(arguments.problem)
    sys.stdout.write(str(problem.generate(Rng(arguments.seed), SIZES[arguments.size])))
    return 0
