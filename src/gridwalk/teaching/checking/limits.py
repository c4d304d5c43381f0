"""The ends of the format's ranges that no test reaches, though a legal input could."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from gridwalk.judging.suite import small_tests, suite
from gridwalk.kit.inputs.generating import drafts
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.reading.errors import InputError
from gridwalk.kit.reading.field import LARGEST_NUMBER, Field
from gridwalk.kit.reading.reader import Reader
from gridwalk.kit.rules.rng import Rng
from gridwalk.teaching.checking.faults import ADD_A_TEST, Fault
from gridwalk.text import Text, tr

_DRAFT_SIZE, _PLACES_TRIED = 6, 8
_UNREACHED = tr("No test has {name} at its limit, {end}.")


class _Limit(NamedTuple):
    """It holds no Field, since an author's item may make a new one for each number."""

    name: str
    range: tuple[int, int]
    end: int


def unreached_limits(problem: RuledProblem) -> Iterator[Fault]:
    reached: set[_Limit] = set()
    met: dict[_Limit, Field] = {}
    for test in suite(problem):
        problem.load(reader := _LimitReader(test.input))
        reached |= reader.reached
        met |= reader.met
    for limit, field in met.items():
        if not (limit in reached or _is_forbidden(problem, limit, field)):
            what = _UNREACHED.format(name=field.name, end=f"{limit.end:,}")
            yield Fault("unreached-limit", what, ADD_A_TEST)


def _is_forbidden(problem: RuledProblem, limit: _Limit, field: Field) -> bool:
    """Whether each input that is tried at the limit breaks a guarantee, or is an unclear one."""
    is_refused = False
    for reader in _attempts(problem, limit, field):
        try:
            is_fair = problem.rules.format.is_fair(problem.load(reader))
        except InputError as error:
            if error.guarantee is None:
                continue
            is_fair = False
        if limit in reader.reached:
            if is_fair:
                return False
            is_refused = True
    return is_refused


def _attempts(problem: RuledProblem, limit: _Limit, field: Field) -> Iterator[_LimitReader]:
    """Tests with one number put at the limit, then new cases, since a size cannot change alone."""
    for test in small_tests(problem):
        for place in range(_PLACES_TRIED):
            yield _LimitReader(test.input, forced=(limit, place))
    rules, index = problem.rules, 0 if limit.end == field.low else -1
    items = (each for block in rules.format.blocks for each in block.items.items())
    pins = {key: index for key, item in items if getattr(item, "field", None) is field}
    for draft in drafts(rules, Rng("limit"), _DRAFT_SIZE, pins):
        yield _LimitReader(str(draft))
        yield _LimitReader(str(rules.repair(draft)))


class _LimitReader(Reader):
    """Notes which ends of each field's range it meets, wherever another number puts them.

    `forced` has a limit, and which of its field's numbers to read as if it stood there.
    """

    def __init__(self, text: str, forced: tuple[_Limit, int] | None = None) -> None:
        super().__init__([text.encode()], within_limits=True)
        self.met: dict[_Limit, Field] = {}
        self.reached: set[_Limit] = set()
        self._forced = forced
        self._times_met: Counter[_Limit] = Counter()

    def integer(
        self,
        field: Field,
        *,
        low: int | None = None,
        high: int | None = None,
        why: Text | None = None,
    ) -> int:
        value = super().integer(field, low=low, high=high, why=why)
        for end, nearer in ((field.low, low), (field.high, high)):
            # A bound of LARGEST_NUMBER only stands in for one that another number sets.
            if abs(end) < LARGEST_NUMBER and field.low < field.high:
                limit = _Limit(field.name.en, (field.low, field.high), end)
                if self._forced == (limit, self._times_met[limit]):
                    value = end if nearer is None else nearer
                self.met[limit] = field
                self._times_met[limit] += 1
                if value in (end, nearer):
                    self.reached.add(limit)
        return value

    def grid(
        self,
        height: int,
        width: int,
        field: Field,
        exception: Callable[[int, int], Field | None] | None = None,
    ) -> Sequence[int]:
        return super().grid(height, width, field, exception or (lambda row, column: None))
