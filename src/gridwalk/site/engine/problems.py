"""The site's problems: the built-in ones, and the teacher's folders that were packed with them."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from gridwalk.judging.stored import SHIPPED, Cache
from gridwalk.kit.loading.problem_folders import load_built_in, load_folder
from gridwalk.kit.problem.definition import AnyProblem

FOLDERS = "folders"
"""Beside the package."""
PACKED = Path(__file__).parents[3] / FOLDERS


@cache
def load(name: str) -> AnyProblem:
    if not (PACKED / name).is_dir():
        return load_built_in(name)
    problem = load_folder(PACKED / name)
    if problem.folder:  # deriving its suite here would take minutes
        Cache(problem.folder).remembered("suite", (PACKED / name / SHIPPED).read_text)
    return problem
