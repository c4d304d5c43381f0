from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from gridwalk.text import Text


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
    yield Text("Problem", "문제"), statement.story
    yield Text("Input", "입력"), statement.input
    yield Text("Output", "출력"), statement.output
    yield Text("Limits", "제한"), statement.limits
    for index, example in enumerate(statement.examples, 1):
        yield Text(f"Example input {index}", f"예제 입력 {index}"), example.input
        yield Text(f"Example output {index}", f"예제 출력 {index}"), answer(example.input)
        yield Text("Why", "설명"), example.note
