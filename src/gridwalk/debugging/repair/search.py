from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from itertools import islice

from gridwalk.debugging.repair import interpreted
from gridwalk.debugging.repair.edits import Edit
from gridwalk.debugging.repair.failing import MOST_FIXES, FailingProgram
from gridwalk.judging.oracles import RuleInputs
from gridwalk.judging.suite import Test, small_tests
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.rules.rng import Rng
from gridwalk.programs.budget import OutOfTimeError
from gridwalk.programs.languages import language_of
from gridwalk.programs.languages.shared.edits import Interpreted
from gridwalk.programs.runner import CompileError, UnfinishedBuildError

# A change could put a few inputs right by luck.
_ENOUGH_TESTS = 10
_RANDOM_INPUTS, _SIZES = 40, (4, 20)


def inputs_to_pass(problem: RuledProblem) -> list[Test]:
    """Among hundreds of edits, one may suit the small tests by luck, so random inputs follow."""
    maker, rng = RuleInputs(problem), Rng("fixes")
    sizes = (rng.integer(*_SIZES) for _ in range(_RANDOM_INPUTS))
    return [*small_tests(problem), *(maker.random_test("random", rng, size) for size in sizes)]


def find_fixes(failing: FailingProgram) -> list[Edit]:
    """Edits to different lines. With any one of them, every run at hand comes out right."""
    language = language_of(failing.source)
    if len(failing.suite) < _ENOUGH_TESTS or not (language and (edits := language.edits())):
        return []
    # A line that gridwalk has changed in its copy is not one that the learner could edit so.
    own, copied = failing.solution.source.lines, failing.source.lines
    suspects = [at for at in failing.suspects if own[at - 1 : at] == copied[at - 1 : at]]
    failing = replace(failing, suspects=suspects)
    found: list[Edit] = []
    with suppress(CompileError, UnfinishedBuildError, OutOfTimeError):
        if isinstance(edits, Interpreted):
            plain = replace(failing.source, text="\n".join(failing.source.lines))
            fixes = interpreted.fixes(failing, edits, list(language.switches_off(plain)))
        else:
            from gridwalk.debugging.repair import compiled  # tree-sitter takes time to load

            fixes = compiled.fixes(failing, edits)
        for edit in islice(fixes, MOST_FIXES):
            found.append(edit.tidied())
    return found
