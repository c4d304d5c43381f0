"""Read what the checks in a C or C++ build report. Only what is recognised counts."""

from __future__ import annotations

import re
from dataclasses import replace

from gridwalk.programs.languages.shared.crashes import words
from gridwalk.programs.languages.shared.crashes.crash import Crash, Crashed, own_lines
from gridwalk.programs.languages.shared.crashes.subscripts import indexed
from gridwalk.programs.source import Source
from gridwalk.text import Text, tr

_ABORT_ON_WINDOWS, _LARGEST_UNIX_STATUS = 3, 255
_FAILED_CHECK = re.compile(r"^(.*?):(\d+)(?::\d+)?: runtime error: (.*)", re.M)
_BAD_ADDRESS = re.compile(r"ERROR: AddressSanitizer: ([\w-]+)")
_FIRST_STACK = re.compile(r"(?:^ +#\d+ .*\n)+", re.M)
_ARRAY_INDEX = re.compile(r"index (-?\d+) out of bounds for type '[^[]*\[(\d+|\*)\]")
_OVERFLOW = re.compile(r"signed integer overflow: (.*) cannot be represented in type '(.*?)'")
_SHIFT = re.compile(r"shift exponent (-?\d+) is")
_CONTAINER_INDEX = re.compile(r"out-of-bounds index (-?\d+), but container only holds (\d+) ")
_CHECKED_INDEX = re.compile(r"__n \(which is (\d+)\) ?>= this->size\(\) \(which is (\d+)\)")
_EMPTY = re.compile(
    r"attempt to access an element in an empty container|Assertion '!(this->)?empty\(\)' failed"
    r"|called on an empty"
)
_UNKNOWN_INDEX = re.compile(r"Assertion '__(n|pos) <=? (this->)?size\(\)' failed|\] index out of")
_BAD_ITERATOR = re.compile(r"attempt to (dereference|increment) a (singular|past-the-end) iterator")
_THROWN = re.compile(
    r"terminate called after throwing an instance of '(.*)'|uncaught exception of type ([\w:]+\w)"
)
_ASSERTED = re.compile(r"Assertion `(.*)' failed|Assertion failed: \((.*)\), function")
_RECURSING_FRAMES = 100

_OUTSIDE = tr("This line reads or writes outside the memory of an array or object.")
_GONE = tr("This line uses memory that was freed, or a variable whose scope has ended.")
_WILD = tr("This line reads or writes at an address that is not the program's.")
_ADDRESS_FAULTS = {
    **dict.fromkeys(("global-buffer-overflow", "heap-buffer-overflow"), _OUTSIDE),
    **dict.fromkeys(("stack-buffer-overflow", "stack-buffer-underflow"), _OUTSIDE),
    "dynamic-stack-buffer-overflow": _OUTSIDE,
    **dict.fromkeys(("heap-use-after-free", "stack-use-after-scope"), _GONE),
    "stack-use-after-return": _GONE,
}
_OVERFLOWS = tr("{sum} does not fit in {type}.")
_SHIFTS = tr("This line shifts by {bits} bits, which its type does not allow.")
_NO_RETURN = tr("This function must return a value, but it reaches its end without a `return`.")
_LARGE_LOCALS = tr(
    "The stack runs out here, though the calls are not deep: the local variables are too large."
)
_ITERATOR = tr("This line uses an iterator that is past the end, or no longer valid.")


def explain(crashed: Crashed) -> Crash | None:
    status = crashed.run.status
    if 0 <= status <= _LARGEST_UNIX_STATUS and status != _ABORT_ON_WINDOWS:
        return None  # it chose to end, so no check would show why
    stderr = crashed.stderr_of(replace(crashed.change, checked=True))
    return undefined(crashed.source, stderr) or _stopped(crashed.source, stderr)


def undefined(source: Source, stderr: str) -> Crash | None:
    """The report in `stderr`, if it proves undefined behaviour and reaches a learner's line."""
    stderr = stderr.replace("\r\n", "\n")
    lines, text = _stack(source, stderr), None
    if check := _FAILED_CHECK.search(stderr):
        is_own = check[1] == source.name
        lines = own_lines([check[2], *map(str, lines)]) if is_own else lines
        text = _failed_check(source, int(check[2]) if is_own else None, check[3])
    elif lines:
        fault = _BAD_ADDRESS.search(stderr)
        text = _misused_library(source, lines[0], " ".join(stderr.split()))
        text = text or _ADDRESS_FAULTS.get(fault[1] if fault else "")
    return Crash(lines, text) if lines and text else None


def _stopped(source: Source, stderr: str) -> Crash | None:
    """Ends that are no proof of undefined behaviour, but do explain a crash."""
    lines, fault = _stack(source, stderr), _BAD_ADDRESS.search(stderr)
    if not (lines and fault):
        return None
    if found := _CHECKED_INDEX.search(stderr):
        return Crash(lines, words.out_of_range(words.CONTAINER, int(found[1]), int(found[2])))
    if found := _THROWN.search(stderr):
        return Crash(lines, words.stops_with(found[1] or found[2]))
    if found := _ASSERTED.search(stderr):
        return Crash(lines, words.stops_with(f"assert({found[1] or found[2]})"))
    text = {"stack-overflow": words.TOO_DEEP, "SEGV": _WILD, "BUS": _WILD}.get(fault[1])
    if text is words.TOO_DEEP and len(re.findall(r"^ +#\d+ ", stderr, re.M)) < _RECURSING_FRAMES:
        text = _LARGE_LOCALS
    return Crash(lines, text) if text else None


def _stack(source: Source, stderr: str) -> tuple[int, ...]:
    """Later stacks tell where the memory came from, not where it was misused."""
    stack = _FIRST_STACK.search(stderr)
    own = rf" {re.escape(source.name)}:(\d+)(?::\d+)?$"
    return own_lines(re.findall(own, stack[0], re.M)) if stack else ()


def _failed_check(source: Source, line: int | None, message: str) -> Text | None:
    """`line` is None if the check is in the library's code."""
    if line and (found := _ARRAY_INDEX.match(message)):
        index, size = int(found[1]), int(found[2]) if found[2].isdecimal() else None
        return words.out_of_range(indexed(source, line, index, words.ARRAY), index, size)
    if found := _OVERFLOW.match(message):
        return _OVERFLOWS.format(sum=words.quoted(found[1]), type=words.quoted(found[2]))
    if found := _SHIFT.match(message):
        return _SHIFTS.format(bits=found[1])
    if message.startswith("division by zero"):
        return words.DIVISION_BY_ZERO
    if message.startswith("execution reached the end of a value-returning function"):
        return _NO_RETURN
    return words.nothing("NULL") if line and "null pointer" in message else None


def _misused_library(source: Source, line: int, report: str) -> Text | None:
    if found := _CONTAINER_INDEX.search(report):
        index, size = int(found[1]), int(found[2])
        return words.out_of_range(indexed(source, line, index, words.CONTAINER), index, size)
    if _EMPTY.search(report):
        return words.EMPTY
    if _UNKNOWN_INDEX.search(report):
        return words.OUT_OF_RANGE
    return _ITERATOR if _BAD_ITERATOR.search(report) else None
