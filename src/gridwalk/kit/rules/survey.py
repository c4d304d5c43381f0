"""What happens in the true run of a case."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations, pairwise, product
from typing import Any

from gridwalk.kit.boards.draft import Draft
from gridwalk.kit.rules.search import Search, TooWideError
from gridwalk.kit.rules.simulation import Simulation
from gridwalk.kit.rules.steps import Event

# A phase that goes through a whole board or list costs about one turn for this many items.
_ITEMS_IN_A_TURN = 10


@dataclass(frozen=True)
class Survey:
    turns: tuple[frozenset[str], ...]
    """The names of each turn's events."""
    gaps: Mapping[str, set[str]]
    """Every event, even in a play that a search only tried, with the gaps that it fills."""
    last_command: int | None
    """The turn of the last command, if turns may follow it."""
    output: str
    work: int
    """A measure of its cost that is the same on every machine."""
    moves_tried: int
    """By a search."""
    last_change: int
    """The last turn that changed the answer, if the input says how many turns there are."""

    @property
    def events(self) -> set[str]:
        return set(self.gaps)

    def meetings(self) -> set[str]:
        """Pairs of events in one turn, or in one turn and the next."""
        found = {
            f"{a}-with-{b}" for turn in set(self.turns) for a, b in combinations(sorted(turn), 2)
        }
        for one, other in set(pairwise(self.turns)):
            found.update(f"{a}-then-{b}" for a, b in product(one, other))
        return found

    def records(self) -> dict[str, int]:
        """The figures that a suite should take as high as they go."""
        found = Counter({"longest-run": len(self.turns)})
        if self.moves_tried:
            kind = "for-a-play" if len(self.turns) > 1 else "in-vain"
            found[f"widest-search-{kind}"] = self.moves_tried
        if self.last_change:
            found["answer-changes-latest"] = self.last_change
        streaks: dict[str, int] = {}
        for number, turn in enumerate(self.turns, 1):
            streaks = {event: streaks.get(event, 0) + 1 for event in turn}
            for event, streak in streaks.items():
                if streak > 1 and streak > found[name := f"most-{event}-in-a-row"]:
                    found[name] = streak
                if self.last_command is not None and number > self.last_command:
                    found[f"{event}-long-after-last-command"] = number - self.last_command
        first = (self.output.split(None, 1) or [""])[0]
        if first.lstrip("-").isdigit():
            found["largest-answer"] = int(first)
        return found


def survey(simulation: Simulation, most_work: float) -> Survey | None:
    """None if the run would cost more than `most_work`."""
    if isinstance(simulation, Search):
        simulation.start()
        simulation._events_tried = []
        simulation._most_moves_tried = most_work / _cost_of_a_turn(simulation)
    try:
        return _survey(simulation, most_work)
    except TooWideError:
        return None


def _survey(simulation: Simulation, most_work: float) -> Survey | None:
    simulation.is_watched = True
    turns: list[frozenset[str]] = []
    names: set[str] = set()
    latest: dict[str, Event] = {}
    last_command, work = None, len(str(simulation.case)) // _ITEMS_IN_A_TURN + 1
    is_counted = simulation.format.turns in simulation.format.header
    answer, last_change, moves_tried = None, 0, 0
    for phase in simulation._play():
        for event in simulation._events:
            names.add(event.name)
            latest[event.name] = event
        simulation._events.clear()
        if phase == simulation.phases[-1] or simulation._is_over:
            turns.append(frozenset(names))
            names.clear()
            if is_counted and (so_far := simulation.answer()) != answer:
                answer, last_change = so_far, len(turns)
            if simulation._command_index is not None and simulation.format.turns is None:
                last_command, simulation._command_index = len(turns), None
            work += _cost_of_a_turn(simulation)
            if work > most_work:
                return None
    if isinstance(simulation, Search):
        latest.update((event.name, event) for event in simulation._events_tried or ())
        moves_tried = simulation._moves_tried
        work += moves_tried * _cost_of_a_turn(simulation)
    gaps = {name: {*e.values, *(["cell"] if e.cells else [])} for name, e in latest.items()}
    output = "".join(f"{line}\n" for line in simulation._printed)
    return Survey(tuple(turns), gaps, last_command, output, work, moves_tried, last_change)


def state_after(simulation: Simulation, turns: int | None) -> tuple[int, Any]:
    """How many turns were played, which is `turns` unless the run ends first, and the state."""
    for phase in simulation._play():
        if simulation.now == turns and phase in (None, simulation.phases[-1]):
            break
    return simulation.now, simulation._snapshot()


def _cost_of_a_turn(simulation: Simulation) -> int:
    items = 0
    for name in simulation.State._fields:
        if isinstance(value := getattr(simulation, name), Draft):
            items += value.height * value.width
        elif isinstance(value, list | dict):
            items += 3 * len(value)
    return 1 + items // _ITEMS_IN_A_TURN
