"""What the stages of `debug` find."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto

from gridwalk.debugging.cost import Costs
from gridwalk.debugging.difference import Difference, TwoRuns
from gridwalk.debugging.history.explanation import MOST_LINES
from gridwalk.debugging.locate import Location
from gridwalk.debugging.naming import Naming
from gridwalk.debugging.observe import Observation
from gridwalk.debugging.partial_naming import PartialNaming
from gridwalk.debugging.rules.finding import BrokenRule
from gridwalk.judging.hints import Hint
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.versions import PatchedProgram
from gridwalk.programs.source import Source
from gridwalk.programs.verdicts import Verdict


class Unfinished(Enum):
    """A stage that ran out of time."""

    BUILDING = auto()
    TESTING = auto()
    NAMING = auto()
    MEASURING = auto()
    SHRINKING = auto()


@dataclass(frozen=True)
class Finding:
    """A failing input, and what is known of why it fails."""

    failure: Outcome
    other_answer: Outcome | None = None
    """A different result for the same input."""
    rule: BrokenRule | None = None
    naming: Naming | None = None
    partial: PartialNaming | None = None
    """A mistake that explains this failure, but not all the others."""
    parting: int | None = None
    """The step at which the true run and the named mistake's run part."""
    location: Location | None = None
    costs: Costs | None = None
    hints: tuple[Hint, ...] = ()
    unfinished: tuple[Unfinished, ...] = ()
    unfiltered: str | None = None
    """All that the program printed, if its debugging text was left out of `failure`."""
    two_runs: TwoRuns | None = field(default=None, repr=False)
    """Only against a right program."""
    probes: tuple[Outcome, ...] = field(default=(), repr=False)
    """The runs that were made on the way, which later stages need not make again."""


@dataclass(frozen=True)
class Tried:
    seed: int
    tests: int = 0
    random: int = 0
    is_users_input: bool = False


@dataclass(frozen=True)
class Diagnosis:
    """What `debug` found."""

    solution: str
    verdict: Verdict | None
    """None if the work stopped before it could tell."""
    runs: int
    tried: Tried
    finding: Finding | None = None
    compiler_message: str | None = None
    obstacles: tuple[Hint, ...] = ()
    """What fails the program before its logic does. The search went on without them."""
    obstructed: Outcome | None = None
    """The failure that the obstacles caused, if nothing fails without them."""
    hints: tuple[Hint, ...] = ()
    unfinished: tuple[Unfinished, ...] = ()
    interrupted: bool = False
    has_rules: bool = True
    version: PatchedProgram | None = field(default=None, repr=False, compare=False)
    """The copy whose failure is the finding's."""
    observation: Observation = field(default_factory=lambda: Observation(Source()))
    difference: Difference | None = None
    """Set if the answers came from a right program."""

    @property
    def fails_without_obstacles(self) -> bool:
        """A copy may be slower than the learner's own correction, so its cost is no proof."""
        has_failed = self.finding and self.finding.failure.verdict in (Verdict.WA, Verdict.RE)
        return bool(has_failed and self.obstacles) and all(h.is_exact for h in self.obstacles)

    @property
    def lines(self) -> list[int]:
        """What a rerun has borne out comes first: a fix, and then each habit."""
        fixed = [edit.line for edit in self.observation.fixes]
        pointed = [each.line for each in self.observation.pointers]
        room = 1 if pointed else MOST_LINES
        habits = (line for hint in (*self.obstacles, *self.hints) for line in hint.lines[:room])
        return list(dict.fromkeys([*fixed, *habits, *pointed]))[:MOST_LINES]

    @property
    def failure(self) -> Outcome | None:
        return self.finding.failure if self.finding else self.obstructed
