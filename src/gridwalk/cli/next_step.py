"""The command to suggest next."""

from __future__ import annotations

from gridwalk.cli import streams
from gridwalk.reports.layout import shell_words
from gridwalk.text import Text


def suggest(lead: Text, *words: str, language: str) -> None:
    """Print `lead`, then a command to copy, which keeps the language that was asked for."""
    asked = [] if language == streams.default_language() else ["--lang", language]
    print(f"{lead.say(language)}: {shell_words(['gridwalk', *words, *asked])}")
