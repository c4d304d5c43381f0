"""A run's steps without their events, which take longer to note than the rules take to run."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from gridwalk.kit.rules.simulation import Simulation, frozen
from gridwalk.kit.rules.steps import Step

_UNCHANGING = (int, tuple)


def bare_steps(simulation: Simulation) -> Iterator[Step[Any]]:
    """The same steps as `run` gives, though perhaps with only their states and output."""
    # Unless the input lists every turn, an unwatched run may stop early, as when a state repeats.
    is_listed = (
        type(simulation).run is Simulation.run
        and simulation.format.turns in simulation.format.series
    )
    if not is_listed:
        yield from simulation.run()
        return
    by_phase, ends = not simulation.one_step_a_turn, (None, simulation.phases[-1])
    held = partial(getattr, simulation)
    fields, make = simulation.State._fields, simulation.State._make
    for phase in simulation._play():
        if by_phase or phase in ends or simulation._is_over:
            printed, simulation._printed = simulation._printed, []
            values = map(held, fields)
            state = make([v if type(v) in _UNCHANGING else frozen(v) for v in values])
            yield Step(state, "\n".join(printed) if printed else None)
