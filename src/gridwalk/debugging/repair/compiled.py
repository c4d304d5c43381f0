"""Try edits to a C, C++ or Java program with one build, known as a mutant schema.

The copy holds every variant behind a switch, and reads which to take from the front of its input.
A second number there bounds its work, unless it is 0.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module

from tree_sitter import Language, Node, Parser

from gridwalk.debugging.repair.edits import Edit
from gridwalk.debugging.repair.patient import Patient
from gridwalk.debugging.repair.variants import STATEMENTS, Variant, variants
from gridwalk.judging.suite import Test
from gridwalk.programs.runner import CompileError, Program, Run
from gridwalk.programs.syntax import FUNCTIONS, all_nodes, field, function_name, text
from gridwalk.programs.verdicts import Verdict

_GRAMMARS = {"C": "tree_sitter_c", "C++": "tree_sitter_cpp", "Java": "tree_sitter_java"}
_MOST_VARIANTS = {"C": 400, "C++": 400, "Java": 200}
# A second mend is seldom found, so it gets few tries.
_TRIES_FOR_ANOTHER = 25
_MOST_BUILDS = 3
# Many edits make a loop endless. On a short input, a run that asks the switch this often is one of
# those. The clock stops the rest, but that costs Java its warm JVM.
_MOST_WORK, _WORK_FACTOR = 2_000_000, 4
_LEAST_WAIT = {"C": 0.05, "C++": 0.05, "Java": 0.3}
_FAULT = r":(\d+)(?::\d+)?:\s+error"
_NUMBER = re.compile(r"/\*variant (\d+)\*/")

# Standard input is unbuffered, so that `cin` finds all of the rest.
_C_SWITCH = """
#include <stdio.h>
static int gridwalk_number(void) {
    int number = 0, digit;
    while ((digit = getchar()) > ' ') number = 10 * number + digit - '0';
    return number;
}
int gridwalk_variant(void) {
    static int chosen = -1, work;
    if (chosen < 0) {
        setvbuf(stdin, 0, _IONBF, 0);
        chosen = gridwalk_number();
        work = gridwalk_number();
    }
    if (work && !--work) __builtin_trap();
    return chosen;
}
"""
_JAVA_SWITCH = """
class GridwalkVariant {
    static int chosen = number(), work = number();
    static int number() {
        int number = 0;
        try {
            for (int digit; (digit = System.in.read()) > ' ';) number = 10 * number + digit - '0';
        } catch (java.io.IOException error) {}
        return number;
    }
    static int get() {
        if (work > 0 && --work == 0) throw new java.lang.Error();
        return chosen;
    }
}
"""


def mends(patient: Patient) -> Iterator[Edit]:
    language, source = str(patient.source.language), "\n".join(patient.source.lines).encode()
    grammar = Language(import_module(_GRAMMARS[language]).language())
    root = Parser(grammar).parse(source).root_node
    found = variants(root, set(patient.suspects), patient.letters, language)
    likeliest = patient.likeliest_first((odds, each.line, each) for odds, each in found)
    numbered = dict(enumerate(likeliest[: _MOST_VARIANTS[language]], 1))
    program = _build(patient, root, source, numbered)
    runner, wait = program.warm or program.fresh, _LEAST_WAIT[language]

    def run(number: int, test: Test, most_work: int = 0) -> Run:
        patient.budget.check()
        seconds = wait if most_work else program.limits.seconds
        return runner.run(f"{number} {most_work}\n{test.input}", seconds=seconds)

    @cache
    def bound(test: Test) -> int:
        """0 for an input on which the program itself has much to do."""
        unchanged = run(0, test, _MOST_WORK // _WORK_FACTOR)
        return 0 if unchanged.status or unchanged.exceeded else _MOST_WORK

    def passes(number: int, test: Test, most_work: int = 0) -> bool:
        return run(number, test, most_work).verdict(test.answer) is Verdict.AC

    if run(0, patient.outcomes[0].test).stdout != patient.outcomes[0].run.stdout:
        return  # the copy does not behave as the program does

    mended: dict[int, int] = {}
    for number, variant in numbered.items():
        if number > min(mended.values(), default=number) + _TRIES_FOR_ANOTHER:
            return
        if (
            variant.line not in mended
            and all(passes(number, each.test, bound(each.test)) for each in patient.outcomes)
            and all(passes(number, test) for test in patient.suite)
        ):
            mended[variant.line] = number
            yield variant.edit(source)


def _build(patient: Patient, root: Node, source: bytes, numbered: dict[int, Variant]) -> Program:
    """Variants that do not compile are taken out of `numbered`."""
    is_java = patient.source.language == "Java"
    for _ in range(_MOST_BUILDS - 1):
        schema = _schema(root, source, numbered, is_java)
        try:
            return patient.build(schema)
        except CompileError as error:
            lines = dict(enumerate(schema.split("\n"), 1))
            places = re.findall(rf"{re.escape(patient.source.name)}{_FAULT}", str(error))
            faulty = "".join(lines.get(int(at), "") for at in places)
            if not (refused := set(map(int, _NUMBER.findall(faulty)))):
                raise
            for number in refused:
                del numbered[number]
    return patient.build(_schema(root, source, numbered, is_java))


def _schema(root: Node, source: bytes, numbered: Mapping[int, Variant], is_java: bool) -> str:
    switch = "GridwalkVariant.get()" if is_java else "gridwalk_variant()"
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
    return source.decode() + _JAVA_SWITCH if is_java else _C_SWITCH + source.decode()


def _switched(unit: Node, choices: Sequence[tuple[int, str]], switch: str) -> str:
    """Each variant has a line of its own, so that a compiler's error says which is at fault."""
    is_statement = unit.type in STATEMENTS
    form = "if ({} == {}) {{ {} }} else" if is_statement else "{} == {} ? ({}) :"
    lines = "".join(
        f"\n/*variant {number}*/ {form.format(switch, number, code)}" for number, code in choices
    )
    return f"{{{lines}\n{text(unit)} }}" if is_statement else f"({lines}\n({text(unit)}))"
