"""Errors that name a place in a problem's own code."""

from __future__ import annotations

import inspect
from typing import Any

from gridwalk.text import Text, UserError, tr

_AT = tr("{path}, line {line}: {reason}")


def fault_at(path: str | None, line: int | None, reason: Text) -> UserError:
    return UserError(_AT.format(path=path, line=line, reason=reason))


def fault_in(definition: Any, reason: Text) -> UserError:
    """At the line that defines a class or a function."""
    try:
        lines, first = inspect.getsourcelines(definition)
    except (OSError, TypeError):  # it was made at run time
        return UserError(reason)
    decorators = next(at for at, line in enumerate(lines) if not line.lstrip().startswith("@"))
    return fault_at(inspect.getsourcefile(definition), first + decorators, reason)
