"""The search for inputs that reach each event, pair of events, mistake and record."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from gridwalk.kit.formats.format import Case
from gridwalk.kit.inputs.editing import legal
from gridwalk.kit.inputs.mutation import mutated
from gridwalk.kit.rules.mistake import Mistake
from gridwalk.kit.rules.mistaken import is_caught
from gridwalk.kit.rules.rng import Rng
from gridwalk.kit.rules.simulation import Simulation
from gridwalk.kit.rules.survey import Survey, survey

SMALL_WORK, SMALL_BYTES = 2500, 1200
"""Events, their pairs and mistakes are sought among cases within both."""

_FRESH_SHARE = 0.3
# Drawing and reading a case cost about as much as this many turns of running it.
_OVERHEAD = 60


@dataclass(frozen=True)
class Found:
    case: Case
    survey: Survey

    @property
    def size(self) -> int:
        return len(str(self.case))

    @property
    def is_small(self) -> bool:
        return self.survey.work <= SMALL_WORK and self.size <= SMALL_BYTES


@dataclass
class Archive:
    """The best case so far for each goal."""

    rules: type[Simulation]
    mistakes: Sequence[type[Mistake]]
    events: dict[str, Found] = field(default_factory=dict)
    meetings: dict[str, Found] = field(default_factory=dict)
    caught: dict[str, Found] = field(default_factory=dict)
    records: dict[str, tuple[int, Found]] = field(default_factory=dict)

    def consider(self, case: Case, most_work: int) -> int:
        """Keep the case for each goal that it serves best. Returns the work that this took."""
        if (seen := survey(self.rules(case), most_work)) is None:
            return most_work
        found, work = Found(case, seen), seen.work

        def is_shorter(goals: dict[str, Found], goal: str) -> bool:
            return goal not in goals or (found.size, seen.work) < (
                goals[goal].size,
                goals[goal].survey.work,
            )

        for goals, reached in ((self.events, seen.events), (self.meetings, seen.meetings())):
            goals.update((goal, found) for goal in sorted(reached) if is_shorter(goals, goal))
        for goal, figure in sorted(seen.records().items()):
            best, holder = self.records.get(goal, (figure - 1, found))
            if (figure, -found.size) >= (best, -holder.size):  # a tie lets the search drift
                self.records[goal] = figure, found
        for mistake in self.mistakes if found.is_small else ():
            if is_shorter(self.caught, mistake.id):
                work += seen.work
                if is_caught(mistake, case, seen.output):
                    self.caught[mistake.id] = found
        return work

    def climb(
        self,
        rng: Rng,
        fresh: Callable[[], Case | None],
        parents: Callable[[], Sequence[Found]],
        budget: int,
        most_work: int,
    ) -> None:
        """Try fresh cases, and changed copies of `parents`, until `budget` is spent."""
        while budget > 0:
            if (known := parents()) and not rng.chance(_FRESH_SHARE):
                case = legal(self.rules, mutated(self.rules.format, rng.choice(known).case, rng))
            else:
                case = fresh()
            budget -= _OVERHEAD + (self.consider(case, most_work) + len(str(case)) if case else 0)

    def holders(self) -> list[Found]:
        return [found for _, found in self.records.values()]

    def everything(self) -> list[Found]:
        """Records come several times, since near them lies whatever is hardest to reach."""
        shortest = [*self.events.values(), *self.meetings.values(), *self.caught.values()]
        holders = self.holders()
        return shortest + holders * (1 + len(shortest) // max(1, len(holders)))
