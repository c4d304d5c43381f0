"""From a class of rules, and the files beside it, to a problem."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeGuard

from gridwalk.kit.formats.format import Case, Guarantee
from gridwalk.kit.formats.items import Int, Item
from gridwalk.kit.inputs.editing import all_simplest, fair, legal
from gridwalk.kit.inputs.generating import draw_near, generate
from gridwalk.kit.inputs.passes import Passes
from gridwalk.kit.loading.known_mistakes import known_mistakes
from gridwalk.kit.loading.pictures import picture_of, worded
from gridwalk.kit.problem.definition import Cost, Folder, Planned, RuledProblem
from gridwalk.kit.problem.statement import Statement
from gridwalk.kit.prose import PASSAGES, Prose, read_prose
from gridwalk.kit.reading.errors import InputError
from gridwalk.kit.reading.field import Field
from gridwalk.kit.reading.reader import Reader
from gridwalk.kit.rules.faults import fault_in
from gridwalk.kit.rules.mistake import Mistake
from gridwalk.kit.rules.rng import Rng
from gridwalk.kit.rules.simulation import Simulation
from gridwalk.kit.rules.steps import Step
from gridwalk.text import Text, UserError, join, tr

# A number with fewer values than this is a kind of thing, not a size.
_LEAST_SIZE_RANGE = 8
_NO_PHASE = tr("{folder}: `phases` has '{phase}', but the rules have no such method")
_MISSING = tr("the rules have no `{name}`")


@cache
def assemble(rules: type[Simulation], name: str) -> RuledProblem:
    folder = folder_of(rules)
    prose = read_prose(folder / "text.md")
    for block in rules.format.blocks:
        if isinstance(block, Guarantee):
            block.words = prose.word("Limits", block.id)
    if missing := [*rules.__abstractmethods__, *([] if hasattr(rules, "phases") else ["phases"])]:
        raise fault_in(rules, _MISSING.format(name=missing[0]))
    for phase in rules.phases:
        if not hasattr(rules, phase):
            raise UserError(_NO_PHASE.format(folder=folder, phase=phase))
    mistakes = known_mistakes(rules, prose)
    return RuledProblem(
        name=name,
        read=rules.format.read,
        rules=rules,
        generate=partial(generate, rules),
        title=prose.front.title,
        seconds=prose.front.seconds,
        megabytes=prose.front.megabytes,
        mistakes=mistakes,
        picture=picture_of(rules, prose),
        number=prose.front.number,
        topic=prose.front.topic,
        level=prose.front.level,
        python_seconds=prose.front.python_seconds,
        statement=_statement(rules, prose),
        passes=Passes(rules).all(),
        prefix=partial(_prefix, rules) if rules.format.turns else None,
        origin=partial(_origin, rules, prose),
        cost=_cost(rules),
        folder=Folder(
            folder, rules, partial(_plan, rules, mistakes, prose), partial(_remake, rules)
        ),
    )


def folder_of(rules: type[Simulation]) -> Path:
    return Path(str(sys.modules[rules.__module__].__file__)).parent


def _statement(rules: type[Simulation], prose: Prose) -> Statement | None:
    if len(prose.passages) < len(PASSAGES):
        return None
    story, input, output = (_filled(prose.passages[name], rules.figures()) for name in PASSAGES)
    limits = (*rules.format.limits(), *prose.entries["Limits"].values())
    return Statement(story, input, output, limits, prose.examples)


def _filled(text: Text, figures: Mapping[str, str]) -> Text:
    """Other braces are left alone, since a statement may need them."""
    for name, figure in figures.items():
        text = Text(*(words.replace(f"{{{name}}}", figure) for words in (text.en, text.ko)))
    return text


def _origin(rules: type[Simulation], prose: Prose, steps: Sequence[Step[Any]]) -> Text | None:
    story = [worded(prose.word("Words", event.name), event) for event in rules.origin(steps)]
    return join(" ", story) if story else None


def _prefix(rules: type[Simulation], case: Case, turns: int) -> Case | None:
    shorter = rules.cut_short(case, turns)
    return fair(rules.format, shorter) if rules.format.unclear else shorter


def _is_a_size(item: Item) -> TypeGuard[Int]:
    return isinstance(item, Int) and item.field.high - item.field.low >= _LEAST_SIZE_RANGE


def _cost(rules: type[Simulation]) -> Cost | None:
    format = rules.format
    sizes = {key: item for key, item in format.header.items() if _is_a_size(item)}

    def case(*wanted: int) -> tuple[Case, list[int]] | None:
        pins = {key: size - sizes[key].field.low for key, size in zip(sizes, wanted, strict=True)}
        drawn = draw_near(rules, Rng("cost"), pins)
        return (drawn, [getattr(drawn, key) for key in sizes]) if drawn else None

    def lowered(given: Case) -> Iterator[tuple[Field, Case]]:
        for series in format.series.values():
            for at, item in enumerate(series.items.values()):
                if _is_a_size(item) and (
                    low := legal(rules, all_simplest(format, given, series, at))
                ):
                    yield item.field, low

    return Cost(tuple(item.field for item in sizes.values()), case, lowered) if sizes else None


def _plan(
    rules: type[Simulation], mistakes: Sequence[type[Mistake]], prose: Prose, effort: int
) -> list[Planned]:
    from gridwalk.kit.suites.derive import derive

    examples = [(f"example-{n}", each.input.encode()) for n, each in enumerate(prose.examples, 1)]
    files = [(path.stem, path.read_bytes()) for path in sorted(folder_of(rules).glob("tests/*.in"))]
    given = [(name, _case(rules, name, data)) for name, data in examples + files]
    return derive(rules, [each for each in mistakes if not each.is_generic], given, effort)


def _remake(rules: type[Simulation], name: str, is_it: Callable[[str], bool]) -> str:
    from gridwalk.kit.suites.derive import remake

    return remake(rules, name, is_it)


def _case(rules: type[Simulation], name: str, data: bytes) -> Case:
    reader = Reader([data], within_limits=True)
    try:
        case = rules.format.read(reader)
        reader.finish()
    except InputError as error:
        raise UserError(Text(f"{folder_of(rules)}, {name}: ") + error.text) from error
    return case
