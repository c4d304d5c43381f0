"""argparse's own words in Korean. Python ships no translation of them."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from contextlib import contextmanager

from gridwalk.text import tr

_WORDS = {
    each.en: each
    for each in (
        tr("usage: "),
        tr("positional arguments"),
        tr("options"),
        tr("show this help message and exit"),
        tr("%(prog)s: error: %(message)s\n"),
        tr("argument %(argument_name)s: %(message)s"),
        tr("the following arguments are required: %s"),
        tr("unrecognized arguments: %s"),
        tr("expected one argument"),
        tr("invalid %(type)s value: %(value)r"),
        tr("invalid choice: %(value)r (choose from %(choices)s)"),
    )
}


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """argparse looks every message up through its function `_`."""
    names, before = vars(argparse), vars(argparse)["_"]
    if language == "ko":
        names["_"] = lambda message: _WORDS[message].ko if message in _WORDS else message
    try:
        yield
    finally:
        names["_"] = before
