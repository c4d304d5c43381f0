"""All that gridwalk asks of a language.

Every command loads every language, so a method imports what it needs when it is called.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from gridwalk.programs.source import SLASH_COMMENT

if TYPE_CHECKING:
    from gridwalk.programs.languages.shared.build import Build
    from gridwalk.programs.languages.shared.files import Files
    from gridwalk.programs.launch import Launch
    from gridwalk.programs.options import Options
    from gridwalk.programs.runner import Limits

CONTROL_OUTPUT = "42"


class Language(ABC):
    name: str
    suffixes: tuple[str, ...]
    headers: tuple[str, ...] = ()
    """Suffixes of files that are only ever part of a program."""
    comment = SLASH_COMMENT
    control: str
    """A right program that prints CONTROL_OUTPUT. If it fails, the machine is at fault."""
    has_checks = False
    """Whether `build` heeds `Build.checked`."""

    @abstractmethod
    def build(self, build: Build) -> Launch:
        """Raises CompileError."""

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
