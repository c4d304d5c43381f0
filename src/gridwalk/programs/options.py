from __future__ import annotations

from dataclasses import dataclass

from gridwalk.programs.sandbox import Sandbox


@dataclass(frozen=True)
class Options:
    """How the user asked for a solution to be run."""

    python: str | None = None
    run_with: str | None = None
    seconds: float | None = None
    megabytes: float | None = None
    sandbox: Sandbox | None = None
