"""Reports calls, returns and how much has been printed, for a recording."""

from __future__ import annotations

import os
import sys

from gridwalk.programs.languages.python.runtime.details import DetailTracer
from gridwalk.programs.languages.python.runtime.tracer import NAMED_VALUES, SOURCE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class CallTracer(DetailTracer):
    def __init__(self, scale: int, *rest: Any) -> None:
        super().__init__(*rest)
        self.scale = scale
        self.room *= scale
        self.printed = 0
        self.stdout = sys.stdout
        self.frames: dict[str, list[Any]] = {}

    def report_output(self) -> None:
        try:
            self.stdout.flush()
            printed = os.lseek(1, 0, os.SEEK_CUR)
        except (OSError, ValueError):  # the program has closed its output
            return
        if printed != self.printed:
            self.printed = printed
            self.events.append(f'"={printed}",\n')

    def enter(self, frame: Any, event: str, argument: object) -> Any:
        code = frame.f_code
        function = self.functions.get((code.co_firstlineno, code.co_name))
        if function and code.co_filename == SOURCE:
            if self.settle:
                self.settle()
            self.report_output()
            self.events.append(f'">{code.co_name} ",\n')
            self.frames.setdefault(code.co_name, []).append(frame)
        inner = DetailTracer.enter(self, frame, event, argument)

        def follow(frame: Any, event: str, argument: object) -> Any:
            self.report_output()
            inner(frame, event, argument)
            if event == "return" and function:
                self.leave(code.co_name, function[2])
            return follow

        return inner and follow

    def leave(self, name: str, keys: tuple[str, ...]) -> None:
        frames = self.frames[name]
        frames.pop()
        self.events.append(f'"<{name} ",\n')
        if frames:
            self.owed = ""
            places = [(key.rpartition(" ")[2], key, False) for key in keys]
            self.look(frames[-1], places, NAMED_VALUES)
        self.events.append('"|",\n')
