"""A problem's folder: problem.py, text.md and solution.py, or only pairs of test files."""

from __future__ import annotations

import sys
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType

from gridwalk.kit.loading.assemble import assemble
from gridwalk.kit.loading.blame import AUTHORS_PACKAGES, blame
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.kit.problem.pairs import holds_pairs, load_pairs
from gridwalk.kit.reading.front_matter import read_page
from gridwalk.kit.rules.faults import fault_at
from gridwalk.kit.rules.simulation import Simulation
from gridwalk.text import Text, UserError, tr

_PACKAGE = "_gridwalk_folder_"

_INCOMPLETE = tr("{folder} is not a problem's folder: it has no {name}")
_NOR_TESTS = tr(", and no .in and .out files")
_NO_RULES = tr(
    "{path} must define exactly one class with a `format`, derived from Simulation or Search"
)


def rules_in(module: ModuleType) -> type[Simulation]:
    found = {
        each
        for each in vars(module).values()
        if isinstance(each, type) and issubclass(each, Simulation) and "format" in vars(each)
    }
    own = [each for each in found if each.__module__ == module.__name__]
    if len(own) != 1:
        raise UserError(_NO_RULES.format(path=module.__file__))
    return own[0]


def load_built_in(name: str) -> AnyProblem:
    module = import_module(f"gridwalk.problems.{name.replace('-', '_')}.problem")
    return assemble(rules_in(module), name)


@cache
def load_folder(folder: Path) -> AnyProblem:
    """It is imported as a package, so that problem.py can import the files beside it."""
    if not (folder / "problem.py").is_file():
        if holds_pairs(folder):
            return load_pairs(folder)
        raise UserError(_INCOMPLETE.format(folder=folder, name="problem.py") + _NOR_TESTS)
    if not (folder / "text.md").is_file():
        raise UserError(_INCOMPLETE.format(folder=folder, name="text.md"))
    read_page(str(folder / "text.md"))  # a folder of a later version is refused before it runs
    spec = ModuleSpec(f"{_PACKAGE}{len(AUTHORS_PACKAGES)}", None, is_package=True)
    AUTHORS_PACKAGES.add(spec.name)
    spec.submodule_search_locations = [str(folder)]
    sys.modules[spec.name] = module_from_spec(spec)
    try:
        return assemble(rules_in(import_module(f"{spec.name}.problem")), folder.name)
    except UserError:
        raise
    except SyntaxError as error:
        raise fault_at(error.filename, error.lineno, Text(error.msg)) from None
    except Exception as error:
        raise blame(error) or error from None
