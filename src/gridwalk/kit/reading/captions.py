"""Recognise the heading that gets copied along with an example, such as `예제 입력 1`."""

from __future__ import annotations

CAPTION_SPAN = 1024
_MOST_LINES = 3
_WORDS = ("예제", "입력", "input", "sample", "example", "test", "case", "problem")


def captions(ahead: bytes, letters: str = "") -> list[str]:
    """The lines above the first line of numbers or of `letters`, if each is a caption or blank."""
    starts = letters.upper() or "+-0123456789"
    lines = ahead.decode("utf-8", "replace").split("\n")
    for index, line in enumerate(lines):
        if line.strip() and not _is_caption(" ".join(line.split()), letters):
            above = lines[:index]
            few = sum(bool(caption.strip()) for caption in above) <= _MOST_LINES
            return above if few and line.strip()[0].upper() in starts else []
    return []


def _is_caption(line: str, letters: str) -> bool:
    if not line.isprintable() or "\ufffd" in line:
        return False
    if any(word in line.lower() for word in _WORDS):
        return True
    # `x 20` is a mistyped first line, and skipping it would hide the real fault.
    has_numbers = any(char.isdigit() for char in line)
    starts_foreign = line[0].isalpha() and not line[0].isascii()
    is_prose = not (letters or has_numbers) and any(char.isalpha() for char in line)
    return starts_foreign or is_prose
