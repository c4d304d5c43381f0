"""Messages in English and Korean, and the error that carries one to the user."""

from __future__ import annotations

LANGUAGES = ("en", "ko")


class Text:
    """One message in both languages. Korean falls back to English."""

    __slots__ = ("en", "ko")

    def __init__(self, en: str, ko: str | None = None) -> None:
        self.en = en
        self.ko = en if ko is None else ko

    def say(self, language: str) -> str:
        return self.ko if language == "ko" else self.en

    def format(self, **values: object) -> Text:
        """Fill `{name}` gaps. A value that is itself a Text follows the language."""
        return Text(
            self.en.format(**{name: say(value, "en") for name, value in values.items()}),
            self.ko.format(**{name: say(value, "ko") for name, value in values.items()}),
        )

    def __add__(self, other: Text) -> Text:
        return Text(self.en + other.en, self.ko + other.ko)

    def __str__(self) -> str:
        return self.en

    def __repr__(self) -> str:
        return f"Text({self.en!r}, {self.ko!r})"


def say(value: object, language: str) -> str:
    return value.say(language) if isinstance(value, Text) else str(value)


def join(separator: str, parts: list[Text]) -> Text:
    return Text(
        separator.join(part.en for part in parts), separator.join(part.ko for part in parts)
    )


def printable(text: str) -> str:
    """Spell out whatever a terminal would obey or hide, keeping line breaks."""
    return "".join(
        char if char.isprintable() or char == "\n" else ascii(char)[1:-1] for char in text
    )


class UserError(ValueError):
    """Something the user can mend. The command prints it and exits with status 2."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


def unreadable(path: object, error: OSError) -> UserError:
    message = Text("cannot read {path}: {reason}", "읽을 수 없습니다: {path}: {reason}")
    return UserError(message.format(path=path, reason=error.strerror))
