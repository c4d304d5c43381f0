"""Any state as JSON, and as a plain frame for a problem that has no picture."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Mapping, Set
from enum import Enum
from typing import Any

from gridwalk.kit.boards import Board, Die
from gridwalk.kit.boards.die import faces
from gridwalk.kit.rules.picture import Picture
from gridwalk.kit.rules.steps import Step
from gridwalk.kit.shapes.shapes import Frame
from gridwalk.text import Text, tr

_LONGEST_FACT = 200


def plain_data(value: Any) -> Any:
    if value is None or isinstance(value, int | float | str):
        return value
    if isinstance(value, Enum):
        return plain_data(value.value)
    if isinstance(value, Board):
        return value.rows
    if isinstance(value, Die):
        return {side: face._asdict() for side, face in faces(value)}
    if hasattr(value, "_asdict"):
        return plain_data(value._asdict())
    if dataclasses.is_dataclass(value):
        return {f.name: plain_data(getattr(value, f.name)) for f in dataclasses.fields(value)}
    if isinstance(value, Mapping):
        return {str(key): plain_data(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return _in_order(value)
    return [plain_data(item) for item in value] if isinstance(value, tuple | list) else str(value)


def _in_order(items: Set[Any]) -> list[Any]:
    """The same order on every run, even for items that cannot be compared."""
    try:
        return [plain_data(item) for item in sorted(items)]
    except TypeError:
        return sorted(map(plain_data, items), key=json.dumps)


def step_data(number: int, step: Step[Any]) -> dict[str, Any]:
    return {"step": number, "output": step.output, "state": plain_data(step.state)}


def step_json(number: int, step: Step[Any]) -> str:
    return json.dumps(step_data(number, step))


class PlainPicture(Picture[Any, Any]):
    def frame(self, before: Any, step: Step[Any]) -> Frame:
        now = state_fields(step.state)
        if before is None:
            sentence = tr("the start")
        elif changed := [
            name for name, was in state_fields(before).items() if now.get(name) != was
        ]:
            sentence = tr("{names} changed").format(names=", ".join(changed))
        else:
            sentence = tr("nothing changed")
        facts = [(Text(name), json.dumps(value)[:_LONGEST_FACT]) for name, value in now.items()]
        return Frame(sentence, facts=facts)


def state_fields(state: Any) -> dict[str, Any]:
    data = plain_data(state)
    return data if isinstance(data, dict) else {"state": data}
