"""A suite from a format and its rules. Each part has its own seed, so one never shifts another."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from math import prod
from typing import NamedTuple

from gridwalk.kit.formats.format import Case, Format
from gridwalk.kit.formats.items import Int, Place, evaluate
from gridwalk.kit.inputs.editing import dimensions
from gridwalk.kit.inputs.generating import Pins, checked, draw, first_draft, generate, steered
from gridwalk.kit.problem.definition import SIZES, Planned
from gridwalk.kit.rules.mistake import Mistake
from gridwalk.kit.rules.rng import Rng
from gridwalk.kit.rules.search import Search
from gridwalk.kit.rules.simulation import Simulation
from gridwalk.kit.rules.survey import survey
from gridwalk.kit.suites.archive import SMALL_WORK, Archive, Found
from gridwalk.kit.suites.lasting import lasting_cases
from gridwalk.kit.suites.uneven import uneven_cases

# At an effort of 1, each of these takes about a second.
_SMALL_SEARCH, _LARGE_SEARCH, _PLAY_SEARCH = 150_000, 150_000, 75_000
_LARGE_WORK, _LARGE_BYTES = 30_000, 12_000
# A test within this is quick enough for `debug` to try many theories on.
_QUICK_WORK = 10_000
_SEARCH_SIZES, _LARGE_SIZES = (2, 3, 4, 6, 8, 12, 16, 24, 40), (100, 300, 1000)
_RANDOM_SIZES = (4, 6, 8, 10, 12, 16, 20, 25, 30, 40, 50, 70, 100, 150, 250, 400)
_TRIES_FOR_A_NEW_ANSWER = 40
_LIMIT_SIZE = 6
_PLAY_SIZES, _PLAYS_DRAWN, _PLAYS_KEPT = (12, 24, 40, 100), 300, 24
_LARGEST_DISTRIBUTIONS = {
    "random": "any",
    "high": "high",
    "sparse": "sparse",
    "uniform": "greatest",
}
# Making a board of more cells takes as long as judging it, so a suite has only a few.
_HUGE_BOARD, _DISTRIBUTIONS_WHEN_HUGE = 100_000, ("random", "uniform")
# A list this long is slower still, so it is left to the problem's own generator if that makes one.
_HUGE_LIST = 100_000
_STEERED = "largest-steered"


class Recipe(NamedTuple):
    size: int
    pins: Pins
    distribution: str | None = None


def derive(
    rules: type[Simulation],
    mistakes: Sequence[type[Mistake]],
    given: Sequence[tuple[str, Case]],
    effort: int,
) -> list[Planned]:
    """`given` are the examples and the author's own files."""
    generate(rules, Rng("any"), _LIMIT_SIZE)  # a guarantee that is never kept shows at once
    own = {name: checked(rules, "tests", case) for name, case in rules.tests()}
    drawn = {name: draw(rules, Rng(name), *recipe) for name, recipe in _recipes(rules).items()}
    drawn[_STEERED] = _steered(rules)
    made = [*own.items(), *((name, case) for name, case in drawn.items() if case)]
    archive = _search(rules, mistakes, [case for _, case in (*given, *made)], effort)
    chosen = [*given, *made, *_chosen(archive), *_random(rules)]
    if issubclass(rules, Search):
        chosen += _long_plays(rules, effort)
    affordable = {str(case): case for _, case in chosen if len(str(case)) <= _LARGE_BYTES}
    for kind, find in (("uneven", uneven_cases), ("lasting", lasting_cases)):
        cases = find(rules, list(affordable.values()), effort)
        chosen += [(f"{kind}-{n}", case) for n, case in enumerate(cases, 1)]
    remakeable = {name for name, _ in made}
    plan: dict[str, Planned] = {}
    for name, case in chosen:
        if str(case) not in plan:
            seen = survey(rules(case), _QUICK_WORK) if len(str(case)) <= _LARGE_BYTES else None
            plan[str(case)] = Planned(name, str(case), seen is not None, name in remakeable)
    return sorted(plan.values(), key=lambda planned: (not planned.is_quick, len(planned.input)))


def remake(rules: type[Simulation], name: str, is_it: Callable[[str], bool]) -> str:
    """`is_it` knows the test's input, so a draft that it accepts needs no checking."""
    if name == _STEERED:
        return str(_steered(rules))
    if (recipe := _recipes(rules).get(name)) is None:
        return _authors_inputs(rules)[name]
    draft = first_draft(rules, Rng(name), *recipe)
    return draft if is_it(draft) else str(draw(rules, Rng(name), *recipe))


def _steered(rules: type[Simulation]) -> Case | None:
    return steered(rules, Rng(_STEERED), SIZES["max"])


@cache
def _authors_inputs(rules: type[Simulation]) -> dict[str, str]:
    return {name: str(case) for name, case in rules.tests()}


