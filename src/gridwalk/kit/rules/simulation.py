"""Rules as phases that change a state in place. The base class owns the loop."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import deque, namedtuple
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import repeat
from typing import TYPE_CHECKING, Any, ClassVar

from gridwalk.kit.boards.board import Board
from gridwalk.kit.boards.draft import Draft
from gridwalk.kit.boards.heading import Cell
from gridwalk.kit.formats.format import Case, Format
from gridwalk.kit.rules.mistake import EndlessError, Mistake
from gridwalk.kit.rules.steps import Event, Step

if TYPE_CHECKING:
    from gridwalk.kit.rules.legend import Legend
    from gridwalk.kit.rules.picture import Picture
    from gridwalk.kit.rules.rng import Rng

# A mistaken run that takes this many times the true run's turns, and more, is taken as endless.
_PATIENCE_FACTOR, _LEAST_PATIENCE = 10, 1000
# Below this many turns, looking for a cycle costs more than it saves.
_LONG_RUN = 5000


class Simulation(ABC):
    """Annotate the attributes that are the state, and write `start`, the phases and `answer`."""

    format: ClassVar[Format]
    phases: ClassVar[Sequence[str]]
    """The names of the methods that make up a turn, in order."""
    legend: ClassVar[Legend | type[Picture[Any, Any]] | None] = None
    one_step_a_turn: ClassVar[bool] = False
    """By default each phase is a step."""
    tally: ClassVar[str | None] = None
    """A count that the rules only add to. If the rest of the state repeats, `solve` skips ahead."""
    State: ClassVar[Any]

    now = 0
    """The present turn, counted from 1."""
    command: Any = None
    """The present turn's command, if the input has one for each turn."""
    is_watched = False
    """Whether anyone keeps the events. Ask before working out one that takes time."""

    def __init_subclass__(cls) -> None:
        if "format" in vars(cls):
            fields = [name for name in cls.__annotations__ if not hasattr(Simulation, name)]
            cls.State = namedtuple("State", fields, module=cls.__module__)  # type: ignore[misc]
            cls.State.__qualname__ = f"{cls.__qualname__}.State"

    def __init__(self, case: Case) -> None:
        self.case = case
        self._is_over = False
        self._events: list[Event] = []
        self._printed: list[str] = []
        self._command_index: int | None = None

    @abstractmethod
    def start(self) -> None:
        """Set the state from `self.case`."""

    def answer(self) -> object:
        """What is printed at the end, from the state. None prints nothing."""
        return None

    def turns(self) -> tuple[int | None, Iterable[Any]]:
        """How many turns there are, if that is known, and the command of each."""
        if self.format.turns is None:
            return None, repeat(None)
        given = getattr(self.case, self.format.turns)
        return (given, repeat(None)) if isinstance(given, int) else (len(given), given)

    def situations(self, phase: str) -> Mapping[str, bool]:
        """By id, what holds just before this phase, or at the end if `phase` is "answer"."""
        return {}

    def note(self, event: str, *cells: Cell, **values: object) -> None:
        """Say what happened, and where. The event's words in text.md may use `values`."""
        if self.is_watched:
            self._events.append(Event(event, cells, values))

    def obey(self, index: int) -> None:
        """Say that this step carries out that entry of the format's `commands`."""
        self._command_index = index

    def print(self, line: object) -> None:
        self._printed.append(str(line))

    def stop(self) -> None:
        """End the run when the present phase is over."""
        self._is_over = True

    @classmethod
    def views(cls, case: Case, state: Any) -> Mapping[str, Any]:
        """The state as a learner might hold it. By default, its own attributes."""
        views: Mapping[str, Any] = state._asdict()
        return views

    @classmethod
    def generate(cls, rng: Rng, size: int) -> Case | None:
        """A random case, steered toward what is rare by chance. None leaves it to the kit."""
        return None

    @classmethod
    def repair(cls, case: Case) -> Case:
        """Make a case that the kit drew or changed keep the format's guarantees."""
        return case

    @classmethod
    def tests(cls) -> Iterable[tuple[str, Case]]:
        """Named tests, beyond those that the kit derives."""
        return ()

    @classmethod
    def simpler(cls, case: Case) -> Iterable[Case]:
        """Cases for the shrinker to try, beyond those that it thinks of."""
        return ()

    @classmethod
    def cut_short(cls, case: Case, turns: int) -> Case | None:
        """The case that ends after this many turns, if the format can say so."""
        if cls.format.turns is None:
            return None
        given = getattr(case, cls.format.turns)
        return case.replace(
            **{cls.format.turns: turns if isinstance(given, int) else given[:turns]}
        )

    @classmethod
    def figures(cls) -> Mapping[str, str]:
        """Text for the `{gaps}` of the statement, drawn from the rules."""
        return {}

    @classmethod
    def origin(cls, steps: Sequence[Step[Any]]) -> Sequence[Event]:
        """Where the last step's output came from, as events whose words are under "Words"."""
        return ()

    def run(self) -> Iterator[Step[Any]]:
        """Yield the start as step 0, then every later step."""
        return self._steps(by_phase=not self.one_step_a_turn)

    def _steps(self, *, by_phase: bool) -> Iterator[Step[Any]]:
        self.is_watched = True
        for phase in self._play():
            if by_phase or phase in (None, self.phases[-1]) or self._is_over:
                answer = self.answer()
                so_far = None if answer is None else str(answer)
                output = "\n".join(self._printed) if self._printed else None
                named = phase if by_phase else None
                events, index = tuple(self._events), self._command_index
                yield Step(self._snapshot(), output, index, self.now, named, events, so_far)
                self._events, self._printed = [], []
                if phase == self.phases[-1]:
                    self._command_index = None

    def _lines(self) -> Iterator[str]:
        for _ in self._play(may_skip=self.tally is not None):
            if self._printed:
                yield from self._printed
                self._printed = []

    def _play(self, *, may_skip: bool = False) -> Iterator[str | None]:
        """Yield None after the start, then the name of each phase once it is done."""
        self.start()
        total, commands = self.turns()
        if total == 0 or self._is_over:
            self._finish()
        yield None
        phases = [(name, getattr(self, name)) for name in self.phases]
        last = self.phases[-1]
        patience = self._patience() if total is None else None
        cycle = _Cycle(self, total) if may_skip and total and total > _LONG_RUN else None
        has_commands = self.format.turns in self.format.series
        for command in () if self._is_over else commands:
            self.now, self.command = self.now + 1, command
            if has_commands and self.command is not None:
                self._command_index = self.now - 1
            for name, phase in phases:
                phase()
                if self._is_over or (self.now == total and name == last):
                    self._finish()
                    yield name
                    return
                yield name
            if cycle and cycle.skip():
                cycle = None
            if patience and self.now > patience:
                raise EndlessError

    def _finish(self) -> None:
        self._is_over = True
        if (answer := self.answer()) is not None:
            self.print(answer)

    def _patience(self) -> int | None:
        if not isinstance(self, Mistake):
            return None
        if "_turns" not in vars(self.case):
            true = next(each for each in type(self).__mro__ if "format" in vars(each))(self.case)
            deque(true._play(), maxlen=0)
            vars(self.case)["_turns"] = true.now
        return int(_PATIENCE_FACTOR * self.case._turns + _LEAST_PATIENCE)

    def _snapshot(self) -> Any:
        return self.State._make([frozen(getattr(self, name)) for name in self.State._fields])


