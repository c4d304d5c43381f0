"""All that gridwalk asks of a language.

Every command loads every language, so a method imports what it needs when it is called.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from gridwalk.programs.source import SLASH_COMMENT
from gridwalk.text import tr

if TYPE_CHECKING:
    from gridwalk.programs.languages.shared.build import Build
    from gridwalk.programs.languages.shared.crashes.crash import Crash, Crashed
    from gridwalk.programs.languages.shared.edits import Compiled, Interpreted
    from gridwalk.programs.languages.shared.files import Files
    from gridwalk.programs.languages.shared.habits import Habit, Print
    from gridwalk.programs.languages.shared.splices import Splice
    from gridwalk.programs.languages.shared.tracing.copies import Copy
    from gridwalk.programs.launch import Launch
    from gridwalk.programs.options import Options
    from gridwalk.programs.runner import Limits, Run
    from gridwalk.programs.source import Source

CONTROL_OUTPUT = "42"


class Language(ABC):
    name: str
    suffixes: tuple[str, ...]
    headers: tuple[str, ...] = ()
    """Suffixes of files that are only ever part of a program."""
    comment = SLASH_COMMENT
    control: str
    """A right program that prints CONTROL_OUTPUT. If it fails, the machine is at fault."""
    is_compiled = False
    """Whether a build takes long enough to be worth starting early."""
    has_checks = False
    """Whether `build` heeds `Build.checked`."""
    has_undefined_behaviour = False
    can_trace = False
    many_writes = tr("Collect the output, and print it once.")
    """The remedy for a program that writes once a line."""
    starter: Path | None = None
    """The template of a program that reads a problem's input."""
    reserved = ""
    """Its keywords, and the names that its starter uses."""
    needs_ascii = False
    """On Korean Windows its compiler takes a source for CP949, and stumbles on Hangul in UTF-8."""

    @abstractmethod
    def build(self, build: Build) -> Launch:
        """How to start the program, and how to run it warm. Raises CompileError."""

    @abstractmethod
    def toolchain(self, options: Options) -> str:
        """What the compiler or interpreter says of itself."""

    def allowance(self, limits: Limits, options: Options) -> Limits:
        return limits

    def variables(self, build: Build) -> dict[str, str]:
        """What a run has in its environment, even if it is started by the user's own command."""
        return {}

    def helpers(self, main: PurePosixPath, files: Files) -> Sequence[PurePosixPath]:
        """The other files that a program uses."""
        return ()

    def can_run_alone(self, text: str) -> bool:
        return True

    def missing_module(self, stderr: str, helpers: Sequence[PurePosixPath]) -> str | None:
        """The library that a run died for want of. `helpers` start from the program's folder."""
        return None

    def has_32_bit_long(self) -> bool:
        return False

    def clashing_names(self, message: str) -> list[str]:
        """The globals that the compiler refused, perhaps because the library has their names."""
        return []

    def habits(self, source: Source, run: Run) -> Iterable[Habit]:
        """What the source and a failed run make it suspect. Nothing is run here."""
        return ()

    def refused_habit(self, source: Source, message: str) -> Habit | None:
        """What the compiler refused that another compiler accepts."""
        return None

    def prints(self, source: Source) -> Iterable[Print]:
        return ()

    def clearing(self, name: str, dimensions: int) -> str | None:
        """A statement that sets an array's cells to zero or false, and can start a line."""
        return None

    def switches_off(self, source: Source) -> Iterable[Splice]:
        """If its edits are `Interpreted`: each makes a test constant, or drops a statement."""
        return ()

    def crash(self, crashed: Crashed) -> Crash | None:
        return None

    def undefined(self, source: Source, stderr: str) -> Crash | None:
        """What a checked build reported, if `has_undefined_behaviour`."""
        return None

    def trace(self, source: Source) -> Copy:
        """A copy that reports its lines and variables, if `can_trace`."""
        raise NotImplementedError

    def edits(self) -> Interpreted | Compiled | None:
        """How the search for a fix tries its edits."""
        return None
