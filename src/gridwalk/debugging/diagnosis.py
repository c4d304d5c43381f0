from __future__ import annotations

from dataclasses import dataclass, field

from gridwalk.debugging.cost import Costs
from gridwalk.debugging.naming import Naming
from gridwalk.debugging.search import Tried
from gridwalk.judging.judge import Outcome
from gridwalk.judging.verdicts import Verdict
from gridwalk.text import Text


@dataclass
class Diagnosis:
    """All that is known so far. It is worth reporting at any moment."""

    failure: Outcome | None = None
    found: Outcome | None = None
    """The failure as it was first found."""
    compiler_message: str | None = None
    tried: Tried = field(default_factory=Tried)
    runs: int = 0
    step: int | None = None
    at_step: Outcome | None = None
    """The run on the input cut short at `step`."""
    origin: Text | None = None
    naming: Naming | None = None
    named_in_full: bool = False
    """Every known mistake was considered, so no name means no match."""
    parting: int | None = None
    costs: Costs | None = None
    other_answer: Outcome | None = None
    """A different result for the same input."""
    notes: list[Text] = field(default_factory=list)
    out_of_time: bool = False
    interrupted: bool = False

    @property
    def verdict(self) -> Verdict:
        if self.compiler_message is not None:
            return Verdict.CE
        return self.failure.verdict if self.failure else Verdict.AC