def printed_lines(simulation: Simulation) -> Iterator[str]:
    """What the run prints, found without making any steps."""
    return simulation._lines()


def steps_by_phase(simulation: Simulation) -> Iterator[Step[Any]]:
    """A step for each phase, even where the problem numbers its steps by turns."""
    return simulation._steps(by_phase=True)


def frozen(value: Any) -> Any:
    if isinstance(value, Draft):
        return Board(value.rows)
    if isinstance(value, (list, deque)):
        is_nested = value and isinstance(value[0], (list, deque, set, dict))
        return tuple(map(frozen, value)) if is_nested else tuple(value)
    if isinstance(value, dict):
        return tuple((key, frozen(item)) for key, item in value.items())
    return frozenset(value) if isinstance(value, set) else value


class _Cycle:
    """Finds that the state repeats, by Brent's method, and then skips all the whole rounds."""

    def __init__(self, simulation: Simulation, total: int) -> None:
        self._simulation, self._total, self._tally = simulation, total, str(simulation.tally)
        self._mark: Any = None
        self._marked_at = self._marked_tally = 0

    def skip(self) -> bool:
        simulation = self._simulation
        tally = getattr(simulation, self._tally)
        rest = simulation._snapshot()._replace(**{self._tally: 0})
        if rest == self._mark:
            length = simulation.now - self._marked_at
            rounds = (self._total - simulation.now - 1) // length
            simulation.now += rounds * length
            setattr(simulation, self._tally, tally + rounds * (tally - self._marked_tally))
            return True
        if simulation.now >= 2 * self._marked_at:
            self._mark, self._marked_at, self._marked_tally = rest, simulation.now, tally
        return False
