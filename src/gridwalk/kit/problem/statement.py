from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from gridwalk.text import Text, tr


@dataclass(frozen=True)
class Example:
    """Its answer is computed when it is shown, so the two cannot drift apart."""

    input: str
    note: Text


@dataclass(frozen=True)
class Statement:
    """Blank lines part paragraphs. Backticks mark code, and so does an indent of four spaces."""

    story: Text
    input: Text
    output: Text
    limits: tuple[Text, ...]
    examples: tuple[Example, ...]


def sections(
    statement: Statement, answer: Callable[[str], str]
) -> Iterator[tuple[Text, Text | tuple[Text, ...] | str]]:
    """Each heading, with prose, a list, or text to show exactly as it is."""
    yield tr("Problem"), statement.story
    yield tr("Input"), statement.input
    yield tr("Output"), statement.output
    yield tr("Limits"), statement.limits
    for index, example in enumerate(statement.examples, 1):
        yield tr("Example input {index}").format(index=index), example.input
        yield tr("Example output {index}").format(index=index), answer(example.input)
        yield tr("Why"), example.note
