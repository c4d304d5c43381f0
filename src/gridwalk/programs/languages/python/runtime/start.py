"""Starts a watched source, with details if the trace file asks for them."""

from __future__ import annotations

import sys

from gridwalk.programs.languages.python.runtime.calls import CallTracer
from gridwalk.programs.languages.python.runtime.details import DetailTracer
from gridwalk.programs.languages.python.runtime.tracer import Tracer, watch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def start(source: str, tables: Any, detailed: str, sites: Any, path: str) -> None:
    steps, functions = tables
    with open(path, "rb") as file:
        is_asked, scale = file.read(1) == b" ", file.read(1)
    if not (detailed and is_asked):
        return watch(source, Tracer(steps, functions, path))
    paths, parameters = sites
    given = paths, parameters, steps, functions, path
    tracer = CallTracer(scale[0], *given) if scale else DetailTracer(*given)
    vars(sys.modules["builtins"])["_gridwalk"] = tracer
    return watch(detailed, tracer)
