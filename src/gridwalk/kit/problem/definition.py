from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from gridwalk.kit.formats.format import Case
from gridwalk.kit.problem.shrinking import Shrinker
from gridwalk.kit.problem.statement import Statement
from gridwalk.kit.reading.exact import ExactReader
from gridwalk.kit.reading.field import Field
from gridwalk.kit.reading.reader import Reader
from gridwalk.kit.rules.mistake import Mistake
from gridwalk.kit.rules.picture import Picture
from gridwalk.kit.rules.rng import Rng
from gridwalk.kit.rules.simulation import Simulation
from gridwalk.kit.rules.steps import Step
from gridwalk.text import Text, tr

SIZES = {"small": 8, "medium": 100, "max": 10**9}
"""What `gen --size` asks of a generator. A generator clamps the size to its limits."""

_RAISED = tr("CPython's limit is raised to {seconds} s here. PyPy keeps the usual allowance.")


@dataclass(frozen=True)
class Cost:
    """The sizes that a running time can depend on, and a case for any choice of them."""

    sizes: tuple[Field, ...]
    case: Callable[..., tuple[object, Sequence[int]] | None]
    """Also gives the sizes that it really has, since one may limit another."""
    lowered: Callable[[Case], Iterator[tuple[Field, Case]]]
    """For each number that a list's entries have, the case with all of them at their least."""


class Planned(NamedTuple):
    """A test that the kit has derived."""

    name: str
    input: str
    is_quick: bool
    can_be_remade: bool


@dataclass(frozen=True)
class Folder:
    """A problem's files, and the suite that is derived from them."""

    path: Path
    rules: type[Simulation]
    plan: Callable[[int], list[Planned]]
    """Derives the suite, with so much effort."""
    remake: Callable[[str, Callable[[str], bool]], str]
    """A test's input, from its name and a function that recognises it."""


@dataclass(frozen=True, eq=False, kw_only=True)
class AnyProblem(ABC):
    """What every problem has, whether it has rules or only tests."""

    name: str
    title: Text | None = None
    seconds: float = 1
    megabytes: int = 256
    mistakes: Sequence[type[Mistake]] = ()
    number: int | None = None
    topic: str | None = None
    level: int | None = None
    python_seconds: float | None = None
    """The time that CPython is allowed, where its usual allowance is too little."""
    statement: Statement | None = None
    folder: Folder | None = None

    @abstractmethod
    def with_rules(self) -> RuledProblem:
        """For work that needs a format and rules. Raises a UserError if there are none."""

    def raised_allowance(self) -> Text | None:
        """What to say beside the time limit."""
        return _RAISED.format(seconds=f"{self.python_seconds:g}") if self.python_seconds else None


@dataclass(frozen=True, eq=False, kw_only=True)
class RuledProblem(AnyProblem):
    """A problem with a format and rules, as `assemble` makes it from a Simulation."""

    folder: Folder = field()
    rules: type[Simulation]
    read: Callable[[Reader], Case]
    generate: Callable[[Rng, int], Case]
    """A random valid case of about `size` steps."""
    picture: type[Picture[Case, Any]] | None = None
    passes: Sequence[Callable[[Shrinker[Case]], None]] = ()
    prefix: Callable[[Case, int], Case | None] | None = None
    """The case cut short after a turn. It need not be valid."""
    origin: Callable[[Sequence[Step[Any]]], Text | None] | None = None
    """Where the output of the last of these steps came from."""
    cost: Cost | None = None

    def with_rules(self) -> RuledProblem:
        return self

    def load(self, reader: Reader) -> Case:
        case = self.read(reader)
        reader.finish()
        return case

    def parse(self, text: str) -> Case:
        """Read an input that is in the exact format and within the limits."""
        return self.load(ExactReader([text.encode()]))

    def run(self, case: Case) -> Iterator[Step[Any]]:
        return self.rules(case).run()
