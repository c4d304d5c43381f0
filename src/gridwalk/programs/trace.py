"""What a watched program did: the lines that it ran, and how its variables changed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from gridwalk.programs.runner import Run
from gridwalk.text import Text

_INPUT_WORDS = {"input", "readline", "readLine", "scanf", "cin", "nextInt", "nextToken", "split"}


class Record(NamedTuple):
    """An object or a struct."""

    fields: tuple[tuple[str, Value], ...]


class Dictionary(NamedTuple):
    """A dict or a map."""

    items: tuple[tuple[Value, Value], ...]


class Items(NamedTuple):
    """A list, array, vector, deque, queue, stack, pair or tuple, from its front."""

    values: tuple[Value, ...]
    length: int
    """More than `len(values)` if the rest of a long array was left out: it is all zeros, nulls
    or rows of them."""


Value = int | float | str | None | Items | Record | Dictionary | frozenset["Value"]
"""A bool is 0 or 1, a char is a string unless it is zero, and an enum is its name, or its number
in C and C++. None is a null, or what cannot be shown."""


class Variable(NamedTuple):
    scope: str
    """The function that it belongs to, or "" for a global or a static field."""
    name: str


class Write(NamedTuple):
    tick: int
    variable: Variable
    value: Value


class Access(NamedTuple):
    """A read or a write of a variable, or of one cell or field of it."""

    tick: int
    line: int
    text: str
    """As the source spells it, such as `room[nr][nc]` or `shark.size`."""
    variable: Variable
    """The one that the text starts with. It may be another name for part of a second variable."""
    path: tuple[Value, ...]
    """The values of its indices and keys, and the names of its fields. Empty for a variable.

    An index is as the program gave it, so in Python it may be negative.
    """
    value: Value
    """What was read or written. None for a container, whose value is in the trace's `writes`.

    `writes` holds one value for each variable, so it may differ for a local just after a recursive
    call, and for `this`. This value is the one that the program used.
    """
    is_write: bool


class Condition(NamedTuple):
    """The test of an `if`, a loop or a `?:`, or one operand of an `and` or an `or` in one."""

    tick: int
    line: int
    text: str
    is_true: bool
    is_whole: bool
    """False for an operand."""


@dataclass(frozen=True)
class Trace:
    run: Run
    lines: Sequence[int]
    """The line of each statement or condition that was run. A tick is an index into this."""
    writes: Sequence[Write]
    """In order: each variable's first value, and every later one that differs."""
    is_whole: bool
    """False if the run went past the bounds of a trace, which then holds its beginning."""
    details: Sequence[Access | Condition] = ()
    """In the order in which they happened, if they were asked for.

    A write is here even if it changed nothing. A condition follows the reads that it made.
    A detail's tick is the latest. So what a statement does after a call returns may have the
    callee's last tick, and only its own `line` says where it is.
    """
    has_whole_details: bool = False
    """True if details were asked for, and go on to the end of the run.

    They have a bound of their own, past which `lines` and `writes` go on without them. Even whole
    details leave out what cannot be recorded safely.
    """


@dataclass(frozen=True)
class Statement:
    kind: Literal["branch", "loop", "jump", "print", "other"]
    """A branch is an `if`, `else if` or `case` test. A jump is break, continue, return or exit."""
    scope: str
    reads: frozenset[str]
    writes: frozenset[str]
    calls: frozenset[str]
    guards: tuple[int, ...]
    """The lines of the branches and loops that decide whether it runs, innermost first."""
    body: range = range(0)
    """For a branch or a loop, the lines that run when its condition is true."""

    @property
    def reads_input(self) -> bool:
        return not _INPUT_WORDS.isdisjoint(self.calls | self.reads)


class Watcher(Protocol):
    @property
    def outline(self) -> Mapping[int, Statement]:
        """What each line of the source does. Statements that share a line are merged."""

    def watch(self, text: str, *, seconds: float, details: bool = False) -> Trace:
        """The first call raises UnwatchableError if the copy does not start."""


class UnwatchableError(Exception):
    def __init__(self, reason: Text) -> None:
        self.reason = reason
