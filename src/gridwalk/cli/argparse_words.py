"""argparse's own words in Korean. Python ships no translation of them."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from contextlib import contextmanager

_KOREAN = {
    "usage: ": "사용법: ",
    "positional arguments": "인자",
    "options": "옵션",
    "show this help message and exit": "이 도움말을 보여 주고 끝냄",
    "%(prog)s: error: %(message)s\n": "%(prog)s: 오류: %(message)s\n",
    "argument %(argument_name)s: %(message)s": "인자 %(argument_name)s: %(message)s",
    "the following arguments are required: %s": "다음 인자가 필요합니다: %s",
    "unrecognized arguments: %s": "알 수 없는 인자입니다: %s",
    "expected one argument": "값이 하나 필요합니다",
    "invalid %(type)s value: %(value)r": "올바른 %(type)s 값이 아닙니다: %(value)r",
    "invalid choice: %(value)r (choose from %(choices)s)": (
        "고를 수 없는 값입니다: %(value)r (가능한 값: %(choices)s)"
    ),
}


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """argparse looks every message up through its function `_`."""
    names, before = vars(argparse), vars(argparse)["_"]
    if language == "ko":
        names["_"] = lambda message: _KOREAN.get(message, message)
    try:
        yield
    finally:
        names["_"] = before
