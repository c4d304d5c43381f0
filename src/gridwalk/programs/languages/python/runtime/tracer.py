"""Runs a Python source under `sys.settrace`, in the learner's interpreter."""

from __future__ import annotations

import atexit
import os
import sys

from gridwalk.programs.languages.python.runtime.snapshots import SCALARS, Snapshots, scalar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_TICKS = 0
MOST_BYTES = 0
# What a statement may change beside the variables that it names. With `+=`, that is nothing
# unless one of them is a container.
NAMED_VALUES, SHARED_VALUES, SMALL_VALUES, ALL_VALUES = range(4)
_BATCH = 1000
_SMALL = 1000
_SPARE_FRAMES = 40
_SHORT_NUMBER = 1 << 64
SOURCE = "<watched>"
_MISSING = object()


class Tracer:
    first_byte = b"\n"
    scale = 1

    def __init__(self, steps: dict[int, Any], functions: dict[Any, Any], path: str) -> None:
        self.steps, self.functions = steps, functions
        self.file = os.open(path, os.O_WRONLY | getattr(os, "O_BINARY", 0))
        os.write(self.file, self.first_byte)
        self.events: list[str] = []
        self.ticks = self.bytes = 0
        self.latest: dict[str, Any] = {}
        # The containers that live variables hold, since an alias can change them.
        self.small: dict[str, Any] = {}
        self.large: dict[str, Any] = {}
        self.too_large: set[str] = set()
        self.owed = ""
        """The line that must tick again before a write, because a call has ticked since."""
        self.settle: Any = None
        """Reports what the innermost frame has written so far."""

    def flush(self) -> None:
        data = "".join(self.events).encode(errors="replace")
        self.events.clear()
        self.bytes += len(data)
        os.write(self.file, data)

    def stop_at_the_bounds(self) -> None:
        self.flush()
        if self.ticks >= MOST_TICKS * self.scale or self.bytes >= MOST_BYTES * self.scale:
            os.write(self.file, b"null,\n")
            try:
                sys.stdout.flush()
            finally:
                _exit(0)

    def write(self, key: str, text: str) -> None:
        if self.owed:
            self.events.append(self.owed)
            self.ticks += 1
            self.owed = ""
        self.events.append(f'["{key}",{text}],\n')
        if len(text) > _SMALL:
            self.stop_at_the_bounds()

    def see(self, key: str, value: Any) -> None:
        before = self.latest.get(key, _MISSING)
        if type(value) in SCALARS:
            if type(before) is tuple:
                self.forget(key)
            if before != value:
                self.latest[key] = value
                self.write(key, scalar(value))
            return
        if key in self.too_large:
            return
        try:
            if type(before) is not tuple or not _equal(before[0], value):
                snapshot, text = Snapshots().take(value, before)
                if before is _MISSING and text == "null":  # a function, a file or an iterator
                    return
                self.latest[key] = before = snapshot
                self.write(key, text)
        except RecursionError:
            return
        except Exception:
            self.too_large.add(key)
            self.forget(key)
            self.write(key, "null")
            return
        is_large = type(value) is list and value and _cells(value) > _SMALL
        (self.small if is_large else self.large).pop(key, None)
        (self.large if is_large else self.small)[key] = value

    def forget(self, key: str) -> None:
        self.small.pop(key, None)
        self.large.pop(key, None)

    def look(self, frame: Any, places: Any, reach: int) -> None:
        latest, local = self.latest, None
        for name, key, is_global in places:
            if is_global:
                value = frame.f_globals.get(name, _MISSING)
            else:
                local = local or frame.f_locals
                value = local.get(name, _MISSING)
            before = latest.get(key)
            if type(value) is int and type(before) is int and abs(value) < _SHORT_NUMBER:
                if value != before:
                    latest[key] = value
                    self.write(key, str(value))
            elif value is not _MISSING:
                self.see(key, value)
                if reach == SHARED_VALUES and type(value) not in SCALARS:
                    reach = ALL_VALUES
        if reach >= SMALL_VALUES:
            held = {**self.small, **self.large} if reach == ALL_VALUES else self.small
            try:
                changed = [pair for pair in held.items() if latest[pair[0]][0] != pair[1]]
            except Exception:
                changed = list(held.items())
            for key, value in changed:
                self.see(key, value)

    def enter(self, frame: Any, event: str, argument: object) -> Any:
        code = frame.f_code
        if code.co_filename != SOURCE or (code.co_name[0] == "<" and code.co_name != "<module>"):
            return None
        steps, events, look, caller = self.steps, self.events, self.look, self.settle
        step: Any = None
        tick = 0
        function = self.functions.get((code.co_firstlineno, code.co_name))
        if caller:
            caller()
        if function:
            events.append(f"{function[0]},\n")
            self.ticks += 1
            self.owed = ""
            look(frame, function[1], NAMED_VALUES)

        def settle() -> None:
            if step and step[2] >= SMALL_VALUES:
                self.owed = "" if tick == self.ticks else f"{step[0]},\n"
                look(frame, (), step[2])

        def follow(frame: Any, event: str, argument: object) -> Any:
            nonlocal step, tick
            if step and (step[1] or step[2]):
                self.owed = "" if tick == self.ticks else f"{step[0]},\n"
                look(frame, step[1], step[2])
            if event == "line":
                step = steps.get(frame.f_lineno)
                if step:
                    events.append(f"{step[0]},\n")
                    self.ticks = tick = self.ticks + 1
                    if len(events) > _BATCH:
                        self.stop_at_the_bounds()
            elif event == "return":
                self.settle = caller
                for key in function[2] if function else ():
                    self.forget(key)
            return follow

        self.settle = settle
        return follow


def _equal(copy: Any, value: Any) -> bool:
    try:
        return (copy == value) is True
    except ValueError:  # NumPy's arrays refuse
        return False


def _cells(values: list[Any]) -> int:
    return len(values) * (len(values[0]) if type(values[0]) is list else 1)


_exit = os._exit


def _report(error: BaseException, steps: dict[int, Any], script: str) -> None:
    """Print a traceback that has the lines of the source as it was written."""
    import traceback

    print("Traceback (most recent call last):", file=sys.stderr)
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == SOURCE and number in steps:
            place = f'"{script}", line {steps[number][0]}, in {frame.f_code.co_name}'
            print(f"  File {place}", file=sys.stderr)
    sys.stderr.writelines(traceback.format_exception_only(type(error), error))


def watch(source: str, tracer: Tracer) -> None:
    script = sys.argv[0]
    code = compile(source, SOURCE, "exec", dont_inherit=True)
    # The source replaces us as `__main__`, and our globals must outlive that.
    sys.modules["_tracer"] = sys.modules["__main__"]
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=script, __builtins__=sys.modules["builtins"])

    def exit_at_once(status: int) -> Any:
        tracer.flush()
        _exit(status)

    os._exit = exit_at_once
    atexit.register(tracer.flush)
    sys.setrecursionlimit(sys.getrecursionlimit() + _SPARE_FRAMES)
    if "threading" in source:
        __import__("threading").settrace(tracer.enter)
    sys.settrace(tracer.enter)
    try:
        exec(code, vars(main))
    except Exception as error:
        sys.settrace(None)
        _report(error, tracer.steps, script)
        sys.exit(1)
    finally:
        sys.settrace(None)
