"""What happens in the true run of an input, and the words for it."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import islice

from gridwalk.kit.formats.format import Case
from gridwalk.kit.loading.pictures import worded
from gridwalk.kit.prose import Prose
from gridwalk.kit.rules.legend import Legend
from gridwalk.kit.rules.search import Search
from gridwalk.kit.rules.simulation import Simulation
from gridwalk.kit.rules.survey import survey
from gridwalk.text import Text

_MOST_STEPS = 5000


@dataclass(frozen=True)
class TrueRun:
    events: frozenset[str]
    """Those that the rules note, and the situations that held."""
    considered: frozenset[str]
    """The situations that were asked about, whether or not they held."""
    endings: frozenset[str]
    """The events that first happen in the last turn. A search has none."""
    turns: int
    work: int
    output: str
    is_idle: bool
    """The answer is as at the start, or all its lines are alike, or no choice matters to it."""


def true_run(rules: type[Simulation], case: Case, most_work: float) -> TrueRun | None:
    """None if the run would cost more than `most_work`.

    Rules may have a method `situations(phase)`, which says by id what holds just before that
    phase, or at the end if `phase` is "answer". Only this function calls it, so a situation
    costs `solve` nothing, and stays out of replays and suites.
    """
    simulation, asked = rules(case), set[str]()
    held: dict[str, int] = {}  # the turn in which each first held, or 0 for the run as a whole
    first_answers: list[object] = []

    def look(phase: str) -> None:
        if not first_answers:
            first_answers.append(simulation.answer())
        found = simulation.situations(phase)
        asked.update(found)
        for id in filter(found.__getitem__, found):
            held.setdefault(id, 0 if phase == "answer" else simulation.now)

    def look_and_play(phase: str, play: Callable[[], None]) -> None:
        look(phase)
        play()

    for phase in rules.phases:
        setattr(simulation, phase, partial(look_and_play, phase, getattr(simulation, phase)))
    scores = _record_scores(simulation)
    if (seen := survey(simulation, most_work)) is None:
        return None
    look("answer")
    (first,), lines = first_answers, seen.output.splitlines()
    is_idle = len(set(lines)) <= 1 if first is None else lines == str(first).splitlines()
    is_idle |= len(scores) == 1
    events = frozenset(seen.events.union(held))
    earlier = {id for id, turn in held.items() if turn < simulation.now}.union(*seen.turns[:-1])
    endings = frozenset[str]() if isinstance(simulation, Search) else events - earlier
    return TrueRun(
        events, frozenset(asked), endings, len(seen.turns), seen.work, seen.output, is_idle
    )


def _record_scores(simulation: Simulation) -> set[int]:
    """A set that gets the score of each play, if this is a search that compares them all."""
    scores: set[int] = set()
    if isinstance(simulation, Search) and not simulation.first_is_best:
        score = simulation.score

        def recorded() -> int | None:
            if (value := score()) is not None:
                scores.add(value)
            return value

        vars(simulation)["score"] = recorded
    return scores


def first_instance(rules: type[Simulation], prose: Prose, case: Case, event: str) -> Text | None:
    """The event as the replay of `case` first words it. None if that does not show it."""
    words = prose.entries["Events"].get(event)
    first = rules.legend.first if isinstance(rules.legend, Legend) else 0
    steps = islice(rules(case).run(), _MOST_STEPS)
    noted = next((each for step in steps for each in step.events if each.name == event), None)
    if words is None or noted is None:
        return None
    gaps = set(re.findall(r"\{(\w+)", words.en + words.ko))
    is_filled = gaps <= {*noted.values, *(["cell"] if noted.cells else [])}
    return worded(words, noted, first) if is_filled else None
