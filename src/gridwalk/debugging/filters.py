"""Ways to read an answer out from among prompts and debugging text.

Each is a fixed recipe that must give exactly the answer on every probe. Merely finding the
answer somewhere in the output would explain too many programs that are really wrong.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from gridwalk.judging.hints import Hint
from gridwalk.text import tr

EXTRA_OUTPUT = Hint(
    "extra-output",
    tr(
        "Prompts or debugging text are printed among the answers. A judge takes everything on "
        "standard output as the answer: remove that text, or send it to standard error."
    ),
    is_exact=False,
)

Filter = Callable[[list[str], int], list[str]]
"""From the lines of an output, and how many tokens a line of the answer has, to tokens."""

_LONGEST_ENDING = 200
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
WORDING = re.compile(r"[^\W\d_]|[:?>#=]")


def _is_bare(line: str, width: int) -> bool:
    words = line.split()
    return len(words) == width and all(map(_NUMBER.fullmatch, words))


def _ending(line: str, width: int) -> list[str]:
    """The numbers that end a line, after a label or by themselves."""
    if not WORDING.search(line):  # `0 25` for `25` is a wrong answer, not a label
        return line.split() if _is_bare(line, width) else []
    numbers = rf"(?:\s*{_NUMBER.pattern}\b){{{width}}}"
    match = re.search(rf"(?:^|[\s:?>=])({numbers})\s*$", line[-_LONGEST_ENDING:])
    return match[1].split() if match else []


def bare_lines(lines: list[str], width: int) -> list[str]:
    return [word for line in lines if _is_bare(line, width) for word in line.split()]


def numbers_among_words(lines: list[str], width: int) -> list[str]:
    return [
        token
        for line in lines
        for token in (_NUMBER.findall(line) if WORDING.search(line) else line.split())
    ]


def after_a_prompt(lines: list[str], width: int) -> list[str]:
    """A prompt with no line break runs into the first answer."""
    return [token for line in lines[:1] for token in _ending(line, width)] + bare_lines(
        lines[1:], width
    )


def after_labels(lines: list[str], width: int) -> list[str]:
    return [token for line in lines for token in _ending(line, width)]


def last_line(lines: list[str], width: int) -> list[str]:
    return after_labels(lines[-1:], width)


def first_line(lines: list[str], width: int) -> list[str]:
    return after_labels(lines[:1], width)


def last_bare_line(lines: list[str], width: int) -> list[str]:
    return next((line.split() for line in reversed(lines) if _is_bare(line, width)), [])


FILTERS: tuple[Filter, ...] = (
    bare_lines,
    numbers_among_words,
    after_a_prompt,
    after_labels,
    last_line,
    first_line,
    last_bare_line,
)
