"""Learn an input's shape from its samples, and from how the right program takes others."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from gridwalk.judging.against.right import RightProgram
from gridwalk.kit.formats.format import values_of
from gridwalk.kit.inferring.columns import Column, Samples
from gridwalk.kit.inferring.drawing import draw
from gridwalk.kit.inferring.layouts import Kind, Reading, layouts
from gridwalk.kit.inferring.ranges import LARGEST_CODE, Reach, Uses, is_parameter
from gridwalk.kit.inferring.shape import Input, Shape
from gridwalk.kit.rules.rng import Rng
from gridwalk.programs.budget import Budget

_LONGEST_SAMPLE = 50_000
_PROBES, _DIRECTIONS = 6, (4, 8)
_MOST_LAYOUTS, _TRIALS, _DRAWS = 16, 4, 16


def learn_shape(texts: Sequence[str], right: RightProgram, budget: Budget) -> Shape | None:
    """The likeliest one whose inputs the right program reads. Raises OutOfTimeError."""
    texts = [text for text in dict.fromkeys(texts) if len(text) <= _LONGEST_SAMPLE]
    uses, best, best_score = Uses(right.solution.source.text), None, 0.0
    for layout in islice(layouts(texts), _MOST_LAYOUTS) if texts else ():
        shape = Shape(layout, texts, uses)
        if (score := _score(shape, right, best_score, budget)) > best_score:
            best, best_score = shape, score
        if best_score == 1:
            break
    return best


def with_uses(shape: Shape, right: RightProgram, made: Sequence[str], budget: Budget) -> Shape:
    """The same shape, knowing how far its codes and amounts can go. Raises OutOfTimeError.

    `made` are more inputs to try values in, since the samples' answers may not depend on them.
    """
    samples, limits, amounts = shape.samples, {}, set()
    readings = [each for text in made for each in shape.layout.read(text) or ()][:_PROBES]
    for column in _open_columns(samples):
        budget.check()
        if is_parameter(samples, column) and _is_an_amount(samples, column, right):
            amounts.add(column.key)
        elif limit := _limit(samples, column, right) or _cycle(samples, column, right, readings):
            limits[column.key] = limit
    uses = Uses(right.solution.source.text, limits, frozenset(amounts))
    return Shape(shape.layout, shape.texts, uses)


def _score(shape: Shape, right: RightProgram, to_beat: float, budget: Budget) -> float:
    """The share of some new inputs that the right program reads exactly, if that is enough."""
    # A program in C does not mind a surplus. A size that it ignores shows only when made smaller.
    samples = shape.samples
    shorter = (text for each in samples.readings[:2] for text in samples.cut_short(each))
    if any(map(right.reads_past_the_end, shorter)):
        return 0
    trials, misread = _trials(shape), 0
    for text in trials:
        budget.check()
        misread += right.answer(text) is None or not right.reads_exactly(text)
        if 1 - misread / len(trials) <= to_beat:
            return 0
    return 1 - misread / len(trials) if trials else 0


def _trials(shape: Shape) -> list[str]:
    """Sizes that the samples do not tell apart are made to differ, one way and then the other."""
    rng, sizes = Rng("trials"), sorted(shape.samples.sizes)
    names = sorted(column.key for column in shape.samples.header)

    def variety(made: Input) -> int:
        known = values_of(made.cases[0])
        unseen = sum(known[name] not in shape.samples.values(name) for name in sizes)
        return 2 * unseen + len({known[name] for name in names})

    def slope(made: Input) -> int:
        values = [values_of(made.cases[0])[name] for name in sizes]
        return sum(value - values[0] for value in values)

    drawn = filter(None, (draw(shape, rng, Reach.LARGER, 2 / 3) for _ in range(_DRAWS)))
    made = sorted((each for each in drawn if str(each) not in shape.texts), key=variety)
    if sizes:
        made = list(
            {tuple(values_of(m.cases[0])[name] for name in sizes): m for m in made}.values()
        )
        made.sort(key=variety)
    by_slope = sorted(made[len(made) // 2 :], key=slope)
    return list(dict.fromkeys(map(str, [*by_slope[:1], *by_slope[-1:], *made[::-1]])))[:_TRIALS]


def _open_columns(samples: Samples) -> Iterator[Column]:
    """The numbers that neither size nor place anything."""
    for part, columns in zip(samples.layout.parts, samples.columns, strict=True):
        for column in columns if part.kind is not Kind.TABLE else ():
            if column.numbers and not column.pairing and column.key not in samples.sizes:
                yield column


def _is_an_amount(samples: Samples, column: Column, right: RightProgram) -> bool:
    """Whether the answer still changes when it is far past every other named number."""
    for reading in samples.readings[:3]:
        top = max(v for k, v in reading.numbers.items() if k in (*samples.sizes, column.key))
        answers = set()
        for value in (4 * top + 9, top + 1, 2 * top + 2):
            if (answer := right.answer(samples.with_value(reading, column, value))) is None:
                return False
            answers.add(answer)
            if len(answers) > 1:
                return True
    return False


def _cycle(
    samples: Samples, column: Column, right: RightProgram, readings: Sequence[Reading]
) -> int | None:
    """The last of four or eight directions, if the right program takes the column for those."""
    low = min(column.numbers)

    def is_as_low(value: int) -> bool:
        pairs = ([samples.with_value(each, column, v) for v in (low, value)] for each in readings)
        return all(right.answer(one) == right.answer(other) for one, other in pairs)

    count = next((each for each in _DIRECTIONS if max(column.numbers) < each - 1), None)
    if count is None or low < 0 or is_parameter(samples, column):
        return None
    return count - 1 if is_as_low(low + count) and not is_as_low(low + 1) else None


def _limit(samples: Samples, column: Column, right: RightProgram) -> int | None:
    """The greatest value that a code can have, if the right program fails on any more."""
    high = max(column.numbers)
    reading = max(samples.readings, key=lambda each: (bool(each.parts[column.part]), each.end))

    def runs(value: int) -> bool:
        return right.answer(samples.with_value(reading, column, value)) is not None

    if high > LARGEST_CODE or runs(LARGEST_CODE + 1):
        return None
    return max(takewhile(runs, range(high + 1, LARGEST_CODE + 1)), default=high)
