"""What the host asks of the worker, and what it hears back. Both travel as lines of JSON."""

from __future__ import annotations

from typing import NamedTuple

STACK_MEGABYTES = 512
OPEN_FILES = 256
MOST_OUTPUT = 32 << 20
MOST_ERROR_OUTPUT = 256 << 20
MOST_FILE_OUTPUT = 64 << 20

STOP, QUIT = "stop", "quit"
"""What the host may send in place of a job."""


class Kept(NamedTuple):
    """A quicker way to run a sandboxed job."""

    launcher: list[str]
    """Starts a sandbox that serves every job with the same launcher."""
    command: list[str]
    """What to run inside it."""


class Job(NamedTuple):
    """The standard streams are files: unlike pipes, they never block and never stay open."""

    command: list[str]
    environment: dict[str, str]
    folder: str
    stdin: str
    stdout: str
    stderr: str
    seconds: float
    megabytes: float
    patience: float
    """After this long by the clock, it is stopped as soon as it idles."""
    is_compiler: bool = False
    fork_server: list[str] | None = None
    """If given, the job may be forked from the process that this command starts."""
    is_warm_jvm: bool = False
    """The command starts a JVM that serves this job, and later ones with the same command."""
    kept: Kept | None = None
    is_quick: bool = False
    """Its peak memory may be given as the worker's, if that is more."""


class Ending(NamedTuple):
    status: int
    exceeded: str | None
    idle: bool
    seconds: float
    megabytes: float
    writes: int | None
    read_input: bool | None
