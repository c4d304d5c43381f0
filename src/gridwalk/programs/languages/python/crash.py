"""Read a traceback of CPython or PyPy."""

from __future__ import annotations

import json
import re
from dataclasses import replace
from pathlib import Path

from gridwalk.programs.languages.shared.crashes import words
from gridwalk.programs.languages.shared.crashes.crash import Crash, Crashed, own_lines
from gridwalk.programs.languages.shared.crashes.subscripts import line_of
from gridwalk.text import Text, tr

_PROBE = Path(__file__).parent / "runtime/probe.py"
_TRACEBACK = re.compile(r"Traceback \(most recent call last\):\n((?: .*\n)+)(([\w.]+)(?:: (.*))?)")
_FRAME = re.compile(r'^  File "(.*)", line (\d+)', re.M)
_SEEN = re.compile(r"^gridwalk-subscript (\[.*\])$", re.M)
_UNCAUGHT = 1
_BAD_LITERAL = re.compile(r"invalid literal for int\(\) with base 10: (.*)")
_TOO_FEW = re.compile(r"not enough values to unpack \(expected (\d+), got (\d+)\)")
_TOO_MANY = re.compile(r"too many values to unpack \(expected (\d+)")
_EMPTY = re.compile(r"pop from (an )?empty|'pop from an empty set'")
_NONE = re.compile(r"'NoneType' object|non-iterable NoneType|operand type.*'NoneType'")

_DICTIONARY = tr("A dictionary or set on this line")
_UNPACKS_FEWER = tr("This line unpacks into {wanted} names, but the number of values is {got}.")
_UNPACKS_MORE = tr("This line unpacks more values than the {wanted} that it has names for.")
_TOO_DEEP = tr("The calls nest deeper than Python's recursion limit.")


def explain(crashed: Crashed) -> Crash | None:
    tracebacks = _TRACEBACK.findall(crashed.stderr)
    if not tracebacks or crashed.run.status != _UNCAUGHT:
        return None
    stack, error, kind, message = tracebacks[-1]
    frames = _FRAME.findall(stack)[::-1]
    lines = own_lines(line for file, line in frames if file == crashed.source.name)
    if not lines:
        return None
    text = None
    if frames[0][0] == crashed.source.name:  # a library's own index or key would only mislead
        if kind in ("IndexError", "KeyError") and not _EMPTY.match(message):
            text = _failed_subscript(crashed, lines[0], kind, message)
        text = text or _plainly(kind, message, line_of(crashed.source, lines[0]))
    return Crash(lines, text or words.stops_with(error))


def _failed_subscript(crashed: Crashed, line: int, kind: str, message: str) -> Text | None:
    probe = f"{_PROBE.read_text(encoding='utf-8')}\nrun({crashed.source.text!r}, {line})\n"
    if not (seen := _SEEN.search(crashed.stderr_of(replace(crashed.change, text=probe)))):
        return None
    name, index, size = json.loads(seen[1])
    if (size is None) != (kind == "KeyError"):
        return None
    what = words.quoted(name)
    return words.no_key(what, message) if size is None else words.out_of_range(what, index, size)


def _plainly(kind: str, message: str, code: str) -> Text | None:
    if re.search(r"\braise\b", code):
        return None
    is_empty_heap = message == "index out of range" and "heappop" in code and "[" not in code
    if kind in ("IndexError", "KeyError") and (_EMPTY.match(message) or is_empty_heap):
        return words.EMPTY
    if kind == "IndexError" and "out of range" in message:
        return words.OUT_OF_RANGE
    if kind == "KeyError":
        return words.no_key(_DICTIONARY, message)
    if found := _BAD_LITERAL.match(message):
        return words.not_a_number(found[1])
    if found := _TOO_FEW.match(message):
        return _UNPACKS_FEWER.format(wanted=found[1], got=found[2])
    if found := _TOO_MANY.match(message):
        return _UNPACKS_MORE.format(wanted=found[1])
    if _NONE.search(message):
        return words.nothing("None")
    return {
        "ZeroDivisionError": words.DIVISION_BY_ZERO,
        "EOFError": words.NO_MORE_INPUT,
        "RecursionError": _TOO_DEEP,
    }.get(kind)
