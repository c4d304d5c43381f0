"""Read a Java stack trace."""

from __future__ import annotations

import re

from gridwalk.programs.languages.shared.crashes import words
from gridwalk.programs.languages.shared.crashes.crash import Crash, Crashed, own_lines
from gridwalk.programs.languages.shared.crashes.subscripts import indexed, line_of
from gridwalk.programs.source import Source
from gridwalk.text import Text, tr

_UNCAUGHT = 'Exception in thread "main" '
_ERROR = re.compile(r"(?:[\w$]+\.)*(([\w$]+)(?:: (.*))?)")
_FRAME = re.compile(r"^\tat (?:\S*/)?([^\s(]+)\((.*?)(?::(\d+))?\)$", re.M)
_LIBRARY = ("java.", "javax.", "jdk.", "sun.")
_BOUNDS = re.compile(
    r"[Ii]ndex:? (-?\d+)(?: out of bounds for length |, Size: |, ?length )(\d+)$"
    r"|(?:(?:String|Array) index out of range: )?(-?\d+)$"
)
_BAD_NUMBER = re.compile(r'For input string: (".*")$')
_NULL = re.compile(r'because (the return value of )?"([^"<]*)" is null')
_INTEGER_PARSERS = ("java.lang.Integer.", "java.lang.Long.")
_COLLECTION = re.compile(r"java\.util\.(ArrayDeque|LinkedList|AbstractQueue|Stack|ArrayList)\.")

_RETURNED_NULL = tr("{method} returns null, and this line uses the result.")
_NO_TOKEN = tr("This line asks a StringTokenizer for a token, and it has none left.")


def explain(crashed: Crashed) -> Crash | None:
    _, found, trace = crashed.stderr.rpartition(_UNCAUGHT)
    # The last cause is where the trouble began.
    for part in reversed(trace.split("\nCaused by: ") if found else []):
        frames = _FRAME.findall(part)
        lines = own_lines(
            line
            for method, file, line in frames
            if line and file == crashed.source.name and not method.startswith(_LIBRARY)
        )
        if lines and (error := _ERROR.match(part)):
            methods = [method for method, _, _ in frames]
            inside = next(at for at, name in enumerate(methods) if not name.startswith(_LIBRARY))
            text = _plainly(crashed.source, lines[0], error[2], error[3] or "", methods[:inside])
            return Crash(lines, text or words.stops_with(error[1]))
    return None


def _plainly(source: Source, line: int, kind: str, message: str, library: list[str]) -> Text | None:
    """`library` lists the library's running methods. The line called the last of them."""
    called = library[-1] if library else ""
    if re.search(r"\bthrow\b", line_of(source, line)):
        return None
    if kind.endswith("IndexOutOfBoundsException") and (found := _BOUNDS.match(message)):
        index, size = int(found[1] or found[3]), int(found[2]) if found[2] else None
        if not called:
            return words.out_of_range(indexed(source, line, index, words.ARRAY), index, size)
        if called.endswith(".charAt"):
            return words.out_of_range(words.STRING, index, size)
        # An array's length inside the library is a capacity, not the list's size.
        if _COLLECTION.match(called) and kind == "IndexOutOfBoundsException":
            return words.out_of_range(words.LIST, index, size)
    if kind == "NumberFormatException" and called.startswith(_INTEGER_PARSERS):
        return words.not_a_number(found[1]) if (found := _BAD_NUMBER.match(message)) else None
    if kind == "NullPointerException":
        return _null(message, called)
    if kind in ("NoSuchElementException", "EmptyStackException"):
        if called.startswith("java.util.StringTokenizer."):
            return _NO_TOKEN
        if called.startswith("java.util.Scanner."):
            return words.NO_MORE_INPUT
        return words.EMPTY if _COLLECTION.match(called) else None
    if kind == "ArithmeticException" and message == "/ by zero":
        return words.DIVISION_BY_ZERO
    return words.TOO_DEEP if kind == "StackOverflowError" else None


def _null(message: str, called: str) -> Text | None:
    if called:  # the message would name a variable of the library's
        is_given_null = called == "java.util.StringTokenizer.<init>"
        return words.nothing("null") if is_given_null else words.stops_with("NullPointerException")
    if not (found := _NULL.search(message)):
        return words.nothing("null")
    if found[1]:
        return _RETURNED_NULL.format(method=words.quoted(re.sub(r"\bjava\.\w+\.", "", found[2])))
    return words.nothing("null", words.quoted(found[2]))
