"""Messages in English and Korean, and the error that carries one to the user."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from gettext import NullTranslations

LANGUAGES = ("en", "ko")
_catalogues: list[NullTranslations] = []


class Text:
    """One message in both languages. Korean falls back to English."""

    __slots__ = ("_ko", "en")

    def __init__(self, en: str, ko: str | Callable[[], str] | None = None) -> None:
        self.en = en
        self._ko = en if ko is None else ko

    @property
    def ko(self) -> str:
        """Worked out when it is first needed, since the catalogue takes longer than a `solve`."""
        if not isinstance(self._ko, str):
            self._ko = self._ko()
        return self._ko

    def say(self, language: str) -> str:
        return self.ko if language == "ko" else self.en

    def format(self, **values: object) -> Text:
        """Fill `{name}` gaps. A value that is itself a Text follows the language."""
        said = {name: say(value, "en") for name, value in values.items()}
        texts = {name: value for name, value in values.items() if isinstance(value, Text)}
        return Text(
            self.en.format(**said),
            lambda: self.ko.format(**said | {name: text.ko for name, text in texts.items()}),
        )

    def __add__(self, other: Text) -> Text:
        return Text(self.en + other.en, lambda: self.ko + other.ko)

    def __reduce__(self) -> tuple[type[Text], tuple[str, str]]:
        return Text, (self.en, self.ko)

    def __str__(self) -> str:
        return self.en

    def __repr__(self) -> str:
        return f"Text({self.en!r}, {self.ko!r})"


def tr(en: str, context: str | None = None) -> Text:
    """A message whose Korean is in locale/. A context tells apart two that are alike in English."""
    return Text(
        en, lambda: _catalogue().pgettext(context, en) if context else _catalogue().gettext(en)
    )


def _catalogue() -> NullTranslations:
    if not _catalogues:
        import gettext

        # An exported validator has this module, but no files beside it.
        folder = os.path.join(os.path.dirname(globals().get("__file__", "")), "locale")
        _catalogues.append(gettext.translation("gridwalk", folder, ["ko"], fallback=True))
    return _catalogues[0]


def say(value: object, language: str) -> str:
    return value.say(language) if isinstance(value, Text) else str(value)


def join(separator: str | Text, parts: list[Text]) -> Text:
    kept = tuple(parts)
    return Text(
        say(separator, "en").join(part.en for part in kept),
        lambda: say(separator, "ko").join(part.ko for part in kept),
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
    message = tr("cannot read {path}: {reason}")
    return UserError(message.format(path=path, reason=error.strerror))
