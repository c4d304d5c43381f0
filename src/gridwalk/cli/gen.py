"""Print a random valid input."""

from __future__ import annotations

import sys
from argparse import Namespace

from gridwalk.kit.loading import registry
from gridwalk.kit.problem.definition import SIZES
from gridwalk.kit.rules.rng import Rng


def run(arguments: Namespace) -> int:
    problem = registry.load(arguments.problem).with_rules()
    sys.stdout.write(str(problem.generate(Rng(arguments.seed), SIZES[arguments.size])))
    return 0
