"""A report as JSON."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from gridwalk.debugging import diagnosis
from gridwalk.reports.blocks import Block, Data
from gridwalk.reports.report import report

# These keep their places. Any other key follows them.
_FIRST_KEYS = ("verdict", "input", "expected", "actual", "step", "mistakes", "runs", "hints")


def report_json(blocks: Sequence[Block]) -> dict[str, Any]:
    found = dict.fromkeys(_FIRST_KEYS)
    for block in blocks:
        if isinstance(block, Data):
            found.update(block.values)
    return found


class Diagnosis(diagnosis.Diagnosis):
    """What the library's `debug` returns."""

    def to_json(self) -> dict[str, Any]:
        """The object that `gridwalk debug --json` prints."""
        return report_json(report(self))
