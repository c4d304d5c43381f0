"""Where the index and the size came from, on a line that crashed."""

from __future__ import annotations

import re
from collections.abc import Iterator

from gridwalk.debugging.history.graph import Edge, Link
from gridwalk.debugging.history.places import Place, is_container, length
from gridwalk.debugging.history.steps import Steps

_INDEX = r"\[((?:[^][]|\[[^][]*\])*)\]"
_SUBSCRIPT = re.compile(rf"(?<![\w.])(?=((\w+)(?:{_INDEX})+))")
_NAME = re.compile(r"[A-Za-z_]\w*")


def subscript_operands(steps: Steps, step: int, code: str) -> Iterator[Edge]:
    """For each subscript that was not completed, the writer of its index and then of its length."""
    memory, scope = steps.memory, steps.statement(step).scope
    completed = {each.text for each in steps.details(step)}
    for text, name, _ in _SUBSCRIPT.findall(code):
        if text in completed or (variable := memory.variable(name, scope)) is None:
            continue
        container = Place(variable)
        for index in re.findall(_INDEX, text):
            named = (memory.variable(each, scope) for each in _NAME.findall(index))
            operands = [Place(each) for each in named if each]
            key = int(index) if index.isdecimal() else None
            if operands and operands[0].variable.name == index.strip():
                value = memory.after(operands[0], step - 1)
                key = value if isinstance(value, int) else None
            whole = memory.after(container, step - 1)
            if key is not None and is_container(whole) and 0 <= key < length(whole):
                container = container.inner(key)
                continue
            writers = ((steps.writer(each, step), each) for each in operands)
            if latest := max(((at, each) for at, each in writers if at is not None), default=None):
                yield Edge(Link.VALUE, *latest)
            if (tick := memory.last_resize(container, step)) is not None:
                yield Edge(Link.VALUE, steps.of_tick(tick), container)
            break
