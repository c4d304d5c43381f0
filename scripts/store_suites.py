"""Derive built-in problems' suites and store them: `python scripts/store_suites.py [NAME...]`."""

import sys
from functools import partial

from gridwalk.judging.stored import SHIPPED, dumped
from gridwalk.kit import solving
from gridwalk.kit.loading import registry

# A folder's suite is derived while someone waits. Ours can be searched for far longer.
EFFORT = 12

for name in sys.argv[1:] or registry.built_in():
    problem = registry.load(name)
    folder, plan = problem.folder, problem.folder.plan(EFFORT)
    stored = dumped(folder.path, plan, partial(solving.answer, problem))
    (folder.path / SHIPPED).write_bytes(stored.encode())
    print(f"{name}: {len(plan)} tests, {len(stored):,} bytes")
