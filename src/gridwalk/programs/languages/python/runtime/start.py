"""Starts a watched source, with details if the trace file asks for them."""

from __future__ import annotations

import sys

from gridwalk.programs.languages.python.runtime.details import DetailTracer
from gridwalk.programs.languages.python.runtime.tracer import Tracer, watch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def start(source: str, tables: Any, detailed: str, sites: Any, path: str) -> None:
    steps, functions = tables
    with open(path, "rb") as file:
        is_asked = file.read(1) == b" "
    if not (detailed and is_asked):
        return watch(source, Tracer(steps, functions, path))
    paths, parameters = sites
    tracer = DetailTracer(paths, parameters, steps, functions, path)
    vars(sys.modules["builtins"])["_gridwalk"] = tracer
    return watch(detailed, tracer)