def _recipes(rules: type[Simulation]) -> dict[str, Recipe]:
    """Each limit at both ends, and the largest size from several distributions."""
    recipes: dict[str, Recipe] = {}
    huge_counts = _huge_counts(rules)

    def add(name: str, size: int, pins: dict[str, int], distribution: str | None = None) -> None:
        has_a_huge_list = any(size == SIZES["max"] or pins.get(key) == -1 for key in huge_counts)
        if not has_a_huge_list:
            recipes[name] = Recipe(size, pins, distribution)

    for block in rules.format.blocks:
        for key, item in block.items.items():
            if isinstance(item, Int | Place):
                for end, index in (("least", 0), ("greatest", -1)):
                    add(f"{end}-{key.replace(' ', '-')}", _LIMIT_SIZE, {key: index})
    is_huge = _most_cells(rules.format) > _HUGE_BOARD
    for name, distribution in _LARGEST_DISTRIBUTIONS.items():
        if name in _DISTRIBUTIONS_WHEN_HUGE or not is_huge:
            add(f"largest-{name}", SIZES["max"], {}, distribution)
    if rules.format.tables and not is_huge:  # neighbours all differ
        add("largest-cycling", SIZES["max"], {}, "cycling")
    if rules.format.turns in rules.format.header:  # a long run can wash a mistake out
        add("largest-few-turns", SIZES["max"], {str(rules.format.turns): _LIMIT_SIZE}, "any")
    sides = dimensions(rules.format)[0]
    for side in sides if len(sides) > 1 else ():
        others = dict.fromkeys(sides, 1)
        add(f"longest-side-{side}", SIZES["max"], {**others, side: -1}, "any")
    return recipes


def _huge_counts(rules: type[Simulation]) -> list[str]:
    """The numbers that count a huge list, where the rules have a generator."""
    highs, counts = _highs(rules.format), dimensions(rules.format)[1]
    huge = [key for key in counts if highs[key] >= _HUGE_LIST]
    return huge if huge and rules.generate(Rng(_STEERED), _LIMIT_SIZE) else []


def _highs(format: Format) -> dict[str, int]:
    return {key: item.field.high for key, item in format.header.items() if isinstance(item, Int)}


def _most_cells(format: Format) -> int:
    highs, tables = _highs(format), format.tables.values()
    return sum(prod(evaluate(side, highs) for side in table.sides) for table in tables)


def _search(
    rules: type[Simulation], mistakes: Sequence[type[Mistake]], seeds: Sequence[Case], effort: int
) -> Archive:
    archive, rng = Archive(rules, mistakes), Rng("search")

    def fresh(sizes: Sequence[int]) -> Case | None:
        return (generate if rng.chance(0.5) else draw)(rules, rng, rng.choice(sizes))

    def small() -> list[Found]:
        return [found for found in archive.everything() if found.is_small]

    archive.climb(rng, partial(fresh, _SEARCH_SIZES), small, effort * _SMALL_SEARCH, SMALL_WORK)
    for case in seeds:
        if len(str(case)) <= _LARGE_BYTES:
            archive.consider(case, _LARGE_WORK)

    def affordable() -> list[Found]:
        return [found for found in archive.holders() if found.size <= _LARGE_BYTES]

    archive.climb(
        rng, partial(fresh, _LARGE_SIZES), affordable, effort * _LARGE_SEARCH, _LARGE_WORK
    )
    return archive


def _chosen(archive: Archive) -> Iterator[tuple[str, Case]]:
    """A pair of events gets a test of its own only if no other short test has it."""
    for_mistakes = {str(found.case): found for found in archive.caught.values()}
    shortest = [
        *sorted(archive.events.items()),
        # Other bugs fail these too, so a mistake's name would mislead.
        *((f"small-{n}", found) for n, found in enumerate(for_mistakes.values(), 1)),
    ]
    met = set().union(*(found.survey.meetings() for _, found in shortest))
    for name, found in sorted(archive.meetings.items(), key=lambda goal: (-goal[1].size, goal[0])):
        if name not in met:
            met |= found.survey.meetings()
            shortest.append((name, found))
    yield from ((name, found.case) for name, found in shortest)
    yield from ((name, found.case) for name, (_, found) in sorted(archive.records.items()))


def _long_plays(rules: type[Simulation], effort: int) -> list[tuple[str, Case]]:
    """A search can get round a fault by another play as good, so it takes many long ones."""
    rng, budget = Rng("long plays"), effort * _PLAY_SEARCH
    plays: list[tuple[int, Case]] = []
    for _ in range(effort * _PLAYS_DRAWN):
        case = generate(rules, rng, rng.choice(_PLAY_SIZES))
        if seen := survey(rules(case), _QUICK_WORK):
            plays.append((len(seen.meetings()), case))
        budget -= seen.work if seen else _QUICK_WORK
        if budget <= 0:
            break
    plays.sort(key=lambda play: -play[0])
    return [(f"long-play-{n}", case) for n, (_, case) in enumerate(plays[:_PLAYS_KEPT], 1)]


def _random(rules: type[Simulation]) -> Iterator[tuple[str, Case]]:
    """Each has an answer of its own where one can be found, so that no constant passes many."""
    answers = set()
    for index, size in enumerate(_RANDOM_SIZES):
        name = f"random-{size}"
        rng, case = Rng(name), None
        for _ in range(_TRIES_FOR_A_NEW_ANSWER):
            case = (draw if index % 2 else generate)(rules, rng, size) or case
            seen = case and survey(rules(case), SMALL_WORK)
            if not seen or seen.output not in answers:
                answers.add(seen and seen.output)
                break
        if case:
            yield name, case
