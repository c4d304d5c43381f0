"""Each write of a recording, with the place and the value, as plain data."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import isfinite
from typing import Any, NamedTuple

from gridwalk.programs.recording.changes import PARTS
from gridwalk.programs.recording.events import CHANGES, STEPS, Kind, Recording, Wire
from gridwalk.programs.trace import Variable


@dataclass(frozen=True)
class Written:
    line: int
    variable: str
    index: list[Any]
    value: Any


class _Keyed(dict[str, tuple[Any, Any]]):
    """A set, a dictionary or a record: each key and its value, under the key's spelling."""

    tag = ""


class _Place(NamedTuple):
    variable: Variable
    keys: list[Any]

    def holds(self, other: _Place) -> bool:
        return self.variable == other.variable and other.keys[: len(self.keys)] == self.keys


def writes(recording: Recording) -> Iterator[Written]:
    """What the program stored, and after each step's stores, whatever else that step changed."""
    values, lengths = _Keyed(), recording.row_lengths()
    line, events = 0, list[tuple[Kind, Sequence[Wire]]]()
    for kind, given in recording:
        if kind.action in (*STEPS, "return"):
            yield from _of_step(values, line, events)
            line, events = kind.line or line, []
        elif kind.action in (*CHANGES, "write"):
            *path, value = given
            if kind.action == "set" and kind.variable in lengths:
                value = _padded(value, lengths[kind.variable], kind.depth)
            events.append((kind, [*path, value]))
    yield from _of_step(values, line, events)


def _padded(wire: Wire, lengths: Mapping[int, int], depth: int) -> Wire:
    """With the rows of zeros that a long array leaves out."""
    if type(wire) is not list or wire[0] != "L" or depth not in lengths:
        return wire
    rows = wire[PARTS:] + [["L", lengths[depth]]] * (wire[1] + PARTS - len(wire))
    return [*wire[:PARTS], *(_padded(row, lengths, depth + 1) for row in rows)]


def _of_step(
    values: _Keyed, line: int, events: Sequence[tuple[Kind, Sequence[Wire]]]
) -> Iterator[Written]:
    stored, changed = [], []
    for kind, (*path, value) in events:
        assert kind.variable
        place = _Place(kind.variable, [_plain(_held(key)) for key in path])
        if kind.action == "write":
            stored.append((kind.line, place, value))
            continue
        is_gone = _apply(values, kind, [kind.variable, *place.keys], value)
        if not kind.is_silent:
            changed.append(_Place(place.variable, place.keys[:-1]) if is_gone else place)
    told: list[_Place] = []
    for at, place, value in stored:
        keys, held = _find(values, [place.variable, *place.keys])
        # A store has no value if it is of a container, or of what cannot be shown.
        if value is not None or held is not None or len(keys) > len(place.keys):
            told.append(place := place._replace(keys=keys[1:] + place.keys[len(keys) - 1 :]))
            shown = _plain(held if value is None else value)
            yield Written(at, place.variable.name, place.keys, shown)
    for place in changed:
        if not any(each.holds(place) for each in told):
            held = _find(values, [place.variable, *place.keys])[1]
            told += [place] * isinstance(held, list | _Keyed)
            yield Written(line, place.variable.name, place.keys, _plain(held))


def _apply(values: _Keyed, kind: Kind, keys: list[Any], value: Wire) -> bool:
    """True if it is told as a write of the container, since it leaves no place to name."""
    if kind.action == "splice":
        start, removed, length, *added = value
        items = _find(values, keys)[1]
        items[start : start + removed] = map(_held, added)
        items[:] = items[:length] + [0] * (length - len(items))
        return False
    holder, key = _find(values, keys[:-1])[1], keys[-1]
    if isinstance(holder, list):
        holder[key] = 0 if kind.action == "unset" else _held(value)
        return False
    if kind.action == "unset":
        holder.pop(repr(key), None)
    else:
        holder[repr(key)] = key, _held(value)
    return kind.action == "unset" or holder.tag == "S"


def _find(value: Any, keys: list[Any]) -> tuple[list[Any], Any]:
    """The keys that lead somewhere, with no index negative, and the value if all of them do."""
    found: list[Any] = []
    for key in keys:
        if isinstance(value, list) and type(key) is int and -len(value) <= key < len(value):
            key, value = key % len(value), value[key]
        elif isinstance(value, _Keyed) and repr(key) in value:
            value = value[repr(key)][1]
        else:
            return found or keys[:1], None
        found.append(key)
    return found, value


def _held(wire: Wire) -> Any:
    if type(wire) is not list:
        return wire
    parts = list(map(_held, wire[PARTS:]))
    if wire[0] == "L":
        return parts + [0] * (wire[1] - len(parts))
    pairs = (parts, parts) if wire[0] == "S" else (parts[::2], parts[1::2])
    keyed = _Keyed({repr(_plain(k)): (_plain(k), v) for k, v in zip(*pairs, strict=True)})
    keyed.tag = wire[0]
    return keyed


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_plain, value))
    if not isinstance(value, _Keyed):
        # JSON has no infinity.
        return str(value) if isinstance(value, float) and not isfinite(value) else value
    if value.tag == "R":
        return {key: _plain(each) for key, each in value.values()}
    return [key if value.tag == "S" else [key, _plain(each)] for key, each in value.values()]
