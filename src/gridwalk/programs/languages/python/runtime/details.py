"""What the detailed form of a source calls to report its reads, writes and conditions."""

from __future__ import annotations

import os
from collections import deque
from itertools import repeat

from gridwalk.programs.languages.python.runtime.snapshots import SCALARS, scalar
from gridwalk.programs.languages.python.runtime.tracer import SOURCE, Tracer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_DETAIL_BYTES = 0
_SHORT_INTEGER = 1 << 64
_RESUMABLE = 0x20 | 0x80 | 0x200  # the flags of generators and coroutines
_CONTAINERS = (list, dict, set, deque, bytearray)
_CONTAINER_MODULES = ("queue", "array", "numpy")


def _shown(value: Any) -> str:
    kind = type(value)
    if kind is int and -_SHORT_INTEGER < value < _SHORT_INTEGER:
        return str(value)
    if kind is list:
        return "null"
    if kind in SCALARS:
        return scalar(value)
    if hasattr(kind, "__members__"):
        return scalar(value._name_)
    if kind.__module__ == "numpy" and getattr(value, "shape", None) == ():
        plain = value.tolist()
        return scalar(plain) if type(plain) in SCALARS else "null"
    return "null"


def _shown_key(key: Any) -> str:
    if type(key) is tuple:
        return f'["L",{",".join([str(len(key)), *map(_shown_key, key)])}]'
    return _shown(key)


class DetailTracer(Tracer):
    """Details wait apart from the events, so that they do not move the bounds of the trace."""

    first_byte = b" "

    def __init__(self, paths: dict[int, Any], parameters: dict[Any, Any], *rest: Any) -> None:
        super().__init__(*rest)
        self.paths, self.parameters = paths, parameters
        self.waiting: list[tuple[int, str]] = []
        self.room = MOST_DETAIL_BYTES

    def flush(self) -> None:
        events, waiting = self.events[:], self.waiting
        self.events.clear()
        self.waiting = []
        self.bytes += len("".join(events).encode(errors="replace"))
        merged, done = [], 0
        for place, text in waiting:
            merged += events[done:place]
            merged.append(text)
            done = place
        os.write(self.file, "".join(merged + events[done:]).encode(errors="replace"))

    def look(self, frame: Any, places: Any, reach: int) -> None:
        # Comparing values may run the learner's methods, which the program itself did not.
        room, self.room = self.room, 0
        try:
            Tracer.look(self, frame, places, reach)
        finally:
            self.room = room

    def enter(self, frame: Any, event: str, argument: object) -> Any:
        code = frame.f_code
        if code.co_filename != SOURCE:
            return None
        follow = Tracer.enter(self, frame, event, argument)
        if self.room > 0 and not code.co_flags & _RESUMABLE:
            for site, name in self.parameters.get((code.co_firstlineno, code.co_name), ()):
                if name in frame.f_locals:
                    self.note(site, frame.f_locals[name])
        return follow

    def note(self, site: int, value: Any, keys: str = "") -> Any:
        if self.room > 0:
            text = f"[{site},{_shown(value)}{keys}],\n"
            self.room -= len(text)
            self.waiting.append((len(self.events), text if self.room > 0 else "false,\n"))
        return value

    def test(self, site: int, value: Any) -> bool:
        return self.note(site, bool(value))  # type: ignore[no-any-return]

    def place(self, site: int, root: Any) -> Place:
        return Place(self, site, root)

    def rounds(self, values: Any) -> Any:
        """Gives a loop a second target, which is evaluated just after the first is bound."""
        return zip(values, repeat(None))

    def sink(self, *_: Any) -> list[None]:
        return [None]

    def change(self, function: Any, held: Any, /, *rest: Any, **named: Any) -> Any:
        """Call a function, such as `heappush`, that changes its first argument."""
        place, container = held
        result = function(container, *rest, **named)
        self.note(place.site + 1, None, place.keys)
        return result


class Place:
    """Follows `a[i].b` a step at a time, as Python would. The last step waits for its use.

    Its site is that of a read. The next site is that of a write.
    """

    __slots__ = ("field", "holder", "key", "keys", "left", "site", "steps", "tracer")

    def __init__(self, tracer: DetailTracer, site: int, root: Any) -> None:
        self.tracer, self.site, self.holder, self.keys = tracer, site, root, ""
        self.steps = tracer.paths[site]
        self.left = len(self.steps)

    def __getitem__(self, key: Any) -> Place:
        field = self.steps[-self.left]
        self.left -= 1
        if field is None and self.tracer.room > 0:
            self.keys += f",{_shown_key(key)}"
        if self.left:
            self.holder = self.holder[key] if field is None else getattr(self.holder, field)
        else:
            self.field, self.key = field, key
        return self

    def _fetch(self) -> Any:
        if not self.steps:
            return self.holder
        return self.holder[self.key] if self.field is None else getattr(self.holder, self.field)

    @property
    def value(self) -> Any:
        return self.tracer.note(self.site, self._fetch(), self.keys)

    @value.setter
    def value(self, value: Any) -> None:
        if self.field is not None:
            setattr(self.holder, self.field, value)
        else:
            self.holder[self.key] = value
            if type(self.holder).__module__ in ("array", "numpy"):  # they convert what they store
                value = self.holder[self.key]
        self.tracer.note(self.site + 1, value, self.keys)

    @property
    def held(self) -> tuple[Place, Any]:
        return self, self.value

    @property
    def changing(self) -> Any:
        """Its value, or a stand-in that reports a write once the container has been changed."""
        value = self.value
        if isinstance(value, _CONTAINERS) or type(value).__module__ in _CONTAINER_MODULES:
            return value if type(value).__module__ == "__main__" else _Changing(self, value)
        return value


class _Changing:
    def __init__(self, place: Place, container: Any) -> None:
        self._place, self._container = place, container

    def _report(self) -> None:
        self._place.tracer.note(self._place.site + 1, None, self._place.keys)

    def __getattr__(self, name: str) -> Any:
        method = getattr(self._container, name)

        def call(*given: Any, **named: Any) -> Any:
            result = method(*given, **named)
            self._report()
            return result

        return call

    def __getitem__(self, key: Any) -> Any:
        return self._container[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self._container[key] = value
        self._report()

    def __delitem__(self, key: Any) -> None:
        del self._container[key]
        self._report()
