"""A recording as text for a page. reports/web/run/data.js reads it."""

from __future__ import annotations

import gzip
import json
import re
from base64 import b64encode
from collections.abc import Sequence
from math import isfinite
from typing import Any

from gridwalk.programs.recording import Recording
from gridwalk.programs.recording.events import CHANGES, Wire

MOST_BYTES = 9_000_000
# A browser takes about a second to index this many.
MOST_EVENTS = 10_000_000
_MOST_OUTPUT = 8 << 20
# No letter from here on needs an escape in JSON.
_FIRST_LETTER = 0x5D
_SPARE = 0.95
_LARGEST_EXACT = 1 << 53
_MAY_BE_INEXACT = re.compile(r"\d{16}|NaN|Infinity")


def packed(recording: Recording, most_bytes: int = MOST_BYTES) -> tuple[Recording, str]:
    """As much of its beginning as fits, and that as gzip in base 64."""
    kept = recording.beginning(MOST_EVENTS)
    while len(text := _compressed(kept)) > most_bytes and kept.order:
        kept = kept.beginning(int(len(kept.order) * most_bytes / len(text) * _SPARE))
    return kept, text


def _compressed(recording: Recording) -> str:
    return b64encode(gzip.compress(_json(recording).encode(errors="replace"), 6, mtime=0)).decode()


def _json(recording: Recording) -> str:
    variables = list(dict.fromkeys(kind.variable for kind in recording.kinds if kind.variable))
    lengths, kinds, printed = recording.row_lengths(), [], 0
    for kind, column in zip(recording.kinds, recording.columns, strict=True):
        # Values of one place in the source are alike, and so compress well side by side.
        *keys, values = [_column(column[at :: kind.width]) for at in range(kind.width)] or ["[]"]
        about = {
            "action": kind.action,
            "line": kind.line,
            "text": kind.text,
            "variable": variables.index(kind.variable) if kind.variable else -1,
            "isSilent": kind.is_silent,
            "isChange": kind.action in CHANGES,
        }
        kinds.append(f'{_dumps(about)[:-1]},"keys":[{",".join(keys)}],"values":{values}}}')
        printed = column[-1] if kind.action == "print" and column else printed
    output = recording.run.stdout.encode(errors="replace")
    output = output[: _MOST_OUTPUT if recording.is_whole else min(printed, _MOST_OUTPUT)]
    letters = [chr(_FIRST_LETTER + number) for number in range(len(kinds))]
    rest = {
        "order": "".join(map(letters.__getitem__, recording.order)),
        "variables": [{**v._asdict(), "rowLengths": lengths.get(v, {})} for v in variables],
        "outline": {
            line: {**vars(each), "body": [each.body.start, each.body.stop]}
            for line, each in recording.outline.items()
        },
        "output": output.decode(errors="replace"),
        "isWhole": recording.is_whole,
    }
    return f'{_dumps(rest)[:-1]},"kinds":[{",".join(kinds)}]}}'


def _column(values: Sequence[Wire]) -> str:
    text = _dumps(values)
    return _dumps(list(map(_exact, values))) if _MAY_BE_INEXACT.search(text) else text


def _exact(value: Wire) -> Wire:
    """A number that JavaScript would round, or that JSON lacks, goes as its spelling."""
    if type(value) is list:
        return list(map(_exact, value))
    is_huge = type(value) is int and abs(value) > _LARGEST_EXACT
    return ["N", str(value)] if is_huge or (type(value) is float and not isfinite(value)) else value


def _dumps(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=sorted)
