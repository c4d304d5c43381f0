"""Try edits to a compiled program with one build, known as a mutant schema.

The copy holds every variant behind a switch, and reads which to take from the front of its input.
A second number there bounds its work, unless it is 0.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, product

from tree_sitter import Language, Node, Parser

from gridwalk.debugging.repair.batch import Batch
from gridwalk.debugging.repair.checks import is_sensible, rivals
from gridwalk.debugging.repair.edits import Edit
from gridwalk.debugging.repair.failing import FailingProgram
from gridwalk.debugging.repair.variants import STATEMENTS, Variant, variants
from gridwalk.judging.suite import Test
from gridwalk.judging.versions import fed_input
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
_MOST_BUILDS, _BATCH = 3, 25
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
    batch = Batch(program.warm or program.fresh, program.limits.seconds, is_able=edits.has_batches)
    first = failing.outcomes[0]

    def wait(most_work: int) -> float:
        return edits.least_wait if most_work else program.limits.seconds

    def run(number: int, test: Test, most_work: int = 0) -> Run:
        failing.budget.check()
        chosen = failing.adapted(_Switched(batch, _choice(number, most_work)))
        return chosen.run(test.input, seconds=wait(most_work))

    def run_ahead(numbers: Iterable[int], tests: Sequence[Test], most_work: int = 0) -> None:
        failing.budget.check()
        pairs = product(numbers, tests)
        texts = (_choice(n, most_work) + fed_input(failing.version, test) for n, test in pairs)
        batch.run_ahead(texts, wait(most_work))

    @cache
    def bound(test: Test) -> int:
        """0 for an input on which the program itself has much to do."""
        unchanged = run(0, test, _MOST_WORK // _WORK_FACTOR)
        return 0 if unchanged.status or unchanged.exceeded else _MOST_WORK

    def passes(number: int, test: Test, most_work: int = 0) -> bool:
        return run(number, test, most_work).verdict(test.answer) is Verdict.AC

    if run(0, first.test).stdout != first.run.stdout:
        return  # the copy does not behave as the program does
    run_ahead([0], [first.test])
    batch.is_able = batch.is_able and run(0, first.test).stdout == first.run.stdout

    @cache
    def passes_all(number: int) -> bool:
        if not all(passes(number, each.test, bound(each.test)) for each in failing.outcomes):
            return False
        run_ahead([number], failing.suite)
        return all(passes(number, test) for test in failing.suite)

    numbers = {variant: number for number, variant in numbered.items()}
    fixed: dict[int, int] = {}
    order = [numbers[each] for each in tried if each in numbers]
    for index, number in enumerate(order):
        variant = numbered[number]
        if number > min(fixed.values(), default=number) + _TRIES_FOR_ANOTHER:
            return
        if index % _BATCH == 0:
            run_ahead(order[index : index + _BATCH], [first.test], bound(first.test))
        if (
            variant.line not in fixed
            and passes_all(number)
            and not any(passes_all(numbers[each]) for each in off[variant] if each in numbers)
        ):
            fixed[variant.line] = number
            yield variant.edit(source)


def _choice(number: int, most_work: int) -> str:
    return f"{number} {most_work}\n"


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
