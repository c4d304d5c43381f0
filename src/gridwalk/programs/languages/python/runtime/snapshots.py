"""Copies of values that `==` compares with the originals, and the changes between the two.

This runs in the learner's interpreter, which may be as old as Python 3.8.
"""

from __future__ import annotations

from collections import deque
from itertools import chain, compress, count
from operator import ne

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LONG_ARRAY = 0
MOST_PARTS = 0
MOST_DEPTH = 0
_CHUNK = 256
_LARGEST_NUMBER = 1 << 256
_LONGEST_STRING = 10_000
SCALARS = {int, bool, str, float, type(None)}
_ESCAPES = {code: f"\\u{code:04x}" for code in (*range(ord(" ")), ord('"'), ord("\\"))}
_TAGS: dict[Any, str] = {list: "L", tuple: "L", deque: "L", set: "S", frozenset: "S", dict: "D"}


class Unseen:
    """Stands for what lies too deep."""

    def __eq__(self, other: object) -> bool:
        return type(other) not in SCALARS


class Converted:
    """The copy of a value that is not a plain container, such as an object."""

    def __init__(self, tag: str, copy: Any) -> None:
        self.tag, self.copy = tag, copy

    def __eq__(self, other: object) -> bool:
        tag, plain = convert(other)
        return tag == self.tag and bool(self.copy == plain)


def convert(value: Any) -> tuple[str, Any]:
    """Its tag, and a plain value that holds the same. The tag of a scalar is empty."""
    kind = type(value)
    if kind in SCALARS or kind in _TAGS:
        return _TAGS.get(kind, ""), value
    if hasattr(kind, "__members__"):
        return "", value._name_
    if isinstance(value, tuple) and hasattr(kind, "_fields"):
        return "R", {name: value[at] for at, name in enumerate(kind._fields)}
    if isinstance(value, type):
        is_data = value.__module__ == "__main__" and not hasattr(value, "__members__")
        fields = vars(value).items() if is_data else ()
        data = {n: v for n, v in fields if n[0] != "_" and not hasattr(v, "__get__")}
        return ("R", data) if data else ("", None)
    for base, tag in _TAGS.items():
        if isinstance(value, base):
            return tag, base(value)
    if kind.__module__ == "__main__":
        slots = getattr(kind, "__slots__", None)
        if slots is None:
            return "R", getattr(value, "__dict__", {})
        return "R", {name: getattr(value, name) for name in slots if hasattr(value, name)}
    if kind is complex:
        return "L", (value.real, value.imag)
    if kind is bytes or kind is bytearray:
        return "L", list(value)
    if kind.__module__ == "queue" and hasattr(value, "queue"):
        return "L", value.queue
    if kind.__module__ in ("array", "numpy") and hasattr(value, "tolist"):
        return convert(value.tolist())
    return "", None


def scalar(value: Any) -> str:
    if type(value) is str:
        return f'"{value[:_LONGEST_STRING].translate(_ESCAPES)}"'
    if type(value) is float:
        return repr(value).replace("inf", "Infinity").replace("nan", "NaN")
    return "null" if value is None or abs(value) > _LARGEST_NUMBER else str(int(value))


def _parts(tag: str, plain: Any) -> Any:
    if tag == "L":
        if len(plain) > LONG_ARRAY and type(plain) is list:
            return plain[: _used(plain)]
        return plain if type(plain) is list else list(plain)
    return list(plain if tag == "S" else chain.from_iterable(plain.items()))


def _is_zero(value: Any) -> bool:
    if type(value) is list and value:
        return value.count(0) == len(value) or all(map(_is_zero, value))
    return type(value) in SCALARS and not value and value != ""


def _used(values: list[Any]) -> int:
    end, last = len(values), values[-1]
    if not _is_zero(last):
        return end
    zeros = [last] * _CHUNK
    while end >= _CHUNK and values[end - _CHUNK : end] == zeros:
        end -= _CHUNK
    return end - next(compress(count(), map(ne, reversed(values[:end]), zeros)), end)


class Snapshots:
    """A snapshot is a scalar, or a tuple of a comparable copy, a tag, its parts and their copies.

    Raises OverflowError for a value with too many parts.
    """

    def __init__(self) -> None:
        self.size = 0
        self._path: list[int] = []

    def take(self, value: Any, before: Any = None) -> tuple[Any, str]:
        """A snapshot, and what the trace needs to make it from the one before."""
        kind = type(value)
        if kind in SCALARS:
            return value, scalar(value)
        if len(self._path) >= MOST_DEPTH or id(value) in self._path:
            return (Unseen(), "", (), ()), "null"
        tag, plain = (_TAGS[kind], value) if kind in _TAGS else convert(value)
        if not tag:
            return (Converted(tag, plain), tag, (), ()), scalar(plain)
        now = _parts(tag, plain)
        self.size += len(now)
        if self.size > MOST_PARTS:
            raise OverflowError
        self._path.append(id(value))
        if type(before) is not tuple or before[1] != tag:
            parts, copies, text = self._each(now)
            text = f'["{tag}",{len(plain)}{text}]'
        elif len(before[2]) == len(now):
            parts, copies, text = self._patch(now, before[2], before[3])
            text = f'["P",{len(plain)}{text}]'
        else:
            parts, copies, text = self._splice(now, before[2], before[3])
            text = f'["C",{len(plain)}{text}]'
        self._path.pop()
        copy = _rebuilt(tag, plain, now, copies)
        return (copy if kind in _TAGS else Converted(tag, copy), tag, parts, copies), text

    def _each(self, values: list[Any]) -> tuple[list[Any], list[Any], str]:
        parts, copies, text = [], [], ""
        for value in values:
            if type(value) is int and -_LARGEST_NUMBER < value < _LARGEST_NUMBER:
                parts.append(value)
                copies.append(value)
                text += f",{value}"
            else:
                part, written = self.take(value)
                parts.append(part)
                copies.append(part[0] if type(part) is tuple else part)
                text += "," + written
        return parts, copies, text

    def _patch(self, now: list[Any], parts: Any, copies: Any) -> tuple[Any, Any, str]:
        changed = list(compress(count(), map(ne, copies, now)))
        parts, copies, text = parts[:], copies[:], ""
        for at in changed:
            part, written = self.take(now[at], parts[at])
            parts[at], copies[at] = part, part[0] if type(part) is tuple else part
            text += f",{at},{written}"
        return parts, copies, text

    def _splice(self, now: list[Any], parts: Any, copies: Any) -> tuple[Any, Any, str]:
        most = min(len(now), len(parts))
        front = next(compress(count(), map(ne, copies, now)), most)
        back = next(compress(count(), map(ne, reversed(copies), reversed(now))), most)
        back = min(back, most - front)
        new_parts, new_copies, text = self._each(now[front : len(now) - back])
        end = len(parts) - back
        parts = parts[:front] + new_parts + parts[end:]
        return parts, copies[:front] + new_copies + copies[end:], f",{front},{back}{text}"


def _rebuilt(tag: str, plain: Any, now: list[Any], copies: list[Any]) -> Any:
    if tag == "S":
        return set(plain)
    if tag != "L":
        return dict(zip(now[::2], copies[1::2]))  # noqa: B905
    if type(plain) is not list:
        return type(plain)(copies)
    if len(copies) == len(plain):
        return copies
    return copies + [_copied(plain[-1])] * (len(plain) - len(copies))


def _copied(zeros: Any) -> Any:
    if type(zeros) is not list:
        return zeros
    return list(map(_copied, zeros)) if type(zeros[0]) is list else zeros[:]
