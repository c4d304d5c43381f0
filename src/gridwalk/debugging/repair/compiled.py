"""Try edits to a compiled program with one build, known as a mutant schema.

The copy holds every variant behind a switch, and reads which to take from the front of its input.
A second number there bounds its work, unless it is 0.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain

from tree_sitter import Language, Node, Parser

from gridwalk.debugging.repair.checks import is_sensible, rivals
from gridwalk.debugging.repair.edits import Edit
from gridwalk.debugging.repair.failing import FailingProgram
from gridwalk.debugging.repair.variants import STATEMENTS, Variant, variants
from gridwalk.judging.suite import Test
from gridwalk.programs.languages.shared.brace_habits import switches_off
from gridwalk.programs.languages.shared.edits import Compiled
from gridwalk.programs.languages.shared.syntax import (
    FUNCTIONS,
    all_nodes,
    field,
    function_name,
    text,
)
from gridwalk.programs.runner import CompileError, Program, Run, Runner
from gridwalk.programs.verdicts import Verdict

# A second fix is seldom found, so it gets few tries.
_TRIES_FOR_ANOTHER = 25
_MOST_BUILDS = 3
# Many edits make a loop endless. On a short input, a run that asks the switch this often is one of
# those. The clock stops the rest.
_MOST_WORK, _WORK_FACTOR = 2_000_000, 4
_FAULT = r":(\d+)(?::\d+)?:\s+error"
_NUMBER = re.compile(r"/\*variant (\d+)\*/")


def fixes(failing: FailingProgram, edits: Compiled) -> Iterator[Edit]:
    source = "\n".join(failing.source.lines).encode()
    root = Parser(Language(edits.grammar)).parse(source).root_node
    found = variants(root, set(failing.suspects), failing.letters, edits)
    likeliest = failing.likeliest_first((odds, each.line, each) for odds, each in found)
    lines = failing.source.lines
    tried = [
        each for each in likeliest[: edits.most_variants] if is_sensible(each.edit(source), lines)
    ]
    switches = {unit: list(switches_off(list(all_nodes(unit)))) for unit in {v.unit for v in tried}}
    off = {
        variant: [
            Variant(variant.unit, splice.start, splice.stop, variant.line, splice.text)
            for splice in rivals(variant.edit(source), lines, switches[variant.unit])
        ]
        for variant in tried
    }
    numbered = dict(enumerate(dict.fromkeys(chain(tried, *off.values())), 1))
    program = _build(failing, edits, root, source, numbered)
    runner, wait = program.warm or program.fresh, edits.least_wait

    def run(number: int, test: Test, most_work: int = 0) -> Run:
        failing.budget.check()
        seconds = wait if most_work else program.limits.seconds
        chosen = failing.adapted(_Switched(runner, f"{number} {most_work}\n"))
        return chosen.run(test.input, seconds=seconds)

    @cache
    def bound(test: Test) -> int:
        """0 for an input on which the program itself has much to do."""
        unchanged = run(0, test, _MOST_WORK // _WORK_FACTOR)
        return 0 if unchanged.status or unchanged.exceeded else _MOST_WORK

    def passes(number: int, test: Test, most_work: int = 0) -> bool:
        return run(number, test, most_work).verdict(test.answer) is Verdict.AC

    if run(0, failing.outcomes[0].test).stdout != failing.outcomes[0].run.stdout:
        return  # the copy does not behave as the program does

    @cache
    def passes_all(number: int) -> bool:
        return all(
            passes(number, each.test, bound(each.test)) for each in failing.outcomes
        ) and all(passes(number, test) for test in failing.suite)

    numbers = {variant: number for number, variant in numbered.items()}
    fixed: dict[int, int] = {}
    for variant in filter(numbers.__contains__, tried):
        number = numbers[variant]
        if number > min(fixed.values(), default=number) + _TRIES_FOR_ANOTHER:
            return
        if (
            variant.line not in fixed
            and passes_all(number)
            and not any(passes_all(numbers[each]) for each in off[variant] if each in numbers)
        ):
            fixed[variant.line] = number
            yield variant.edit(source)


@dataclass(frozen=True)
class _Switched:
    runner: Runner
    choice: str

    def run(self, text: str, *, seconds: float) -> Run:
        return self.runner.run(self.choice + text, seconds=seconds)


def _build(
    failing: FailingProgram,
    edits: Compiled,
    root: Node,
    source: bytes,
    numbered: dict[int, Variant],
) -> Program:
    """Variants that do not compile are taken out of `numbered`."""
    for _ in range(_MOST_BUILDS - 1):
        schema = _schema(root, source, numbered, edits)
        try:
            return failing.build(schema, is_instrumented=True)
        except CompileError as error:
            lines = dict(enumerate(schema.split("\n"), 1))
            places = re.findall(rf"{re.escape(failing.source.name)}{_FAULT}", str(error))
            faulty = "".join(lines.get(int(at), "") for at in places)
            if not (refused := set(map(int, _NUMBER.findall(faulty)))):
                raise
            for number in refused:
                del numbered[number]
    return failing.build(_schema(root, source, numbered, edits), is_instrumented=True)


def _schema(root: Node, source: bytes, numbered: Mapping[int, Variant], edits: Compiled) -> str:
    switch = edits.switch
    by_unit = defaultdict(list)
    for number, variant in numbered.items():
        by_unit[variant.unit].append((number, variant.code(source)))
    patches = [
        (unit.start_byte, unit.end_byte, _switched(unit, choices, switch))
        for unit, choices in by_unit.items()
    ]
    for node in all_nodes(root):  # the number must be taken before the program reads its input
        if (
            node.type in FUNCTIONS
            and function_name(node) == "main"
            and (body := field(node, "body"))
        ):
            patches.append((body.start_byte, body.start_byte + 1, f"{{ {switch};"))
    for start, stop, code in sorted(patches, reverse=True):
        source = source[:start] + code.encode() + source[stop:]
    return edits.before + source.decode() + edits.after


def _switched(unit: Node, choices: Sequence[tuple[int, str]], switch: str) -> str:
    """Each variant has a line of its own, so that a compiler's error says which is at fault."""
    is_statement = unit.type in STATEMENTS
    form = "if ({} == {}) {{ {} }} else" if is_statement else "{} == {} ? ({}) :"
    lines = "".join(
        f"\n/*variant {number}*/ {form.format(switch, number, code)}" for number, code in choices
    )
    return f"{{{lines}\n{text(unit)} }}" if is_statement else f"({lines}\n({text(unit)}))"
