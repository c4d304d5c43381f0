from __future__ import annotations

from dataclasses import dataclass

from gridwalk.reading.field import Field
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
    limits: tuple[Field | Text, ...]
    examples: tuple[Example, ...]

    def limit_lines(self) -> list[Text]:
        return [_inequality(limit) if isinstance(limit, Field) else limit for limit in self.limits]


def _inequality(field: Field) -> Text:
    return Text(f"{field.low:,} ≤ {{name}} ≤ {field.high:,}").format(name=field.name)
